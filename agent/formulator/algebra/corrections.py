"""Which numbers of a standing model a sentence with one new number could be changing, and how."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.formulator.algebra.cell_targets import cell_targets, rows_named
from agent.formulator.algebra.gist import gist
from agent.formulator.algebra.lines import unknowns_of
from agent.formulator.algebra.targets import CEILING, FLOOR, Move, Target, line_targets, parameter_targets
from agent.formulator.amounts import Way, effect, is_share, plainly, ways
from agent.formulator.names import masked, named_in
from agent.formulator.options import choose
from agent.models.interface import Model
from agent.problem import Problem
from ontology import units
from ontology.edits import Edit
from ontology.quantities import Quantity, quantities

OFFERED = 4
_REPLACED = re.compile(r"(?i)\b(not|instead of|from|rather than|change( the)?)\W*$")
_CORRECTION = re.compile(
    r"(?i)^\W*(no|sorry|oops)\b[,.!]|\b(actually|instead|make (it|that)|change|now|not \W?\d|meant?"
    r"|should be \W?\d)"
)
_RELATION = re.compile(r"(?i)\b(as many|as much|than (?!\W?\d|before|now|today)|of (all|the total))")
_AT_MOST = re.compile(
    r"(?i)\b(at most|(no|not|n't|never)\b.*\b(more than|exceed)|max|up to|cap(ped)?\b|limit)"
)
_AT_LEAST = re.compile(r"(?i)\b(at least|(no|not) (less|fewer) than|minim|min\b(?<!\d min))")


@dataclass(frozen=True)
class Correction:
    sentence: str
    quantity: Quantity
    ways: Sequence[Way]
    targets: Sequence[Target]
    sure: bool
    """Whether it cannot be a new rule."""

    def edits(self, model: Model, target: Target, problem: Problem) -> list[Edit]:
        quantity, way = self.quantity, choose(model, self.sentence, {each: each for each in self.ways})
        share, amount = is_share(quantity), quantity.plain
        if quantity.unit == target.unit == "%":
            # A share of a share would surprise: 30% that goes up by 10% is 40%.
            share, way = False, "becomes" if way == "is multiplied by" else way
        elif units.measure(quantity.unit) == units.measure(target.unit) not in (None, "money"):
            amount = units.convert(quantity.value, quantity.unit, target.unit)
        return target.edits(problem, Move(*effect(way, amount, share=share), self.sentence))


def correction_in(sentence: str, problem: Problem) -> Correction | None:
    """Another number in the sentence must be the one that is replaced."""
    text = plainly(sentence)
    things, unknowns = rows_named(text, problem), named_in(text, unknowns_of(problem))
    rules = named_in(text, [name for name in problem.draft.rules if name[-1].isdigit()])
    bare = masked(text, [*things, *unknowns, *rules])
    numbers = quantities(bare)
    old = [each for each in numbers if _REPLACED.search(bare[: each.start])] if len(numbers) > 1 else []
    if len(fresh := [each for each in numbers if each not in old]) != 1:
        return None
    quantity, names = fresh[0], list(dict.fromkeys(each.name for each in unknowns))
    if _RELATION.search(bare) and (unknowns or things):
        return None
    found = [
        *line_targets(problem),
        *parameter_targets(problem),
        *cell_targets(problem, list(dict.fromkeys(each.name for each in things)), names),
    ]
    how = ways(bare, quantity)
    bound = CEILING if _AT_MOST.search(bare) else FLOOR if _AT_LEAST.search(bare) else set()
    counts_unknown = any(
        0 <= each.start - quantity.end < 8
        and not re.search(r"\b(on|per|for|a)\b", bare[quantity.end : each.start])
        for each in unknowns
    )
    if old:
        found = [each for each in found if list(each.values) == [old[0].plain]]
    else:
        found = [
            each for each in found if _could_be(each, names, bound, how, counts_unknown and not quantity.unit)
        ]
    said = gist(masked(text, [*things, *rules])) | {quantity.unit}
    said |= gist(" ".join(problem.draft.rules[each.name].words for each in rules))
    scores = [_score(each, said, bound, bool(things)) for each in found]
    best, corrects = max(scores, default=0), bool(old or _CORRECTION.search(text))
    if not found or (best <= 0 and (unknowns or not corrects)):
        return None
    chosen = [each for each, score in zip(found, scores, strict=True) if score == best]
    chosen = sorted(chosen, key=lambda each: len(each.values))[:OFFERED]
    if things and not any(said & each.words for each in chosen):
        # With only a name to go by, its own row is meant before the rows that merely mention it.
        chosen = [each for each in chosen if len(each.values) == len(chosen[0].values)]
    described = best >= 2 and not bound and all(said & each.words for each in chosen)
    return Correction(sentence, quantity, how, chosen, corrects or described or how != ["becomes"])


def _could_be(
    target: Target, names: Sequence[str], bound: set[str], how: Sequence[Way], counts_unknown: bool
) -> bool:
    """An amount per unit is meant only if its unknown is named, and "10 desks" is no amount per desk."""
    if bound and target.limits and bound != target.limits:
        return False
    if target.per is None:
        return not (counts_unknown and bound and not target.words & gist(" ".join(names)))
    if target.per == "":
        return not names and "becomes" not in how
    return target.per in names and not counts_unknown


def _score(target: Target, said: set[str], bound: set[str], names_rows: bool) -> float:
    """One number comes before all the rates of its line, unless the sentence speaks of them all."""
    shared: float = len(said & target.words) + 2 * target.named
    if target.per == "" and shared:
        shared += 0.5 if said & gist("all everything across") else -0.5
    return (
        shared + 0.5 * bool(shared and bound and bound == target.limits) - (names_rows and not target.named)
    )
