"""Shares out the words of a piece among its figures."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from agent.formulator.algebra.notes.cues import Cue, cue_of
from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.options import Option, Spots
from agent.formulator.algebra.notes.pieces import Piece, Token, joined
from agent.formulator.algebra.notes.vocabulary import MONEY, VERBS

_LINK = re.compile(
    r"(\w+ ){0,3}(for|per|on|a|an|each|/)( the| an?| each| every)?|of|from|in|(must|should|can|to) be"
)
_AS_A_VERB = re.compile(r"(?!saving)\w+(s|ing)")
_COUNTING = ("", "x", "of", "of the", "more", "extra")
_LINKING = ("for", "per", "on", "a", "of", "the", "each", "/")
_OPENING = {
    "at",
    "max",
    "min",
    "only",
    "up",
    "have",
    "has",
    "got",
    "with",
    "is",
    "are",
    "not",
    "budget",
    "within",
}


@dataclass(frozen=True)
class Sides:
    """A figure, and the tokens on either side that are about it and not about its neighbour."""

    piece: Piece
    figure: Figure
    start: int
    before: Sequence[Token]
    after: Sequence[Token]
    spots: Spots

    @cached_property
    def lead(self) -> str:
        return joined(self.before)

    @cached_property
    def cue(self) -> Cue:
        return cue_of(self.lead, joined(self.after)) if self.figure.low is None else Cue("<=", firm=True)

    @cached_property
    def counts(self) -> bool:
        """Whether an option follows as the thing counted, as in "6 ladders"."""
        return self._link in _COUNTING and not (self._leading and not self.cue.sense)

    @cached_property
    def option(self) -> Option | None:
        """The one that it is said of, if the piece names it: "gates 70", "70 on a gate", "9 gates"."""
        linked = not self._leading and self._link is not None and _LINK.fullmatch(self._link)
        return next(each for each in self._named(self.after)) if self.counts or linked else self._leading

    @property
    def per_nouns(self) -> set[str]:
        """The "tray" of "4 min a tray"."""
        nouns = (noun for link, noun in pairwise(self.after) if link.word in ("per", "a", "/"))
        return {noun.stem for noun in nouns if noun.stem and noun not in self.spots}

    @cached_property
    def _leading(self) -> Option | None:
        return next(self._named(self.before[::-1]), None)

    @cached_property
    def _link(self) -> str | None:
        """The words between the figure and an option after it."""
        return next(
            (joined(self.after[:at]) for at, each in enumerate(self.after) if each in self.spots), None
        )

    def _named(self, tokens: Sequence[Token]) -> Iterator[Option]:
        return (self.spots[each] for each in tokens if each in self.spots)


def sides(piece: Piece, spots: Spots, taken: Collection[Token]) -> Iterator[Sides]:
    tokens = piece.tokens
    figures = {
        at: each.figure
        for at, each in enumerate(tokens)
        if each.figure and each not in spots and each not in taken
    }
    if not (places := list(figures)):
        return
    # In "saw 15h weld 20h" each word goes with the figure after it, and in "15h saw 20h weld" before it.
    opening = tokens[places[0] - 1 : places[0]]
    labels_lead = any(_is_label(each) and each not in spots for each in opening) and not any(
        map(_is_label, tokens[places[-1] :])
    )
    cuts = [
        at + 1 if labels_lead else _cut(tokens, at, following, spots) for at, following in pairwise(places)
    ]
    for at, (since, until) in zip(places, pairwise([0, *cuts, len(tokens)]), strict=True):
        yield Sides(piece, figures[at], tokens[at].start, tokens[since:at], tokens[at + 1 : until], spots)


def _is_label(token: Token) -> bool:
    return bool(token.stem) or token.word in MONEY


def _cut(tokens: Sequence[Token], at: int, following: int, spots: Spots) -> int:
    """Where what is said of one figure ends, and what is said of the following one begins."""
    names_lead = any(each in spots for each in tokens[:at])
    for place in range(at + 1, following):
        word, previous = tokens[place].word, tokens[place - 1]
        if tokens[place] in spots:
            if names_lead and previous not in spots and previous.word not in _LINKING:
                return place
        elif word in VERBS or word in _OPENING or (word in MONEY and _AS_A_VERB.fullmatch(word)):
            return place
    # In "12h score 40" the word goes with the figure that has neither a unit nor a word after it.
    first, second = tokens[at].figure, tokens[following].figure
    bare = first and first.unit and second and not second.unit and following == len(tokens) - 1
    # So does the verb of "90k protects 40 homes".
    priced = first and (first.measure == "money" or first.said.endswith("k")) and second and not second.unit
    verb = priced and tokens[following - 1].word.endswith("s")
    return following - bool((bare or verb) and tokens[following - 1].stem)
