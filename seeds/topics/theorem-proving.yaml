name: Theorem proving
group: Training and reasoning
description: >-
  Machines that state and prove mathematics: Lean, autoformalisation and research-level problems.
phrases:
  - theorem proving
  - theorem prover
  - Lean 4
  - autoformalization
  - formal proof
  - Mathlib
  - proof assistant
  - formal mathematics
