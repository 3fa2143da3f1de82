name: Autonomous driving
group: Vision and robotics
description: >-
  Perception, planning and simulation for vehicles that drive themselves.
translations:
  zh-CN:
    name: 自动驾驶
    group: 视觉与机器人
    description: 面向自动驾驶车辆的感知、规划与仿真。
phrases:
  - autonomous driving
  - autonomous vehicle
  - end-to-end driving
  - nuScenes
  - NAVSIM
  - self-driving
  - automated driving
  - CARLA
