name: Multimodal agents
group: Agents
description: >-
  Agents that see or hear and then act over many steps: GUI, web, computer-use and embodied
  agents.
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
