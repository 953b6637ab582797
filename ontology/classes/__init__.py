"""The schema of each problem class, and what it checks before a solve."""
