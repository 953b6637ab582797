"""Sends a figure to its place, by the kinds of things that it is said of."""

import re
from collections.abc import Sequence

from agent.formulator.algebra.notes.cues import TOGETHER, cue_of
from agent.formulator.own_model.bounds import implied, stated
from agent.formulator.own_model.limits import place_limit, place_use
from agent.formulator.own_model.placer import Placer, doubt
from agent.formulator.own_model.rows import place_cell
from agent.formulator.own_model.statements import Statement
from agent.formulator.own_model.things import Thing

_EACH = re.compile(r"\b(each|both|apiece|either|any one)\b")
_SUMMED = re.compile(r"@ (plus )?@|\b(sum|across|any mix)\b")


def place(placer: Placer, at: Statement, things: Sequence[Thing], given: str = "") -> bool:
    """`given` is a condition under which it holds. False if it has no place."""
    limits, rows = [each for each in things if each.pair], [each for each in things if not each.pair]
    bound = stated(at)
    if limits and rows and place_use(placer, at, rows, limits[-1]):
        return True
    if limits:
        # "We have 900 kg of oak for the chairs" is all the oak, and "at most 90 kg on chairs" only a part.
        whole = not rows or (not bound and cue_of(at.lead, at.trail).sense == "<=")
        return whole and not given and all(place_limit(placer, at, each, bound) for each in limits)
    if given or (rows[1:] and (TOGETHER.search(at.clause.plain) or _SUMMED.search(at.clause.plain))):
        return placer.rule(at, rows, bound or implied(at), given)
    if rows[1:] and bound and placer.amounts.fits(rows[0], at.figure) and not _EACH.search(at.plain):
        apart = placer.edits_of(lambda own, way: [place_cell(own, at, each, way) for each in rows], bound)
        summed = placer.edits_of(lambda own, way: own.rule(at, rows, way), bound)
        readings = {"together": summed, "each": apart} if at.counts else {"each": apart, "together": summed}
        question = f"Is “{at.text}” for each of them, or for them together?"
        placer.change.doubts.append(doubt(at.text, question, readings))
        return True
    return all(place_cell(placer, at, each, bound) for each in rows)
