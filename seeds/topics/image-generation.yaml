name: Image generation
group: Vision and robotics
description: >-
  Text-to-image models, image editing and the diffusion and flow methods behind them.
phrases:
  - text-to-image
  - image generation
  - image editing
  - image synthesis
  - text-guided editing
  - personalized generation
  - visual generation
