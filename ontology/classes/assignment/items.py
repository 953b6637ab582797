"""The items of an instance: what they are, and when they need a place."""

from collections.abc import Iterator

from ontology.classes.assignment.places import Grouped
from ontology.classes.assignment.problem import MOST_ITEMS, Item, Span, Units
from ontology.classes.assignment.sizes import sizes
from ontology.classes.shared.days import Calendar
from ontology.classes.shared.names import after, flags, labels, lists, told_apart, unique_names
from ontology.classes.shared.values import column, parameter, whole
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import CLOCK, DAY
from ontology.tables.cells import has_value

_WEEK = 7


def is_timed(table: Table) -> bool:
    return any(any(labels(table, name)) for name in ("start", "end", "day", "start.day", "end.day"))


def items(table: Table, units: Units) -> list[Item]:
    """One for each row. Their times and places are still to be set."""
    kinds, needs, largest = lists(table, "kinds"), lists(table, "needs"), sizes(table)
    for feature in after("needs.", table.columns):
        for row, wanted in enumerate(flags(table, f"needs.{feature}")):
            needs[row] += [feature] * wanted
    groups, destinations, ranks = labels(table, "group"), labels(table, "destination"), _importance(table)
    loads, weights = column(table, "load", units.load), column(table, "weight")
    known = [weight for weight in weights if weight is not None] or [1]
    usual = round(sum(known) / len(known))
    return [
        Item(
            name=name,
            base=name,
            group=groups[row],
            importance=ranks[row],
            size=largest[row],
            kinds=kinds[row],
            needs=needs[row],
            load=1 if (load := loads[row]) is None else load,
            weight=usual if (weight := weights[row]) is None else weight,
            destination=destinations[row],
        )
        for row, name in enumerate(unique_names(table))
    ]


def _importance(table: Table) -> list[int]:
    """Priority 1 is the highest, and an empty cell is below all."""
    texts = labels(table, "priority")
    for row, text in enumerate(texts):
        if has_value(text) and not text.isdecimal():
            raise InputError(
                f'{table.place(row)}: "{text}" is no priority. Write 1 for the highest, 2, 3 ...'
            )
    levels = [int(text) if has_value(text) else float("inf") for text in texts]
    ranks = {level: rank for rank, level in enumerate(sorted(set(levels), reverse=True), 1)}
    return [ranks[level] for level in levels]


def allow(found: list[Item], table: Table, places: Grouped) -> None:
    for item, text, named in zip(
        found, labels(table, "allowed"), places.column(table, "allowed"), strict=True
    ):
        item.allowed = places.members(named) if has_value(text) else None


def copied(found: list[Item], table: Table) -> list[Item]:
    """A row with a count of 3 is three items."""
    counts = [
        1 if count is None else whole(count, f'{table.place(row)}, "count"', least=0)
        for row, count in enumerate(column(table, "count"))
    ]
    if not 0 < sum(counts) <= MOST_ITEMS:
        raise InputError(f"{table.origin or 'The table'} asks for {sum(counts):,}. Give 1 to {MOST_ITEMS:,}.")
    every = [item for item, count in zip(found, counts, strict=True) for _ in range(count)]
    names = told_apart([item.name for item in every])
    return [item.model_copy(update={"name": name}) for item, name in zip(every, names, strict=True)]


def spans(instance: Instance, calendar: Calendar) -> Iterator[list[Span]]:
    """A missing time is the start or the end of the day, and an end before the start is on the next day."""
    table, usual = instance.tables["items"], parameter(instance, "items.duration", "min")
    starts, ends, lengths = (
        column(table, "start", CLOCK),
        column(table, "end", CLOCK),
        column(table, "duration", "min"),
    )
    delays, overstays = (column(table, name, "min", signed=True) for name in ("delay", "overstay"))
    common, firsts, lasts = (labels(table, name) for name in ("day", "start.day", "end.day"))
    for row, (start, end) in enumerate(zip(starts, ends, strict=True)):
        place, length, named = (
            table.place(row),
            lengths[row] or usual,
            firsts[row] or common[row] or lasts[row],
        )
        days = (
            calendar.days(named, _WEEK, place)
            if ";" in named
            else [calendar.day(named, place) if named else 0]
        )
        if not named and not calendar.first and any(common):
            days = list(range(_WEEK))
        if end is not None or lasts[row]:
            end = (DAY if end is None else end) + DAY * (
                calendar.day(lasts[row], place) - days[0] if lasts[row] else 0
            )
        if start is None:
            start = max(end - length, 0) if length and end is not None else 0
        if end is None:
            end = start + length if length else max(DAY, start + 1)
        end += DAY * (end < start and not lasts[row]) + (overstays[row] or 0)
        if end <= start:
            raise InputError(f"{place}: it ends no later than it starts. Correct one of its times.")
        shifts = [DAY * day + (delays[row] or 0) for day in days]
        yield [(start + shift, end + shift) for shift in shifts]
