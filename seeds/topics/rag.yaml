name: Retrieval-augmented generation
group: Agents
description: >-
  Grounding a model's answers in retrieved text, graphs or images.
translations:
  zh-CN:
    name: 检索增强生成
    group: 智能体
    description: 让模型依据检索到的文本、图谱或图像作答。
phrases:
  - retrieval-augmented generation
  - RAG
  - GraphRAG
  - retrieval-augmented
  - retrieved passages
  - retrieved documents
  - multi-hop question answering
