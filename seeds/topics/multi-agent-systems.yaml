name: LLM multi-agent systems
group: Agents
description: >-
  Teams of language-model agents: how they coordinate, debate and fail.
translations:
  zh-CN:
    name: 大模型多智能体系统
    group: 智能体
    description: 多个语言模型智能体如何协作、辩论，又为何失败。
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
