name: Agent memory
group: Agents
description: >-
  What agents and assistants keep, retrieve and forget across long tasks and conversations.
phrases:
  - agent memory
  - long-term memory
  - memory system
  - episodic memory
  - LoCoMo
  - LongMemEval
  - memory-augmented agent
  - persistent memory
  - agentic memory
