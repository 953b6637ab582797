"""Finds the sources and destinations of a note, by what each has or needs."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from agent.formulator.algebra.notes.cues import cue_of
from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.options import Option
from agent.formulator.algebra.notes.pieces import Piece, Token, by_sentence, joined
from agent.formulator.algebra.notes.vocabulary import MONEY
from ontology.algebra.tables import safe_name

SOURCE, DESTINATION = "<=", ">="
"""A role is the sense of its limit."""
_GIVES = re.compile(
    r"\b(suppl\w+|holds?|holding|can (\w+ )?(do|give|send|ship|make)|makes?|produces?|stocks?)\b"
)
_TAKES = re.compile(r"\b(demands?|takes?|orders?|ordered)\b")


def places_in(pieces: Sequence[Piece]) -> dict[Option, str]:
    """Each name that is first met with an amount which it has or needs. A list says "need" only once."""
    found: dict[Option, str] = {}
    for sentence in by_sentence(pieces):
        role = ""
        for piece in sentence:
            for before, figure, after in _figures(piece):
                costly = is_cost(figure, joined(before))
                role = "" if costly else role_of(joined(before), joined(after)) or role
                run = _name(before) or (
                    _name(after[:4]) if after and after[0].word in ("at", "to", "for", "in") else []
                )
                words = frozenset(each.stem for each in run)
                if role and run and not any(words <= place.words for place in found):
                    found[
                        Option(
                            safe_name(" ".join(piece.sentence[each.start : each.end] for each in run)), words
                        )
                    ] = role
    return found


def _figures(piece: Piece) -> Iterator[tuple[Sequence[Token], Figure, Sequence[Token]]]:
    places = [-1, *(at for at, token in enumerate(piece.tokens) if token.figure), len(piece.tokens)]
    for since, at, until in zip(places, places[1:], places[2:], strict=False):
        if figure := piece.tokens[at].figure:
            yield piece.tokens[since + 1 : at], figure, piece.tokens[at + 1 : until]


def _name(tokens: Sequence[Token]) -> list[Token]:
    """The last run of the user's own words."""
    kept = list(tokens)
    while kept and (not kept[-1].stem or _GIVES.match(kept[-1].word) or _TAKES.match(kept[-1].word)):
        kept.pop()
    return list(takewhile(lambda each: bool(each.stem), reversed(kept)))[:2][::-1]


def is_cost(figure: Figure, before: str) -> bool:
    return (
        figure.measure == "money"
        or figure.per not in ("", "day", "week")
        or any(word in MONEY for word in before.split())
    )


def role_of(before: str, after: str) -> str:
    said = DESTINATION if _TAKES.search(before) else SOURCE if _GIVES.search(before) else ""
    sense = said or cue_of(before, after).sense
    return DESTINATION if sense == "=" else sense
