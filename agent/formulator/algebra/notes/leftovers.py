"""The words of a note that led to no line: requirements that cannot be modelled, and asides."""

import re
from collections.abc import Callable, Collection, Sequence

from agent.formulator.algebra.notes.manner import FRACTIONS, ONCE, WHOLE
from agent.formulator.algebra.notes.pieces import REFERENCE, Piece, by_sentence
from agent.formulator.algebra.notes.reading import Reading

REQUIREMENT = re.compile(
    r"(?i)\b(must|mustn'?t|ha(s|ve) to(?! go\b)|needs? to(?! know| decide| work out| figure)|gotta|can'?t"
    r"|cannot|should(n'?t| not| be| look)"
    r"|make sure|ensure|essential|insists?|non.negotiable|never|only if|unless|not allowed)\b"
)
NO_LIMIT = re.compile(
    r"\b(plenty|unlimited|no end|no limit|as (many|much) as|loads of|lots of|any number|(no|not|isnt"
    r"|arent) (an? )?(problem|issue|object))\b"
)
_MAKES_NO_RULE = re.compile(r"^(what|whats|how|which)\b|\b(max|maximum) (orders?|demand|sales)\b|\bsubtract")


def note_leftovers(
    reading: Reading,
    messages: Sequence[Sequence[Piece]],
    read: Collection[Piece],
    covered: Callable[[Piece], bool],
) -> None:
    """`covered` tells a piece that speaks of something which has, or is asked for, a limit of its own."""
    for turn, pieces in enumerate(messages):
        for index, sentence in enumerate(by_sentence(pieces)):
            reading.unused += [
                piece.sentence[each.start : each.end]
                for piece in sentence
                for each in piece.tokens
                if each.word == REFERENCE
            ]
            idle = [
                piece
                for piece in sentence
                if piece not in read and not _is_understood(piece) and not covered(piece)
            ]
            text, opening = sentence[0].sentence, not (turn or index)
            demands = [piece for piece in idle if REQUIREMENT.search(piece.plain)]
            if demands and not opening and not text.endswith("?"):
                reading.unsupported.append(text if len(idle) == len(sentence) else demands[0].text)
            elif len(idle) == len(sentence) and not opening and not text.endswith("?"):
                reading.unused.append(text)
            if turn == len(messages) - 1 and not any(piece in read for piece in sentence):
                reading.unread.append(text)


def _is_understood(piece: Piece) -> bool:
    return any(each.search(piece.plain) for each in (WHOLE, FRACTIONS, ONCE, NO_LIMIT, _MAKES_NO_RULE))
