name: LLM multi-agent systems
group: Agents
description: >-
  Teams of language-model agents: how they coordinate, debate and fail.
phrases:
  - multi-agent LLM
  - LLM-based multi-agent
  - multi-agent debate
  - multi-agent system
  - agent collaboration
  - multi-agent orchestration
  - agent society
  - inter-agent communication
exclusions:
  - multi-agent path finding
