name: Autonomous driving
group: Vision and robotics
description: >-
  Perception, planning and simulation for vehicles that drive themselves.
phrases:
  - autonomous driving
  - autonomous vehicle
  - end-to-end driving
  - nuScenes
  - NAVSIM
  - self-driving
  - automated driving
  - CARLA
