name: Diffusion language models
group: Models and efficiency
description: >-
  Language models that write by denoising many tokens at once.
translations:
  zh-CN:
    name: 扩散语言模型
    group: 模型与效率
    description: 通过同时对多个词元去噪来生成文本的语言模型。
phrases:
  - diffusion language model
  - diffusion large language model
  - dLLM
  - masked diffusion
  - discrete diffusion
  - LLaDA
  - block diffusion
