name: World models
group: Vision and robotics
description: >-
  Learned simulators that predict what happens next, for planning, control and play.
phrases:
  - world model
  - world modeling
  - world action model
  - world simulator
  - action-conditioned video
  - latent dynamics model
  - Dreamer
