"""The names of the unknowns, and how to spot each in the user's words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from agent.formulator.algebra.words import EMPTY, WORD, stems
from ontology.quantities import quantities

_SYMBOL = re.compile(
    r"(?<![A-Za-z_'’])(?:[xXyY]\d|[XYZW](?![-\w])|(?<=\d)[a-z](?= ?[-+<>=≤≥,.]|$| [a-z]{2})"
    r"|[a-z](?= ?[+<>=≤≥] ?\w| - \w)|(?<=[+*] )[a-z]|(?<=[+*])[a-z])(?![\w'’])"
)
_PHRASE = r"((?:[^\W\d][\w-]+ ?){1,2})"


class Spot(NamedTuple):
    start: int
    end: int
    name: str


def symbols(text: str) -> list[str]:
    """The user's own names for the unknowns, such as X or x2. One that stands for a material is not."""
    found = Counter(match[0] for match in _SYMBOL.finditer(text))
    spelled = {name.lower(): name for name in sorted(found, key=found.__getitem__)}
    names = [spelled[name] for name in dict.fromkeys(name.lower() for name in found)]
    # A small letter after a number is more often a unit, as in 300 g, unless it is in a sum too.
    summed = " ".join(re.findall(r"\w+(?= ?[+<>=≤≥]| - )|(?<=[+*])[ \d.*]*\w+", text))
    names = [name for name in names if len(name) > 1 or name.isupper() or re.search(rf"{name}\b", summed)]
    materials = sum(bool(re.search(rf"(?<![\w$])\d+ \w+ of (\w+ )?{name}\b", text)) for name in names)
    numbered = len(re.findall(r"\b[A-Za-z]{4,} [1-9]\b(?![.,]?\d| (?:unit|time))", text))
    return names if len(names) > 1 and materials < 2 and numbered < found.total() else []


class Unknowns:
    """`total` stands for all of them together."""

    def __init__(self, names: Sequence[str], text: str = "", total: str = "") -> None:
        self.names, self.total = list(names), total or " + ".join(names)
        self.symbolic = all(re.fullmatch(r"[A-Za-z]\d?", name) for name in names)
        self.parts = _aliases(names, text) if self.symbolic else {name: _parts(name, text) for name in names}
        self.words = set().union(*self.parts.values(), *(stems(name) for name in names))
        self.own = _own_words(self.parts, text, self.symbolic)
        """For each name, the words that point to it and to no other."""

    def named_in(self, text: str) -> list[str]:
        spotted = {spot.name for spot in self.spots(text)}
        return [name for name in self.names if name in spotted]

    def in_order(self, text: str) -> list[str]:
        return list(dict.fromkeys(spot.name for spot in self.spots(text)))

    def spots(self, text: str) -> list[Spot]:
        """Each place that has a name's own word. Symbols go before the words that they stand for."""
        return (list(self._by_symbol(text)) if self.symbolic else []) or list(self._by_word(text))

    def _by_symbol(self, text: str) -> Iterator[Spot]:
        for match in re.finditer(r"(?:(?<![A-Za-z_'’])[A-Za-z]\d?|x\d)(?!\w|['’](?!s\b))", text):
            article = match[0] in "aAI" and re.match(
                r" (?!and|or|is|must|should|can)[\w$]", text[match.end() :]
            )
            if article and (match[0] == "a" or not text[: match.start()].strip()):
                continue
            exact = [name for name in self.names if name == match[0]]
            for name in exact or [
                name
                for name in self.names
                if name.lower() == match[0].lower() and (name[1:] or name in "XYZ")
            ]:
                yield Spot(*match.span(), name)

    def _by_word(self, text: str) -> Iterator[Spot]:
        previous: set[str] = set()
        for index, word in enumerate(WORD.finditer(text)):
            own = stems(word[0]) if index or word[0] != "A" else set()
            following = stems(" ".join(re.findall(r"^-?([^\W\d]+)", text[word.end() :])))
            # A digit names an unknown only beside its word: "line 2" and "2-seater", not "2 hours".
            spotted = [
                name
                for name in self.names
                if own & self.own[name]
                and (not word[0].isdigit() or (previous | following) & (self.parts[name] | {"typ"}))
            ]
            if len(spotted) > 1:
                spotted = [name for name in spotted if self.parts[name] <= own | previous][-1:]
            yield from (Spot(*word.span(), name) for name in spotted)
            previous = own


