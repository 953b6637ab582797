"""Reads the rules and events that a domain lists as its `sayings`."""

from agent.formulator.sayings.fitting import speaks_of_columns
from agent.formulator.sayings.reader import read_sayings, says_one
from agent.formulator.sayings.results import asks_or_tells, read_results

__all__ = ["asks_or_tells", "read_results", "read_sayings", "says_one", "speaks_of_columns"]
