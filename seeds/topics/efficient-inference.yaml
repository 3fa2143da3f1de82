name: Efficient inference
group: Models and efficiency
description: >-
  Running large language models faster and in less memory: caches, speculation, quantisation and
  serving.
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
