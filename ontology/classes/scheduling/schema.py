"""From an instance to a scheduling problem. What cannot be read is an InputError that names its row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast, get_args

from ontology.classes.scheduling import rules
from ontology.classes.scheduling.conditions import ConditionReader
from ontology.classes.scheduling.frozen import frozen
from ontology.classes.scheduling.links import LinkReader, bridged, ranked
from ontology.classes.scheduling.names import VOCABULARY
from ontology.classes.scheduling.problem import NO_MACHINE, Condition, Goal, SchedulingProblem, Task, Words
from ontology.classes.scheduling.resources import Resources
from ontology.classes.scheduling.rows import Entry, Subjects, entries
from ontology.classes.scheduling.times import Times
from ontology.classes.shared import values
from ontology.classes.shared.names import key, labels, refuse_unknown
from ontology.classes.shared.rules import Condition as Said
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.naming import remedy
from ontology.phrasing import listed

MOST_FAMILIES = 2_000
OVER = {"done", "complete", "completed", "finished", "closed", "teco", "cancelled", "canceled"}
"""In the column `status`."""
_ANY = {"*", "any", "all", "other"}


class Untimed(InputError):
    """Nothing says how long some tasks take."""


def schema(instance: Instance) -> SchedulingProblem:
    refuse_unknown(instance, VOCABULARY)
    found, times, said = entries(instance), Times(instance), rules.read(instance)
    subjects, known = Subjects(found), Resources(instance)
    resources = known.built(times, said)
    waived = {name for rule in rules.of_kind(said, "waive") for name in rule.names[0]}
    links = LinkReader(instance, found, subjects, times).links(said)
    reader = ConditionReader(instance, found, subjects, times, links)
    links = [link for link in links if link.name not in waived]
    ranked(links, [entry.name for entry in found])
    skipped = {
        at for rule in rules.of_kind(said, "skip") for at in subjects.tasks(rule.names[0], rules.place(rule))
    }
    gone = skipped | set(over(instance, found))
    tasks = _retimed(list(_tasks(instance, found, known, times)), said, subjects, times)
    _require_durations([task for at, task in enumerate(tasks) if at not in gone])
    conditions = [
        *reader.timed(),
        *reader.unbroken(),
        *reader.placings(tasks, known),
        *reader.downtime(known),
    ]
    problem = SchedulingProblem(
        tasks=tasks,
        resources=resources,
        links=bridged(links, skipped),
        conditions=[each for each in [*conditions, *_caps(said)] if each.name not in waived],
        dues=reader.dues(),
        changeovers=_changeovers(instance, tasks, known, times),
        week=times.week(),
        origin=times.origin,
        now=times.now,
        frozen={},
        goal="makespan",
        words=Words(times.calendar, times.plain, **instance.nouns),
        timed_rules=tuple(times.noted(r.rule) for r in rules.of_kind(said, *rules.TIMED) if not times.plain),
    )
    problem = _without(problem, gone)
    _require_pools(problem)
    earlier = instance.start.tables if instance.start and times.replanning else {}
    return replace(problem, goal=_goal(instance, problem), frozen=frozen(problem, earlier))


def over(instance: Instance, found: Sequence[Entry]) -> list[int]:
    status = labels(instance.tables.get("tasks", Table()), "status")
    return [at for at, entry in enumerate(found) if status[entry.rows[0]].casefold() in OVER]


def _tasks(instance: Instance, found: list[Entry], known: Resources, times: Times) -> Iterator[Task]:
    """A duration of -1 is one that the row does not give."""
    table, jobs = (instance.tables.get(name, Table()) for name in ("tasks", "jobs"))
    whole, setup, each = (values.column(table, name, "min") for name in ("duration", "setup", "each"))
    quantity, ordered = (values.column(source, "quantity") for source in (table, jobs))
    machines, crews, sizes = (
        labels(table, "machine"),
        labels(table, "crew"),
        values.column(table, "crew_size"),
    )
    own, of_jobs = ([labels(source, name) for name in ("family", "product")] for source in (table, jobs))
    rows = {cell: row for row, cell in enumerate(machines)}
    able = {cell: known.machines(cell, table.place(row)) for cell, row in rows.items()}
    counts: dict[str, float | None] = {}
    for entry in found:
        first, job, modes = entry.rows[0], entry.job_row, dict[str, int]()
        place = table.place(first)
        counts[entry.job] = quantity[first] if quantity[first] is not None else counts.get(entry.job)
        count = counts[entry.job] if job is None or ordered[job] is None else ordered[job]
        for row in entry.rows:
            run, piece = whole[row], each[row]
            if run is None and piece is not None and count is not None:
                run = piece * count
            minutes = -1 if run is None else times.length(run + (setup[row] or 0), table.place(row))
            modes |= dict.fromkeys(able[machines[row]] or [NO_MACHINE], minutes)
        kinds = [
            cell
            for mine, its in zip(own, of_jobs, strict=True)
            for cell in (mine[first], "" if job is None else its[job])
        ]
        family = key(next(filter(None, kinds), entry.job or entry.name))
        needs = known.needs(crews[first], sizes[first], place)
        yield Task(entry.name, entry.job, entry.label, entry.title, modes, needs, family, place)


def _retimed(tasks: list[Task], said: list[Said], subjects: Subjects, times: Times) -> list[Task]:
    for rule in rules.of_kind(said, "takes"):
        place, longer = rules.place(rule), rule.form == "takes longer"
        for name in rule.names[0]:
            at, *others = subjects.tasks([name], place)
            if others:
                names = [tasks[each].name for each in (at, *others)]
                raise InputError(f"{place}: {name} has several tasks. Name one: {listed(names, word='or')}.")
            minutes = times.length(rule.numbers[0], place)
            modes = {machine: max(minutes + old * longer, 0) for machine, old in tasks[at].modes.items()}
            tasks[at] = replace(tasks[at], modes=modes)
    return tasks


def _require_durations(tasks: list[Task]) -> None:
    if not tasks:
        raise InputError("There is no task to plan. Give a table of tasks that are still to be done.")
    if names := [f"{task.name} ({task.place})" for task in tasks if min(task.modes.values()) < 0]:
        raise Untimed(
            f"How long {'does' if len(names) == 1 else 'do'} {listed(names, 3)} take? "
            "Give a duration, or a time per piece and a quantity."
        )


def _require_pools(problem: SchedulingProblem) -> None:
    for each in problem.of_kind("away"):
        for name in (name for name in each.resources if problem.resources[name].machine):
            raise InputError(f"{each.name}: {name} is no crew, so it is down or it is not. Give no count.")


def _caps(said: list[Said]) -> Iterator[Condition]:
    for rule in rules.of_kind(said, "cap"):
        goal = _known_goal(rule.names[0][0], rules.place(rule))
        yield Condition("cap", rule.name, (goal,), amount=rule.numbers[0])


def _known_goal(name: str, place: str) -> Goal:
    if name not in get_args(Goal):
        raise InputError(f'{place}: "{name}" is not a goal. {remedy(name, get_args(Goal))}')
    return cast(Goal, name)


def _goal(instance: Instance, problem: SchedulingProblem) -> Goal:
    if not instance.objective:
        return "lateness" if problem.dues else "makespan"
    if instance.objective.sense != "minimise":
        raise InputError("A schedule's goal can only be minimised. Change its sense.")
    return _known_goal(instance.objective.text, "The objective")


def _changeovers(
    instance: Instance, tasks: list[Task], known: Resources, times: Times
) -> dict[tuple[str, str, str], int]:
    table, usual = (
        instance.tables.get("changeovers", Table()),
        values.parameter(instance, "changeover", "min"),
    )
    found = {("", "", ""): times.length(usual, "changeover")} if usual else {}
    rows: dict[tuple[str, str, str], int] = {}
    columns = (labels(table, name) for name in ("machine", "origin", "destination"))
    for row, (cell, *pair, minutes) in enumerate(
        zip(*columns, values.column(table, "value", "min"), strict=True)
    ):
        place, (first, second) = table.place(row), ("" if key(name) in _ANY else key(name) for name in pair)
        if minutes is None:
            continue
        for machine in [""] if not cell or key(cell) in _ANY else known.machines(cell, place):
            at, length = (machine, first, second), times.length(minutes, place)
            if at in rows and found[at] != length:
                raise InputError(
                    f"{table.place(rows[at])} and {place} give one changeover two times. Remove one."
                )
            found[at], rows[at] = length, row
    if found and len({task.family for task in tasks}) > MOST_FAMILIES:
        raise InputError(
            f"Changeovers are between at most {MOST_FAMILIES:,} families. Group the tasks into fewer."
        )
    return found if any(found.values()) else {}


def _without(problem: SchedulingProblem, gone: set[int]) -> SchedulingProblem:
    kept = {old: new for new, old in enumerate(at for at in range(len(problem.tasks)) if at not in gone)}

    def left(tasks: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(kept[at] for at in tasks if at in kept)

    return replace(
        problem,
        tasks=[problem.tasks[at] for at in kept],
        links=[
            replace(link, first=kept[link.first], second=kept[link.second]) if gone else link
            for link in problem.links
            if link.first in kept and link.second in kept
        ],
        conditions=[
            replace(each, tasks=left(each.tasks))
            for each in problem.conditions
            if left(each.tasks) or each.kind in ("down", "away", "cap")
        ],
        dues=[replace(due, tasks=left(due.tasks)) for due in problem.dues if left(due.tasks)],
    )
