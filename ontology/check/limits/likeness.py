"""Whether two names are one thing's: "Welding" and "Weld hrs", or "Carbon" and "C %"."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from ontology import units
from ontology.check.rates import without_rate

_IDLE = """
    the of on in at per each unit time usage use used required needed req content total available capacity
    dept department shop area line station section level value crude labour labor man kg
"""
_SHORT = """
    c:carbon si:silicon mn:manganese p:phosphorus phos:phosphorus s:sulphur sulfur:sulphur cr:chromium
    chrome:chromium ni:nickel mo:molybdenum moly:molybdenum cu:copper al:aluminium aluminum:aluminium fe:iron
    zn:zinc sn:tin pb:lead mg:magnesium ti:titanium v:vanadium co:cobalt b:boron n:nitrogen k:potassium
    ca:calcium na:sodium cl:chloride p2o5:phosphorus phosphate:phosphorus k2o:potassium potash:potassium
    sio2:silica al2o3:alumina cao:lime mgo:magnesia cp:protein cf:fibre fiber:fibre me:energy de:energy
    ee:fat oil:fat dm:drymatter h2o:moisture water:moisture ron:octane labor:labour assy:assembly mc:machine
    pkg:packing
"""
"""Symbols, short forms and other spellings."""
IDLE = frozenset(_IDLE.split())
_IN_FULL = dict(pair.split(":") for pair in _SHORT.split())


def plain_name(header: str) -> str:
    """Without its unit: "Oven (min/tray)" gives "Oven"."""
    name = re.sub(r"\s*[(\[].*?[)\]]|\s*%", "", header).strip() or header
    words = without_rate(name).replace("_", " ").split()
    return " ".join(words[:-1] if words[1:] and len(words[-1]) > 1 and units.spelled(words[-1]) else words)


@lru_cache(maxsize=4096)
def stems(name: str) -> tuple[str, ...]:
    """Of the words that say what it is."""
    words = re.findall(r"[^\W_]+", plain_name(name).lower())
    measured = [word for word in words if len(word) < 2 or not units.spelled(word)] or words
    own = [word for word in measured if word not in IDLE] or [w for w in measured if w != "time"] or measured
    return tuple(stem(_IN_FULL.get(word, word)) for word in own)


def stem(word: str) -> str:
    """ "Cutter", "cutting" and "cuts" share one."""
    word = re.sub(r"(?<=...)(?:ings?|ers?|e?s|e|y|ies)$", "", word)
    return re.sub(r"(?<=..)([a-z])\1$", r"\1", word)


def akin(one: str, other: str) -> bool:
    """Of two stems, the shorter may be cut short, or either may have a slip."""
    short, long = sorted((one, other), key=len)
    if short == long or not long.isalpha():
        return short == long
    slip = len(short) > 4 and short[0] == long[0] and OSA.distance(short, long) == 1
    return slip or (len(short) > 3 and long.startswith(short))


def likeness(one: str, other: str) -> float:
    """From 0 to 1. Those that each have a word of their own, as "Press 1" and "Press 2" do, have none."""
    fewer, more = sorted((stems(one), stems(other)), key=len)
    if "".join(fewer) == "".join(more):
        return 1
    if fewer == ("".join(word[0] for word in more),) and more[1:]:
        return 0.5
    within = fewer and all(any(akin(word, each) for each in more) for word in fewer)
    return 0.9 * len(fewer) / len(more) if within else 0


def paired(names: Sequence[str], headers: Mapping[str, str]) -> dict[str, str]:
    """For each name the key of its header, where each is like the other and like nothing else as much."""
    scores = {(name, key): likeness(name, header) for name in names for key, header in headers.items()}
    found: dict[str, str] = {}
    for (name, key), score in sorted(scores.items(), key=lambda item: -item[1]):
        if score and name not in found and key not in found.values():
            rivals = [scores[name, each] for each in headers if each not in found.values()]
            rivals += [scores[each, key] for each in names if each not in found]
            found |= {name: key} if rivals.count(score) == 2 and max(rivals) == score else {}
    return found
