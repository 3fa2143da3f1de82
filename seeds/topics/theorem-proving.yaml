name: Theorem proving
group: Training and reasoning
description: >-
  Machines that state and prove mathematics: Lean, autoformalisation and research-level problems.
translations:
  zh-CN:
    name: 定理证明
    group: 训练与推理
    description: 让机器表述并证明数学：Lean、自动形式化与研究级问题。
phrases:
  - theorem proving
  - theorem prover
  - Lean 4
  - autoformalization
  - formal proof
  - Mathlib
  - proof assistant
  - formal mathematics
