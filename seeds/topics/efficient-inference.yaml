name: Efficient inference
group: Models and efficiency
description: >-
  Running large language models faster and in less memory: caches, speculation, quantisation and
  serving.
translations:
  zh-CN:
    name: 高效推理
    group: 模型与效率
    description: 让大语言模型跑得更快、更省内存：缓存、投机解码、量化与推理服务。
phrases:
  - KV cache
  - speculative decoding
  - LLM inference
  - LLM serving
  - post-training quantization
  - token pruning
  - sparse attention
  - inference acceleration
  - visual token compression
