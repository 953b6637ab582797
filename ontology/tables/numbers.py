"""One number as it is written in a cell, with any separators, sign and unit."""

import math
import re
from typing import NamedTuple

from ontology import units

LONGEST = 80
"""No value takes more characters than this, so longer text never reaches a pattern."""

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN = str.maketrans("−–\u00a0\u202f\u2009’′″”º", "--   ''\"\"°") | _FULL_WIDTH
_MONEY = r"us\$|[$€£¥₹]|usd|eur|gbp|chf"
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>{_MONEY})? ?(?P<inner_sign>-?)"
    r"(?P<digits>\d(?:[\d.,' ]*\d)?|[.,]\d+)[.]?(?P<exponent>e[-+]?\d{1,3})?"
    r"(?P<last_sign>-?) ?(?P<after>[^\d\s.,:/+-].*)?"
)
_COMMONEST = re.compile(r"-?[0-9]+(\.(?:[0-9]{1,2}|[0-9]{4,}))?")
"""Most cells are written so, and can be read in only one way."""
_SPELLINGS = {
    mark: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}([{group}' ])(?:\d{{3}}\1)*\d{{3}}|[1-9]\d?(?:{group}\d\d)+{group}\d{{3}})"
        rf"(?:[{mark}]\d+)?".replace(".", r"\.")
    )
    for mark, group in (".,", ",.")
}
_PART = r"\d+(?:[.,]\d+)?"
_DEGREES = re.compile(
    rf"(?P<before>[nsew-]?) ?(?P<degrees>{_PART}) ?°? ?(?:(?P<minutes>{_PART}) ?' ?)?"
    rf"(?:(?P<seconds>{_PART}) ?(?:\"|'') ?)?(?P<after>[nsew]?)"
)


class Amount(NamedTuple):
    values: dict[str, float]
    """The value under each decimal mark that fits: "1,200" gives {".": 1200, ",": 1.2}."""
    unit: str = ""
    """Canonical where it is a known unit, otherwise whatever followed the number."""

    @property
    def open(self) -> bool:
        return len(set(self.values.values())) > 1

    def value(self, mark: str = ".") -> float:
        return self.values[mark] if mark in self.values else next(iter(self.values.values()))


def exact(value: float, unit: str = "") -> Amount:
    """An amount that says nothing about decimal marks."""
    return Amount({".": value, ",": value}, unit)


def parse_amount(cell: float | str) -> Amount | None:
    if not isinstance(cell, str):
        return exact(cell)
    if len(cell) > LONGEST:
        return None
    if plain := _COMMONEST.fullmatch(cell):
        return Amount({".": float(cell) + 0.0}) if plain[1] else exact(float(cell) + 0.0)
    text = cell.translate(_PLAIN).strip().lstrip("'").lower()
    if text.startswith("(") and text.endswith(")"):  # an accountant's minus
        text = "-" + text[1:-1]
    match = _AMOUNT.fullmatch(text)
    if not match or (match["before"] and match["after"]):
        return None
    signs = match["sign"] + match["inner_sign"] + match["last_sign"]
    values = {}
    for mark, spelling in _SPELLINGS.items():
        if spelling.fullmatch(match["digits"]):
            digits = re.sub(rf"[^\d{mark}]", "", match["digits"]).replace(",", ".")
            values[mark] = float(signs[:1] + digits + (match["exponent"] or "")) + 0.0
    if len(signs) > 1 or not values or not all(map(math.isfinite, values.values())):
        return None
    word = match["before"] or match["after"] or ""
    unit = word and (units.spelled(word) or word)
    if match["exponent"] and len(values) == 2:  # nobody groups thousands before an exponent
        return exact(min(values.values(), key=abs), unit)
    if unit in ("$", "£") and "." in values:
        return Amount({".": values["."]}, unit)
    return Amount(values, unit)


def parse_degrees(text: str) -> float | None:
    """A coordinate such as 51.5° N, W 0.12 or 51°30'26"N. South and west are negative."""
    match = _DEGREES.fullmatch(text.translate(_PLAIN).strip().lower()) if len(text) <= LONGEST else None
    if not match or (match["before"] and match["after"]):
        return None
    degrees, minutes, seconds = (
        float((match[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
    )
    if minutes >= 60 or seconds >= 60:
        return None
    value = round(degrees + minutes / 60 + seconds / 3600, 10) if minutes or seconds else degrees
    return -value if match["before"] + match["after"] in ("s", "w", "-") else value
