"""A figure that is said of a row, such as a product: one of its cells, or a bound on its amount."""

import re
from dataclasses import replace

from agent.formulator.options import choose
from agent.formulator.own_model import columns
from agent.formulator.own_model.bounds import Bound, implied, plain_step, stated, steps
from agent.formulator.own_model.cells import in_percent, is_share
from agent.formulator.own_model.corrections import corrected_column
from agent.formulator.own_model.placer import Placer
from agent.formulator.own_model.statements import Statement
from agent.formulator.own_model.things import Thing
from agent.formulator.values.evidence import cued
from ontology.domain import ColumnSpec

Specs = dict[str, ColumnSpec]
_OPPOSITE: dict[Bound, Bound] = {"least": "most", "most": "least"}


def place_cell(placer: Placer, at: Statement, thing: Thing, bound: Bound) -> bool:
    cells = placer.cells
    specs = columns.settable(cells.problem.domain.tables[thing.table])
    held = {name: spec for name, spec in specs.items() if cells.row(thing).get(name)}
    if is_share(at.figure) and not bound and (moved := _scaled(at, held)):
        cells.change(at, thing, _one_of(placer, at, specs, moved), at.figure, placer.way(at, steps(at)))
        return True
    if _counts_other_things(placer, at, thing, specs):
        return False
    at = replace(at, figure=(figure := in_percent(at.figure)))
    fitting = columns.fitting(at, specs)
    if figure.low is not None and (least := columns.bounding(fitting, "least")):
        cells.change(at, thing, least[0], replace(figure, value=figure.low))
        bound = "most"
    names = _named(at, fitting, bound) or columns.holding(at.was, fitting, cells.row(thing))
    names = names or ([] if bound else corrected_column(placer, at, thing, fitting))
    names = names or (_shares(at, fitting, bound) if bound else _likeliest(placer, at, thing, fitting))
    if not names and (bound := bound or implied(at)):
        names = columns.bounding(fitting, bound)
        if len(names) < 1 + (bound == "exactly"):
            return placer.rule(at, [thing], bound)
    if not names and (at.counts or figure.unit) and placer.amounts.fits(thing, figure):
        names = columns.bounding(fitting, "exactly")
        if len(names) != 1 or re.search(r"\b(use|put|add)\b", at.lead):
            bounds: list[Bound] = ["exactly", "least", "most"]
            return placer.ask_bound(at, bounds, lambda own, each: place_cell(own, at, thing, each))
    for name in names if bound == "exactly" or not names else [_one_of(placer, at, specs, names)]:
        cells.change(at, thing, name, figure, "becomes" if is_share(figure) else plain_step(at))
    return bool(names)


def _named(at: Statement, fitting: Specs, bound: Bound) -> list[str]:
    """By their cues. "At least 20 in a run" is the run's, and "orders of 20 at most" is no least."""
    opposed = columns.bounding(fitting, _OPPOSITE.get(bound, ""))
    names = [name for name in columns.cued(at, fitting) if name not in opposed and bound != "exactly"]
    return [name for name in names if not columns.bounding({name: fitting[name]}, "exactly")] or names


def _shares(at: Statement, fitting: Specs, bound: Bound) -> list[str]:
    """The 15 of "bran max 15" is a percentage."""
    shares = {name: spec for name, spec in fitting.items() if spec.unit == "%" and at.figure.value <= 100}
    return columns.bounding(shares, bound)


def _likeliest(placer: Placer, at: Statement, thing: Thing, fitting: Specs) -> list[str]:
    """For a figure with no word for its column: the one that is asked for, or a cell of its size."""
    figure, row = at.figure, placer.cells.row(thing)
    asked = {gap.about for gap in placer.cells.problem.gaps}
    if names := [name for name in fitting if f"{thing.table}.{name}" in asked and row.get(name) is None]:
        return names
    prices = [name for name, spec in fitting.items() if row.get(name) and columns.is_money(spec)]
    prices = [name for name in prices if fitting[name].default is None] or prices
    priced = figure.per or figure.unit or columns.nearest(figure.value, prices, row)
    if figure.measure not in ("", "money") or at.counts or (implied(at) and not priced):
        return []
    if steps(at) != ["becomes"]:
        return prices[:1]
    near = columns.nearest(figure.value, list(fitting), row)
    return [name for name in near if name in prices] or (prices if priced else near)


def _scaled(at: Statement, held: Specs) -> list[str]:
    """The columns that a share could raise or lower. With no word for one, a price."""
    named = [name for name in columns.cued(at, held) if held[name].unit != "%"]
    signed = steps(at) in (["goes up by"], ["goes down by"]) or not at.figure.unit
    if not signed and (not named or at.counts):
        return []
    prices = [name for name, spec in held.items() if columns.is_money(spec) and spec.default is None]
    return named or prices[:1] * (not at.counts)


def _counts_other_things(placer: Placer, at: Statement, thing: Thing, specs: Specs) -> bool:
    """As "25 kg bags" and "4 legs" do. "At most 40 loaves" counts the row itself."""
    if not at.noun.endswith("s") or any(cued(at.noun, spec.cues) for spec in specs.values()):
        return False
    counted = not at.figure.unit and placer.amounts.fits(thing, at.figure)
    return not (counted and (stated(at) or "of @" in at.trail or columns.cued(at, specs)))


def _one_of(placer: Placer, at: Statement, specs: Specs, names: list[str]) -> str:
    return choose(placer.model, at.clause.text, {specs[name].label: name for name in names})
