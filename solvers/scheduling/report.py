"""The plan that gives each task a machine and a start."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise

from ontology.classes.scheduling.frozen import Slot, slots
from ontology.classes.scheduling.problem import Goal, SchedulingProblem
from ontology.classes.scheduling.wording import Wording
from ontology.plan import Plan, Row
from solvers.hooks import Tables
from solvers.scheduling.timetable import Timetable

Slots = Mapping[int, Slot]


def price(problem: SchedulingProblem, tables: Tables) -> Plan:
    given = slots(problem, tables)
    return plan_of(problem, given, Timetable(problem))


def plan_of(problem: SchedulingProblem, given: Slots, timetable: Timetable) -> Plan:
    """Only machines and starts are taken as given, and not even those of frozen tasks."""
    placed = {
        at: timetable.run(at, slot.machine, slot.start) if slot.machine in problem.tasks[at].modes else slot
        for at, slot in given.items()
    } | {at: timetable.kept(at) for at in problem.frozen}
    say, values = Wording(problem), figures(problem, placed)
    return Plan(
        status="solved",
        tables=_tables(problem, placed, say),
        figures={say.key(goal): value for goal, value in values.items()},
        objective=values[problem.goal],
    )


def queues(problem: SchedulingProblem, placed: Slots) -> dict[str, list[int]]:
    """By machine, its tasks in order. One that takes no time is on none."""
    found = defaultdict(list)
    for at in sorted(placed, key=lambda at: placed[at].start):
        if placed[at].machine in problem.resources and placed[at].end > placed[at].start:
            found[placed[at].machine].append(at)
    return found


def changeovers(problem: SchedulingProblem, placed: Slots) -> list[tuple[str, int, int, int]]:
    """Each with its machine, its two tasks and its minutes."""
    return [
        (machine, first, second, minutes)
        for machine, queue in (queues(problem, placed) if problem.changeovers else {}).items()
        for first, second in pairwise(queue)
        if (minutes := problem.changeover(machine, problem.tasks[first].family, problem.tasks[second].family))
    ]


def end_of(tasks: tuple[int, ...] | list[int], placed: Slots) -> int:
    return max((placed[at].end for at in tasks if at in placed), default=0)


def goals_of(problem: SchedulingProblem) -> list[Goal]:
    """Those that a plan has figures for."""
    dated: list[Goal] = ["lateness", "late_jobs"] if problem.dues else []
    changing: list[Goal] = ["changeover"] if problem.changeovers else []
    return list(dict.fromkeys([problem.goal, "makespan", *dated, *changing]))


def figures(problem: SchedulingProblem, placed: Slots) -> dict[Goal, float]:
    late = [(max(end_of(due.tasks, placed) - due.time, 0), due.weight) for due in problem.dues]
    values = {
        "makespan": max(end_of(list(placed), placed) - problem.origin, 0),
        "lateness": round(sum(minutes * weight for minutes, weight in late), 2),
        "late_jobs": sum(minutes > 0 for minutes, _ in late),
        "changeover": sum(minutes for *_, minutes in changeovers(problem, placed)),
    }
    return {goal: values[goal] for goal in goals_of(problem)}


def _tables(problem: SchedulingProblem, placed: Slots, say: Wording) -> Tables:
    tasks, plain = problem.tasks, problem.words.plain
    order = sorted(placed, key=lambda at: (0 if plain else placed[at].start, at))
    titled = any(task.title not in ("", task.label) for task in tasks)
    crewed = any(task.needs for task in tasks)

    def name(text: str) -> int | str | None:
        return int(text) if plain and text.isdecimal() and str(int(text)) == text else text or None

    def which(at: int) -> Row:
        return {"job": name(tasks[at].job), "task": name(tasks[at].label)}

    def row(at: int) -> Row:
        task, slot, frozen = tasks[at], placed[at], problem.frozen.get(at)
        cells = which(at) | ({"description": task.title} if titled else {})
        cells |= {"resource": name(slot.machine or ", ".join(task.needs))}
        cells |= {"start": say.cell(slot.start), "end": say.cell(slot.end)}
        if crewed:
            cells["crew"] = ", ".join(f"{pool} x{amount}" for pool, amount in task.needs.items()) or None
        if problem.frozen:
            cells["state"] = None if not frozen else "under way" if frozen.end is None else "done"
        return cells

    unit = "" if plain else "_min"
    tables: Tables = {
        "tasks": [row(at) for at in order],
        "due": [
            {
                "name": due.name,
                "due": say.cell(due.time),
                "end": say.cell(end),
                f"late{unit}": max(end - due.time, 0),
            }
            for due in sorted(problem.dues, key=lambda due: due.time)
            for end in [end_of(due.tasks, placed)]
        ],
        "changeovers": [
            {
                "resource": name(machine),
                "after": tasks[one].name,
                "before": tasks[other].name,
                f"time{unit}": minutes,
            }
            for machine, one, other, minutes in changeovers(problem, placed)
        ],
        "pauses": [
            which(at) | {"start": say.cell(start), "end": say.cell(end)}
            for at in order
            for start, end in placed[at].pauses
        ],
        "timings": list(problem.timed_rules),
    }
    return {title: rows for title, rows in tables.items() if rows or title == "tasks"}
