"""The units of limits, which differ from row to row."""

import re

from ontology import units
from ontology.check.rates import without_rate
from ontology.instance import Cell
from ontology.tables import Sheet, split_header
from ontology.tables.numbers import parse_amount

UNIT = "unit"
"""The column that holds each row's own unit."""
_PERCENT = {"%": 1, "g/100g": 1, "g/kg": 0.1, "mg/kg": 1e-4, "g/t": 1e-4, "ppm": 1e-4}
"""The ways of stating a content, in percent."""
_CONTENT = re.compile(r"(?i)(?<![a-z])(?:m?g ?(?:/|per) ?(?:kg|100 ?g|t\b)|ppm)")


def units_apart(sheet: Sheet, index: int) -> tuple[Sheet, list[Cell]]:
    """The sheet with only numbers in this column, and the unit that each of its cells had."""
    rows, found = [], list[Cell]()
    for row in sheet.rows:
        cell = row[index]
        amount = parse_amount(cell) if isinstance(cell, str) else None
        found.append(amount.unit if amount and _is_unit(amount.unit) else None)
        digits = re.search(r"-?[\d.,]*\d(?:[\d.,' ]*\d)?", str(cell)) if found[-1] else None
        rows.append([*row[:index], digits[0] if digits else cell, *row[index + 1 :]])
    return sheet.model_copy(update={"rows": rows}), found


def _is_unit(word: str) -> bool:
    """ "Sheets" and "MJ/kg" leave a number as it is. The k of "12k" and the x of "3 x 40" do not."""
    return bool(unit_in(word) or re.fullmatch(r"(?!dozen|hundred|thousand|million)[a-z/ ]{3,}", word))


def unit_in(text: str) -> str:
    """Of a header, a name or a unit's cell. In "Oven (min/tray)" and "h per week" it is what is counted."""
    if content := _CONTENT.search(text):
        return content[0].lower().replace("per", "/").replace(" ", "")
    return units.spelled(without_rate(text)) or split_header(without_rate(text))[1]


def measure(unit: str) -> str | None:
    return "share" if unit in _PERCENT else units.measure(unit)


def converted(value: float, source: str, target: str) -> float:
    """Raises InputError where there is no fixed rate."""
    if source in _PERCENT and target in _PERCENT:
        return float(f"{value * _PERCENT[source] / _PERCENT[target]:.12g}")
    return units.convert(value, source, target)
