"""Prepares the user's sheets before their columns are bound: filter, derive, join, unpivot, resample, lag."""
