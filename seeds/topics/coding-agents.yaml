name: Coding agents
group: Agents
description: >-
  Agents that work in repositories and terminals to write, repair and review software.
translations:
  zh-CN:
    name: 编程智能体
    group: 智能体
    description: 在代码仓库和终端中编写、修复和审查软件的智能体。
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
