"""Whether 1,200 is over a thousand or just over one."""

import re

from ontology.tables.ambiguous import Ambiguous
from ontology.tables.cells import Cells, as_text
from ontology.tables.headers import is_coordinate
from ontology.tables.numbers import Amount, parse_amount

_SAMPLE_CELLS, _SAMPLE_COLUMNS = 10_000, 40
_TIME_OR_DATE = re.compile(r"\d\d?\.[0-5]\d")
"""8.30 is written with a dot in countries whose decimal mark is a comma, so it proves nothing."""


def decimal_mark(cells: Cells, amounts: dict[int, Amount], settled: str | None) -> str:
    """The mark that the column's open numbers are read with. Asks where nothing settles it."""
    doubts = {row: amount for row, amount in amounts.items() if amount.open}
    if not doubts:
        return "."
    row, doubt = next(iter(doubts.items()))
    as_thousands, as_decimal = sorted(doubt.values, key=lambda mark: -abs(doubt.values[mark]))
    options = {as_text(doubt.values[mark]): mark for mark in (as_thousands, as_decimal)}
    if settled in options:
        return options[settled]
    marks = {mark for amount in amounts.values() if len(amount.values) == 1 for mark in amount.values}
    if len(marks) == 1:
        return marks.pop()
    separator = cells.sheet.separators.get(cells.header, cells.sheet.separator)
    usual = "," if separator == ";" else "."
    if not marks:
        marks = _marks_elsewhere(cells)
        if separator == "," and as_decimal == ".":
            marks.add(".")
    if len(marks) == 1:
        return marks.pop()
    suggested = as_text(doubt.values[usual])
    raise Ambiguous(
        f"{cells.cite(row)} could be {' or '.join(options)}. Which is it?", list(options), suggested
    )


def _marks_elsewhere(cells: Cells) -> set[str]:
    """The marks proved by the sheet's columns of numbers. A sample keeps a large matrix quick."""
    marks: set[str] = set()
    depth = max(10, _SAMPLE_CELLS // len(cells.sheet.headers))
    top = cells.sheet.model_copy(update={"rows": cells.sheet.rows[:depth]})
    for index, header in enumerate(top.headers[:_SAMPLE_COLUMNS]):
        if top.separators.get(header) != top.separators.get(cells.header):
            continue  # joined from another file, which may write its numbers in another way
        texts = [cell for cell in Cells(top, index).filled().values() if isinstance(cell, str)]
        if is_coordinate(header):
            marks.update(mark for text in texts for mark in ".," if mark in text)
            continue
        amounts = [parse_amount(text) for text in texts if not _TIME_OR_DATE.match(text) or text[-3] != "."]
        if all(amounts):
            marks.update(mark for each in amounts if each and len(each.values) == 1 for mark in each.values)
    return marks
