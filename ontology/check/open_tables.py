"""In a domain that declares no tables, each sheet is a table under its own headers, for lines to name."""

import re
from collections.abc import Collection, Container, Iterable
from itertools import count

from ontology.algebra.declarations import COLUMNS
from ontology.algebra.tables import safe_name
from ontology.errors import InputError
from ontology.gaps import Gap, Review, settle
from ontology.instance import Cell, Table
from ontology.phrasing import listed
from ontology.tables import Ambiguous, Sheet, column_unit, read_column, split_header
from ontology.tables.cells import Cells
from ontology.tables.numbers import parse_amount

_PLAIN = re.compile(r"-?[0-9]{1,15}(?:\.(?:[0-9]{1,2}|[0-9]{4,20}))?")
"""A number that can be read in only one way. A large table of these skips the full reader."""
_CODE = re.compile(r"0[0-9]+|[0-9]{16,}")
"""An id, which would not survive as a number."""
_Answers = dict[frozenset[str], int]
"""By the marks in a column, which reading was chosen. One answer serves a whole grid."""


def add_open_tables(review: Review, sheets: Iterable[Sheet]) -> None:
    tables = review.instance.tables
    for sheet in sheets:
        file, _, page = (sheet.stands_for or sheet.origin).partition(", sheet ")
        name = _free(safe_name(page or re.sub(r"\.\w+$", "", file)), [*tables, *COLUMNS])
        tables[name] = _table(review, sheet)
        review.unused += [f"{sheet.origin}: {note}" for note in sheet.skipped]


def _free(name: str, taken: Container[str]) -> str:
    return next(each for n in count(1) if (each := f"{name}_{n}" if n > 1 else name) not in taken)


def _table(review: Review, sheet: Sheet) -> Table:
    table = Table(origin=sheet.origin, row_numbers=list(sheet.row_numbers))
    add_open_columns(review, table, sheet, range(len(sheet.headers)))
    _as_fractions(review, table, sheet)
    return table


def _as_fractions(review: Review, table: Table, sheet: Sheet) -> None:
    """A cell "8%" is 0.08, as it is in a line and in the workbook that it was saved from."""
    signed = [
        name
        for index, name in enumerate(table.columns)
        if table.units.get(name) == "%" and any("%" in str(row[index]) for row in sheet.rows)
    ]
    for name in signed:
        table.units[name] = ""
        table.columns[name] = [
            float(f"{cell / 100:.15g}") if isinstance(cell, float) else cell for cell in table.columns[name]
        ]
    if signed:
        headers = listed([f'"{table.headers[name]}"' for name in signed])
        review.assumptions.append(f"In {sheet.origin}, {headers}, a cell such as 30% counts as 0.3")


def add_open_columns(
    review: Review, table: Table, sheet: Sheet, indices: Iterable[int], reserved: Collection[str] = ()
) -> None:
    """The table's `units` gets an entry for each that holds numbers."""
    answers: _Answers = {}
    for index in indices:
        name = _free(safe_name(sheet.headers[index]), {*table.columns, *reserved})
        table.headers[name] = sheet.headers[index]
        if numbers := _numbers(review, sheet, index, answers):
            table.columns[name], table.units[name] = numbers
        else:
            table.columns[name] = read_column(sheet, index, "text").cells


def _numbers(review: Review, sheet: Sheet, index: int, answers: _Answers) -> tuple[list[Cell], str] | None:
    """None for a column of text. A stray word among numbers is kept, to be reported if a line reads it."""
    filled = Cells(sheet, index).filled()
    if any(isinstance(cell, str) and _CODE.fullmatch(cell) for cell in filled.values()):
        return None
    if all(not isinstance(cell, str) or _PLAIN.fullmatch(cell) for cell in filled.values()):
        plain: list[Cell] = [float(filled[row]) if row in filled else None for row in range(len(sheet.rows))]
        return plain, split_header(sheet.headers[index])[1]
    parsed = {cell: parse_amount(cell) for cell in set(filled.values())}
    amounts = {row: parsed[cell] for row, cell in filled.items()}
    words = {row: filled[row] for row, amount in amounts.items() if amount is None}
    if words and (index == 0 or 2 * len(words) > len(filled)):
        return None
    if index == 0 and any(amount and amount.unit for amount in amounts.values()):
        return None  # names such as "5 kg"
    shares = [row for row, amount in amounts.items() if amount and amount.unit == "%"]
    if len(shares) == 1 < len(filled) and sum("%" in str(cell) for cell in sheet.rows[shares[0]]) > 1:
        words[shares[0]] = filled[shares[0]]  # a row of chances under amounts, which are no percentages
    if words:
        rows = [
            [*row[:index], None, *row[index + 1 :]] if n in words else row for n, row in enumerate(sheet.rows)
        ]
        sheet = sheet.model_copy(update={"rows": rows})
    unit = column_unit(sheet, index)
    try:
        cells = _read(review, sheet, index, unit, answers)
    except InputError:
        if (
            2 * sum(bool(amount and not amount.unit) for amount in amounts.values()) <= len(filled)
            and not unit
        ):
            return None
        raise
    return [words.get(row, cell) for row, cell in enumerate(cells)], unit


def _read(review: Review, sheet: Sheet, index: int, unit: str, answers: _Answers) -> list[Cell]:
    try:
        return read_column(sheet, index, "number", unit=unit).cells
    except Ambiguous as doubt:
        marks = frozenset(mark for row in sheet.rows for mark in ",.:" if mark in str(row[index]))
        about = f'{sheet.origin}, "{sheet.headers[index]}"'
        if marks not in answers:
            # Nothing is solved while the question is open, but lines can be written and checked meanwhile.
            answer = review.settled.get(about)
            if answer not in doubt.options:
                options, answer = [settle(about, label) for label in doubt.options], doubt.suggested
                review.gaps.append(
                    Gap(about=about, kind="ambiguous", text=doubt.question, options=options, suggested=answer)
                )
            answers[marks] = doubt.options.index(answer) if answer else 0
        return read_column(sheet, index, "number", unit=unit, settled=doubt.options[answers[marks]]).cells
