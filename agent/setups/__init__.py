"""Set-ups: all that was settled about a problem, saved under a name and used again with new files."""
