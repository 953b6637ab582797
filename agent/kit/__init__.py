"""For those who add a domain: a folder to start from, a check of it, and a schema for editors."""
