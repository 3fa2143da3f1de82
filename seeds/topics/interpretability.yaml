name: Interpretability
group: Trust and safety
description: >-
  Looking inside neural networks: circuits, features, probes and steering.
translations:
  zh-CN:
    name: 可解释性
    group: 可信与安全
    description: 探究神经网络的内部：回路、特征、探针与引导。
phrases:
  - mechanistic interpretability
  - sparse autoencoder
  - activation steering
  - activation patching
  - residual stream
  - linear probe
  - steering vector
  - circuit discovery
  - logit lens
