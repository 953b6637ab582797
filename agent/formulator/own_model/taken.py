"""The words of a message that have been read, and those that are left for the values reader."""

import re
from collections.abc import Sequence

from agent.formulator.algebra.notes.pieces import REFERENCE, Token, joined
from agent.formulator.own_model.clauses import NAME, Clause, Sentence, text_of
from agent.formulator.own_model.statements import Statement
from agent.formulator.values.evidence import cued
from ontology.domain import Domain

_FURTHER = ("i", "we", "what", "whats", "how", "which", "please", "pls")


class Taken(set[Token]):
    def __init__(self, domain: Domain) -> None:
        super().__init__()
        self.domain = domain

    def add_statement(self, at: Statement) -> None:
        """A further statement after it stays for the values reader."""
        further = [
            place
            for place, each in enumerate(at.after)
            if each.word in _FURTHER or (each.word in ("must", "should", "cant") and not at.things)
            if NAME not in joined(at.after[place:])
        ]
        self.add_words(at.clause.sentence, [*at.before, at.token, *at.after[: min(further, default=None)]])

    def add_words(self, sentence: Sentence, tokens: Sequence[Token]) -> None:
        """But for those of a goal before or after the names and figures, and for a reference."""
        cues = [cue for goal in self.domain.goals.values() for cue in goal.cues]
        core = [at for at, each in enumerate(tokens) if each.figure or each.word == NAME] or [len(tokens)]
        ends = [end for end in range(1, core[0] + 1) if cued(text_of(sentence, tokens[:end]), cues)]
        starts = [at for at in range(core[-1] + 1, len(tokens)) if cued(text_of(sentence, tokens[at:]), cues)]
        kept = tokens[min(ends, default=0) : max(starts[-1] - 2, core[-1] + 1) if starts else None]
        self.update(each for each in kept if each.word != REFERENCE)

    def left_of(self, sentence: Sentence) -> str:
        """Each run of words that was not read, as it was written."""
        runs: list[list[Token]] = [[]]
        for token in (token for piece in sentence.pieces for token in piece.tokens):
            runs += [[]] if token in self else []
            runs[-1] += [] if token in self else [token]
        if not runs[1:]:
            return sentence.text
        parts = [Clause(sentence, run).text.strip(" ,;:(") for run in runs if run]
        return ", ".join(
            part for part in parts if re.sub(r"(?i)\b(and|but|so|with|also|then|the|an?)\b|\W", "", part)
        )
