"""The sheets of an xlsx, xls or ods workbook."""

import math
from datetime import date, datetime, time, timedelta

from ontology.errors import InputError
from ontology.instance import Cell
from ontology.tables.drawn import drawn_in
from ontology.tables.grid import Row, tidy
from ontology.tables.header_row import NoTable
from ontology.tables.layout import lay_out
from ontology.tables.limits import refuse_large
from ontology.tables.sheet import Sheet
from ontology.tables.unpacking import Worksheet, worksheets


def read_workbook(name: str, content: bytes) -> list[Sheet]:
    """Sheets that are hidden or hold no table are listed in the first sheet's `skipped`."""
    sheets, unread, aside = [], [], []
    found, unworked = worksheets(name, content)
    if unworked:
        aside.append(
            f"formulas with no saved result, as in {', '.join(unworked)}, which count as empty cells "
            "until a spreadsheet has saved the file"
        )
    for title, sheet in found.items():
        if sheet is None:
            aside.append(f"sheet {title}, which is hidden")
        elif rows := _rows(origin := f"{name}, sheet {title}", sheet):
            try:
                sheets.append(drawn_in(origin, rows, sheet.left) or lay_out(origin, rows))
            except NoTable as error:
                unread.append(error)
                aside.append(f"sheet {title}, which has no header with rows under it")
    if not sheets:
        empty = InputError(
            f"{name} is empty. It needs a sheet with a header row and at least one row of data."
        )
        raise next(iter(unread), empty)
    sheets[0].skipped += aside
    return sheets


def _rows(origin: str, sheet: Worksheet) -> list[Row]:
    refuse_large(origin, len(sheet.rows), max((len(row) - row.count("") for _, row in sheet.rows), default=0))
    rows = (Row(number, [as_cell(value) for value in values]) for number, values in sheet.rows)
    return [row for row in rows if row.first]


def as_cell(value: object) -> Cell:
    """Numbers stay numbers. The rest becomes the text that a CSV file would hold."""
    match value:
        case str():
            return tidy(value)
        case bool():
            return str(value).upper()
        case int() | float():
            return float(value) if math.isfinite(value) else str(value)
        case datetime():
            return (value + timedelta(seconds=0.5)).isoformat(" ", "seconds")
        case date():
            return value.isoformat()
        case time():
            return as_cell(datetime.combine(date.min, value) - datetime.min)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return None
