name: Agent memory
group: Agents
description: >-
  What agents and assistants keep, retrieve and forget across long tasks and conversations.
translations:
  zh-CN:
    name: 智能体记忆
    group: 智能体
    description: 智能体与助手在长任务和长对话中如何记住、检索与遗忘。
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
