"""Problems stated as plain data, for Python and for the OCP server."""
