"""Sheets with one column of a table across the top: jobs over costs, or days over who is off."""

import re
from collections.abc import Sequence

from ontology import units
from ontology.check.headers import matches
from ontology.domain import ColumnSpec, Domain, TableSpec, Wide
from ontology.instance import Cell
from ontology.tables import Sheet, split_header
from ontology.tables.cells import as_text, has_value
from ontology.tables.days import headed, is_day
from ontology.tables.grid import shape

_SAMPLE, _FEW = 50, 4
_PAPERWORK = re.compile(r"\b(no|nr|number|id|ref|code|zip|postcode|phone|ext)$")
_BARRED = {"x", "no", "×", "✗"}
"""What people write in a grid of numbers where there is no number to give."""


def wide_tables(sheet: Sheet, domain: Domain) -> dict[str, Wide]:
    """Those that the sheet is likeliest to be, if it is laid out wide, each with the layout that fits."""
    specs = [spec for table in domain.tables.values() for spec in table.columns.values()]
    known = {word for spec in specs for word in spec.synonyms}
    fits = [
        (fit, name, wide)
        for name, table in domain.tables.items()
        for wide in table.layouts[::-1]
        if not wide.spare and (fit := _fit(sheet, table, wide, known))
    ]
    if fits and any(_is_list(sheet, name, table) for name, table in domain.tables.items()):
        return {}
    return {name: wide for fit, name, wide in fits if fit == max(each[0] for each in fits)}


def _is_list(sheet: Sheet, name: str, table: TableSpec) -> bool:
    """Whether most of its headers are different measures of the table, as "Annual rent" and "Max output"."""
    found = {each.column for each in matches(sheet, name, table) if each.index}
    measures = sum(table.columns[column].kind in ("number", "clock") for column in found)
    return measures > max(1, (len(sheet.headers) - 1) / 2)


def _fit(sheet: Sheet, table: TableSpec, wide: Wide, known: set[str]) -> tuple[bool, ...] | None:
    across, of_numbers = across_of(sheet, table, wide), table.columns[wide.cells].kind == "number"
    cells = [row[at] for row in sheet.rows[:_SAMPLE] for at in across if is_filled(row[at], barring=True)]
    numeric = bool(cells) and 5 * sum(shape(cell) != "text" for cell in cells) >= 4 * len(cells)
    others = known.difference(table.columns[wide.down].synonyms)
    familiar = sum(split_header(sheet.headers[at])[0] in others for at in across)
    dated = table.columns[wide.across].kind == "date"
    if len(across) < 2 or (of_numbers and not numeric) or (not dated and 3 * familiar >= len(across)):
        return None
    if not dated and _is_motley(sheet, across, table, wide):
        return None
    called = " ".join([sheet.origin, sheet.headers[0], *sheet.skipped]).lower()
    down = split_header(sheet.headers[0])[0] in table.columns[wide.down].synonyms
    return dated, down, any(word in called for word in wide.words), numeric == of_numbers


def _is_motley(sheet: Sheet, across: Sequence[int], table: TableSpec, wide: Wide) -> bool:
    """Whether the headers are unlike things, as "Yearly demand" and "Credit days" are."""
    named = [split_header(sheet.headers[at]) for at in across]
    own = [f" {word} " for word in table.columns[wide.cells].synonyms if len(word) > 3]
    echoes = sum(any(word in f" {words} " for word in own) for words, _ in named)
    return len(across) <= _FEW and (echoes == 1 or len({unit for _, unit in named}) > 1)


def lengthened(sheet: Sheet, table: TableSpec, wide: Wide, across: Sequence[int] = ()) -> Sheet:
    """A row for each filled cell, under headers that the table knows."""
    across, specs = across or across_of(sheet, table, wide), table.columns
    kept = [at for at in range(len(sheet.headers)) if at not in across]
    headers = [sheet.headers[at] for at in kept]
    if not any(
        split_header(header) in [(word, "") for word in specs[wide.down].synonyms] for header in headers
    ):
        headers[0] = specs[wide.down].synonyms[0]
    headers += [specs[wide.across].synonyms[0], _with_unit(sheet, specs[wide.cells])]
    names = [sheet.headers[at] for at in across]
    top = dict(zip(across, headed(names) if specs[wide.across].kind == "date" else names, strict=True))
    cells = [
        (row, number, at)
        for row, number in zip(sheet.rows, sheet.row_numbers, strict=True)
        for at in across
        if is_filled(row[at], barring=specs[wide.cells].kind == "number")
    ]
    return sheet.model_copy(
        update={
            "headers": headers,
            "rows": [[*(row[each] for each in kept), top[at], row[at]] for row, _, at in cells],
            "row_numbers": [number for _, number, _ in cells],
            "places": {
                headers[-1]: [f'{sheet.origin}, row {n}, under "{sheet.headers[at]}"' for _, n, at in cells]
            },
        }
    )


def across_of(sheet: Sheet, table: TableSpec, wide: Wide) -> list[int]:
    others = list(enumerate(sheet.headers))[1:]
    if table.columns[wide.across].kind == "date":
        return [at for at, header in others if is_day(header)]
    own = {word for spec in table.columns.values() for word in spec.synonyms} | {"total", "sum"}
    down = table.columns[wide.down]
    # Beside "Date", numbers under "Day" and "Night" are those of two shifts.
    again = (
        down.synonyms if down.kind == "date" and split_header(sheet.headers[0])[0] in down.synonyms else []
    )
    return [
        at
        for at, header in others
        if ((words := split_header(header)[0]) not in own and not _PAPERWORK.search(words))
        or (words in again and all(shape(row[at]) in ("number", "blank") for row in sheet.rows[:_SAMPLE]))
    ]


def is_filled(cell: Cell, barring: bool) -> bool:
    return has_value(cell) and not (barring and as_text(cell).lower() in _BARRED)


def _with_unit(sheet: Sheet, spec: ColumnSpec) -> str:
    """The unit stands in the corner, the file's name or a title."""
    words = re.findall(r"[^\W\d_]{2,}|[$€£]", " ".join([sheet.origin, *sheet.skipped]))
    hints = [split_header(sheet.headers[0])[1], *map(units.spelled, words)]
    unit = next((hint for hint in hints if hint and units.measure(hint) == units.measure(spec.unit)), "")
    return spec.synonyms[0] + f" ({unit})" * bool(unit)
