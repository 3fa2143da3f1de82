name: Search agents
group: Agents
description: >-
  Agents that search, browse and read over many turns, up to deep-research reports.
translations:
  zh-CN:
    name: 搜索智能体
    group: 智能体
    description: 多轮搜索、浏览和阅读，乃至撰写深度研究报告的智能体。
phrases:
  - search agent
  - deep research
  - agentic search
  - deep search
  - BrowseComp
  - information-seeking agent
  - agentic RAG
  - search-augmented reasoning
exclusions:
  - neural architecture search
