"""Values that the user asked to have remembered for later conversations."""
