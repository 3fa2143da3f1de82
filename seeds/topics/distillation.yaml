name: LLM distillation
group: Training and reasoning
description: >-
  Teaching one language model from another, or from itself, including on-policy distillation.
translations:
  zh-CN:
    name: 大模型蒸馏
    group: 训练与推理
    description: 让语言模型向另一个模型或自身学习，包括同策略蒸馏。
phrases:
  - on-policy distillation
  - self-distillation
  - reasoning distillation
  - LLM distillation
  - distilling large language models
  - teacher model
  - student model
exclusions:
  - dataset distillation
