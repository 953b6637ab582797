"""The plan's first day, the present moment, and the working week."""

import math
from collections.abc import Iterable, Sequence
from copy import copy

from ontology.classes.scheduling.problem import WEEK, Span, Week
from ontology.classes.shared import values
from ontology.classes.shared.days import RELATIVE, Calendar, days_in
from ontology.classes.shared.names import labels
from ontology.errors import InputError
from ontology.instance import Instance, Rule, Table
from ontology.phrasing import CLOCK, DAY, clock
from ontology.plan import Row
from ontology.tables.clock import parse_clock
from ontology.tables.days import day_and_time, weekdays_in

LONGEST = 3660 * DAY
"""Of a task, a lag or the whole plan."""
Shift = tuple[float | None, float | None, str]
"""A start, an end and days of the week. What it lacks comes from the parameters."""


def text(instance: Instance, name: str) -> str:
    return str(instance.parameters[name].value) if name in instance.parameters else ""


def merged(spans: Iterable[Span]) -> list[Span]:
    found: list[Span] = []
    for start, end in sorted(spans):
        if found and start <= found[-1][1]:
            found[-1] = found[-1][0], max(found[-1][1], end)
        elif start < end:
            found.append((start, end))
    return found


def without(spans: Sequence[Span], holes: Iterable[Span]) -> list[Span]:
    """`spans` are in order and apart."""
    found, left = [], merged(holes)[::-1]
    for start, end in spans:
        while left and left[-1][0] < end:
            found += [(start, left[-1][0])] * (start < left[-1][0])
            start = max(start, left[-1][1])
            if start > end:
                break
            left.pop()
        found += [(start, end)] * (start < end)
    return found


class Times:
    def __init__(self, instance: Instance) -> None:
        self._instance, self.plain = instance, bool(values.parameter(instance, "plain"))
        self.calendar = _calendar(instance)
        self.today = 0
        if day := text(instance, "now.day"):
            self.today = self.calendar.day(day, "now.day")
        starts = values.column(instance.tables.get("resources", Table()), "start", CLOCK)
        self.origin = round(
            min((t for t in [*starts, self._clock("hours.start")] if t is not None), default=0)
        )
        now = self._clock("now.time")
        self.replanning = now is not None or self.today > 0
        self.now = max(self.origin, self.today * DAY + round(now or 0))

    def when_said(self, rule: Rule) -> "Times":
        """For a rule that the earlier plan already kept, the present is what it was then."""
        start, then = self._instance.start, copy(self)
        for row in start.tables.get("timings", []) if start else []:
            day, time = row.get("said_on_day"), parse_clock(str(row.get("said_at")))
            same = (row.get("rule"), row.get("text")) == (rule.name, rule.text)
            if same and isinstance(day, int | float) and time is not None:
                then.today = min(int(day) - 1, self.today)
                then.now = min(max(then.today * DAY + round(time), self.origin), self.now)
        return then

    def noted(self, rule: Rule) -> Row:
        """The row that `when_said` reads."""
        then = self.when_said(rule)
        said = {"rule": rule.name, "text": rule.text}
        return {**said, "said_on_day": then.today + 1, "said_at": clock(then.now % DAY)}

    def _clock(self, name: str) -> float | None:
        return values.parameter(self._instance, name, "" if self.plain else CLOCK)

    def length(self, minutes: float, place: str) -> int:
        """Rounded up to a whole minute."""
        if abs(minutes) > LONGEST:
            raise InputError(f"{place}: {minutes:,.0f} is over the longest time, {LONGEST:,} minutes.")
        return math.ceil(round(minutes, 6))

    def column(self, table: Table, name: str, whole_day: bool = False) -> list[int | None]:
        found = values.column(table, name) if self.plain else self.calendar.moments(table, name, whole_day)
        return [None if t is None else self.length(t, table.place(row)) for row, t in enumerate(found)]

    def day(self, said: str, place: str) -> int:
        """A weekday is the next one, counted from today."""
        if said.casefold() in RELATIVE:
            return self.today + RELATIVE.index(said.casefold())
        day = self.calendar.day(said, place)
        return self.today + (day - self.today) % 7 if weekdays_in(said) else day

    def moment(self, said: str, place: str, whole_day: bool = False, after: int | None = None) -> int:
        """A time with no day is today's, or the first that comes `after` another moment."""
        if self.plain:
            if not said.isdigit():
                raise InputError(f'{place}: "{said}" is not a time. This problem counts in whole numbers.')
            return self.length(int(said), place)
        first, _, rest = said.partition(" ")
        day, time, later = (first, rest, 0) if first.casefold() in RELATIVE else day_and_time(said)
        if (minutes := parse_clock(time) if time else DAY * whole_day) is None:
            raise InputError(f'{place}: "{said}" is not a time. Write it as 14:00 or "2027-01-04" 14:00.')
        if not day and after is not None:
            return after + (round(minutes) - after - 1) % DAY + 1
        return self.length(DAY * (later + (self.day(day, place) if day else self.today)) + minutes, place)

    def week(self, shifts: Sequence[Shift] = ((None, None, ""),), place: str = "hours.days") -> Week:
        """A shift that ends at or before its start runs into the next day."""
        spans: list[Span] = []
        for start, end, days in shifts:
            start = start if start is not None else self._clock("hours.start") or 0
            end = end if end is not None else self._clock("hours.end")
            spans += _daily(start, start if end is None else end, self._days(days, place))
        start, end = self._clock("break.start"), self._clock("break.end")
        if (start is None) != (end is None):
            raise InputError("The daily break needs both a start and an end. Give the other, or clear it.")
        rests = [] if start is None or end is None or start == end else _daily(start, end, range(7))
        week = tuple(without(merged(spans), rests))
        return None if week == ((0, WEEK),) else week

    def _days(self, said: str, place: str) -> Sequence[int]:
        if not (said := said or text(self._instance, "hours.days")):
            return range(7)
        if not (named := weekdays_in(said)):
            raise InputError(f'{place}: "{said}" are not days of the week. Write them as Mon-Fri.')
        return [(day - (self.calendar.weekday or 0)) % 7 for day in named]


def _daily(start: float, end: float, days: Iterable[int]) -> list[Span]:
    first, length = round(start), (round(end) - round(start) - 1) % DAY + 1
    spans = [
        (day * DAY + first - back, day * DAY + first + length - back) for day in days for back in (0, WEEK)
    ]
    return [(max(start, 0), min(end, WEEK)) for start, end in spans if end > 0]


def _calendar(instance: Instance) -> Calendar:
    """With no first day given, it is the first that the tables name, or else a Monday."""
    if first := text(instance, "start.day"):
        if (calendar := Calendar.of([first])).weekday is None:
            raise InputError(f'start.day: "{first}" is not a day. Write it as 2027-01-04 or Monday.')
        return calendar
    calendar = Calendar.of(days_in(*instance.tables.values()))
    weekly = text(instance, "hours.days") or any(labels(instance.tables.get("resources", Table()), "days"))
    return calendar if calendar.first or not (weekly or calendar.weekday is not None) else Calendar(weekday=0)
