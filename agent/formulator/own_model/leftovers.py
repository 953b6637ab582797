"""Names the figures that found no place, as unused or as requirements that cannot be modelled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from agent.formulator.algebra.notes.cues import NEGATION
from agent.formulator.algebra.notes.leftovers import REQUIREMENT
from agent.formulator.algebra.notes.pieces import Token
from agent.formulator.own_model.bounds import stated
from agent.formulator.own_model.clauses import Clause, text_of
from agent.formulator.own_model.dropping import leaves_out
from agent.formulator.own_model.placer import Placer
from agent.formulator.own_model.statements import Statement
from agent.formulator.own_model.taken import Taken
from agent.formulator.own_model.things import Thing
from agent.formulator.values.evidence import cued
from ontology import units
from ontology.domain import Domain
from ontology.edits import Remark, SetValue

_EVERY = re.compile(r"\b(all|every\w*|across)\b")
TERSE = 6
"""In words. A bare number in so short a message answers a question, or corrects a value."""
_IN_PACKS = re.compile(r"# (bags|sacks|drums|tubs|buckets)\b|\b(whole|full) # (bag|sack|drum)")
_OF_A_STOCK = re.compile(r"\b(each (week|month)|in inventory)\b")
"""Beside a row's figure, they only say how much there is."""
REFERS = re.compile(r"\b(it|its|they|theyre|them|their|those|these|that|thats)\b")


@dataclass
class Leftovers:
    placer: Placer
    taken: Taken
    valued: set[Thing]

    def name(self, found: Sequence[Statement], text: str) -> None:
        left = [each for each in found if not self._is_for_others(each, text)]
        for clause in dict.fromkeys(each.clause for each in left):
            own = [each for each in left if each.clause is clause]
            tokens = [token for each in own for token in each.tokens if token not in self.taken]
            demand = self._demand_after(clause)
            tokens += demand
            self.taken.add_words(clause.sentence, tokens)
            kind: Literal["unused", "unsupported"] = (
                "unsupported" if demand or any(map(self._matters, own)) else "unused"
            )
            self.placer.change.edits.append(Remark(kind=kind, text=f"“{text_of(clause.sentence, tokens)}”"))
            self.taken.update(each.token for each in own)

    def _demand_after(self, clause: Clause) -> Sequence[Token]:
        """The end of "it comes in 25 kg bags and we can't split them", which says why the figure matters."""
        later = [
            each for each in clause.sentence.clauses(set()) if each.tokens[0].start > clause.tokens[-1].start
        ]
        for each in later[:1]:
            bare = not re.search("[@#]", each.plain) and REFERS.search(each.plain)
            demands = REQUIREMENT.search(each.plain) or re.search(rf"\b{NEGATION}\b", each.plain)
            if bare and demands and not leaves_out(each, by_pronoun=True):
                return each.tokens
        return ()

    def _is_for_others(self, at: Statement, text: str) -> bool:
        """The values reader would find a place for any figure, so it gets only those that may have one."""
        domain = self.placer.cells.problem.domain
        if at.things or _IN_PACKS.search(at.plain) or (is_beyond(at, domain) and at.figure.measure == "time"):
            return False
        settled = {edit.name for edit in self.placer.change.edits if isinstance(edit, SetValue)}
        specs = [spec for name, spec in domain.parameters.items() if name not in settled]
        if at.figure.unit:
            return at.figure.measure in ("share", "money", *(units.measure(spec.unit) for spec in specs))
        alone = len(text.split()) <= TERSE and not (settled or at.noun)
        return (
            alone
            or bool(_EVERY.search(at.plain))
            or any(cued(at.plain, [*each.hints, *each.nouns]) for each in specs)
        )

    def _matters(self, at: Statement) -> bool:
        """Not where it only says why its row has another figure."""
        domain = self.placer.cells.problem.domain
        explains = at.things and self.valued.issuperset(at.things)
        limits = any(each.pair for each in at.things) or stated(at) or REQUIREMENT.search(at.plain)
        whole = _IN_PACKS.search(at.plain) and re.search(r"\b(whole|full|only|round\w*)\b", at.plain)
        return is_beyond(at, domain) or bool(whole) or bool(limits and not explains)


def is_beyond(at: Statement, domain: Domain) -> bool:
    """A short cue, such as "after", is too often only a word of the sentence."""
    words = _OF_A_STOCK.sub("", at.masked) if at.things else at.masked
    return cued(words, [cue for cues in domain.beyond.values() for cue in cues if len(cue) > 6])
