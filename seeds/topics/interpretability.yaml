name: Interpretability
group: Trust and safety
description: >-
  Looking inside neural networks: circuits, features, probes and steering.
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
