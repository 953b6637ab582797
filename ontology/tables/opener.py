"""A script that opens the workbook on standard input, and writes its sheets to standard output.

It imports nothing of Optalk's, so that it starts in a moment. `unpacking` runs it.
"""

import copyreg
import io
import pickle
import sys
from itertools import islice
from typing import Any

from python_calamine import CalamineWorkbook, CellError, PasswordError, SheetVisibleEnum


class _TooLong(Exception):
    """A sheet has too many filled rows."""


def _sheet(workbook: CalamineWorkbook, title: str, most_cells: int, most_rows: int) -> tuple[object, ...]:
    sheet = workbook.get_sheet_by_name(title, load_merged_cells=False)
    if sheet.start is None:
        return [], 0, None
    if sheet.height * sheet.width > most_cells:
        return [], 0, sheet.end
    if sheet.height > most_rows:
        filled = (row for row in sheet.iter_rows() if row.count("") < len(row))
        if next(islice(filled, most_rows, None), None):
            raise _TooLong
    cells: Any = sheet.to_python(preserve_errors=True)
    rows = enumerate(cells, sheet.start[0] + 1)
    return [(number, row) for number, row in rows if row.count("") < len(row)], sheet.start[1], None


def _opened(content: bytes, most_cells: int, most_rows: int) -> object:
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
            return {
                sheet.name: _sheet(workbook, sheet.name, most_cells, most_rows)
                if sheet.visible == SheetVisibleEnum.Visible
                else None
                for sheet in workbook.sheets_metadata
            }
    except PasswordError:
        return "password"
    except _TooLong:
        return "rows"
    except BaseException as error:  # a panic of the library's is no Exception
        return "cells" if "limit exceeded" in str(error) else "damaged"


def _as_text(error: CellError) -> Any:
    return str, (error.value,)


if __name__ == "__main__":
    copyreg.pickle(CellError, _as_text)
    pickler = pickle.Pickler(sys.stdout.buffer)
    pickler.fast = True  # a note of every object written would double the memory
    pickler.dump(_opened(sys.stdin.buffer.read(), *map(int, sys.argv[1:])))
