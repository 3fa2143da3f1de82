name: Robot policies
group: Vision and robotics
description: >-
  Learned control of robots: vision-language-action models, imitation, manipulation and
  locomotion.
translations:
  zh-CN:
    name: 机器人策略
    group: 视觉与机器人
    description: 基于学习的机器人控制：视觉-语言-动作模型、模仿学习、操作与运动。
phrases:
  - vision-language-action
  - VLA
  - diffusion policy
  - robot manipulation
  - robotic manipulation
  - visuomotor policy
  - imitation learning
  - dexterous manipulation
  - humanoid locomotion
  - robot policy
