"""The days that a sentence names, and those that lie between two of them."""

import calendar
import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise

from ontology.tables.dates import parse_date
from ontology.tables.days import in_year

_LONGEST_SPAN = 366
_WEEKDAYS, _MONTHS = list(calendar.day_name), list(calendar.month_abbr)
_MONTH = "|".join(dict.fromkeys([*calendar.month_name[1:], *_MONTHS[1:], "Sept"]))
_DAY = re.compile(
    rf"""(?ix)\b(?:
        (?P<date>\d{{4}}-\d\d-\d\d | \d{{1,2}}/\d{{1,2}}/\d{{2,4}} | \d{{1,2}}\.\d{{1,2}}\.\d{{4}})
      | (?:(?<=from\ )|(?<![\w:.-])(?=\d+(?:st|nd|rd|th|[-–]\d)))(?P<since>\d{{1,2}})(?:st|nd|rd|th)?
        (?=\ ?(?:[-–]|to|till?|until)\ ?\d{{1,2}}(?:st|nd|rd|th)?(?:\ of)?\ ?(?P<ahead>{_MONTH})\b)
      | (?P<number>\d{{1,2}})(?:st|nd|rd|th)?(?:\ of)?\ ?(?P<month>{_MONTH})(?:,?\ (?P<year>20[2-9]\d))?
      | (?P<leading>{_MONTH})\ (?P<following>\d{{1,2}})(?:st|nd|rd|th)?(?![:.]\d)
        (?:,?\ (?P<in_year>20[2-9]\d))?
      | (?!sat\ (?:in|on|at|there)\b)(?P<weekday>mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:days?)?
      | (?P<today>today|tonight) | (?P<tomorrow>tomorrow|tmrw|tmw) | (?P<weekend>weekends?)
      | (?P<weekdays>weekdays?) | (?:(?<=\bon\ )|(?<=\boff\ )|(?<=\buntil\ ))(?P<counted>(?-i:day)\ \d+)
    )\b"""
)


def days_in(sentence: str) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    """Where each starts and ends, and the days that it means."""
    start = None
    for match in _DAY.finditer(sentence):
        if match["weekday"] and _is_dated(sentence, match.end()):
            start = match.start()
            continue
        if month := match["month"] or match["leading"] or match["ahead"]:
            names = [f"{int(match['number'] or match['following'] or match['since'])} {month[:3].title()}"]
            if year := match["year"] or match["in_year"]:
                names = [*parse_date(f"{names[0]} {year}").values()][:1] or names
        elif match["weekday"]:
            names = [day for day in _WEEKDAYS if day.startswith(match["weekday"].title())]
        elif match["weekend"] or match["weekdays"]:
            names = _WEEKDAYS[5:] if match["weekend"] else _WEEKDAYS[:5]
        else:
            names = [match["date"] or match["counted"] or str(match.lastgroup)]
        yield match.start() if start is None else start, match.end(), tuple(names)
        start = None


def with_plain_spans(sentence: str) -> str:
    """In "Monday till Friday", "till" is no cue of something that lasts until Friday."""
    for (_, end, _), (start, _, _) in reversed([*pairwise(days_in(sentence))]):
        if re.fullmatch(r"(?i) (till?|until|through|thru)( to)? ", sentence[end:start]):
            sentence = f"{sentence[:end]} to {sentence[start:]}"
    return sentence


def _is_dated(sentence: str, at: int) -> bool:
    """ "Monday 4 Jan" is one day, and not each Monday besides."""
    gap = re.match(r" (the )?", sentence[at:])
    following = gap and _DAY.match(sentence, at + gap.end())
    return bool(following and any(following[name] for name in ("date", "since", "month", "leading")))


def days_between(first: str, last: str) -> list[str] | None:
    """Those after the first and before the last, or None where the two do not settle that."""
    if first in _WEEKDAYS and last in _WEEKDAYS:
        start = _WEEKDAYS.index(first)
        return [_WEEKDAYS[(start + step) % 7] for step in range(1, (_WEEKDAYS.index(last) - start) % 7)]
    one, other = (set(parse_date(each).values()) for each in (first, last))
    if len(one) != 1 or len(other) != 1:
        return None
    since = _dated(one.pop(), date.today())
    if not 0 < (length := (_dated(other.pop(), since) - since).days) <= _LONGEST_SPAN:
        return None
    days = [since + timedelta(days=step) for step in range(1, length)]
    return [f"{day.day} {_MONTHS[day.month]}" if first[-1].isalpha() else day.isoformat() for day in days]


def as_span(days: Sequence[str]) -> str:
    """ "Mon-Thu" for three or more weekdays in a row, and otherwise the list."""
    if days[2:] and {*days} <= {*_WEEKDAYS} and days_between(days[0], days[-1]) == [*days[1:-1]]:
        return f"{days[0][:3]}-{days[-1][:3]}"
    return "; ".join(days)


def _dated(day: str, near: date) -> date:
    return date.fromisoformat(in_year(day, near) if day.startswith("-") else day)
