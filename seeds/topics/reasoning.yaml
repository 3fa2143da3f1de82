name: LLM reasoning
group: Training and reasoning
description: >-
  How language models think in steps: chain of thought, test-time scaling, latent and efficient
  reasoning.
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
