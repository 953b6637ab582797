"""What a problem is: drafts, edits, gaps, units, tables, classes and domains."""
