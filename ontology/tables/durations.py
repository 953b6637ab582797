"""A length of time that is more than a number and a unit: 0:15, 1h 30m, 1h30, PT45M."""

import re

from ontology import units
from ontology.tables.numbers import LONGEST

_COLONS = re.compile(r"(\d+):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))? ?(?:h|hrs?|hours?)?")
_TERM = re.compile(r"(\d+(?:[.,]\d{1,2})?) ?([a-z]+\.?|$),? ?(?:and )?")
_MINUTES = {"day": 1440, "h": 60, "min": 1, "s": 1 / 60}
_LETTERS = {"d": "day", "m": "min"}
_NEXT_SMALLER = {"h": "min", "min": "s"}


def parse_duration(text: str) -> float | None:
    """Minutes, or None. Two figures around a colon are hours and minutes."""
    text = " ".join(text.lower().split()).removeprefix("pt")
    if len(text) > LONGEST:
        return None
    if match := _COLONS.fullmatch(text):
        return int(match[1]) * 60 + int(match[2]) + float((match[3] or "0").replace(",", ".")) / 60
    if not text or _TERM.sub("", text):
        return None
    total, unit = 0.0, ""
    for figure, word in _TERM.findall(text):
        unit = (_LETTERS.get(word) or units.spelled(word) or "") if word else _NEXT_SMALLER.get(unit, "")
        if unit not in _MINUTES:
            return None
        total += float(figure.replace(",", ".")) * _MINUTES[unit]
    return total
