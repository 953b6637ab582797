"""What the schemas and reviews of several classes have in common."""
