"""People on shifts over days."""
