"""Days as people write them: dates, weekdays and numbered days, alone or before a time of day."""

import re
from datetime import date
from functools import lru_cache

from ontology.instance import Cell
from ontology.phrasing import DAY, clock
from ontology.tables.cells import Cells, as_text, has_value
from ontology.tables.clock import parse_clock, split_date
from ontology.tables.dates import MONTHS, parse_date, read_dates
from ontology.tables.sheet import Sheet

WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
_GROUPS = {"weekday": range(5), "workday": range(5), "weekend": range(5, 7)}
_GROUPS |= dict.fromkeys(["daily", "every day", "everyday", "all", "all week", "any", "any day"], range(7))
_NUMBERED = re.compile(r"(?:day ?)?(\d{1,3})")
_TIMED = re.compile(r"(.*?\w)[ ,]+(?:at )?(\d\d?(?:[:h]\d\d.{0,8}| ?[ap]m))")
_LATER = re.compile(r"(.*\d:\d\d|\d{4}) ?\(?\+(\d{1,3})(?: ?days?)?\)?")
_SERIAL = re.compile(r"([3-6]\d{4})(?:[.,](\d+))?")


def weekdays_in(text: str) -> list[int]:
    """From Monday as 0, for "tue", "Mon-Fri", "Sat; Sun" or "weekends". Empty for any other text."""
    found: list[int] = []
    for part in filter(None, re.split(r"\s*(?:[;,/&+]|\band\b)\s*", text.casefold().strip())):
        if group := _GROUPS.get(part.removesuffix("s")):
            found += group
            continue
        for run in re.sub(r"\s*(?:[-–]|\b(?:to|through|thru)\b)\s*", "-", part).split():
            ends = [_weekday(word) for word in run.split("-")]
            if min(ends) < 0:
                return []
            found += [(ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1)]
    return list(dict.fromkeys(found))


def _weekday(word: str) -> int:
    word = word.rstrip(".").replace("weds", "wed")
    names = [f"{name}s".lower() for name in WEEKDAYS]
    return next((at for at, name in enumerate(names) if len(word) > 1 and name.startswith(word)), -1)


@lru_cache(maxsize=4096)
def undated(cell: Cell) -> str:
    """ "Monday", "Saturday; Sunday" or "day 3", and "" for any other cell."""
    text = " ".join(as_text(cell).casefold().split())
    if numbered := _NUMBERED.fullmatch(text):
        return f"day {int(numbered[1])}"
    return "; ".join(WEEKDAYS[day] for day in weekdays_in(text))


def is_day(text: str) -> bool:
    return bool(undated(text) or parse_date(text))


def read_days(cells: Cells, settled: str | None) -> dict[int, str]:
    """By row, what `undated` gives, or else an ISO date, which may lack its year."""
    named = {row: name for row, cell in cells.filled().items() if (name := undated(cell))}
    rows = [
        [None if at == cells.index and row in named else cell for at, cell in enumerate(content)]
        for row, content in enumerate(cells.sheet.rows)
    ]
    return named | read_dates(Cells(cells.sheet.model_copy(update={"rows": rows}), cells.index), settled)


def in_year(day: str, near: date, written: str = "") -> str:
    """ "--03-04" in the year that brings it nearest, among those that give it the weekday written with it."""
    month, number = int(day[2:4]), int(day[5:])
    years = range(near.year - 4, near.year + 5)
    dates = [date(year, month, number) for year in years if (month, number) != (2, 29) or year % 4 == 0]
    stated = weekdays_in("".join(re.findall(r"^[^\W\d]{3,}", written)))
    return min(dates, key=lambda each: (each.weekday() not in stated, abs(each - near))).isoformat()


def apart(sheet: Sheet, index: int) -> tuple[Sheet, Sheet, list[int]]:
    """The sheet with only the days in this column, the sheet with only the times, and the days of a "+1"."""
    parts = [day_and_time(as_text(row[index])) for row in sheet.rows]
    days, times = (
        [
            [*row[:index], part[side] or None, *row[index + 1 :]]
            for row, part in zip(sheet.rows, parts, strict=True)
        ]
        for side in (0, 1)
    )
    return (
        sheet.model_copy(update={"rows": days}),
        sheet.model_copy(update={"rows": times}),
        [p[2] for p in parts],
    )


def day_and_time(text: str) -> tuple[str, str, int]:
    """Either may be "". Last come the days to add, as in "06:10+1"."""
    text = " ".join(text.lower().split())
    if not has_value(text) or len(text) > 60:
        return "", text, 0
    if serial := _SERIAL.fullmatch(text):
        return serial[1], clock(min(float(f"0.{serial[2]}") * DAY, DAY - 1)) if serial[2] else "", 0
    if split_date(text)[0]:
        return *split_date(text), 0
    if later := _LATER.fullmatch(text):
        return "", later[1], int(later[2])
    if (timed := _TIMED.fullmatch(text)) and is_day(timed[1]) and not timed[1].isdigit():
        return timed[1], timed[2], 0
    plain = parse_clock(text) is not None or re.fullmatch(r"[\d.,]{1,7}", text)
    return (text, "", 0) if not plain and is_day(text) else ("", text, 0)


def headed(headers: list[str]) -> list[str]:
    """Days across a grid. The order of day and month is the one that fits all, or runs day by day."""
    readings = [parse_date(header) for header in headers]
    runs = [
        [each[order] for each in readings] for order in readings[0] if all(order in each for each in readings)
    ]
    if len(runs) == 2 and len(headers) > 2:
        runs = [run for run in runs if len({day[-5:-3] for day in run}) <= 1 + len(run) // 7] or runs
    if len(runs) != 1:
        return headers
    return [day if day[0] != "-" else f"{day[5:]} {MONTHS[int(day[2:4]) - 1]}" for day in runs[0]]
