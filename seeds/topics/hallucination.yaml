name: Hallucination
group: Trust and safety
description: >-
  Detecting, explaining and reducing what models make up.
translations:
  zh-CN:
    name: 幻觉
    group: 可信与安全
    description: 检测、解释并减少模型凭空编造的内容。
phrases:
  - hallucination detection
  - hallucination mitigation
  - object hallucination
  - mitigating hallucinations
  - factuality
  - hallucination benchmark
  - fabricated citations
