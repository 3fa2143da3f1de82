name: Search agents
group: Agents
description: >-
  Agents that search, browse and read over many turns, up to deep-research reports.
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
