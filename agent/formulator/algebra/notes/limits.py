"""Finds what each limit of a note is on, and writes its line."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from agent.formulator.algebra.notes.columns import Column, Slot
from agent.formulator.algebra.notes.cues import TOGETHER
from agent.formulator.algebra.notes.facts import Fact
from agent.formulator.algebra.notes.figures import convertible
from agent.formulator.algebra.notes.manner import Manner
from agent.formulator.algebra.notes.options import Options
from agent.formulator.algebra.notes.vocabulary import overlap
from ontology import units

ALL = ""
Subject = Column | str
"""A column's weighted sum, an option by its name, or ALL options together."""


@dataclass
class Limit:
    on: list[Subject]
    """The likeliest first."""
    senses: list[str]
    slot: Slot
    guessed: bool = False

    @property
    def share(self) -> bool:
        return self.slot.fact.figure.unit == "%"


def subjects(
    fact: Fact, columns: Sequence[Column], limited: Collection[Subject], options: Options, basis: str
) -> list[Subject]:
    """Those that its words or its unit point to, if any."""
    label, figure = fact.label, fact.figure
    scores = {each: score for each in columns if (score := each.likeness(fact)) is not None}
    named = [
        each for each in scores if overlap(label.nouns, each.label.nouns | each.label.verbs | each.known_as)
    ]
    if fact.owner and (fact.named or not named):
        return [fact.owner.name]
    all_limited = all(each in limited or each.label.measure for each in columns)
    of_all = label.nouns & options.shared or (all_limited and TOGETHER.search(fact.piece.plain))
    counts_all = of_all and fact.cue.sense and not label.measure
    if not named and (counts_all or (convertible(figure.unit, basis) and not figure.per)):
        return [ALL]
    alike = named or [
        each
        for each, score in scores.items()
        if label.measure and (score >= 2 or (each.label.measure == label.measure and each not in limited))
    ]
    if label.measure == "money" and not fact.cue.sense and not label.kind:
        alike = [each for each in alike if each not in limited and figure.value > each.largest]
    if label.measure == "money" and fact.cue.sense != ">=":
        alike = [each for each in alike if each.label.kind == "cost"] or [
            each for each in alike if not each.label.kind
        ]
    best = [each for each in alike if scores[each] >= max(scores[other] for other in alike) - 0.5]
    return [each for each in best if each not in limited] or list(best)


def left_open(fact: Fact, columns: Sequence[Column], limited: Collection[Subject]) -> list[Subject]:
    """The columns that still lack a total which this figure could be: "230 people", for seats."""
    found = [
        each
        for each in columns
        if each not in limited
        and each.likeness(fact) is not None
        and (each.label.measure != "money" or fact.label.measure == "money" or each.label.kind == "cost")
        and fact.figure.size(each.unit) > each.largest
        and (fact.cue.sense or not (each.label.measure and fact.label.nouns))
        and (each.label.measure != "money" or not fact.label.nouns)
    ]
    plain = [each for each in found if each.label.measure != "money" and not each.per] or found
    return list(plain)


def senses(fact: Fact, on: Subject, direction: str, blend: bool, needed: bool) -> list[str]:
    """Unless the words say otherwise, a limit works against the goal. `needed`: another one does so."""
    cue, text = fact.cue, fact.piece.plain
    if cue.firm:
        return [cue.sense]
    if on == ALL and blend:
        return ["="]
    if isinstance(on, str) and on != ALL:
        if re.search(r"\b(orders?|ordered|booked)\b", text):
            return [">=", "<="]
        return [">=" if direction == "minimize" and "demand" in text else cue.sense or "<="]
    if fact.figure.unit == "%":
        return [cue.sense] if cue.sense else [">=", "<=", "="]
    if direction == "minimize" and fact.label.measure != "money":
        if needed and not cue.sense:
            return ["<=", ">="]
        return [">=" if not needed or not cue.sense or re.search(r"# (\w+ ){0,3}to \w+", text) else cue.sense]
    return ["<=" if re.search(r"\b(fit|stay|keep)\b", text) else cue.sense or "<="]


def line(
    limit: Limit,
    on: Subject,
    sense: str,
    names: Sequence[str],
    total: str,
    manner: Manner,
    rival: bool = False,
) -> str:
    basis, blend = manner.basis, manner.blend
    fact = (rival and limit.slot.rival) or limit.slot.fact
    figure = fact.figure
    if figure.low is not None and sense == ">=":
        figure = replace(figure, value=figure.low)
    if isinstance(on, str):
        return f"{on or total} {sense} {figure.spelled(basis)}" + f"*({total})" * limit.share
    mean = limit.share or (bool(figure.per) and units.measure(figure.per) == units.measure(basis) != "time")
    # In a blend, "95 octane" lies between what its parts have, and so is no total.
    mean |= blend and not figure.unit and on.smallest < figure.value < on.largest
    if limit.share and on.total and on.unit == "%":
        figure = replace(figure, unit="")  # under such a header, a cell 8 stands for 8%
    right = (
        figure.spelled(basis if on.unit == "%" else on.unit, basis if mean else on.per) + f"*({total})" * mean
    )
    right += "/1000" * (on.thousands and bool(re.search(r"(?i)\d ?k|,000", figure.said)))
    return f"{on.sum(names, basis, rival)} {sense} {right}"
