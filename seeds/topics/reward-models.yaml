name: Reward models
group: Training and reasoning
description: >-
  Building, testing and gaming the models and rubrics that score outputs during training.
phrases:
  - reward model
  - reward modeling
  - reward hacking
  - rubric reward
  - rubric-based reward
  - generative verifier
  - reward overoptimization
  - preference model
