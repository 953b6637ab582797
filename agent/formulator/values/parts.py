"""Cuts a message into parts, so that every word is in one and each holds one quantity at most."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ontology.phrasing import plural
from ontology.quantities import Quantity, quantities, sentences

Row = tuple[str, str]
"""A table, and the name of one of its rows."""

_CUT = re.compile(r"[,;](?:\s+|(?!\d))|\s+[-–—]\s+(?!\d)|\s+(?=(?:but|then|and(?! a half))\b)")
_TOKEN = re.compile(r"[\w'’&]+(?:[-./][\w]+)*")
_ARTICLE = re.compile(
    r"\b(?:another|an extra|a single|(?:add|drop|lost?e?|remove|without) an?)(?= (\w+))", re.IGNORECASE
)
_LONGEST_NAME = 6


@dataclass(frozen=True)
class Part:
    text: str
    clause: str
    sentence: str
    quantity: Quantity | None = None
    """Its `start` counts from the start of `text`."""
    rows: tuple[Row, ...] = ()

    @property
    def before(self) -> str:
        return self.text[: self.quantity.start].lower() if self.quantity else ""

    @property
    def after(self) -> str:
        return self.text[self.quantity.end :].lower() if self.quantity else ""


def parts(text: str, rows: Mapping[str, Row], nouns: set[str]) -> list[Part]:
    """`rows` is keyed by case-folded name. A row that is named stays the subject until the sentence ends."""
    found: list[Part] = []
    for sentence in sentences(text):
        spans = list(_named_rows(sentence, rows))
        masked = sentence
        for start, end, _ in spans:
            masked = masked[:start] + "_" * (end - start) + masked[end:]
        numbers = quantities(masked) + [
            Quantity(match[0], match.start(), 1, noun=match[1].lower())
            for match in _ARTICLE.finditer(masked)
            if match[1].lower() in nouns
        ]
        cuts = [
            cut
            for cut in _CUT.finditer(masked)
            if not any(each.start < cut.start() < each.end for each in numbers)
        ]
        subject: tuple[Row, ...] = ()
        start = 0
        for end, following in [*((cut.start(), cut.end()) for cut in cuts), (len(sentence), len(sentence))]:
            # In "skip A and B" and "A, B and C close at 4", a lone name belongs to its neighbour.
            bare = [
                re.sub(r"\b(and|stops?|orders?)\b|[_\W]", "", piece) == ""
                for piece in (masked[start:end], _CUT.split(masked[following:])[0])
            ]
            if end < len(sentence) and any(bare):
                continue
            subject = tuple(row for at, _, row in spans if start <= at < end) or subject
            own = sorted((each for each in numbers if start <= each.start < end), key=lambda each: each.start)
            found += _pieces(sentence, start, end, own, subject)
            start = following
    return [part for part in found if any(map(str.isalnum, part.text))]


def counted_noun(part: Part, nouns: list[str]) -> str | None:
    """The first of the next few words that is one of these nouns, as in "3 big vans"."""
    words = re.findall(
        r"[^\W\d]+", re.split(r"\b(?:per|each|a|of|for|to|at|in|on|with|that)\b", part.after)[0]
    )[:3]
    if not words and (lead := re.search(r"(\w+)\s*(?:[:=]|to|is)\s*$", part.before)):
        words = [lead[1]]
    return next(
        (noun for word in words for noun in nouns if word.removeprefix("x") in (noun, plural(noun))), None
    )


def _pieces(
    sentence: str, start: int, end: int, own: list[Quantity], subject: tuple[Row, ...]
) -> Iterator[Part]:
    clause = sentence[start:end]
    if not own:
        yield Part(clause, clause, sentence, None, subject)
    for quantity, following in zip(own, [*own[1:], None], strict=False):
        stop = end
        if following:
            trailing = re.match(
                r"(?: ?x\b|(?<=\d)x|(?: (?!(?:to|of|with|that|at|from|by|till|until|not|back"
                r"|out)\b)[^\W\d]+){0,3})",
                sentence[quantity.end : following.start],
            )
            stop = quantity.end + (trailing.end() if trailing else 0)
        yield Part(
            sentence[start:stop], clause, sentence, replace(quantity, start=quantity.start - start), subject
        )
        start = stop


def _named_rows(sentence: str, rows: Mapping[str, Row]) -> Iterator[tuple[int, int, Row]]:
    tokens, index = list(_TOKEN.finditer(sentence)), 0
    while index < len(tokens):
        for last in reversed(tokens[index : index + _LONGEST_NAME]):
            start = tokens[index].start()
            text = re.sub(r"['’]s$", "", sentence[start : last.end()])
            row = rows.get(text.casefold()) or rows.get(sentence[start : last.end()].casefold())
            # "12" and "a" name a row only after a word such as "stop", or in the row's own capitals.
            introduced = re.search(
                r"(?i)(?:\b(?:stop|order|customer|site|id|row|no\.?)|#) ?$", sentence[:start]
            )
            if row and (
                introduced
                or (len(text) > 2 and not text.isdigit())
                or (text == row[1] and not text.isdigit() and (start or text not in "AI"))
            ):
                yield start, last.end(), row
                index = tokens.index(last)
                break
        index += 1
