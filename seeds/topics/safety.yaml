name: LLM safety and security
group: Trust and safety
description: >-
  Jailbreaks, prompt injection, misalignment and the defences against them.
translations:
  zh-CN:
    name: 大模型安全
    group: 可信与安全
    description: 越狱、提示注入、不对齐行为及其防御。
phrases:
  - jailbreak
  - prompt injection
  - safety alignment
  - red teaming
  - guardrail
  - harmful request
  - misalignment in language models
  - AI safety
  - agent safety
  - over-refusal
