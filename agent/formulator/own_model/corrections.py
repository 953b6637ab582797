"""A figure that corrects, raises or lowers the one given last, without saying again what that was."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from agent.formulator.own_model import columns, sizes
from agent.formulator.own_model.bounds import implied, plain_step, stated, steps
from agent.formulator.own_model.cells import cell_about, is_share
from agent.formulator.own_model.placer import Placer
from agent.formulator.own_model.recent import Recent, ever_given, in_this_message, recent
from agent.formulator.own_model.statements import Statement
from agent.formulator.own_model.things import Thing
from agent.formulator.values.evidence import CORRECTION
from ontology.check.limits import measure

NEAR = math.log(3)
"""A bare correction is of a figure about its size."""
_POINTS_BACK = re.compile(
    r"(?i)\b(that|it|them|those|sorry|oops|actually|i meant?|correction|typo|instead|rather)\b|^\W*no\s*[,.]"
    r"|\b(chang|rais|lower|increas|reduc)\w* the (min|max)\w* to\b|\bnot \W?\d"
)
_RETRACTS = re.compile(r"(?i)\b(sorry|oops|actually|i meant?|correction|make that|wait|rather)\W*$")


def corrects(placer: Placer, at: Statement, text: str, *, alone: bool) -> bool:
    """ "Sorry, 150" and "plus 20 more", where they fit one of the last figures and no other."""
    if at.things:
        return False
    retracts = _RETRACTS.search(at.clause.sentence.text[: at.token.start])
    before = text[: max(text.rfind(at.text), 0)].lower()
    own = [old for old in in_this_message(placer) if old.words in before] if retracts and before else []
    given = [own, recent(placer) if alone else []]
    return any(
        _changes(placer, at, [old for old in each if _may_be_of(placer, at, old, text)], text)
        for each in given
    )


def _changes(placer: Placer, at: Statement, last: Sequence[Recent], text: str) -> bool:
    if steps(at) != ["becomes"]:
        strange = _has_own_words(at) and not at.figure.unit  # "we hired 2 more"
        if len(last) != 1 or not (thing := last[0].thing) or last[0].bound or (strange and last[0].unit):
            return False
        if is_share(at.figure) and measure(last[0].unit) == "share":
            return False  # points, or a part of what there is?
        placer.cells.change(at, thing, last[0].name, at.figure, placer.way(at, steps(at)))
        return True
    near = [(old, unit) for old in last for unit in _units(at, old) if _apart(at, old, unit) <= NEAR]
    nearest = min((_apart(at, *each) for each in near), default=0)
    near = [each for each in near if _apart(at, *each) < nearest + math.log(columns.CLEARLY)]
    if not near and len(last) == 1 and _POINTS_BACK.search(text) and not _has_own_words(at):
        near = [(last[0], at.figure.unit or last[0].unit)]
    if len(near) != 1:
        return False
    old, unit = near[0]
    figure = replace(at.figure, unit=unit)
    if not old.thing:
        placer.change.edits.append(sizes.valued(old.name, at, unit))
        return True
    if old.bound:
        return placer.rule(replace(at, figure=figure), [old.thing], old.bound)
    size = figure.size(old.unit)
    if old.step and _ratio(size, abs(old.step)) < _ratio(size, old.value):
        figure = replace(figure, value=old.value - old.step + math.copysign(size, old.step), unit=old.unit)
    placer.cells.change(at, old.thing, old.name, figure)
    return True


def corrected_column(placer: Placer, at: Statement, thing: Thing, fitting: Iterable[str]) -> list[str]:
    """ "Sorry, 60 chairs" is for the cell of theirs that the user has given before."""
    text, stepped = at.clause.sentence.text, plain_step(at) != "becomes"
    if not (stepped or CORRECTION.search(text) or _POINTS_BACK.search(text)):
        return []
    specs = placer.cells.problem.domain.tables[thing.table].columns
    bound = "" if _RETRACTS.search(text[: at.token.start]) else implied(at)
    return [
        old.name
        for old in (recent(placer) if stepped else ever_given(placer, thing))
        if old.thing == thing and old.name in fitting
        if not bound or columns.bounding({old.name: specs[old.name]}, bound)
        if stepped or _apart(at, old, at.figure.unit or old.unit) <= NEAR
    ][:1]


def _may_be_of(placer: Placer, at: Statement, old: Recent, text: str) -> bool:
    """By its unit, its noun and its bound, and only if the words go back to something."""
    figure, problem = at.figure, placer.cells.problem
    factor = is_share(figure) and steps(at) != ["becomes"]
    if figure.unit and not factor and (measure(old.unit) or "money") != figure.measure:
        return False
    if at.noun and at.noun not in old.words:
        return False
    if bound := stated(at):
        specs = problem.domain.tables[old.thing.table].columns if old.thing else {}
        own = {name: spec for name, spec in specs.items() if name == old.name}
        return bool((bound == old.bound or columns.bounding(own, bound)) and _POINTS_BACK.search(text))
    asked = old.thing and cell_about(old.thing, old.name) in problem.draft.doubts
    return bool(
        at.noun or asked or steps(at) != ["becomes"] or CORRECTION.search(text) or _POINTS_BACK.search(text)
    )


def _has_own_words(at: Statement) -> bool:
    return any(each.stem and each.word not in ("plus", "minus", "top") for each in at.tokens)


def _units(at: Statement, old: Recent) -> list[str]:
    """After "5 t", a bare 4500 is in kg."""
    if at.figure.unit or old.unit not in ("kg", "t"):
        return [at.figure.unit or old.unit]
    return ["kg", "t"]


def _apart(at: Statement, old: Recent, unit: str) -> float:
    size = replace(at.figure, unit=unit).size(old.unit)
    return min(_ratio(size, old.value), _ratio(size, abs(old.step)))


def _ratio(one: float, other: float) -> float:
    return abs(math.log(one / other)) if one > 0 < other else math.inf
