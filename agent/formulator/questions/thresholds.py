"""The test that a look-up puts to the rows of a plan, as "after 11" or "over 150 kg"."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isclose

from ontology.phrasing import CLOCK
from ontology.quantities import Quantity

_RELATIONS: dict[str, tuple[str, Callable[[float, float], bool]]] = {
    "at least": (r"at least|no (less|fewer) than|>=", operator.ge),
    "at most": (r"at most|no more than|up to|<=", operator.le),
    "by": (r"by|no later than", operator.le),
    "after": (r"after|later than|past", operator.gt),
    "before": (r"before|earlier than", operator.lt),
    "over": (r"over|above|(more|heavier|longer|further|farther|greater|higher) than|>", operator.gt),
    "under": (r"under|below|(less|fewer|lighter|shorter|lower) than|<", operator.lt),
    "at": (r"at|exactly|equal to", lambda cell, wanted: isclose(cell, wanted, abs_tol=5e-5)),
}


@dataclass(frozen=True)
class Threshold:
    relation: str
    quantity: Quantity

    @property
    def is_time(self) -> bool:
        unit = self.quantity.unit
        return unit == CLOCK or (not unit and self.relation in ("after", "before", "by"))

    def passes(self, cell: float, wanted: float) -> bool:
        """Both are in the cell's unit."""
        return _RELATIONS[self.relation][1](cell, wanted)


def find_threshold(text: str, numbers: Sequence[Quantity]) -> Threshold | None:
    """Only where it accounts for the one number that there is."""
    for relation, (cue, _) in _RELATIONS.items() if len(numbers) == 1 else ():
        if re.search(rf"(?i)(?<!\w)({cue}) ?$", text[: numbers[0].start]):
            return Threshold(relation, numbers[0])
    return None
