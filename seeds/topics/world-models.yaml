name: World models
group: Vision and robotics
description: >-
  Learned simulators that predict what happens next, for planning, control and play.
translations:
  zh-CN:
    name: 世界模型
    group: 视觉与机器人
    description: 通过学习得到、能预测后续变化的模拟器，用于规划、控制与游戏。
phrases:
  - world model
  - world modeling
  - world action model
  - world simulator
  - action-conditioned video
  - latent dynamics model
  - Dreamer
