name: Preference alignment
group: Training and reasoning
description: >-
  Tuning generative models to preferences with RLHF, DPO and their relatives.
translations:
  zh-CN:
    name: 偏好对齐
    group: 训练与推理
    description: 用 RLHF、DPO 及相关方法让生成模型符合偏好。
phrases:
  - RLHF
  - direct preference optimization
  - DPO
  - preference optimization
  - preference alignment
  - human feedback
  - preference learning
  - preference pairs
