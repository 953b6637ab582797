"""Works out a column from others. The formula is parsed by the algebra's parser, and units follow it."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from ontology import phrasing, units
from ontology.algebra import parse_expression
from ontology.algebra.tree import Name, Negation, Number, Product, Sum
from ontology.errors import InputError
from ontology.instance import Cell
from ontology.phrasing import CLOCK
from ontology.preparation.bench import Bench, bare_name, named, place, position, shape_of, with_column
from ontology.preparation.steps import Derive
from ontology.tables import Sheet, column_unit, split_header
from ontology.tables.numbers import parse_amount

_RATE = re.compile(r"([^\s(\[_]*)[\s_]*(?:/|(?<![a-z])per(?![a-z]))[\s_]*([^\s)\]]+)[)\]]?$", re.IGNORECASE)


@dataclass
class _Values:
    cells: list[float | None]
    powers: Counter[str]
    """Of each unit: km/h is km to the 1 and h to the -1."""

    @property
    def unit(self) -> str:
        """As a header shows it."""
        above, below = (+self.powers).elements(), (-self.powers).elements()
        return "·".join(above) + "".join(f"/{unit}" for unit in below)

    def scaled(self, factor: float) -> list[float | None]:
        return [None if cell is None else cell * factor for cell in self.cells]


def derived(bench: Bench, sheet: Sheet, step: Derive) -> tuple[Sheet, str]:
    values = _Formula(bench, sheet).of(parse_expression(step.formula))
    name, wanted = bare_name(step.name), split_header(step.name)[1]
    if wanted and values.unit not in ("", wanted):
        values = _Values(values.scaled(units.convert(1, values.unit, wanted)), _powers(wanted))
    names = [bare_name(header) for header in sheet.headers]
    replaced = names.index(name) if name in names else None
    plain = wanted or values.unit in ("", CLOCK) or "·" in values.unit or values.unit.startswith("/")
    header = step.name if plain else f"{step.name} ({values.unit})"
    if replaced is not None and not wanted and values.unit in ("", split_header(sheet.headers[replaced])[1]):
        header = sheet.headers[replaced]
    cells = [_cell(sheet, row, value, values.unit) for row, value in enumerate(values.cells)]
    said = f'worked out "{header}" as {step.formula.replace("`", "")}'
    said += "" if replaced is None else ", in place of the file's"
    if blank := [row for row, cell in enumerate(cells) if cell is None]:
        said += f". It is blank for {named(sheet, blank)}"
    return with_column(sheet, header, cells, replaced), said


def _cell(sheet: Sheet, row: int, value: float | None, unit: str) -> Cell:
    if value is None:
        return None
    if not math.isfinite(value) or (unit == CLOCK and not 0 <= value <= phrasing.DAY):
        kind = "a time of that day" if unit == CLOCK else "a number"
        raise InputError(f"{place(sheet, row)}: the formula gives {value:g}, which is not {kind}.")
    return f"{round(value) // 60:02}:{round(value) % 60:02}" if unit == CLOCK else float(f"{value:.12g}")


def _powers(unit: str) -> Counter[str]:
    above, _, below = {"mph": "mi/h"}.get(unit, unit).partition("/")
    return Counter({each: power for each, power in ((above, 1), (below, -1)) if each})


@dataclass
class _Formula:
    bench: Bench
    sheet: Sheet

    def of(self, tree: object) -> _Values:
        match tree:
            case Number():
                return _Values([tree.value] * len(self.sheet.rows), Counter())
            case Name():
                return self._named(tree.name)
            case Negation():
                values = self.of(tree.operand)
                return _Values(values.scaled(-1), values.powers)
            case Sum(parts) | Product(parts):
                result = self.of(parts[0][1])
                for sign, part in parts[1:]:
                    result = (self._added if sign in "+-" else self._multiplied)(result, sign, self.of(part))
                return result
        raise InputError("A formula for a column takes only columns, numbers, + - * / and parentheses.")

    def _named(self, name: str) -> _Values:
        amount = None if name in self.sheet.headers else parse_amount(name)
        if amount and units.measure(amount.unit):
            return _Values([amount.value()] * len(self.sheet.rows), _powers(amount.unit))
        index = position(self.sheet, name)
        unit = column_unit(self.sheet, index)
        if not unit and shape_of(self.sheet, index) == "time":
            cells, powers = self.bench.read(self.sheet, name, "clock"), _powers(CLOCK)
        else:
            cells, powers = self.bench.read(self.sheet, name, "number", unit), _powers(unit)
            rate = _RATE.search(self.sheet.headers[index])
            if rate and "/" not in unit and (per := units.spelled(rate[2]) or "") != unit:
                powers = _powers(f"{unit or units.spelled(rate[1]) or ''}/{per}")
        values = _Values([None if cell is None else float(cell) for cell in cells], powers)
        return _Values(values.scaled(0.01), Counter()) if unit == "%" else values

    def _added(self, left: _Values, sign: str, right: _Values) -> _Values:
        """A side with no unit is taken to be in the other's."""
        unit, factor = "min" if left.unit == CLOCK else left.unit, 1.0
        if unit and right.unit not in ("", CLOCK):
            factor = units.convert(1, right.unit, unit)
        others = right.scaled(factor if sign == "+" else -factor)
        cells = [None if a is None or b is None else a + b for a, b in zip(left.cells, others, strict=True)]
        if right.unit == CLOCK and (left.unit != CLOCK or sign == "+"):
            raise InputError("Write the time of day first, then the duration that is added to it.")
        return _Values(cells, _powers("min") if right.unit == CLOCK else left.powers or right.powers)

    def _multiplied(self, left: _Values, sign: str, right: _Values) -> _Values:
        powers, factor = left.powers.copy(), 1.0
        for unit, power in right.powers.items():
            same = next((each for each in powers if units.measure(each) == units.measure(unit)), unit)
            factor *= units.convert(1, unit, same) ** power
            powers[same] += power if sign == "*" else -power
        cells: list[float | None] = []
        for row, (a, b) in enumerate(zip(left.cells, right.scaled(factor), strict=True)):
            if sign == "/" and b == 0 and a:
                raise InputError(f"{place(self.sheet, row)}: the formula divides by 0. Correct that cell.")
            if a is None or b is None or (sign == "/" and not b):
                cells.append(None)
            else:
                cells.append(a * b if sign == "*" else a / b)
        return _Values(cells, Counter({unit: power for unit, power in powers.items() if power}))
