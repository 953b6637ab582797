"""What a part of a message may be taken for, and whether a quantity fits a place by its unit."""

import re
from dataclasses import dataclass
from typing import Literal

from agent.formulator.amounts import is_share
from agent.formulator.values.evidence import bare_clock
from ontology import units
from ontology.domain import ColumnSpec, ParameterSpec
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity


@dataclass(frozen=True)
class Meaning:
    kind: Literal[
        "parameter",
        "cell",
        "column",
        "remove",
        "restore",
        "clear",
        "goal",
        "unsupported",
        "unused",
        "nothing",
    ]
    name: str = ""
    relative: bool = False
    """Whether the quantity raises, lowers or multiplies the present value."""
    table: str = ""
    """Of a cell or a whole column."""
    doubted: bool = False
    """Whether nothing but the model's guess speaks for it, so that the user is asked."""


def moves(quantity: Quantity, unit: str, spec: ParameterSpec | ColumnSpec) -> bool:
    """Whether it can raise, lower or multiply a value in this unit."""
    if unit == CLOCK:
        return units.measure(quantity.unit) == "time" and quantity.unit not in ("day", "week")
    return not _is_coordinate(spec) and (is_share(quantity) or fits(quantity, unit, spec))


def fits(quantity: Quantity, unit: str, spec: ParameterSpec | ColumnSpec) -> bool:
    if unit == CLOCK:
        return quantity.unit == CLOCK or bare_clock(quantity) is not None
    if isinstance(spec, ParameterSpec) and quantity.unit in spec.also_in:
        return True
    if quantity.unit:
        return quantity.unit != CLOCK and units.measure(quantity.unit) == units.measure(unit) is not None
    return not _is_coordinate(spec) or bool(re.search(r"\.\d\d", quantity.text))


def _is_coordinate(spec: ParameterSpec | ColumnSpec) -> bool:
    """A value with no unit that may be negative and goes beyond any angle, as a temperature does, is none."""
    wide = isinstance(spec, ParameterSpec) and not spec.unit and spec.possible and spec.possible[1] > 360
    return spec.signed and not wide


@dataclass(frozen=True)
class Weighed:
    names: list[str]
    """The parameters that are left."""
    backed: bool
    """Whether the words say that the number is one of them, beyond its unit."""
