name: LLM reasoning
group: Training and reasoning
description: >-
  How language models think in steps: chain of thought, test-time scaling, latent and efficient
  reasoning.
translations:
  zh-CN:
    name: 大模型推理
    group: 训练与推理
    description: 语言模型如何分步思考：思维链、测试时扩展、隐式推理与精简推理。
phrases:
  - chain-of-thought
  - test-time scaling
  - large reasoning model
  - latent reasoning
  - reasoning trace
  - mathematical reasoning
  - overthinking
  - self-consistency
  - test-time compute
  - LLM reasoning
