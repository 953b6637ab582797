"""The answer to "You said 70 hours and 58 hours. Which is right?"."""

import re
from collections.abc import Iterable, Sequence

from agent.formulator.algebra.notes.columns import Slot
from agent.formulator.algebra.notes.pieces import Piece, Token, joined

_BEFORE_THE_WRONG = re.compile(r"\b(not|ignore|forget|scrap|drop|instead of|rather than)( the| that)?$")
_AFTER_THE_WRONG = re.compile(r"(\w+ ){0,2}(was(?! right| correct)|is (wrong|old|a typo|out|last)|isnt)\b")


def settle(slots: Iterable[Slot], pieces: Sequence[Piece]) -> set[Token]:
    """The first of the two figures that is said again, and not disowned, stands. Gives the tokens used."""
    used: set[Token] = set()
    for slot in slots:
        if not slot.rival:
            continue
        facts = {fact.figure.value: fact for fact in (slot.fact, slot.rival)}
        said = [
            (token, token.figure.value, _disowned(piece, token))
            for piece in pieces
            for token in piece.figures
            if token.figure and token.figure.value in facts
        ]
        kept = [value for _, value, wrong in said if not wrong]
        kept = kept or [value for value in facts if said and all(value != each for _, each, _ in said)]
        if kept:
            slot.fact, slot.rival = facts[kept[0]], None
            used.update(token for token, _, _ in said)
    return used


def _disowned(piece: Piece, token: Token) -> bool:
    at = piece.tokens.index(token)
    before, after = joined(piece.tokens[:at]), joined(piece.tokens[at + 1 :])
    return bool(_BEFORE_THE_WRONG.search(before) or _AFTER_THE_WRONG.match(after))
