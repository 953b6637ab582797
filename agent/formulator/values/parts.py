"""Cuts a message into parts, so that every word is in one and each holds one quantity at most."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz import distance, fuzz, process

from ontology.phrasing import plural
from ontology.quantities import Quantity, quantities, sentences

Row = tuple[str, str]
"""A table, and the name of one of its rows."""

_CUT = re.compile(r"[,;](?:\s+|(?!\d))|\s+[-–—]\s+(?!\d)|\s+(?=(?:but|then|and(?! a half))\b)")
_TOKEN = re.compile(r"[\w'’&]+(?:[-./][\w]+)*")
_ARTICLE = re.compile(
    r"\b(?:another|an extra|a single|(?:add|drop|lost?e?|remove|without) an?)(?= (\w+))", re.IGNORECASE
)
_REFERS = re.compile(r"(?i)\b(s?he|they|them|their|theirs|it|its|there|order)\b")
_LONGEST_NAME, _MOST_FUZZY, _ALIKE = 6, 5000, 84


@dataclass(frozen=True)
class Part:
    text: str
    clause: str
    sentence: str
    quantity: Quantity | None = None
    """Its `start` counts from the start of `text`."""
    rows: tuple[Row, ...] = ()
    named: bool = False
    """Whether its own clause names the rows."""
    message: str = ""
    asked: tuple[str, ...] = ()
    """What the questions that the message answers are about."""
    earlier: tuple[str, ...] = ()
    """The parameters that the quantity before it may be."""

    @property
    def about_rows(self) -> bool:
        return self.named or (bool(self.rows) and bool(_REFERS.search(self.clause)))

    @property
    def before(self) -> str:
        return self.text[: self.quantity.start].lower() if self.quantity else ""

    @property
    def after(self) -> str:
        return self.text[self.quantity.end :].lower() if self.quantity else ""


def parts(text: str, rows: Mapping[str, Row], nouns: set[str]) -> list[Part]:
    """`rows` is by case-folded name. A named row stays the subject until one of the `nouns` is said."""
    found: list[Part] = []
    subject: tuple[Row, ...] = ()
    for sentence in sentences(text):
        spans = list(_named_rows(sentence, rows))
        spans = sorted([*spans, *_roughly_named(sentence, rows, spans, nouns)])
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
        start = 0
        for end, following in [*((cut.start(), cut.end()) for cut in cuts), (len(sentence), len(sentence))]:
            # In "skip A and B" and "A, B and C close at 4", a lone name belongs to its neighbour.
            bare = [
                re.sub(r"\b(and|stops?|orders?)\b|[_\W]", "", piece) == ""
                for piece in (masked[start:end], _CUT.split(masked[following:])[0])
            ]
            if end < len(sentence) and any(bare):
                continue
            named = tuple(row for at, _, row in spans if start <= at < end)
            own = sorted((each for each in numbers if start <= each.start < end), key=lambda each: each.start)
            words = set(re.findall(r"\w+", masked[start:end].lower()))
            turns_away = any(
                {noun, plural(noun)} & words for noun in nouns - {each.noun[:-1] for each in own}
            )
            carried = () if turns_away or not (start or _REFERS.search(sentence)) else subject
            subject = named or carried
            about = subject if own or named or _REFERS.search(masked[start:end]) else ()
            found += [
                replace(part, named=bool(named), message=text)
                for part in _pieces(sentence, start, end, own, about)
            ]
            start = following
    return [part for part in found if any(map(str.isalnum, part.text))]


def counted_noun(part: Part, nouns: list[str]) -> str | None:
    """The noun that the next few words end in, as in "3 big vans", allowing for a slip of one letter."""
    words = re.findall(
        r"[^\W\d]+", re.split(r"\b(?:per|each|a|of|for|to|at|in|on|with|that)\b", part.after)[0]
    )[:3]
    if not words and (lead := re.search(r"(\w+)\s*(?:[:=]|to|is)\s*$", part.before)):
        words = [lead[1]]
    found = [
        next((noun for noun in nouns if word.removeprefix("x") in (noun, plural(noun))), None)
        for word in words
    ]
    if found and found[0] and not part.clause.startswith(part.text):
        return found[0]
    # In "2 box vans" the last noun is the thing, but not in "2 x 8 pallet vans".
    return next(
        (noun for noun, following in pairwise([*found, None]) if noun and not following), None
    ) or next(
        (
            noun
            for word in words[:1]
            for noun in nouns
            if len(word) > 3 and distance.OSA.distance(word, plural(noun)) == 1
        ),
        None,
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


def _roughly_named(
    sentence: str, rows: Mapping[str, Row], exact: list[tuple[int, int, Row]], nouns: set[str]
) -> Iterator[tuple[int, int, Row]]:
    """By a misspelt name, or by a word of it that no other row has. Only where one row alone fits."""
    names = [name for name in rows if len(name) > 4 and not any(map(str.isdigit, name))][:_MOST_FUZZY]
    tokens = [
        each for each in _TOKEN.finditer(sentence) if not any(a <= each.start() < b for a, b, _ in exact)
    ]
    index = 0
    while names and index < len(tokens):
        start = tokens[index].start()
        for last in reversed(tokens[index : index + 3]):
            text = re.sub(r"['’]s$", "", sentence[start : last.end()])
            alike = [
                name
                for name, *_ in process.extract(
                    text.casefold(), names, scorer=fuzz.ratio, score_cutoff=_ALIKE
                )
            ]
            alike = [name for name in alike if name.count(" ") >= text.count(" ")]
            if (
                not alike
                and last is tokens[index]
                and len(text) > 3
                and text.lower().rstrip("s") not in nouns
            ):
                pointed = (text[0].isupper() and start) or sentence[:start].lower().endswith("the ")
                alike = [name for name in names if text.casefold() in name.split()]
                alike = (
                    alike
                    if pointed or (len(text) > 5 and alike and alike[0].startswith(text.casefold()))
                    else []
                )
            if len(alike) == 1:
                yield start, last.end(), rows[alike[0]]
                index = tokens.index(last)
                break
        index += 1
