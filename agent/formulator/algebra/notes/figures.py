"""A number of a note, with its unit and what it is counted per."""

import re
from dataclasses import dataclass, replace

from ontology import units
from ontology.quantities import Quantity

_SUBUNITS = {"p": "£", "pence": "£", "c": "$", "ct": "€", "cent": "$", "cents": "$"}
_LONG_TIMES = {"day", "week"}


@dataclass(frozen=True)
class Figure:
    said: str
    value: float
    unit: str = ""
    per: str = ""
    """The t of £4/t."""
    scale: str = ""
    """Arithmetic that follows it in a line, such as the /100 of "per 100 g"."""
    low: float | None = None
    """Where it is the top of a range, the bottom."""

    @classmethod
    def of(cls, quantity: Quantity) -> "Figure":
        figure = cls(quantity.text, float(quantity.value), quantity.unit)
        tail = re.search(r"(?i)(?<=\d) ?([a-z]+)$", quantity.text)
        if figure.measure == "money" and tail and (unit := units.spelled(tail[1])):
            if unit == "m" and tail[0] == tail[1]:
                return replace(figure, value=figure.value * 1e6)
            return figure if units.measure(unit) == "money" else replace(figure, per=unit)
        if quantity.noun == "grand":
            return replace(figure, value=figure.value * 1e3)
        if currency := _SUBUNITS.get(quantity.noun.partition("/")[0]):
            return replace(figure, value=figure.value / 100, unit=currency) if figure.value > 1 else figure
        return figure

    @property
    def measure(self) -> str:
        return units.measure(self.unit) or self.unit

    def spelled(self, unit: str = "", per: str = "") -> str:
        """For a line that counts in these units, with each conversion left in sight."""
        value = self.value / 100 if self.unit == "%" else self.value
        return f"{value:.12g}{self.scale}{_factor(self.unit, unit)}{_factor(per, self.per)}"

    def size(self, unit: str) -> float:
        return units.convert(self.value, self.unit, unit) if convertible(self.unit, unit) else self.value


def convertible(one: str, other: str) -> bool:
    """Days and hours are not: nobody can tell how many hours a working day has."""
    if units.measure(one) in (None, "money") or units.measure(one) != units.measure(other):
        return False
    return one == other or not _LONG_TIMES & {one, other}


def _factor(source: str, target: str) -> str:
    if source == target or not convertible(source, target):
        return ""
    factor, divisor = units.convert(1, source, target), units.convert(1, target, source)
    return f"*{factor:.12g}" if factor > 1 else f"/{divisor:.12g}"
