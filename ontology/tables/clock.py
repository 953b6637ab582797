"""One time of day, or one window, as it is written."""

import re

from ontology.phrasing import DAY
from ontology.tables.numbers import LONGEST

_NOON = DAY / 2
_NAMED = {"noon": _NOON, "midday": _NOON, "12 noon": _NOON, "midnight": 0.0, "12 midnight": 0.0}
_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:(?:[:.,]| ?h ?)?(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d(?:\.\d+)?))?)?"
    r" ?(?:h|hrs?|hours|uhr|o['’]?clock)? ?(?:(?P<half>[ap])\.? ?(?:m\.?)?)?"
)
_DATED = re.compile(
    r"(?P<date>(?:[a-z]+,? )?(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?[ -][a-z]{3,}[ -]\d{2,4}"
    r"|[a-z]{3,} \d\d?,? \d{4}))(?:t|,? (?:at )?)(?P<time>\d.*?)(?:z| ?utc|(?<=:\d\d:\d\d)[-+]\d\d:?\d\d"
    r"|\+\d\d:?\d\d)?"
)
_BETWEEN = re.compile(r" ?(?:[-–—−~]|\b(?:to|until|till|and|bis)\b) ?")
_SEVERAL = re.compile(r"\s*(?:[;,/|&+\n]|\b(?:and|or|und)\b)\s*")
_ONE_SIDED = re.compile(r"(?:(after|from|>=?)|before|by|until|till|<=?) ?(.+)")
_ANY_TIME = {"any", "anytime", "any time", "all day", "flexible"}

Window = tuple[float | None, float | None]


def split_date(text: str) -> tuple[str, str]:
    """A date-time's date and time, in lower case. Any other text is all time."""
    text = " ".join(text.lower().split())
    match = _DATED.fullmatch(text) if len(text) <= LONGEST else None
    return (match["date"], match["time"]) if match else ("", text)


def parse_clock(text: str) -> float | None:
    """Minutes after midnight for 8:30, 8.30am, 0830, 8h30, noon or a date-time; None for other text."""
    text = split_date(text)[1]
    if text in _NAMED:
        return _NAMED[text]
    match = _TIME.fullmatch(text)
    if not match:
        return None
    hour = int(match["hour"])
    if match["half"]:
        if hour > (12 if match["half"] == "a" else 23):
            return None
        hour = hour % 12 + 12 * (match["half"] == "p")
    minutes = hour * 60 + int(match["minute"] or 0) + float(match["second"] or 0) / 60
    return minutes if minutes <= DAY else None


def parse_window(text: str) -> Window | None:
    """Both ends of "9-11am" or "before noon". An open end is None, and one past midnight is over 1440."""
    text = split_date(text)[1]
    if text in _ANY_TIME:
        return None, None
    ends = _BETWEEN.split(re.sub("^(?:from|between) ", "", text))
    if len(ends) == 2 and (window := _both_ends(*ends)):
        return window
    if (match := _ONE_SIDED.fullmatch(text)) and (time := parse_clock(match[2])) is not None:
        return (time, None) if match[1] else (None, time or DAY)
    return None


def parse_windows(text: str) -> list[Window] | None:
    """Each window of "8-10; 14-16" or "before 10 or after 3pm". One window is a list of one."""
    if window := parse_window(text):
        return [window]
    windows: list[Window] = []
    for part in filter(None, _SEVERAL.split(text.lower().strip())):
        if not (window := parse_window(part)):
            return None
        opens, closes = window
        before = windows[-1][1] if windows else None
        if before and opens is not None and opens < before < opens + _NOON and re.match(r"[1-7]\b", part):
            window = opens + _NOON, closes and closes + _NOON * (closes < opens + _NOON)  # 9-12, 2-5
        windows.append(window)
    return windows or None


def _both_ends(first: str, last: str) -> Window | None:
    start, end = parse_clock(first), parse_clock(last)
    if start is None or end is None:
        return None
    if _either_half(first) and re.search(r"p\.? ?m?\.?$", last) and start + _NOON < end:
        start += _NOON  # 2-4pm
    if end < start and _either_half(last) and start < end + _NOON:
        end += _NOON  # 9-5
    return start, end + DAY if end < start else end


def _either_half(text: str) -> bool:
    """Whether the time could be in the morning or the afternoon: "5" or "5:30", but not "05:30"."""
    return bool(re.fullmatch(r"(?:[1-9]|1[012])(?:[:.]\d\d)?", text))
