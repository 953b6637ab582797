"""Reads a message against a domain's parameters, rows and goals."""

from agent.formulator.values.reader import read_values
from agent.formulator.values.spelling import respelt

__all__ = ["read_values", "respelt"]
