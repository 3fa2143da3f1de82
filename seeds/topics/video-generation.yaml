name: Video generation
group: Vision and robotics
description: >-
  Generating and editing video, from text-to-video models to real-time avatars.
translations:
  zh-CN:
    name: 视频生成
    group: 视觉与机器人
    description: 视频的生成与编辑，从文生视频模型到实时数字人。
phrases:
  - video generation
  - text-to-video
  - video diffusion
  - image-to-video
  - video editing
  - video synthesis
  - talking head
