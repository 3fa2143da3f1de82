name: Speech and audio
group: Applications
description: >-
  Recognising, understanding and generating speech and sound.
translations:
  zh-CN:
    name: 语音与音频
    group: 应用
    description: 语音和声音的识别、理解与生成。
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
