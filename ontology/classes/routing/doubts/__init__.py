"""The steps of the routing review, one subject a file."""
