name: Robot policies
group: Vision and robotics
description: >-
  Learned control of robots: vision-language-action models, imitation, manipulation and
  locomotion.
phrases:
  - vision-language-action
  - VLA
  - diffusion policy
  - robot manipulation
  - robotic manipulation
  - visuomotor policy
  - imitation learning
  - dexterous manipulation
  - humanoid locomotion
  - robot policy
