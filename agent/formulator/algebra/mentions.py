"""The numbers of a word problem, each with the wording around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ontology.phrasing import CLOCK
from ontology.quantities import Quantity, quantities
from ontology.units import measure

_PHRASE_END = re.compile(
    r"[,;:?(]|\b(?:and|but|while|whereas|or|to|if|that|which|with|due|because|since|using|can|must|should)\b"
)
_EMPTY_WORDS = frozenset(
    [
        "a",
        "an",
        "the",
        "of",
        "per",
        "each",
        "every",
        "in",
        "on",
        "for",
        "at",
        "by",
        "from",
        "is",
        "are",
        "be",
        "unit",
        "units",
        "worth",
        "total",
        "available",
        "their",
        "his",
        "her",
        "its",
        "day",
        "daily",
        "week",
        "month",
        "only",
    ]
)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_]+|\d+")
_FACTOR = re.compile(r"\btimes?\b|twice|double|thrice|triple|half|third|quarter|fourth|fifth|\d/\d|%")


def stems(text: str) -> set[str]:
    """Rough word stems, so that "Large boxes" meets large_box. A lone capital stays, as in "plant A"."""
    words = _WORD.findall(text)
    return {
        re.sub(r"(?<=..)(?:es|s|e)$", "", word.lower().replace("ies", "y"))[:6]
        for word in words
        if word != "a"
    }


_EMPTY = stems(" ".join(_EMPTY_WORDS))
_MONEY = stems("cost price profit budget spend revenue earnings wage bill dollar")


def topic(text: str) -> set[str]:
    """The words that say what a text is about. Those for money meet the currency sign."""
    words = stems(text) - _EMPTY
    return words | ({"$"} if words & _MONEY else set())


@dataclass(frozen=True)
class Mention:
    quantity: Quantity
    sentence: str
    since: int
    """Where the number before it ends in the sentence."""
    until: int
    """Where the number after it starts."""

    @cached_property
    def spelled(self) -> str:
        """As it is written in a line: 30% is 0.3, and a third stays exact."""
        value = self.quantity.plain
        if float(text := f"{value:.12g}") == value:
            return text
        return str(Fraction(value).limit_denominator(1000))

    @property
    def before(self) -> str:
        return self.sentence[self.since : self.quantity.start]

    @property
    def after(self) -> str:
        return self.sentence[self.quantity.end : self.until]

    @cached_property
    def phrase(self) -> str:
        """What it is a number of: " units of flour"."""
        return re.split(r"((?:\W*\w+){0,6})", _PHRASE_END.split(self.after)[0], maxsplit=1)[1]

    @cached_property
    def topic(self) -> set[str]:
        kind = measure(self.quantity.unit)
        kinds = {"$"} if kind == "money" else {self.quantity.unit, "tim" if kind == "time" else ""}
        return (topic(self.phrase) | kinds) - {""}

    @property
    def factor(self) -> bool:
        """Whether it multiplies something, as "twice", "3 times" and "40%" do."""
        return self.quantity.unit == "%" or bool(_FACTOR.search(f"{self.quantity.text} {self.quantity.noun}"))


class Unknowns:
    """The names that the model chose, and how to spot each in the user's words."""

    def __init__(self, names: Sequence[str], text: str = "") -> None:
        self.names = list(names)
        self.parts = {name: stems(name) | ({"a"} & {name.lower().split("_")[-1]}) for name in names}
        self.words = set().union(*self.parts.values())
        # A name that is wholly inside another, as "van" is in "big_van", keeps all its words.
        self.own = {
            name: parts.difference(*(other for key, other in self.parts.items() if key != name)) or parts
            for name, parts in self.parts.items()
        }
        # "van" does not mean big_van if the text also has "small van", nor "oak" oak_door in "5 kg of oak".
        materials = stems(" ".join(re.findall(r"\d \w+ of (\w+)", text)))
        pairs = [(stems(first), stems(second)) for first, second in re.findall(r"(\w+)[ -](?=(\w+))", text)]
        for name, own in self.own.items():
            others = set().union(*(words for key, words in self.own.items() if key != name))
            shared = set().union(*(second for first, second in pairs if first & others))
            self.own[name] = own - shared - materials - _EMPTY or own

    def named_in(self, text: str) -> list[str]:
        """Those whose own word, which no other name has, is in the text."""
        spotted = set(self._spotted(text))
        return [name for name in self.names if name in spotted]

    def in_order(self, text: str) -> list[str]:
        return list(dict.fromkeys(self._spotted(text)))

    def last_named(self, text: str) -> str:
        return list(self._spotted(text))[-1]

    def _spotted(self, text: str) -> Iterator[str]:
        previous: set[str] = set()
        for index, word in enumerate(_WORD.findall(text)):
            own = stems(word) if index or word != "A" else set()
            # A digit names an unknown only straight after its word: "line 2", not "2 hours".
            spotted = [
                name
                for name in self.names
                if own & self.own[name] and (not word.isdigit() or previous & (self.parts[name] | {"typ"}))
            ]
            if len(spotted) > 1:
                spotted = [name for name in spotted if self.parts[name] <= own | previous][-1:]
            yield from spotted
            previous = own

    def labelled_by(self, mention: Mention) -> bool:
        """Whether the number is part of a name, as in "line 2", or only counts the unknowns."""
        quantity = mention.quantity
        if quantity.text.isalpha() and quantity.value in (1, len(self.names)) and not mention.factor:
            limit = re.search(r"(least|most|than|exceed|imum of|up to|be) $", mention.before)
            return not limit and (quantity.value == 1 or not self.named_in(mention.before))
        beside = stems(" ".join(mention.before.split()[-1:]))
        if (
            quantity.text.isdigit()
            and re.match(r"-[a-z]", mention.after)
            and stems(quantity.noun) & self.words
        ):
            return True
        numbered = [parts for parts in self.parts.values() if quantity.text in parts]
        return any(beside & parts or mention.before.lower().endswith("type ") for parts in numbered)


def mentions(sentences: Sequence[str], unknowns: Unknowns) -> list[Mention]:
    def placed(sentence: str, found: Sequence[Quantity]) -> list[Mention]:
        ends = [0, *(quantity.end for quantity in found)]
        starts = [*(quantity.start for quantity in found[1:]), len(sentence)]
        return [
            Mention(quantity, sentence, *span) for quantity, *span in zip(found, ends, starts, strict=False)
        ]

    result = []
    for sentence in sentences:
        every = placed(sentence, [each for each in quantities(sentence) if each.unit != CLOCK])
        result += placed(sentence, [each.quantity for each in every if not unknowns.labelled_by(each)])
    return result
