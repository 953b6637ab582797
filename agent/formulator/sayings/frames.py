"""Sayings that name what no table holds. A frame's own words mark where such a name starts and ends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.formulator.sayings.fitting import Fit
from agent.formulator.sayings.mentions import Mention
from agent.formulator.values.evidence import cued, tidied
from ontology.domain import Domain
from ontology.quantities import quantities, sentences
from ontology.saying import BLANK, WORDS, Saying, kind_of

_AMOUNT, _THING = "\x01", "\x02"
"""What each character of a mention is replaced by."""
_JOINING = "and|but|or|while|whereas|then|so"
_HEDGE = (
    r"(?:about|around|roughly|approx\w*|maybe|perhaps|probably|actually|really|still|basically|or so"
    r"|will|would|(?:i|we) (?:think|reckon|guess|believe|estimate|figure|expect)"
    r"|(?:i|we)['’]?d say|['’](?:ll|d))\b"
)
"""Words that may stand anywhere in a frame, and are part of no name."""
_ANY = "..."
_WORD = rf"(?!{_HEDGE}|(?:{_JOINING}|if|when)\b)[\w\x02][\w\x02'’/&-]*(?: \x01(?!\x01))?"
"""A lone digit belongs to the word before it, as in "stage 2"."""
_PHRASE = rf"{_WORD}(?: {_WORD}){{0,5}}?"
_OPENS = rf"(?:^|(?<=[,;:(] )|(?<=\()|(?<=[-–—] )|\b(?:{_JOINING}|actually|sorry|suppose) )"
_CLOSES = rf"(?=\W*$| ?[,;:()]| [-–—] | (?:{_JOINING})\b)"
_LEAD = re.compile(
    r"(?i)(?:(?:the|an?|our|my|we|i|you|they|it|it['’]?s|that|there(?:['’]?s)?"
    r"|we['’]re|is|are|to|by)(?: |$))*"
)
_ANTECEDENT = re.compile(r"(?i)\b(?:the|an?|our) ((?:\w+ )?\w+),? $")
LONGEST, MOST_SENTENCES = 400, 40


def framed(sentence: str, mentions: Sequence[Mention], domain: Domain) -> Iterator[Fit]:
    """A frame accounts for every word of one clause or of several."""
    shadow, mentions = sentence, [each for each in mentions if each.quantity or each.is_thing]
    for each in mentions:
        mark = _AMOUNT if each.quantity else _THING
        shadow = shadow[: each.start] + mark * (each.end - each.start) + shadow[each.end :]
    for label, saying in domain.sayings.items() if len(sentence) <= LONGEST else ():
        for frame in saying.frames:
            own = " ".join(token for token in frame.split() if not (BLANK.match(token) or token[-1] in "?."))
            for match in re.finditer(_pattern(frame, saying), shadow, re.IGNORECASE):
                (start, end), names = match.span(1), BLANK.findall(frame)
                filled = {
                    name: _held(sentence, mentions, match.span(at), kind_of(saying.blanks[name]))
                    for at, name in enumerate(names, 2)
                    if match[at]
                }
                filled = {name: each for name, each in filled.items() if each or not _may_lack(saying, name)}
                words = f"{shadow[start:end]} {' '.join(_units(filled))}".lower()
                ruled_out = cued(words, saying.unless) or (saying.also and not cued(words, saying.also))
                if all(filled.values()) and not ruled_out:
                    yield Fit(label, saying, filled, start, end, own or ":", False)


def is_told_in_frames(text: str, domain: Domain) -> bool:
    """Whether it has one of the domain's telling sayings, and its frames take two thirds of the numbers."""
    if not any(cued(text, each.telling) for each in domain.sayings.values() if each.telling):
        return False
    numbers, taken, telling = 0, 0, False
    for sentence in sentences(tidied(text))[:MOST_SENTENCES]:
        found = [Mention(each.start, each.end, quantity=each) for each in quantities(sentence)]
        fits = list(framed(sentence, found, domain))
        numbers += sum(not each.may_be_idle for each in found)
        taken += len({each.start for fit in fits for each in fit.mentions if each.quantity})
        telling |= any(cued(sentence[fit.start : fit.end], fit.saying.telling) for fit in fits)
    return telling and taken >= max(2, 2 * numbers / 3)


def _may_lack(saying: Saying, name: str) -> bool:
    """The "it" of "it pays 40" names nothing."""
    return saying.blanks[name] == f"{WORDS}?"


def _units(filled: dict[str, list[Mention]]) -> list[str]:
    return [each.quantity.unit for held in filled.values() for each in held if each.quantity]


def _pattern(frame: str, saying: Saying) -> str:
    parts = []
    for token in frame.removeprefix(_ANY).removesuffix(_ANY).split():
        optional, token = "?" * token.endswith("?"), token.removesuffix("?")
        if not (blank := BLANK.fullmatch(token)):
            ways = sorted(token.replace("_", " ").split("|"), key=len, reverse=True)
            ways += ["'s", "’s"] * ("is" in ways)
            body = "(?:{})".format("|".join(re.escape(way) + r"\b" * way[-1].isalnum() for way in ways))
        elif kind_of(kind := saying.blanks[blank[1]]) == WORDS:
            body = rf"({_PHRASE})(?![\w\x02])"
        else:
            one = r"(?:\x01++|(?:the )?\x02++)"
            body = f"({one}(?:(?:,? and |, ?| & | plus | ?[+] ?){one})*)" if "+" in kind else f"({one})"
        parts.append(f"(?:(?: ?{_HEDGE}){{0,2}} ?{body}){optional}")
    opens = r"(?<!\S)" if frame.startswith(_ANY) else _OPENS
    closes = "" if frame.endswith(_ANY) else f"(?: {_HEDGE})?)(?:{_CLOSES}"
    return rf"{opens}(?=\S)(?=({''.join(parts)}{closes}))"


def _held(sentence: str, mentions: Sequence[Mention], span: tuple[int, int], kind: str) -> list[Mention]:
    if kind == WORDS:
        lead = _LEAD.match(sentence, *span)
        name = sentence[lead.end() if lead else span[0] : span[1]]
        if name.lower() == "which":
            before = _ANTECEDENT.search(sentence, 0, span[0])
            name = before[1] if before else ""
        return [Mention(*span, frozenset([WORDS]), (name,))] if name.lower() not in ("", "not") else []
    inside = [replace(each, priced=True) for each in mentions if span[0] <= each.start < span[1]]
    return inside if all(each.fills(kind) for each in inside) else []
