"""In a domain that writes its own model, reads algebra, and what is said of the rows of its tables."""

from agent.formulator.own_model.reader import read_rows
from agent.formulator.own_model.typed import typed_lines

__all__ = ["read_rows", "typed_lines"]
