name: LLM safety and security
group: Trust and safety
description: >-
  Jailbreaks, prompt injection, misalignment and the defences against them.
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
