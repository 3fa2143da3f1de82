name: Retrieval-augmented generation
group: Agents
description: >-
  Grounding a model's answers in retrieved text, graphs or images.
phrases:
  - retrieval-augmented generation
  - RAG
  - GraphRAG
  - retrieval-augmented
  - retrieved passages
  - retrieved documents
  - multi-hop question answering
