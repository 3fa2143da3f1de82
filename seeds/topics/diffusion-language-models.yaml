name: Diffusion language models
group: Models and efficiency
description: >-
  Language models that write by denoising many tokens at once.
phrases:
  - diffusion language model
  - diffusion large language model
  - dLLM
  - masked diffusion
  - discrete diffusion
  - LLaDA
  - block diffusion
