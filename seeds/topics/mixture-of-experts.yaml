name: Mixture of experts
group: Models and efficiency
description: >-
  Sparse expert models: routing, training, compressing and serving them.
phrases:
  - mixture-of-experts
  - MoE
  - expert routing
  - expert parallelism
  - expert pruning
  - sparse experts
