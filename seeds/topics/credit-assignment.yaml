name: Credit assignment
group: Training and reasoning
description: >-
  Working out which tokens, steps, turns or agents earned a reward, including process reward
  models.
translations:
  zh-CN:
    name: 信用分配
    group: 训练与推理
    description: 判断奖励应归于哪些词元、步骤、轮次或智能体，包括过程奖励模型。
phrases:
  - credit assignment
  - process reward
  - step-level reward
  - turn-level reward
  - token-level advantage
  - step-level supervision
  - process supervision
  - advantage estimation
  - reward redistribution
  - step-wise reward
exclusions:
  - credit risk
  - credit card
  - credit scoring
