"""A figure of a note with its meaning: an amount per unit, a limit on an option, or a limit on a total."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from agent.formulator.algebra.notes.cues import Cue
from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.options import Option
from agent.formulator.algebra.notes.pieces import Piece, Token
from agent.formulator.algebra.notes.vocabulary import MONEY, VERBS, stem
from ontology import units

Role = Literal["rate", "count", "total"]


@dataclass(frozen=True)
class Label:
    """What an amount is of."""

    nouns: frozenset[str] = frozenset()
    verbs: frozenset[str] = frozenset()
    measure: str = ""
    kind: str = ""
    """Of money: a cost, a gain or a selling price."""

    @classmethod
    def of(cls, tokens: Sequence[Token], measure: str = "", counted: bool = False) -> "Label":
        """A figure is `counted` where a noun follows it, as in "saves 30 trips"."""
        words = [token.word for token in tokens]
        kinds = [MONEY[word] for word in words if word in MONEY]
        spoken = (
            units.measure(units.spelled(word) or "") for word in words if len(word) > 1 and word != "min"
        )
        timed = "time" if "time" in words else next((each for each in spoken if each), "")
        measure = measure or ("money" if kinds and not counted else timed)
        earned = measure == "money" and {"make", "makes", "clear", "clears"}.intersection(words)
        kind = next((each for each in reversed(kinds) if each), "gain" if earned else "")
        return cls(
            frozenset(token.stem for token in tokens if token.stem and token.word != "time"),
            frozenset(stem(word) for word in words if word in VERBS or word in MONEY),
            measure,
            kind if measure == "money" else "",
        )


@dataclass(frozen=True)
class Fact:
    figure: Figure
    piece: Piece
    role: Role
    owner: Option | None
    label: Label
    cue: Cue
    named: bool
    """Whether its own piece names the owner."""
    corrects: bool = False
    lead: frozenset[str] = frozenset()
    """The user's own words before it that are not an option's."""
    replaces: float | None = None
    """The 60 of "90, not 60"."""
