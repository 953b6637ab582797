"""What could fill a blank: a named thing, a day, a quantity or a new name."""

import re
from dataclasses import dataclass

from agent.formulator.values.evidence import bare_clock
from ontology import units
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity

AMOUNT, DAY, DEGREES, NEW, NUMBER = "amount", "day", "degrees", "new", "number"
ANY_COLUMN, ANY_WORD = ".*", ".*.*"

_PRONOUN = re.compile(r"(?i)one|both|(?<=the )two")
_COUNTED = re.compile(r"(?i)(?!bucks|onwards|unless|works|suits|please|pls|thanks|tops)[a-z]{2,}(?<![aisu])s")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    kinds: frozenset[str] = frozenset()
    names: tuple[str, ...] = ()
    quantity: Quantity | None = None
    priced: bool = False
    """Whether its sentence speaks of money, so that a bare number may be a sum."""
    timed: bool = False
    """Whether it is a bare number that ends or begins a span, as in "from 9 till 11"."""
    unit: str = ""
    """Of the column that it names."""

    @property
    def is_thing(self) -> bool:
        return bool(self.kinds - {DAY, NEW})

    @property
    def is_column(self) -> bool:
        return any(kind.partition(".")[2] == "*" for kind in self.kinds)

    @property
    def may_be_idle(self) -> bool:
        """Whether it is often there for another reason, as "today" and the "one" of "on one van" are."""
        if self.quantity:
            return bool(_PRONOUN.fullmatch(self.quantity.text))
        return self.kinds == {NEW} or self.names[0] in ("today", "tomorrow")

    def fills(self, kind: str) -> bool:
        if not (quantity := self.quantity) or kind == DAY:
            return kind in self.kinds
        if kind == AMOUNT:
            return quantity.unit != CLOCK
        if not quantity.unit and kind != NUMBER and (self.may_be_idle or _COUNTED.fullmatch(quantity.noun)):
            return False
        if kind == CLOCK:
            return quantity.unit == CLOCK or bare_clock(quantity) is not None
        if self.timed and kind != NUMBER:
            return False
        if kind == DEGREES:
            return not quantity.unit and bool(re.search(r"\.\d\d", quantity.text))
        if quantity.unit:
            return quantity.unit != CLOCK and units.measure(quantity.unit) == units.measure(kind) is not None
        return kind == NUMBER or (
            self.priced if units.measure(kind) == "money" else bool(units.measure(kind))
        )
