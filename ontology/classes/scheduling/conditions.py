"""The dates and limits that cells and rules set. A rule replaces an earlier word on the same subject."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from ontology.classes.scheduling import rules
from ontology.classes.scheduling.problem import Condition, Due, Link, Task
from ontology.classes.scheduling.resources import Resources
from ontology.classes.scheduling.rows import Entry, Subjects
from ontology.classes.scheduling.times import Times
from ontology.classes.shared import values
from ontology.classes.shared.names import flags, labels
from ontology.classes.shared.rules import Condition as Said
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import DAY, listed

Timed = Literal["release", "deadline", "pin"]
TIMED: tuple[Timed, ...] = ("release", "deadline", "pin")
HEAVIEST = 10_000
_EVERYTHING = {"", "all", "*", "everything", "everyone", "site", "plant", "shop"}


class ConditionReader:
    def __init__(
        self, instance: Instance, found: list[Entry], subjects: Subjects, times: Times, links: list[Link]
    ) -> None:
        self._instance, self._entries, self._subjects, self._times = instance, found, subjects, times
        self._table, self._jobs = (instance.tables.get(name, Table()) for name in ("tasks", "jobs"))
        self._said = rules.read(instance)
        self._routed = {found[link.second].job for link in links if not link.name}

    def _dates(self, column: str) -> Iterator[tuple[str, tuple[int, ...], int]]:
        """Each with its subject and tasks. Where a job's steps have only one date, it is the job's."""
        ends = column in ("due", "deadline")
        own, of_jobs = (self._times.column(table, column, ends) for table in (self._table, self._jobs))
        cells = {at: time for at, e in enumerate(self._entries) if (time := own[e.rows[0]]) is not None}
        for job, tasks in self._subjects.jobs.items():
            given, row = [cells[at] for at in tasks if at in cells], self._entries[tasks[0]].job_row
            whole = len(given) == len(tasks) or (ends and job in self._routed)
            if row is not None and (time := of_jobs[row]) is not None:
                yield job, tuple(tasks), time
            elif len(set(given)) == 1 and whole and column != "pin":
                yield job, tuple(tasks), given[0]
                for at in tasks:
                    cells.pop(at, None)
        yield from ((self._entries[at].name, (at,), time) for at, time in cells.items())

    def timed(self) -> list[Condition]:
        found: dict[tuple[str, tuple[str, ...]], Condition] = {}
        for kind in TIMED:
            for name, tasks, time in self._dates(kind):
                found[kind, (name,)] = Condition(kind, f"{name}.{kind}", (name,), tasks, time=time)
            for rule in rules.of_kind(self._said, kind):
                place, (*named, (when,)) = rules.place(rule), rule.names
                subject = self._subjects.spelt(named[0], place) if named else ()
                tasks = self._subjects.tasks(named[0], place) if named else tuple(range(len(self._entries)))
                time = self._times.when_said(rule.rule).moment(when, place, whole_day=kind == "deadline")
                if kind == "pin":
                    tasks = (
                        min(tasks, key=lambda at: (len(self._entries[at].step), self._entries[at].step)),
                    )
                found[kind, subject] = Condition(kind, rule.name, subject, tasks, time=time)
        idle = {
            key for key, each in found.items() if each.kind == "release" and each.time <= self._times.origin
        }
        return [each for key, each in found.items() if key not in idle]

    def dues(self) -> list[Due]:
        found = {name: Due(name, tasks, time) for name, tasks, time in self._dates("due")}
        for rule in rules.of_kind(self._said, "due"):
            place = rules.place(rule)
            for name in self._subjects.spelt(rule.names[0], place):
                time = self._times.when_said(rule.rule).moment(rule.names[1][0], place, whole_day=True)
                found[name] = Due(name, self._subjects.tasks([name], place), time)
        weights, alone = (
            self._weights(found),
            {due.tasks[0] for n, due in found.items() if n not in self._subjects.jobs},
        )
        return [
            Due(
                name,
                tuple(at for at in due.tasks if name not in self._subjects.jobs or at not in alone),
                due.time,
                weights[name],
            )
            for name, due in found.items()
        ]

    def _weights(self, dues: dict[str, Due]) -> dict[str, float]:
        own, of_jobs = (values.column(table, "weight") for table in (self._table, self._jobs))
        weights = {}
        for name, due in dues.items():
            entries = [self._entries[at] for at in due.tasks]
            given = [
                *(own[e.rows[0]] for e in entries),
                *(of_jobs[e.job_row] for e in entries if e.job_row is not None),
            ]
            weights[name] = next((each for each in given if each is not None), 1)
        for rule in rules.of_kind(self._said, "weighs"):
            for name in self._subjects.spelt(rule.names[0], rules.place(rule)):
                if name not in dues:
                    raise InputError(f"{rules.place(rule)}: {name} has no due date to weigh. Give it one.")
                weights[name] = rule.numbers[0]
        for name in (name for name, weight in weights.items() if not 0 <= weight <= HEAVIEST):
            raise InputError(f"The weight of {name} is {weights[name]:g}. Give one from 0 to {HEAVIEST:,}.")
        return {name: round(weight, 2) for name, weight in weights.items()}

    def unbroken(self) -> list[Condition]:
        usual = values.parameter(self._instance, "pause") != 0
        allowed, barred = (
            flags(self._table, "pause", False),
            [not may for may in flags(self._table, "pause", True)],
        )
        found = [
            Condition("unbroken", f"{entry.name}.pause", (entry.name,), (at,))
            for at, entry in enumerate(self._entries)
            if barred[entry.rows[0]]
        ]
        rest = [at for at, e in enumerate(self._entries) if not (allowed[e.rows[0]] or barred[e.rows[0]])]
        found += [Condition("unbroken", "pause", (), tuple(rest))] * (not usual)
        for rule in rules.of_kind(self._said, "unbroken", "pauses"):
            tasks = self._subjects.tasks(rule.names[0], rules.place(rule))
            found = [replace(c, tasks=tuple(at for at in c.tasks if at not in tasks)) for c in found]
            subject = self._subjects.spelt(rule.names[0], rules.place(rule))
            found += [Condition("unbroken", rule.name, subject, tasks)] * (rule.form == "unbroken")
        return found

    def placings(self, tasks: list[Task], resources: Resources) -> Iterator[Condition]:
        """Of a whole job, "on" speaks only of the tasks that those machines can do."""
        for rule in rules.of_kind(self._said, "on", "not_on"):
            place = rules.place(rule)
            subject, machines = (
                self._subjects.spelt(rule.names[0], place),
                resources.named(rule.names[1], place),
            )
            meant: list[int] = []
            for name in subject:
                own = self._subjects.tasks([name], place)
                able = [at for at in own if tasks[at].modes.keys() & machines]
                if not able and rule.form == "on":
                    raise InputError(f"{place}: {listed(machines, 3, 'or')} cannot do {name}. Name another.")
                meant += able if rule.form == "on" else own
            yield Condition(
                "on" if rule.form == "on" else "not_on", rule.name, subject, tuple(meant), machines
            )

    def downtime(self, resources: Resources) -> Iterator[Condition]:
        table = self._instance.tables.get("downtime", Table())
        starts, ends = self._times.column(table, "start"), self._times.column(table, "end", whole_day=True)
        counts, timed = values.column(table, "count"), values.column(table, "start")
        days, end_days = labels(table, "day"), labels(table, "end.day")
        for row, cell in enumerate(labels(table, "resource")):
            place, start, end = table.place(row), starts[row], ends[row]
            if start is None and days[row]:
                start = DAY * self._times.day(days[row], place)
            if end is None and (start is None or timed[row]):
                raise InputError(f"{place} does not say when the downtime ends. Add that.")
            start = self._times.now if start is None else start
            end = start + DAY if end is None else end
            if not (end_days[row] or self._times.plain or ends[row] is None):
                end = start + (end - start - 1) % DAY + 1
            if end < start and starts[row] is not None:
                raise InputError(f"{place}: the downtime ends before it starts. Correct one of the two.")
            everything = cell.casefold() in _EVERYTHING and resources.index.find(cell) is None
            named = () if everything else resources.named(resources.index.parts(cell), place)
            if everything or named:
                yield _closure(f"downtime {row + 1}", named, start, end, counts[row], place)
        said = rules.of_kind(self._said, "down", "away", "closed")
        for at, rule in enumerate(said):
            named = () if rule.form == "closed on" else resources.named(rule.names[0], rules.place(rule))
            count = rule.numbers[0] if rules.kind(rule) == "away" else None
            # "It broke at 10" has no end until "it is back at 2" follows.
            ends = [
                self._spans(later)[0][1]
                for later in said[at + 1 :]
                if later.form in ("down until", "down for") and later.names[0] == rule.names[0]
            ]
            for start, until in self._spans(rule):
                end = next((each for each in ends if each and each > start), None) if until is None else until
                yield _closure(rule.name, named, start, end, count, rules.place(rule))

    def _spans(self, rule: Said) -> list[tuple[int, int | None]]:
        times, place, said = self._times.when_said(rule.rule), rules.place(rule), rule.form.split()
        if "on" in said:
            return [
                (DAY * day, DAY * (day + 1)) for day in (times.day(name, place) for name in rule.names[-1])
            ]
        start = times.moment(rule.names[1][0], place) if "from" in said else times.now
        if "for" in said:
            if (minutes := rule.numbers[-1]) <= 0:
                raise InputError(f"{place} lasts {minutes:g} min. Give a time above 0.")
            return [(start, start + times.length(minutes, place))]
        if "until" not in said:
            return [(start, None)]
        # With no start of its own, one that is over by now must not come round again tomorrow.
        until = times.moment(rule.names[-1][0], place, after=start if "from" in said else None)
        if until <= start and "from" in said:
            raise InputError(f"{place} ends before it starts. Correct one of the two.")
        return [(min(start, until), until)]


def _closure(
    name: str, resources: tuple[str, ...], start: int, until: int | None, count: float | None, place: str
) -> Condition:
    if count is None or not resources:
        return Condition("down", name, resources=resources, time=start, until=until)
    return Condition(
        "away", name, resources=resources, time=start, until=until, amount=values.whole(count, place, 0)
    )
