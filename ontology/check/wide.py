"""Sheets with one column of a table across the top: jobs over costs, or days over who is off."""

import re

from ontology import units
from ontology.domain import ColumnSpec, Domain, TableSpec, Wide
from ontology.instance import Cell
from ontology.tables import Sheet, split_header
from ontology.tables.cells import as_text, has_value
from ontology.tables.days import is_day
from ontology.tables.grid import shape

_SAMPLE = 50
_BARRED = {"x", "no", "×", "✗"}
"""What people write in a grid of numbers where there is no number to give."""


def wide_tables(sheet: Sheet, domain: Domain) -> list[str]:
    """Those that the sheet is likeliest to be, if it is laid out wide."""
    known = {
        word for table in domain.tables.values() for spec in table.columns.values() for word in spec.synonyms
    }
    called = " ".join([sheet.origin, sheet.headers[0], *sheet.skipped]).lower()
    scores = {}
    for name, table in domain.tables.items():
        if not (wide := table.wide) or len(across := _across(sheet, table, wide)) < 2:
            continue
        cells = [row[at] for row in sheet.rows[:_SAMPLE] for at in across if _filled(row[at], barring=True)]
        numeric = bool(cells) and 5 * sum(shape(cell) != "text" for cell in cells) >= 4 * len(cells)
        if not numeric and table.columns[wide.cells].kind == "number":
            continue
        familiar = sum(split_header(sheet.headers[at])[0] in known for at in across)
        if table.columns[wide.across].kind == "date" or 3 * familiar < len(across):
            down = split_header(sheet.headers[0])[0] in table.columns[wide.down].synonyms
            fits = numeric == (table.columns[wide.cells].kind == "number")
            scores[name] = (down, any(word in called for word in wide.words), fits)
    return [name for name, score in scores.items() if score == max(scores.values())]


def lengthened(sheet: Sheet, table: TableSpec, wide: Wide) -> Sheet:
    """A row for each filled cell, under headers that the table knows."""
    across, specs = _across(sheet, table, wide), table.columns
    kept = [at for at in range(len(sheet.headers)) if at not in across]
    headers = [sheet.headers[at] for at in kept]
    if not any(split_header(header)[0] in specs[wide.down].synonyms for header in headers):
        headers[0] = specs[wide.down].synonyms[0]
    headers += [specs[wide.across].synonyms[0], _with_unit(sheet, specs[wide.cells])]
    cells = [
        (row, number, at)
        for row, number in zip(sheet.rows, sheet.row_numbers, strict=True)
        for at in across
        if _filled(row[at], barring=specs[wide.cells].kind == "number")
    ]
    return sheet.model_copy(
        update={
            "headers": headers,
            "rows": [[*(row[each] for each in kept), sheet.headers[at], row[at]] for row, _, at in cells],
            "row_numbers": [number for _, number, _ in cells],
            "places": {
                headers[-1]: [f'{sheet.origin}, row {n}, under "{sheet.headers[at]}"' for _, n, at in cells]
            },
        }
    )


def _across(sheet: Sheet, table: TableSpec, wide: Wide) -> list[int]:
    others = list(enumerate(sheet.headers))[1:]
    if table.columns[wide.across].kind == "date":
        return [at for at, header in others if is_day(header)]
    own = {word for spec in table.columns.values() for word in spec.synonyms} | {"total", "sum"}
    return [at for at, header in others if split_header(header)[0] not in own]


def _filled(cell: Cell, barring: bool) -> bool:
    return has_value(cell) and not (barring and as_text(cell).lower() in _BARRED)


def _with_unit(sheet: Sheet, spec: ColumnSpec) -> str:
    """The unit stands in the corner, the file's name or a title."""
    words = re.findall(r"[^\W\d_]{2,}|[$€£]", " ".join([sheet.origin, *sheet.skipped]))
    hints = [split_header(sheet.headers[0])[1], *map(units.spelled, words)]
    unit = next((hint for hint in hints if hint and units.measure(hint) == units.measure(spec.unit)), "")
    return spec.synonyms[0] + f" ({unit})" * bool(unit)
