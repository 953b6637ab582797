"""The one table reader, for files as people save them."""

from ontology.tables.ambiguous import Ambiguous
from ontology.tables.clock import parse_clock
from ontology.tables.columns import Column, Kind, read_column
from ontology.tables.files import read_file
from ontology.tables.headers import split_header
from ontology.tables.pasted import split_message
from ontology.tables.quantities import column_unit
from ontology.tables.sheet import Sheet

__all__ = [
    "Ambiguous",
    "Column",
    "Kind",
    "Sheet",
    "column_unit",
    "parse_clock",
    "read_column",
    "read_file",
    "split_header",
    "split_message",
]
