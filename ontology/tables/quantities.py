"""A column of numbers, brought to one unit."""

import re
from collections import Counter
from functools import lru_cache

from ontology import phrasing, units
from ontology.errors import InputError
from ontology.instance import Cell
from ontology.tables.ambiguous import Ambiguous
from ontology.tables.cells import Cells, as_text, has_value, quoted
from ontology.tables.durations import parse_duration
from ontology.tables.headers import is_coordinate, split_header
from ontology.tables.marks import decimal_mark
from ontology.tables.numbers import Amount, exact, parse_amount, parse_degrees
from ontology.tables.sheet import Sheet

_COUNTED = [
    *("bag", "box", "carton", "case", "crate", "drum", "item", "pack", "package"),
    *("pallet", "parcel", "pc", "piece", "unit"),
]
"""Nouns that may follow a count. Any other word may change its size, as in 12k or 2 dozen."""
_DEGREES = "°"
_TWO_FIGURES = re.compile(r"\d+:\d\d")


_SAMPLE = 1000
"""So many rows tell a column's unit. Each cell's own is heeded when the column is read."""


def column_unit(sheet: Sheet, index: int) -> str:
    """The unit that the header or a units row states, else the one that most cells state, else ""."""
    rows = sheet.rows[:: len(sheet.rows) // _SAMPLE + 1]
    return _header_unit(Cells(sheet, index)) or _cells_unit(tuple(row[index] for row in rows))


@lru_cache(maxsize=128)
def _cells_unit(column: tuple[Cell, ...]) -> str:
    """Kept, since every table of every domain asks it of the same columns."""
    amounts = [parse_amount(cell) for cell in column if cell is not None and has_value(cell)]
    if 2 * amounts.count(None) > len(amounts):
        return ""  # a column of ids, in which one such as "452-KG" happens to read as an amount
    stated = Counter(amount.unit for amount in amounts if amount and units.measure(amount.unit))
    return stated.most_common(1)[0][0] if stated else ""


def read_quantities(
    cells: Cells, unit: str, bare_unit: str, settled: str | None
) -> tuple[dict[int, float], bool]:
    """The numbers by row, in `unit`, and whether some non-zero one had no stated unit."""
    header_unit = _header_unit(cells)
    if header_unit == "m" and units.measure(unit) == "time":
        header_unit = "min"
    amounts = _amounts(cells, unit)
    if units.measure(unit) == "time":
        _settle_colons(cells, amounts, header_unit, settled)
    mark = decimal_mark(cells, amounts, settled)
    values = {row: amount.value(mark) for row, amount in amounts.items()}
    stated = {row: amount.unit or header_unit for row, amount in amounts.items()}
    bare = any(value and not stated[row] for row, value in values.items())
    if not units.measure(unit):
        _require_one_unit(cells, stated, header_unit)
        return values, bare
    for row, value in values.items():
        try:
            values[row] = units.convert(value, stated[row] or bare_unit or unit, unit)
        except InputError as error:
            raise cells.error(row, f"cannot be read in {unit}: {error}") from None
    return values, bare


def _header_unit(cells: Cells) -> str:
    # A matrix's headers are names, and "Site M" is not in metres. Its unit stands in the corner.
    top = cells.sheet.rows[: len(cells.sheet.headers) + _SAMPLE]  # a matrix is about as long as it is wide
    in_matrix = cells.index > 0 and any(as_text(row[0]) == cells.header for row in top)
    if not in_matrix:
        return split_header(cells.header)[1]
    corner = cells.sheet.headers[0]
    return units.spelled(corner) or split_header(corner)[1]


def _amounts(cells: Cells, unit: str) -> dict[int, Amount]:
    measure, coordinate = units.measure(unit), is_coordinate(cells.header)
    nouns = [] if measure else [*_COUNTED, *split_header(cells.header)[0].split(), unit]
    singular = {form: noun for noun in reversed(nouns) for form in (noun, phrasing.plural(noun))}
    singular |= {
        noun[:-1]: singular[noun] for noun in nouns if noun[-1:] == "s" and noun[:-1] not in singular
    }
    amounts = {}
    for row, cell in cells.filled().items():
        amount = parse_amount(cell)
        if isinstance(cell, str) and not (amount and not amount.unit and not coordinate):
            if (
                not measure
                and (coordinate or _DEGREES in cell)
                and (angle := parse_degrees(cell)) is not None
            ):
                amount = exact(angle, _DEGREES)
            elif amount and amount.unit and amount.unit in singular:
                amount = amount._replace(unit=singular[amount.unit])
            elif measure == "time" and not (amount and units.measure(amount.unit) == "time"):
                minutes = parse_duration(cell)
                amount = _known(amount) if minutes is None else exact(minutes, "min")
            else:
                amount = _known(amount)
        if amount is None:
            raise cells.error(row, _complaint(unit, coordinate))
        amounts[row] = amount
    return amounts


def _known(amount: Amount | None) -> Amount | None:
    return amount if amount and (not amount.unit or units.measure(amount.unit)) else None


def _complaint(unit: str, coordinate: bool) -> str:
    if measure := units.measure(unit):
        noun = {"time": "duration", "money": "sum of money"}.get(measure, measure)
        return f"is not {'an' if noun[0] in 'aeiou' else 'a'} {noun}. Write it as 12 or 12 {unit}."
    if coordinate:
        return "is not a coordinate. Write it as 51.507 or 51.507° N."
    return "is not a number. Write it as 12 or 12.5."


def _settle_colons(cells: Cells, amounts: dict[int, Amount], header_unit: str, settled: str | None) -> None:
    """5:30 is five and a half hours, but under a header that counts in minutes it may be minutes."""
    rows = [row for row, cell in cells.filled().items() if _TWO_FIGURES.fullmatch(as_text(cell))]
    in_minutes = bool(re.search(r"(?<!h:)\bmm?:ss", cells.header.lower()))
    doubt = next((row for row in rows if amounts[row].value() >= 60), None)
    if not in_minutes and header_unit in ("min", "s") and doubt is not None:
        first, second = divmod(round(amounts[doubt].value()), 60)
        options = [f"{first} h {second} min", f"{first} min {second} s"]
        if settled not in options:
            question = f"{cells.cite(doubt)} could be {' or '.join(options)}. Which is it?"
            raise Ambiguous(question, options, options[first > 2])
        in_minutes = settled == options[1]
    if in_minutes:
        amounts.update({row: exact(amounts[row].value() / 60, "min") for row in rows})


def _require_one_unit(cells: Cells, stated: dict[int, str], header_unit: str) -> None:
    first = header_unit
    for row, unit in stated.items():
        first = first or unit
        if unit and unit != first:
            raise cells.error(
                row, f"is not in {quoted(first)}, as the rest of the column is. Use one unit throughout."
            )
