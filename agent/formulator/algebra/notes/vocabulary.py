"""The small words of a note. Any other word names something of the user's: an option or a resource."""

import re
from collections.abc import Iterable
from functools import cache

from rapidfuzz.distance import OSA

from ontology import units

_SHORTHAND = {
    "hav": "have", "atleast": "at least", "atmost": "at most", "upto": "up to", "avail": "available",
    "ea": "each", "sry": "sorry", "soz": "sorry", "cannot": "cant", "reqd": "required", "mins": "min",
    "&": "and", "@": "at", "×": "x", "->": "to", "→": "to", "≤": "at most", "<=": "at most", "=": "is",
    "≥": "at least", ">=": "at least", "<": "under", ">": "over", "w": "with", "ppl": "people",
    "–": "-", "—": "-",
    "large": "big", "larger": "big", "bigger": "big", "little": "small", "smaller": "small",
}  # fmt: skip
_SMALL_WORDS = """
    a an the this that these those thats it its they them their theyre theyve there theres we weve were our
    ours us i im ive id my me you your he she his her who which what whats how when where why of for per on
    in into at to from by with without as than then so and or but if while whereas also too x about
    around approx roughly just only still now already again anyway is are was be been being am will would
    can could should shall must may might cant dont doesnt wont isnt arent not no none never any some all
    both each every either neither other another one ones same such more less fewer most least many much
    max min maximum minimum total overall altogether combined up over under above below within out off down
    exactly available left free spare tops limit limited cap capped stock hand have has had got get gets
    getting want wants wanted please pls plz thanks thx hi hey hello ok okay sorry oops actually yes yeah
    well btw today tomorrow tmrw tonight next last month year daily weekly shift here like really very best
    cheapest cheap lowest highest biggest fewest maximise maximize minimise minimize unit units piece pieces
    pcs item items apiece whole between instead rather let lets say says said think know told go goes going
    come comes option options choice choices either type types kind kinds size sizes mix needed required
    wait gone went extra additional correction mean meant looking trying figure given
"""
_VERBS = """
    take need use require give make do does carry carries hold seat cover clear run yield produce handle
    contain provide deliver eat burn consume weigh fit lift move output manage bring put supply supplies
    draw haul lay build sell buy
"""
_MONEY = {
    "cost": "cost costs costing spend spending budget capex outlay wage wages rate hire rent rental quote "
    "quoted charge charges cheap cheapest cheaply cheaper expense haulage freight",
    "gain": "profit profits profitable margin margins gain gains earn earns earning earnings net nets save "
    "saves saving savings contribution return returns benefit value worth npv upside",
    "price": "sell sells selling sale revenue turnover takings fetches income",
    "": "price prices priced money cash fee fees bill bills billing pay pays paid quid bucks grand",
}
MONEY = {word: kind for kind, words in _MONEY.items() for word in words.split()}
"""What a sum of money is, by a word beside it: a cost, a gain or a selling price."""
VERBS = {word + ending for word in _VERBS.split() for ending in ("", "s")}
SMALL = set(_SMALL_WORDS.split())
_KNOWN = SMALL | VERBS | set(MONEY)
_CUES = {word for word in _KNOWN if len(word) > 6} | {"profit", "budget", "margin", "lowest"}
"""Long enough that a word one letter off is a slip, and not another word."""


@cache
def respelled(word: str) -> str:
    """In lower case, with shorthand written out and a slip in a small word put right."""
    word = re.sub("['’]", "", word.lower())
    if word in _SHORTHAND or word in _KNOWN or len(word) < 5:
        return _SHORTHAND.get(word, word)
    near = (
        each for each in sorted(_KNOWN) if _slip(word, each) and (each in _CUES or len(each) == len(word))
    )
    return next((each for each in near if stem(each) != stem(word) and not word.startswith(each)), word)


@cache
def is_own(word: str) -> bool:
    """Whether it may be a name of the user's."""
    return word[:1].isalpha() and word not in _KNOWN and " " not in word and not units.spelled(word)


@cache
def stem(word: str) -> str:
    word = re.sub(r"(?<=...)men$", "man", word)
    return re.sub(
        r"(?<=...)([a-z])\1$", r"\1", re.sub(r"(?<=...)(ings?|[es]+)$", "", word.replace("ies", "y"))
    )


def same_as(word: str, known: Iterable[str]) -> str:
    """The stem among those known that this one is a slip for, or else itself."""
    return next((each for each in known if max(len(word), len(each)) > 4 and _slip(word, each)), word)


def overlap(one: Iterable[str], other: Iterable[str]) -> int:
    """How many of the first stems are among the second. "Weld" is in "welder"."""
    others = list(other)
    return sum(any(_akin(word, each) for each in others) for word in one)


def _akin(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return (
        short == long
        or (len(short) > 2 and long.startswith(short))
        or (len(short) > 5 and short[:6] == long[:6])
    )


def _slip(one: str, other: str) -> bool:
    """A letter lost, doubled or swapped with the next. A letter changed is too often another word."""
    if one[0] != other[0] or not (one + other).isalpha() or OSA.distance(one, other, score_cutoff=1) != 1:
        return False
    return len(one) != len(other) or sorted(one) == sorted(other)
