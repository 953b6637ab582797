"""Tables that a program holds: rows, columns or a DataFrame. Neither pandas nor NumPy is imported."""

import math
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any

from ontology.errors import InputError
from ontology.instance import Cell
from ontology.tables.cells import quoted
from ontology.tables.grid import Row
from ontology.tables.layout import lay_out
from ontology.tables.limits import refuse_large
from ontology.tables.sheet import Sheet
from ontology.tables.workbook import as_cell

_EXACT = 2**53
"""A float would change a larger whole number, such as a long id."""
_SHAPES = "Give a list of rows, each a dictionary by header, or a dictionary of columns."


def read_records(origin: str, table: Any) -> Sheet:
    """Takes dictionaries, lists under a header, columns or a frame. Rows count from 1."""
    grid = _grid(origin, table)
    refuse_large(origin, len(grid), 0)
    rows = []
    for number, cells in enumerate(grid):
        place = f"{origin}, row {number}" if number else f"{origin}, the header"
        rows.append(Row(number, [plain(cell, place) for cell in cells]))
    return lay_out(origin, rows)


def _grid(origin: str, table: Any) -> list[Any]:
    """The headers, and then each row."""
    if hasattr(table, "reset_index") and hasattr(table, "columns"):
        return _across(origin, _frame_columns(table))
    if isinstance(table, Mapping):
        return _across(origin, list(table.items()))
    if not _is_sequence(table):
        raise InputError(f"{origin} is a {type(table).__name__}, which is not a table. {_SHAPES}")
    rows = list(table)
    if all(isinstance(row, Mapping) for row in rows):
        headers = list(dict.fromkeys(header for row in rows for header in row))
        refuse_large(origin, len(rows), len(headers))
        return [headers, *([row.get(header) for header in headers] for row in rows)]
    if not all(map(_is_sequence, rows)):
        raise InputError(f"{origin} mixes rows with other things. {_SHAPES}")
    return rows


def plain(value: Any, place: str) -> Cell:
    """A scalar of Python, NumPy or pandas as what a spreadsheet's cell would hold."""
    if getattr(value, "shape", None) == ():
        value = _native(value)
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, int) and abs(value) > _EXACT:
        return str(value)
    if isinstance(value, Decimal | Fraction):
        value = float(value)
    if not isinstance(value, str | int | float | date | time | timedelta):
        raise InputError(f"{place}: {quoted(repr(value))} is not one value. Give a number, a text or a time.")
    return None if isinstance(value, float) and math.isnan(value) else as_cell(value)


def _native(scalar: Any) -> Any:
    kind = scalar.dtype.kind
    if kind in "mM":  # in nanoseconds, item() gives a bare count
        return scalar.astype(f"{kind}8[us]").item()
    # By way of its text, a 32-bit 52.2 stays 52.2.
    return float(str(scalar)) if kind == "f" else scalar.item()


def _frame_columns(frame: Any) -> list[tuple[Any, Any]]:
    """An index that only numbers the rows is left out."""
    index, headers = frame.index, list(frame.columns)
    columns = [(header, column.array) for header, column in frame.items()]
    numbering = all(isinstance(label, Integral) for label in index) and list(index) != headers
    if index.names == [None] and numbering:
        return columns
    unnamed = "" if any(str(header).casefold() == "name" for header in headers) else "name"
    levels = [
        (unnamed if name is None else name, index.get_level_values(level))
        for level, name in enumerate(index.names)
        if name is None or name not in headers
    ]
    return levels + columns


def _across(origin: str, columns: Sequence[tuple[Any, Any]]) -> list[Any]:
    for header, cells in columns:
        if not _is_sequence(cells):
            raise InputError(f"{origin}, {quoted(str(header))} is not a list of cells. {_SHAPES}")
    lists = [list(cells) for _, cells in columns]
    for (header, _), cells in zip(columns, lists, strict=True):
        if len(cells) != len(lists[0]):
            raise InputError(
                f"{origin}, {quoted(str(header))} has {len(cells)} cells, and the first column has "
                f"{len(lists[0])}. Fill each gap with None."
            )
    return [[header for header, _ in columns], *zip(*lists, strict=True)]


def _is_sequence(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | set)
