name: Tool use
group: Agents
description: >-
  Teaching and testing language models to pick and call tools, functions and MCP servers.
translations:
  zh-CN:
    name: 工具调用
    group: 智能体
    description: 训练和评测语言模型选择并调用工具、函数与 MCP 服务器。
phrases:
  - tool use
  - tool calling
  - function calling
  - Model Context Protocol
  - tool selection
  - tool-integrated reasoning
  - tool retrieval
  - BFCL
