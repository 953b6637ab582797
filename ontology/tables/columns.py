"""Reading a column once it is known what kind of value it holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ontology.instance import Cell
from ontology.tables.cells import Cells, as_text
from ontology.tables.dates import read_dates
from ontology.tables.days import read_days
from ontology.tables.quantities import read_quantities
from ontology.tables.sheet import Sheet
from ontology.tables.times import read_times

Kind = Literal["text", "number", "clock", "window_start", "window_end", "date", "day"]
_WINDOW_END = {"clock": None, "window_start": 0, "window_end": 1}


@dataclass
class Column:
    cells: list[Cell]
    """One per row: None if blank, minutes after midnight for a time, ISO text for a date."""
    bare: bool = False
    """Whether some non-zero number had a unit from neither its cell nor the header."""


def read_column(
    sheet: Sheet, index: int, kind: Kind, *, unit: str = "", bare_unit: str = "", settled: str | None = None
) -> Column:
    """Read the column at `index`, or raise InputError with the place of the first cell that does not fit.

    Numbers are converted to `unit`, and those with no stated unit are taken to be in `bare_unit`, or else
    in `unit`. If `unit` is "" or a noun such as "parcel", they are taken as they stand.
    After `Ambiguous`, call again with the chosen option as `settled`.
    """
    if kind == "text":
        return Column([as_text(row[index]).strip() or None for row in sheet.rows])
    cells, bare = Cells(sheet, index), False
    values: Mapping[int, Cell]
    if kind == "number":
        values, bare = read_quantities(cells, unit, bare_unit, settled)
    elif kind == "date":
        values = read_dates(cells, settled)
    elif kind == "day":
        values = read_days(cells, settled)
    else:
        values = read_times(cells, _WINDOW_END[kind], settled)
    return Column([values.get(row) for row in range(len(sheet.rows))], bare)
