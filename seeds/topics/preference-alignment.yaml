name: Preference alignment
group: Training and reasoning
description: >-
  Tuning generative models to preferences with RLHF, DPO and their relatives.
phrases:
  - RLHF
  - direct preference optimization
  - DPO
  - preference optimization
  - preference alignment
  - human feedback
  - preference learning
  - preference pairs