def _own_words(parts: dict[str, set[str]], text: str, symbolic: bool) -> dict[str, set[str]]:
    spread = Counter(word for words in parts.values() for word in words)
    # A name that is wholly inside another, as "van" is in "big_van", keeps all its words.
    own = {name: {word for word in words if spread[word] == 1} or words for name, words in parts.items()}
    said = [stems(word) for word in WORD.findall(text)]
    after = {
        name: Counter(word for first, second in pairwise(said) if first & words for word in second)
        for name, words in own.items()
    }
    materials = stems(" ".join(re.findall(r"\d \w+ of (\w+)", text)))
    for name, words in own.items():
        # "van" does not mean big_van if the text also has "small van", nor "oak" oak_door in "5 kg of oak".
        shared = {word for other in own if other != name for word in after[other]}
        own[name] = words - shared - materials - EMPTY or words
        if not symbolic:
            # Nor does "farm" mean farm_truck in a text that is all about the farm.
            last = stems(name.rpartition("_")[2])
            common = {word for word in own[name] - last if sum(word in each for each in said) > 5}
            own[name] -= common if own[name] & last else set()
            # The noun that keeps following "cargo", and nothing else, names cargo_trips too.
            heads = {word for word, times in after[name].items() if times > 1 and len(word) > 3}
            own[name] |= {word for word in heads - spread.keys() - shared - EMPTY if _is_thing(word, text)}
    return own


def _parts(name: str, text: str) -> set[str]:
    """A model shortens words, and writes "lab" for "labrador"."""
    said = stems(text)
    parts = stems(name) | ({"a"} & {name.lower().split("_")[-1]})
    parts |= {f"{each.value:g}" for each in quantities(name.replace("_", " "))} & said
    return {
        next((word for word in sorted(said) if len(part) > 2 and word.startswith(part)), part)
        if part not in said
        else part
        for part in parts
    }


def _is_thing(stem: str, text: str) -> bool:
    """Not what a number counts, nor a verb, which goes on to a number or to another verb."""
    word = re.escape(stem)
    return not re.search(rf"(?i)\d (\w+ of )?{word}|\b{word}\w* (\W?\d|be\b|an? )", text)


def _aliases(names: Sequence[str], text: str) -> dict[str, set[str]]:
    """The words given for each symbol: "rye (x1)", "X (rye)", "X stands for rye", "x1 rye loaves"."""
    found: dict[str, set[str]] = {}
    for name in names:
        ways = (
            rf"{_PHRASE}\((?:\w+ ){{0,2}}{name}\)",
            rf"\b{name} ?\({_PHRASE}",
            rf"\b{name},? (?:represents|denotes|stands for|focus\w* on|be|is) (?:the \w+ of )?{_PHRASE}",
            rf"^(?:(?!\b{name}\b).)*\b{name} (?!and|or){_PHRASE}" if name[1:] else r"$^",
        )
        first = next(
            filter(None, (re.search(way, text, re.IGNORECASE if name[1:] else 0) for way in ways)), None
        )
        found[name] = stems(first[1]) - EMPTY if first else set()
    if all(found.values()):
        return found
    listing = re.search(r"\b(?:represent|involve|stand for|are) ([a-zA-Z ,-]+),? respectively", text)
    items = re.split(r", (?:and )?| and ", listing[1]) if listing else []
    if len(items) != len(names):
        return {name: set() for name in names}
    return {name: stems(" ".join(item.split()[:2])) - EMPTY for name, item in zip(names, items, strict=True)}
