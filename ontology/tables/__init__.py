"""The one table reader, for files as people save them."""

from ontology.tables.sheet import Sheet

__all__ = ["Sheet"]
