"""A figure that is said of a limit: how much of it there is or must be, or how much a row has of it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.own_model import columns
from agent.formulator.own_model.bounds import Bound, implied, is_raised, plain_step, stated, steps
from agent.formulator.own_model.cells import is_share
from agent.formulator.own_model.placer import Placer
from agent.formulator.own_model.statements import Statement
from agent.formulator.own_model.things import Thing
from ontology.check.limits import converted, measure, unit_in
from ontology.instance import Cell


def place_limit(placer: Placer, at: Statement, thing: Thing, bound: Bound) -> bool:
    assert thing.pair
    pair, figure, row = thing.pair, _in_full(at), placer.cells.row(thing)
    specs = {name: pair.spec.columns[name] for name in pair.columns}
    usual, held = specs[pair.columns[0]].unit, [name for name in specs if row.get(name) is not None]
    scales = bool(held) and is_share(figure) and measure(thing.unit or usual) != "share"
    if not (scales or _counts_in(figure, thing, at, usual)):
        return False
    if len(specs) == 1 and bound == "least" and not re.search(r"\b(have|has|got) at least$", at.lead):
        return False
    was = columns.holding(at.was, specs, row)
    if at.was is not None and at.was < figure.value and not (was or bound):
        figure = replace(figure, low=at.was)
    if figure.low is not None and pair.bounds("least"):
        placer.cells.change(at, thing, pair.bounds("least")[0], replace(figure, value=figure.low))
        bound = "most"
    names = pair.columns if len(specs) == 1 else columns.bounding(specs, bound) or was
    names = names or (held[:1] * (len(held) == 1) if held else columns.bounding(specs, implied(at)))
    if not names:
        lower = not held or _is_the_least(at, [row[name] for name in held])
        bounds: list[Bound] = ["least", "most", "exactly"] if lower else ["most", "least", "exactly"]
        return placer.ask_bound(at, bounds, lambda own, each: place_limit(own, at, thing, each))
    way = placer.way(at, steps(at)) if scales else plain_step(at) if held else "becomes"
    for name in names:
        placer.cells.change(at, thing, name, figure, way)
    return True


def place_use(placer: Placer, at: Statement, rows: Sequence[Thing], limit: Thing) -> bool:
    """ "A chair now takes 25 min of cutting". A figure far from what the rows hold is no amount for each."""
    figure, way = _in_full(at), plain_step(at)
    alike = measure(figure.unit) == measure(limit.unit) or not (figure.unit and limit.unit)
    if not (limit.column and alike) or stated(at):
        return False
    value = (
        converted(figure.value, figure.unit, limit.unit)
        if measure(figure.unit) and limit.unit
        else figure.value
    )
    cells = placer.cells.things.tables[rows[0].table].columns[limit.column]
    if value > columns.FAR * max((cell for cell in cells if isinstance(cell, float)), default=value):
        return False
    for thing in rows:
        placer.cells.change(at, thing, limit.column, figure, way, limit.unit)
    return True


def _is_the_least(at: Statement, band: Sequence[Cell]) -> bool:
    """Outside the band, the nearer end moves. Inside it, the end that moves the way that is said."""
    below = sum(isinstance(cell, float) and cell < at.figure.value for cell in band)
    return (is_raised(at) or implied(at) == "least") if below == 1 else not below


def _in_full(at: Statement) -> Figure:
    """With a unit of content, as in "180 g/kg" and "40 ppm"."""
    figure = at.figure
    content = unit_in(f"{figure.unit}/{figure.per}" if figure.per else at.noun * (not figure.unit))
    return replace(figure, unit=content, per="") if measure(content) == "share" else figure


def _counts_in(figure: Figure, thing: Thing, at: Statement, usual: str) -> bool:
    """Whether it is in a unit of the limit's. Neither "2 days" nor "2 welders" is so many hours."""
    if not figure.unit:
        plural = any(each.stem and at.clause.sentence.text[each.end - 1] == "s" for each in at.after[:1])
        return not (plural and measure(thing.unit) == "time")
    if figure.unit in ("day", "week", "clock"):
        return figure.unit == thing.unit
    if thing.unit:
        return measure(figure.unit) == measure(thing.unit)
    return usual != "%" or measure(figure.unit) == "share" or bool(figure.per)
