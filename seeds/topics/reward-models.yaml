name: Reward models
group: Training and reasoning
description: >-
  Building, testing and gaming the models and rubrics that score outputs during training.
translations:
  zh-CN:
    name: 奖励模型
    group: 训练与推理
    description: 训练中为输出打分的模型与评分细则：如何构建、评测，又如何被钻空子。
phrases:
  - reward model
  - reward modeling
  - reward hacking
  - rubric reward
  - rubric-based reward
  - generative verifier
  - reward overoptimization
  - preference model
