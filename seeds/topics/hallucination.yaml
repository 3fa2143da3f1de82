name: Hallucination
group: Trust and safety
description: >-
  Detecting, explaining and reducing what models make up.
phrases:
  - hallucination detection
  - hallucination mitigation
  - object hallucination
  - mitigating hallucinations
  - factuality
  - hallucination benchmark
  - fabricated citations
