"""Tables as CSV and as a workbook. No cell and no header can become a formula or a link."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import xlsxwriter

from ontology.plan import Row, headers

MOST_ROWS = 1_048_575
"""What a worksheet holds under its header. The rest go on another."""
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠].|[\t\r]", re.DOTALL)


def as_csv(rows: Sequence[Row]) -> bytes:
    # The apostrophe keeps a spreadsheet from running text, and the byte order mark makes Excel read UTF-8.
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in cells]
        for cells in _lines(rows)
    )
    return text.getvalue().encode("utf-8-sig")


def as_workbook(tables: Sequence[tuple[str, Sequence[Row]]]) -> bytes:
    parts = [
        (name, rows[at : at + MOST_ROWS]) for name, rows in tables for at in range(0, len(rows), MOST_ROWS)
    ]
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        bold = workbook.add_format({"bold": True, "bottom": 1, "bg_color": "#F1F4F7"})
        for name, (_, rows) in zip(safe_names(name for name, _ in parts), parts, strict=True):
            _fill(workbook.add_worksheet(name), rows, bold)
    return content.getvalue()


def safe_names(names: Iterable[str]) -> list[str]:
    """Fit for a file or a worksheet on any system, and distinct whatever the letter case."""
    taken = {"history", "con", "prn", "aux", "nul"}
    safe = []
    for name in names:
        stem = result = re.sub(r"[^\w -]+", "_", name)[:26].strip(" -") or "table"
        copy = 1
        while result.casefold() in taken:
            result = f"{stem} {(copy := copy + 1)}"
        taken.add(result.casefold())
        safe.append(result)
    return safe


def _lines(rows: Sequence[Row]) -> Iterator[Sequence[int | float | str | None]]:
    """The headers, and then each row's cells."""
    yield (names := headers(rows))
    yield from ([row.get(name) for name in names] for row in rows)


def _fill(sheet: Any, rows: Sequence[Row], bold: Any) -> None:
    for index, cells in enumerate(_lines(rows)):
        for column, cell in enumerate(cells):
            if isinstance(cell, str):
                sheet.write_string(index, column, cell, None if index else bold)
            elif cell is not None:
                sheet.write_number(index, column, cell)
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.fit_to_pages(1, 0)
    sheet.autofit(640)
