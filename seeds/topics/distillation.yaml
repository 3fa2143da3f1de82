name: LLM distillation
group: Training and reasoning
description: >-
  Teaching one language model from another, or from itself, including on-policy distillation.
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
