name: RL with verifiable rewards
group: Training and reasoning
description: >-
  Reinforcement learning of language and multimodal models from rewards that a rule, test or
  answer key can check.
phrases:
  - RLVR
  - verifiable reward
  - GRPO
  - group relative policy optimization
  - rule-based reward
  - outcome reward
  - DAPO
  - reinforcement fine-tuning
  - RL post-training
  - agentic reinforcement learning
