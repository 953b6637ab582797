"""Reads a message for a class whose rules are lines of algebra."""

from agent.formulator.algebra.reader import read

__all__ = ["read"]
