name: Credit assignment
group: Training and reasoning
description: >-
  Working out which tokens, steps, turns or agents earned a reward, including process reward
  models.
phrases:
  - credit assignment
  - process reward
  - step-level reward
  - turn-level reward
  - token-level advantage
  - step-level supervision
  - process supervision
  - advantage estimation
  - reward redistribution
  - step-wise reward
exclusions:
  - credit risk
  - credit card
  - credit scoring
