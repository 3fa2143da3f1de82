name: Coding agents
group: Agents
description: >-
  Agents that work in repositories and terminals to write, repair and review software.
phrases:
  - coding agent
  - SWE-bench
  - software engineering agent
  - code agent
  - repository-level
  - Terminal-Bench
  - agentic coding
  - issue resolution
  - Claude Code
