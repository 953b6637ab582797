"""Which of a row's columns a figure is for: by its unit, its words, and what the row holds."""

import math
from collections.abc import Mapping

from agent.formulator.own_model.bounds import Bound
from agent.formulator.own_model.statements import Statement
from agent.formulator.values.evidence import cues_in
from ontology import units
from ontology.domain import ColumnSpec, TableSpec
from ontology.instance import Cell

_BOUNDS = ("least", "most")
CLEARLY, FAR = 1.4, 4
"""Factors. A bare number is for the cell that is clearly the nearest, and not for one that is far."""


def settable(table: TableSpec) -> dict[str, ColumnSpec]:
    return {name: spec for name, spec in table.columns.items() if spec.label and spec.kind == "number"}


def is_money(spec: ColumnSpec) -> bool:
    return units.measure(spec.unit) == "money"


def bounding(columns: Mapping[str, ColumnSpec], bound: Bound) -> list[str]:
    """A column holds a least or a most if it has that word among its cues."""
    wanted = _BOUNDS if bound == "exactly" else [bound]
    return [name for cue in wanted for name, spec in columns.items() if cue in spec.cues][: len(wanted)]


def fitting(at: Statement, columns: Mapping[str, ColumnSpec]) -> dict[str, ColumnSpec]:
    figure = at.figure
    if figure.per and figure.measure in ("", "money"):
        rated = {name: spec for name, spec in columns.items() if is_money(spec)}
        if figure.unit or units.measure(figure.per) != "time":
            return rated
    if figure.unit:
        return {name: spec for name, spec in columns.items() if units.measure(spec.unit) == figure.measure}
    return {
        name: spec
        for name, spec in columns.items()
        if not (is_money(spec) and at.counts) and (spec.unit or figure.value.is_integer())
    }


def cued(at: Statement, columns: Mapping[str, ColumnSpec]) -> list[str]:
    """By words of their own. "Sell for" is no "sell", and a "set-up cost" is not the cost."""
    shared = {cue for spec in columns.values() for cue in spec.cues if _is_bound(cue)}
    text = " ".join(" ".join([at.around[0], at.masked, at.around[1]]).replace("_", "").split())
    found = {name: set(cues_in(text, spec.cues)) - shared for name, spec in columns.items()}
    every = {cue for cues in found.values() for cue in cues}
    own = {
        name: kept
        for name, cues in found.items()
        if (kept := [cue for cue in cues if all(cue == each or cue not in each for each in every)])
    }
    return [
        name
        for name, cues in own.items()
        if not any(all(cue in columns[other].label for cue in cues) for other in own if other != name)
    ] or list(own)


def holding(value: float | None, columns: Mapping[str, ColumnSpec], row: Mapping[str, Cell]) -> list[str]:
    return [name for name in columns if value is not None and row.get(name) == value]


def nearest(value: float, names: list[str], row: Mapping[str, Cell]) -> list[str]:
    """Of the cells that hold something. Several where it is close, and none where all are far."""
    apart = {
        name: abs(math.log(value / cell))
        for name in names
        if isinstance(cell := row.get(name), float) and cell > 0 < value
    }
    least = min(apart.values(), default=0)
    close = [name for name, each in apart.items() if each <= min(least + math.log(CLEARLY), math.log(FAR))]
    return sorted(close, key=apart.__getitem__)


def _is_bound(cue: str) -> bool:
    bounds = (*_BOUNDS, "min", "max", "up to", "cap", "limit", "under", "below")
    return cue in bounds or cue.startswith(("no ", "not ", "or more", "or less"))
