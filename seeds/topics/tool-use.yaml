name: Tool use
group: Agents
description: >-
  Teaching and testing language models to pick and call tools, functions and MCP servers.
phrases:
  - tool use
  - tool calling
  - function calling
  - Model Context Protocol
  - tool selection
  - tool-integrated reasoning
  - tool retrieval
  - BFCL
