"""What a number does to the value that it is said of: replaces it, raises it, lowers it or multiplies it."""

import re
from typing import Literal

from ontology.phrasing import CLOCK
from ontology.quantities import Quantity

Way = Literal["becomes", "goes up by", "goes down by", "is multiplied by"]

_UP = re.compile(
    r"\b(more(?! than)|extra|additional|another|add(s|ed)?|increas\w+|rais\w+|ris(e|es|ing)|rose|gr[eo]w\w*"
    r"|gain\w*|jump\w*"
    r"|(?<!park )(?<!load )(?<!pick )(?<!set )(?<!pack )(?<!lock )up(?= by| \W?\d|\W*$)"
    r"|(push|put|mov)\w* .*back(?= (by )?(an?|half|\d+) )"
    r"|longer|later|faster|bigger|larger|heavier|higher|dearer)\b"
)
_DOWN = re.compile(
    r"\b(fewer(?! than)|less(?! than)|remove|los[et]s?|losing|reduc\w+|decreas\w+|declin\w+|fall\w*|fell"
    r"|cuts?|shr[iau]nk\w*|broken?|without|shorter|earlier|slower|smaller|lighter|cheaper|down"
    r"|(take|knock|shave) (\d|one|two|an? ).* off|puncture|(short|early|sooner)\W*$|won['’]?t start"
    r"|defect\w*|unavailable|flat (batt|t[iy]re)\w*|"
    r"on (holiday|leave|vacation)"
    r"|failed|sick|forward|pull\w*|off (sick|the road)|out of (action|service)|in (the garage|the (work)?shop"
    r"|for (\w+ )?(repair|service|mot))"
    r"|lower(ed|s)?(?! limit| bound)|(?<!the )drop(s|ped)?(?= by| an? | \W?\d| in\b| of\b))\b"
    r"|^\W*drop\b(?![ -](time|off))"
)
_ABSOLUTE = re.compile(r"\b(to|than|at|least|most|only|make it|leaves|now|have)\W*$")
_COMPARATIVE = re.compile(
    r"\b(long|lat|fast|bigg|larg|heavi|high|dear|short|earli|slow|small|light|cheap)er\b"
)
_COMPARED = re.compile(rf"\b(more|extra|additional|fewer|less|lower)\b|{_COMPARATIVE.pattern}")
_OPEN_ENDED = re.compile(rf"\bor (?:{_COMPARED.pattern})")
"""The end of "3 m or more" makes a bound of the number, and no step."""
_DESCRIBES = re.compile(rf"^ {_COMPARATIVE.pattern}(?= [a-z]+s\b)|^ \w+ (is|are) {_COMPARATIVE.pattern}")
"""Neither "2 bigger vans" nor "one van is slower" is a step in their number."""
_NEW_LEVEL = re.compile(
    r"\b(an?|the|new) ((in|de)creased|raised|reduced|lower(ed)?|higher) [\w -]{1,30} of \W?$"
)
_RESTATED = re.compile(r"[,;:–—-] ?(so |and )?(it|that|they)( is| are|['’]?s|['’]re) \W?$")
"""In "it was cut, it's 900 now", the number is what is left."""
_FACTOR = re.compile(r"(?i)twice|double|thrice|triple|quadruple|half|third|quarter|fifth|tenth|\d/\d")
_VERBS = {
    r"(doubl(es|ed|ing)|two.?fold)": "double",
    r"(tripl(es|ed|ing)|three.?fold)": "triple",
    r"halv(e[sd]?|ing)": "half",
}


def plainly(text: str) -> str:
    """With "doubles" and "halved" as the factors that they stand for."""
    for verb, factor in _VERBS.items():
        text = re.sub(rf"(?i)\b{verb}\b", factor, text)
    return text


def is_share(quantity: Quantity) -> bool:
    """Whether it is relative to some other value, as "10%", "half" and "3 times" are."""
    return quantity.unit == "%" or (
        not quantity.unit and (quantity.noun == "times" or bool(_FACTOR.search(quantity.text)))
    )


def ways(text: str, quantity: Quantity) -> list[Way]:
    """More than one where the wording leaves the direction for the model to tell."""
    before, after = text[: quantity.start].lower(), text[quantity.end :].lower()
    after = _DESCRIBES.sub("", _OPEN_ENDED.sub("", after))
    # "Bigger vans of 900 kg" are not bigger by 900 kg.
    lead = before if re.search(r"\bby\W*$", before) or is_share(quantity) else _COMPARATIVE.sub("", before)
    said = f"{lead}{quantity.text.lower()}{after}"
    added = before.endswith("plus ") and not quantity.unit  # "2 vans plus 1 hired"
    sign = bool(added or _UP.search(said)) - bool(_DOWN.search(said))
    signed: list[Way] = ["goes up by"] if sign > 0 else ["goes down by"] if sign else []
    nearby = " ".join(after.split()[:3])
    stated = _ABSOLUTE.search(before) and not _COMPARED.search(nearby)
    if quantity.unit == CLOCK:
        return ["becomes"]
    if quantity.unit == "%":
        whole = stated or (re.match(r" (of|as)\b", after) and not sign)
        return ["is multiplied by"] if whole else signed or ["goes up by", "goes down by"]
    if is_share(quantity):
        return signed if signed and quantity.value < 1 and not stated else ["is multiplied by"]
    stated = stated or (_RESTATED.search(before) and not (_UP.search(after) or _DOWN.search(after)))
    return ["becomes"] if stated or _NEW_LEVEL.search(before) else signed or ["becomes"]


def effect(way: Way, amount: float, *, share: bool) -> tuple[float, float]:
    """What to multiply the old value by, and what to add after that."""
    sign = 1 if way == "goes up by" else -1
    if way == "becomes":
        return 0, amount
    if way == "is multiplied by":
        return amount, 0
    return (round(1 + sign * amount, 12), 0) if share else (1, sign * amount)


def moved(old: float, times: float, plus: float) -> float:
    return float(f"{old * times + plus:.12g}")
