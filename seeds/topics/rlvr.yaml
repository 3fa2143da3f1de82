name: RL with verifiable rewards
group: Training and reasoning
description: >-
  Reinforcement learning of language and multimodal models from rewards that a rule, test or
  answer key can check.
translations:
  zh-CN:
    name: 可验证奖励强化学习
    group: 训练与推理
    description: 用规则、测试或标准答案能够核验的奖励，对语言与多模态模型做强化学习。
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
