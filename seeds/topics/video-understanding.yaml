name: Video understanding
group: Vision and robotics
description: >-
  Models that watch video and answer, locate or describe what happens in it.
translations:
  zh-CN:
    name: 视频理解
    group: 视觉与机器人
    description: 能观看视频，并回答、定位或描述其中内容的模型。
phrases:
  - video understanding
  - video question answering
  - long video
  - video large language model
  - temporal grounding
  - video reasoning
  - streaming video
  - video captioning
