name: Mixture of experts
group: Models and efficiency
description: >-
  Sparse expert models: routing, training, compressing and serving them.
translations:
  zh-CN:
    name: 混合专家模型
    group: 模型与效率
    description: 稀疏专家模型的路由、训练、压缩与部署。
phrases:
  - mixture-of-experts
  - MoE
  - expert routing
  - expert parallelism
  - expert pruning
  - sparse experts
