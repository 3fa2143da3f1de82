name: Video generation
group: Vision and robotics
description: >-
  Generating and editing video, from text-to-video models to real-time avatars.
phrases:
  - video generation
  - text-to-video
  - video diffusion
  - image-to-video
  - video editing
  - video synthesis
  - talking head
