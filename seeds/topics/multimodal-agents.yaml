name: Multimodal agents
group: Agents
description: >-
  Agents that see or hear and then act over many steps: GUI, web, computer-use and embodied
  agents.
translations:
  zh-CN:
    name: 多模态智能体
    group: 智能体
    description: 能看、能听并连续行动的智能体：图形界面、网页、电脑操作与具身智能体。
phrases:
  - multimodal agent
  - GUI agent
  - computer-use agent
  - computer use
  - web agent
  - mobile agent
  - embodied agent
  - OSWorld
  - VLM agent
  - thinking with images
  - vision-and-language navigation
