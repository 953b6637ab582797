"""Figures that name no row, and have one place all the same: by their unit, or by what went before."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent.formulator.algebra.notes.cues import cue_of
from agent.formulator.own_model import sizes
from agent.formulator.own_model.bounds import is_old, stated
from agent.formulator.own_model.corrections import corrects
from agent.formulator.own_model.placer import Placer
from agent.formulator.own_model.placing import place
from agent.formulator.own_model.statements import Statement
from agent.formulator.own_model.things import Thing
from agent.formulator.values.evidence import PAST, cued
from ontology.check.limits import measure

_EVERY = re.compile(
    r"# (\w+ )?(of|for|from) (each|every|any)(?! (day|week|month))|\b(no|any) (single|one) \w+.*#"
    r"|^(each|every) \w+ .*#"
)


@dataclass
class Nameless:
    placer: Placer
    text: str

    def placed(self, found: Sequence[Statement]) -> Iterator[Statement]:
        problem = self.placer.cells.problem
        beyond = [cue for cues in problem.domain.beyond.values() for cue in cues]
        new = [
            each
            for each in found
            if not (
                is_old(each)
                or PAST.search(each.clause.text.replace("next", ""))
                or cued(each.clause.text, beyond)
            )
        ]
        for at in new:
            rivals = [each for each in new if each.figure.measure == at.figure.measure]
            if (
                corrects(self.placer, at, self.text, alone=len(new) == 1)
                or sizes.measured(at, rivals, self.placer, self.text)
                or self._of_each(at)
                or self._only_limit(at)
                or (not at.things and sizes.counted(at, self.placer))
            ):
                yield at
                yield from (
                    each for each in found if is_old(each) and each.clause.sentence is at.clause.sentence
                )

    def _of_each(self, at: Statement) -> bool:
        """ "At least 5 of each", and "no ingredient over 40%"."""
        amounts, bound = self.placer.amounts, stated(at)
        table = next(iter(amounts.tables), "")
        nouns = [noun for spec in self.placer.cells.problem.domain.parameters.values() for noun in spec.nouns]
        each = _EVERY.search(at.plain) or any(f"no {noun} " in at.lead for noun in nouns)
        if not (table and bound and each and amounts.fits(Thing(table, ""), at.figure)):
            return False
        self.placer.change.edits.append(amounts.of_each(table, bound, at.figure, at.text))
        return True

    def _only_limit(self, at: Statement) -> bool:
        """ "We have 400 hours", where one thing counts in hours. With a question open, a bare number too."""
        cells = self.placer.cells
        asked = [
            gap.about.partition(": ")[2]
            for gap in cells.problem.gaps
            if gap.about.partition(".")[0] in cells.things.tables
        ]
        single = [each for each in cells.things.limits if each.pair and len(each.pair.columns) == 1]
        fitting = [each for each in single if not at.figure.unit or measure(each.unit) == at.figure.measure]
        empty = [
            each
            for each in fitting
            if each.name in asked
            or (each.pair and each.listed and cells.row(each).get(each.pair.columns[0]) is None)
        ]
        has = at.figure.unit and cue_of(at.lead, at.trail).sense == "<=" and not at.noun
        things = empty if len(empty) == 1 and len(self.text.split()) < 12 else fitting * bool(has)
        return (
            len(things) == 1
            and not any(own == things[0] for own, _ in cells.said)
            and place(self.placer, at, things)
        )
