"""The days of a roster, and how many people each shift needs on each."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ontology.classes.rostering.problem import MOST_DAYS, WEEK, Slot
from ontology.classes.shared.days import Calendar, days_in
from ontology.classes.shared.names import Index, key, labels, plain, unique_names
from ontology.classes.shared.values import column, parameter, whole
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import CLOCK, DAY, clock


class Times(NamedTuple):
    start: float
    end: float
    minutes: int


def horizon(instance: Instance) -> tuple[Calendar, int]:
    """Dates in the cover settle it. Otherwise it is a week, unless `days` says more."""
    named = list(dict.fromkeys(days_in(instance.tables.get("cover", Table()))))
    calendar, first = Calendar.of(named), instance.parameters.get("first_day")
    if first:
        calendar = Calendar.starting(str(first.value), calendar.first, "first_day")
    elif not calendar.first and (not named or any(";" in text for text in named)):
        calendar = Calendar(weekday=0)
    fixed = [calendar.day(text, "The cover") for text in named if text[0].isdigit() or text.startswith("day")]
    said = parameter(instance, "days", "day")
    days = whole(said, "days") if said is not None else max(fixed) + 1 if fixed else WEEK
    if not 0 < days <= MOST_DAYS:
        raise InputError(
            f"The roster would have {days:,} days. Check the dates: it can have 1 to {MOST_DAYS}."
        )
    return replace(calendar, numbered=days > WEEK), days


def shift_index(instance: Instance) -> Index:
    """Without a table of shifts, they are those that the cover names."""
    if table := instance.tables.get("shifts"):
        return Index(unique_names(table), "shift", table.removed)
    names = {key(name): name for name in reversed(cover_shifts(instance.tables.get("cover", Table())))}
    return Index(list(names.values())[::-1], "shift")


def cover_shifts(cover: Table) -> list[str]:
    """A shift with no name is called by its times."""
    times = zip(
        labels(cover, "shift"), column(cover, "start", CLOCK), column(cover, "end", CLOCK), strict=True
    )
    return [
        name or "-".join(clock(each % DAY) for each in ends if each is not None) or "shift"
        for name, *ends in times
    ]


def times(table: Table) -> list[Times | None]:
    """An end that is not after the start is on the next day."""
    found: list[Times | None] = []
    cells = (
        column(table, name, unit)
        for name, unit in (("start", CLOCK), ("end", CLOCK), ("hours", "min"), ("break", "min"))
    )
    for row, (start, end, paid, pause) in enumerate(zip(*cells, strict=True)):
        if start is None or (end is None and not paid):
            found.append(None)
            continue
        end = start + (paid or 0) + (pause or 0) if end is None else end + DAY * (end <= start)
        if (minutes := round(paid or end - start - (pause or 0))) <= 0:
            raise InputError(f"{table.place(row)}: the break is as long as the shift. Correct it.")
        found.append(Times(start, end, minutes))
    return found


def slots(instance: Instance, calendar: Calendar, days: int, shifts: Index) -> list[Slot]:
    """One for each shift on each day, even where nobody is needed, in order of their starts."""
    table, cover = instance.tables.get("shifts", Table()), instance.tables.get("cover", Table())
    usual, own = dict(enumerate(times(table))), times(cover)
    named = (
        [shifts.parts(name) for name in cover_shifts(cover)]
        if "shift" in cover.columns or not table
        else [shifts.names] * len(cover)
    )
    rows = [[shifts.at(name, cover.place(row)) for name in names] for row, names in enumerate(named)]
    for row, each in enumerate(rows):
        usual |= {at: own[row] for at in each if not usual.get(at)}
    found = {}
    needed, default = column(table, "needed"), parameter(instance, "shifts.needed")
    for at, name in enumerate(shifts.names):
        if not (hours := usual.get(at)):
            raise InputError(f"The shift {name} has no start and end. Add them to its row.")
        count = needed[at] if table and needed[at] is not None else default
        for day in range(days):
            found[day, at] = _slot(
                day, name, hours, {"": whole(count or 0, f"The people for {name}", least=0)}
            )
    for row, day, skill, count in _needs(cover, calendar, days):
        for at in rows[row]:
            needs = found[day, at].needs | {skill: count}
            found[day, at] = (
                _slot(day, shifts.names[at], hours, needs)
                if (hours := own[row])
                else found[day, at].model_copy(update={"needs": needs})
            )
    return sorted(found.values(), key=lambda slot: (slot.day, slot.start))


def _slot(day: int, name: str, hours: Times, needs: dict[str, int]) -> Slot:
    start, end = DAY * day + hours.start, DAY * day + hours.end
    return Slot(day=day, shift=name, start=start, end=end, minutes=hours.minutes, needs=needs)


def _needs(cover: Table, calendar: Calendar, days: int) -> Iterator[tuple[int, int, str, int]]:
    """A row for fewer days comes later, and so replaces one for more."""
    named = [
        calendar.days(text or "daily", days, cover.place(row))
        for row, text in enumerate(labels(cover, "day"))
    ]
    counts, skills = column(cover, "needed"), labels(cover, "skill")
    dated = [text[:1].isdigit() for text in labels(cover, "day")]
    for row in sorted(range(len(cover)), key=lambda row: (-len(named[row]), dated[row])):
        count = whole(1 if (cell := counts[row]) is None else cell, f'{cover.place(row)}, "needed"', least=0)
        yield from ((row, day, plain(skills[row]), count) for day in named[row])


def things(instance: Instance) -> dict[str, list[str]]:
    """Shifts that only the cover names."""
    if instance.tables.get("shifts"):
        return {}
    return {
        "shifts": list(dict.fromkeys(filter(None, labels(instance.tables.get("cover", Table()), "shift"))))
    }
