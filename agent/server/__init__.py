"""The OCP server: the problem classes and domains as MCP tools, with no model of its own."""
