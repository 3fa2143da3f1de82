name: Image generation
group: Vision and robotics
description: >-
  Text-to-image models, image editing and the diffusion and flow methods behind them.
translations:
  zh-CN:
    name: 图像生成
    group: 视觉与机器人
    description: 文生图模型、图像编辑，以及背后的扩散与流方法。
phrases:
  - text-to-image
  - image generation
  - image editing
  - image synthesis
  - text-guided editing
  - personalized generation
  - visual generation
