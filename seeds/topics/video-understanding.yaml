name: Video understanding
group: Vision and robotics
description: >-
  Models that watch video and answer, locate or describe what happens in it.
phrases:
  - video understanding
  - video question answering
  - long video
  - video large language model
  - temporal grounding
  - video reasoning
  - streaming video
  - video captioning
