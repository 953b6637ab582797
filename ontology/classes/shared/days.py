"""Days and moments as numbers, from the midnight that begins day 0, and as words again."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from ontology.classes.shared.names import labels
from ontology.classes.shared.values import column
from ontology.errors import InputError
from ontology.instance import Table
from ontology.phrasing import CLOCK, DAY, clock
from ontology.tables.clock import parse_clock
from ontology.tables.dates import MONTHS, parse_date
from ontology.tables.days import WEEKDAYS, day_and_time, in_year, undated, weekdays_in

RELATIVE = ("today", "tomorrow")
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_RANGE = re.compile(r"\s+(?:to|until|till|through|[-–])\s+")


@dataclass(frozen=True)
class Calendar:
    """With neither field, days are only counted. "today" is day 0."""

    first: date | None = None
    weekday: int | None = None
    """Of day 0, from Monday as 0."""
    numbered: bool = False
    """Whether undated days go by number even in the first week, since a weekday would name several."""

    @classmethod
    def of(cls, days: Iterable[str]) -> "Calendar":
        """It begins on the earliest date or else on the weekday from which those named span the least."""
        texts = list(dict.fromkeys(days))
        if dates := [_date(text, None, "A day") for text in texts if _ISO.fullmatch(text)]:
            return cls(min(dates), min(dates).weekday())
        named = [day for text in texts for day in weekdays_in(text)]
        return cls(None, min(named, key=lambda a: max((b - a) % 7 for b in named), default=None))

    @classmethod
    def starting(cls, text: str, near: date | None, place: str) -> "Calendar":
        """From a date or a weekday. A date with no year takes the one that brings it nearest."""
        if weekdays := weekdays_in(text):
            return (
                cls(None, weekdays[0])
                if near is None
                else cls.of([str(near + timedelta((weekdays[0] - near.weekday()) % 7))])
            )
        return cls.of([_date(text, near, place).isoformat()])

    def day(self, text: str, place: str) -> int:
        """The first day that the text names. It may lie before day 0. Raises InputError."""
        if (text := text.partition("(")[0].strip()).casefold() in RELATIVE:
            return RELATIVE.index(text.casefold())
        if (name := undated(text)).startswith("day"):
            return int(name.removeprefix("day")) - 1
        found = None if name else _date(text, self.first, place)
        if self.weekday is None:
            raise InputError(f'{place}: "{text}" cannot be placed, as the tables give no dates. Add them.')
        if found and self.first:
            return (found - self.first).days
        return min((each - self.weekday) % 7 for each in ([found.weekday()] if found else weekdays_in(text)))

    def days(self, text: str, count: int, place: str) -> list[int]:
        """Those of the first `count` that it names: "Tuesday", "weekends", "4 Jan to 8 Jan; 11 Jan"."""
        found: set[int] = set()
        for part in filter(str.strip, text.split(";")):
            if len(named := weekdays_in(part)) == len(WEEKDAYS):
                found.update(range(count))
            elif named and self.weekday is not None:
                found.update(day for day in range(count) if self.weekday_of(day) in named)
            else:
                ends = [self.day(end, place) for end in _RANGE.split(part)]
                found.update(range(max(min(ends), 0), min(max(ends) + 1, count)))
        return sorted(found)

    def weekday_of(self, day: int) -> int | None:
        return None if self.weekday is None else (self.weekday + day) % 7

    def name(self, day: int) -> str:
        """In a sentence: "Tue 5 Jan", "Tuesday" or "day 2"."""
        if not self.first:
            weekday = self.weekday_of(day)
            return self.cell(day) + (
                f" ({WEEKDAYS[weekday][:3]})" if self.numbered and weekday is not None else ""
            )
        then = self.first + timedelta(days=day)
        return f"{WEEKDAYS[then.weekday()][:3]} {then.day} {MONTHS[then.month - 1][:3]}"

    def cell(self, day: int) -> str:
        """In a plan's table or a rule. `day` reads it again."""
        if self.first:
            return (self.first + timedelta(days=day)).isoformat()
        weekday = self.weekday_of(day)
        return f"day {day + 1}" if weekday is None or self.numbered or not 0 <= day < 7 else WEEKDAYS[weekday]

    def moment_name(self, minutes: float) -> str:
        day, time = divmod(round(minutes), DAY)
        return clock(minutes) if self.weekday is None else f"{self.name(day)} {clock(time)}"

    def moment_cell(self, minutes: float) -> str:
        """`moment` reads it again."""
        day, time = divmod(round(minutes), DAY)
        return clock(minutes) if self.weekday is None else f"{self.cell(day)} {clock(time)}"

    def moment(self, text: str, place: str) -> float:
        day, time, later = day_and_time(text)
        if (minutes := parse_clock(time) if time or not day else 0) is None:
            raise InputError(f'{place}: "{text}" is not a time. Write it as 14:00 or 2027-01-04 14:00.')
        return DAY * (later + (self.day(day, place) if day else 0)) + minutes

    def moments(self, table: Table, name: str, whole_day: bool = False) -> list[float | None]:
        """A dated clock column. A row's day is in `name`.day, or else in `day`, or else day 0.

        A day with no time stands for its start or, with `whole_day`, its end.
        """
        found: list[float | None] = []
        days = zip(labels(table, f"{name}.day"), labels(table, "day"), strict=True)
        for row, (time, (own, common)) in enumerate(zip(column(table, name, CLOCK), days, strict=True)):
            if time is None and not own:
                found.append(None)
                continue
            day = self.day(own or common, f'{table.place(row)}, "{name}"') if own or common else 0
            found.append(DAY * day + (DAY * whole_day if time is None else time))
        return found


def days_in(*tables: Table) -> list[str]:
    """Every cell of the columns `day` and *.day, for `Calendar.of`."""
    return [
        text
        for table in tables
        for name in table.columns
        if name.rpartition(".")[2] == "day"
        for text in labels(table, name)
        if text
    ]


def _date(text: str, near: date | None, place: str) -> date:
    readings = {text} if re.fullmatch(r"--\d\d-\d\d", text) else set(parse_date(text).values())
    if len(readings) != 1:
        fault = "could be either of two days" if readings else "is not a day"
        raise InputError(f'{place}: "{text}" {fault}. Write it as 2027-01-04, 4 Jan or Monday.')
    (found,) = readings
    return date.fromisoformat(in_year(found, near or date.today(), text) if found[0] == "-" else found)
