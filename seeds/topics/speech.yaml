name: Speech and audio
group: Applications
description: >-
  Recognising, understanding and generating speech and sound.
phrases:
  - speech recognition
  - text-to-speech
  - speech language model
  - audio language model
  - ASR
  - speech synthesis
  - spoken dialogue
  - audio generation
  - speaker verification
exclusions:
  - hate speech
  - part-of-speech
