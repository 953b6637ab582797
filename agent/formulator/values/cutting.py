"""Cuts a message into parts, so that every word is in one and each holds one quantity at most."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from agent.formulator.values.parts import REFERS, Part
from agent.formulator.values.rows import Row, rows_in
from ontology.phrasing import plural
from ontology.quantities import Quantity, quantities, sentences

_CUT = re.compile(
    r"(?<=_) (?=at )|[,;](?:\s+|(?!\d))|\s+[-–—]\s+(?!\d)|\s+/\s+|\s+(?=(?:but|except|then(?! *$)|so"
    r"|because|since|as(?= \w+ (?:is|are|has)\b)|and(?! a half))\b)"
)
_ARTICLE = re.compile(
    r"\b(?:another|an extra|(?:a )?(?:single|lone)|(?:add|drop|take(?= an? \w+ off)|lost?e?|remove"
    r"|without|(?:up|down) by) an?"
    r"|an?(?= \w+ (?:down"
    r"|short|(?:has |is |just )+(?:broken?|off|out of))\b))(?= (\w+))",
    re.IGNORECASE,
)
_SIZED = re.compile(r"(ton|tonn|foot|wheel|seat)ers?")
_PRONOUN = re.compile(
    r"(?i)\b((each|every)( \w+)?|this|that|the|the only|which|no|any|first|second|third|last|other) one$"
)
_GOES_ON = re.compile(r" and (the )?_++(?! (now )?(is|has|wants|needs)\b)")
_PLURAL = re.compile(r"( \w+)? [a-z]{2,}[^aisu\W]s\b")
_RUNS_ON = re.compile(
    r"(?<!\bat)(?<!\bfor)(?<!\bto)(?<!\bfrom)(?<!\bon)(?<!\bof)(?<!\bthe)(?<!\boff) (?=(the )?_+ )"
)
"""Before a name that has a number of its own, in "2 vans out at 7 Oak Farm by 10"."""
_OPENS_A_LIST = re.compile(r"(the )?_+(,| and|, and) (the )?_+[^_]* \w")
_ORIGIN = re.compile(r"(?<!grab )(?<!collect )(?<!order )(?<!up )\b(from|out of) (the )?_+$")


def parts(text: str, rows: Mapping[str, Row], nouns: set[str], subject: tuple[Row, ...] = ()) -> list[Part]:
    """`rows` is by case-folded name. A named row stays the `subject` until one of the `nouns` is said."""
    found: list[Part] = []
    for sentence in sentences(text):
        spans = rows_in(sentence, rows, nouns)
        masked = sentence
        for start, end, _ in spans:
            masked = masked[:start] + "_" * (end - start) + masked[end:]
        numbers = [each for each in quantities(masked) if not _is_wording(each, masked, nouns)] + [
            Quantity(match[0], match.start(), 1, noun=match[1].lower())
            for match in _ARTICLE.finditer(masked)
            if match[1].lower() in nouns
        ]
        cuts = [
            cut
            for cut in _CUT.finditer(masked)
            if not any(each.start < cut.start() < each.end for each in numbers)
            # In "out from Unit Nine at 7" the time is not Unit Nine's.
            and (masked[cut.end() :][:3] != "at " or cut[0] != " " or _ORIGIN.search(masked[: cut.start()]))
        ]
        cuts = sorted([*cuts, *_run_on(masked, cuts)], key=lambda cut: cut.start())
        start, lead = 0, ""
        for end, following in [*((cut.start(), cut.end()) for cut in cuts), (len(sentence), len(sentence))]:
            # In "skip A and B" and "A, B and C close at 4", a lone name belongs to its neighbour.
            bare = [
                "_" in piece and not re.sub(r"\b(and|the|stops?|orders?)\b|[_\W]", "", piece)
                for piece in (masked[start:end], _CUT.split(masked[following:] + " ", maxsplit=1)[0])
            ]
            if "_" not in masked[start:end] and _OPENS_A_LIST.match(masked, following):
                bare[1] = False  # "800 kg, A and B by 11"
            joined = masked[:end].endswith("_") and _GOES_ON.match(masked, end)
            if end < len(sentence) and (any(bare) or (joined and not re.search(r"\d", masked[start:end]))):
                continue
            named = tuple(row for at, _, row in spans if start <= at < end)
            origin = _ORIGIN.search(masked[:end])
            own = sorted((each for each in numbers if start <= each.start < end), key=lambda each: each.start)
            said = re.sub(r"\d (\w+ )?\w+|\w+ (for|to) them|\b(no|that) \w+$", " ", masked[start:end].lower())
            turns_away = any(
                {noun, plural(noun)}.intersection(re.findall(r"\w+", said))
                for noun in nouns - {each.noun[:-1] for each in own}
            )
            carried = () if turns_away or not (start or REFERS.search(sentence)) else subject
            subject = named or carried
            about = subject if own or named or REFERS.search(masked[start:end]) else ()
            # In "3 lorries from the Mill" the number is not the Mill's.
            cut = origin.start() if origin and own and own[-1].end <= origin.start() else end
            found += [
                replace(part, named=bool(named) and cut == end, message=text, lead=lead)
                for part in _pieces(sentence, start, cut, own, about * (cut == end))
            ]
            words_after = sentence[cut:end]
            found += [Part(words_after, words_after, sentence, None, named, True, message=text)] * (cut < end)
            lead = "" if own else sentence[start:end]
            start, subject = following, () if origin else subject
    return [part for part in found if any(map(str.isalnum, part.text))]


def _run_on(masked: str, cuts: Sequence[re.Match[str]]) -> Iterator[re.Match[str]]:
    """Where no comma parts a name and its number from the numbers before it."""
    start = 0
    for cut in _RUNS_ON.finditer(masked):
        start = max([start, *(each.end() for each in cuts if each.end() <= cut.end())])
        end = min((each.start() for each in cuts if each.start() >= cut.end()), default=len(masked))
        said, rest = masked[start : cut.start()], masked[cut.end() : end]
        if quantities(re.split("_+", rest)[1]) and len(quantities(said)) + ("_" in said) > 1:
            start = cut.end()
            yield cut


def _is_wording(quantity: Quantity, text: str, nouns: set[str]) -> bool:
    """Neither "that one" nor the 18 of "two 18 tonners" is an amount."""
    lead = text[: quantity.start].rstrip(" x×")
    if re.search(r"\b[A-Z]-$", lead) or (
        re.search(r"\b[A-Z]{2,}$", lead) and re.fullmatch(r"\d{3}s", quantity.text)
    ):
        return True  # a make, as "F-150" is
    if (
        re.search(r"(?i)\b(of|between|among) the$", lead)
        and quantity.text.isalpha()
        and not _PLURAL.match(text, quantity.end)
    ):
        return True  # "the best of the three"
    if _SIZED.fullmatch(quantity.noun):
        return not quantity.value.is_integer() or any(each.end == len(lead) for each in quantities(lead))
    if re.match(r"an? ", quantity.text) and any(
        each.unit and each.end == len(lead) for each in quantities(lead)
    ):
        return True  # "£13 an hour"
    if re.match(r"an? ", quantity.text) and re.search(r"\d\.\d\d$", lead) and "hour" not in quantity.text:
        return True  # "7.25 a tonne"
    if quantity.text == "one" and quantity.noun == "costs":
        return True  # "storing one costs 2"
    counted = quantity.noun in nouns and "the" in text[: quantity.end].split()[-3:]
    return bool(_PRONOUN.search(text[: quantity.end])) and not counted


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
                r"(?: ?x\b|(?<=\d)x|(?: (?!(?:to|of|with|that|at|from|by|till|until|not|rather|instead|back"
                r"|out|start\w*|leav\w+|dep|depart\w*|finish\w*|return\w*|home|before|after|speed"
                r"|plus|lat\w*|lon|lng|longitude|payload|capacity|avg|average|range"
                r"|allow|or(?! (?:more|less|fewer|so)\b)|\w+ than)\b)[^\W\d]+(?:/[^\W\d]+)?){0,3})",
                sentence[quantity.end : following.start],
            )
            stop = quantity.end + (trailing.end() if trailing else 0)
        yield Part(
            sentence[start:stop], clause, sentence, replace(quantity, start=quantity.start - start), subject
        )
        start = stop
