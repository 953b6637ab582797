"""Lays a problem out in arrays. A frozen task becomes a pinned one that nothing can hold up."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import get_args

import numpy as np

from ontology.classes.scheduling.links import ranked
from ontology.classes.scheduling.problem import Goal, Link, SchedulingProblem, Span
from ontology.classes.scheduling.times import merged
from solvers.scheduling import report
from solvers.scheduling.engine.arrays import FROM_START, NEVER, NONE, TO_END, Ints, Shop
from solvers.scheduling.timetable import Timetable

GOALS: tuple[Goal, ...] = get_args(Goal)


class Impossible(Exception):
    """Some task cannot be done, whatever the others do."""


@dataclass(frozen=True)
class Mode:
    machine: str
    duration: int
    occupies: bool
    windows: list[Span] | None = None
    last: int | None = None
    """Its resources are gone after this moment."""


def _array(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)


def _firsts(counts: Iterable[int]) -> Ints:
    return _array(accumulate(counts, initial=0))


class Layout:
    """Raises Impossible."""

    def __init__(self, problem: SchedulingProblem) -> None:
        self.problem, self.timetable = problem, Timetable(problem)
        self._kept = {at: self.timetable.kept(at) for at in problem.frozen}
        limited = [each for each in problem.resources.values() if each.capacity is not None]
        self._machines = {name: at for at, name in enumerate(each.name for each in limited if each.machine)}
        self._pools = {name: at for at, name in enumerate(each.name for each in limited if not each.machine)}
        self._by_task = self._modes()
        self.modes = [mode for modes in self._by_task for mode in modes]
        self._calendars: dict[int, tuple[int, list[Span]]] = {}
        self.scale = 1 if all(due.weight == int(due.weight) for due in problem.dues) else 100
        past = sum(minutes for *_, minutes in report.changeovers(problem, self._kept))
        self._shifts = {"makespan": problem.origin, "changeover": -past}
        self.overloaded: list[str] = []
        """Pools of which the work under way needs more than is there."""
        self.shop = self._shop()

    def figure(self, goal: Goal, cost: float) -> float:
        """In the user's units."""
        return (cost - self._shifts.get(goal, 0)) / (self.scale if goal == "lateness" else 1)

    def _modes(self) -> list[list[Mode]]:
        problem, found = self.problem, []
        allowed = [dict(task.modes) for task in problem.tasks]
        for each in problem.of_kind("on", "not_on"):
            for at in each.tasks:
                allowed[at] = {
                    m: d for m, d in allowed[at].items() if (m in each.resources) == (each.kind == "on")
                }
        lasts = {queue[-1] for queue in report.queues(problem, self._kept).values()}
        for at, modes in enumerate(allowed):
            if slot := self._kept.get(at):
                found.append([Mode(slot.machine, max(slot.end, 0) - max(slot.start, 0), at in lasts)])
            else:
                found.append([mode for each in modes.items() if (mode := self._mode(at, *each))])
        if not all(found):
            raise Impossible
        return found

    def _mode(self, task: int, machine: str, duration: int) -> Mode | None:
        if not duration:
            return Mode(machine, 0, False)
        problem, held = self.problem, self.timetable.held(task, machine)
        last, stretch = self.timetable.last_moment(held), duration if task in problem.unbroken else 1
        sizes = (
            (problem.resources[pool].capacity, amount) for pool, amount in problem.tasks[task].needs.items()
        )
        if any(size is not None and size < amount for size, amount in sizes):
            return None
        if self.timetable.longest_stretch(held) < stretch or (
            last is not None and last < problem.now + duration
        ):
            return None
        return Mode(machine, duration, True, self.timetable.windows(held), last)

    def _calendar(self, windows: list[Span] | None) -> int:
        if windows is None:
            return NONE
        return self._calendars.setdefault(id(windows), (len(self._calendars), windows))[0]

    def _shop(self) -> Shop:
        problem, tasks = self.problem, self.problem.tasks
        links = [link for link in problem.links if link.second not in self._kept]
        needs = [
            [(self._pools[pool], amount) for pool, amount in task.needs.items() if pool in self._pools]
            * (at not in self._kept)
            for at, task in enumerate(tasks)
        ]
        families = {name: at for at, name in enumerate(dict.fromkeys(task.family for task in tasks))}
        calendar = _array(self._calendar(mode.windows) for mode in self.modes)
        changing = bool(problem.changeovers)
        own = _array(
            self._calendar(self.timetable.windows((m,)) if changing else None) for m in self._machines
        )
        job, due, weight = self._groups()
        release, deadline, pin = self._limits()
        machine_table, changeovers = self._changeovers(families)
        return Shop(
            _firsts(map(len, self._by_task)),
            _array(self._machines.get(mode.machine, NONE) if mode.occupies else NONE for mode in self.modes),
            _array(mode.duration for mode in self.modes),
            calendar,
            _array(at not in problem.unbroken for at in range(len(tasks))),
            _array(families[task.family] for task in tasks),
            job,
            release,
            deadline,
            pin,
            *linked(links, len(tasks)),
            _firsts(map(len, needs)),
            _array(pool for each in needs for pool, _ in each),
            _array(amount for each in needs for _, amount in each),
            _array(problem.resources[name].capacity or 0 for name in self._pools),
            self._absences(),
            *self._windows(),
            self.timetable.horizon,
            own,
            machine_table,
            changeovers,
            due,
            weight,
            _array([*map(GOALS.index, problem.goals), NONE, NONE][:3]),
            self._caps(),
            problem.goal != "changeover",
        )

    def _windows(self) -> tuple[Ints, Ints, Ints, Ints]:
        endless = (self.timetable.horizon + 1, 4 * NEVER)
        each = [np.array([*windows, endless], np.int64) for _, windows in self._calendars.values()]
        worked = [np.cumsum(spans[:, 1] - spans[:, 0]) - (spans[:, 1] - spans[:, 0]) for spans in each]
        opens, closes = np.concatenate([np.zeros((0, 2), np.int64), *each]).T.copy()
        return _firsts(map(len, each)), opens, closes, np.concatenate([_array([]), *worked])

    def _limits(self) -> tuple[Ints, Ints, Ints]:
        problem, count = self.problem, len(self.problem.tasks)
        release, deadline, pin = (np.full(count, value, np.int64) for value in (problem.now, NEVER, NONE))
        for each in problem.of_kind("release", "deadline", "pin"):
            for at in each.tasks:
                frozen = problem.frozen.get(at)
                if each.kind == "deadline" and not (frozen and frozen.end is not None):
                    deadline[at] = min(deadline[at], each.time)
                elif each.kind == "release":
                    release[at] = max(release[at], each.time)
                elif each.kind == "pin" and not frozen:
                    if each.time < problem.now or pin[at] not in (NONE, each.time):
                        raise Impossible
                    pin[at] = each.time
        for at, slot in self._kept.items():
            release[at], pin[at] = 0, max(slot.start, 0)
        return release, deadline, pin

    def _groups(self) -> tuple[Ints, Ints, Ints]:
        """Each due date's tasks are a job, and so is what is left of each real job."""
        problem = self.problem
        dated = {task: at for at, due in enumerate(problem.dues) for task in due.tasks}
        rest = dict.fromkeys(task.job for at, task in enumerate(problem.tasks) if at not in dated)
        numbers = {job: at for at, job in enumerate(rest, len(problem.dues))}
        return (
            _array(dated[at] if at in dated else numbers[task.job] for at, task in enumerate(problem.tasks)),
            _array([*(due.time for due in problem.dues), *[NEVER] * len(rest)]),
            _array([*(round(due.weight * self.scale) for due in problem.dues), *[0] * len(rest)]),
        )

    def _changeovers(self, families: dict[str, int]) -> tuple[Ints, np.typing.NDArray[np.int32]]:
        """Machines with no entries of their own share a table."""
        entries, resources = self.problem.changeovers, self.problem.resources
        particular = {machine for machine, _, _ in entries}
        owners = [
            resources[m].original if resources[m].original in particular else "" for m in self._machines
        ]
        tables = [owner for owner in dict.fromkeys(owners) if owner in particular]
        found = np.zeros((len(tables), *[len(families) * bool(tables)] * 2), np.int32)
        every = slice(None)
        for table, owner in zip(found, tables, strict=True):
            mine = [
                key for key in entries if key[0] in ("", owner) and all(f in families for f in key[1:] if f)
            ]
            alike = np.zeros(len(families), np.int32)
            for key in sorted(mine, key=lambda key: (bool(key[2]), bool(key[1]), bool(key[0]))):
                table[families[key[1]] if key[1] else every, families[key[2]] if key[2] else every] = entries[
                    key
                ]
                if key[1] == key[2] != "":
                    alike[families[key[1]]] = entries[key]
            np.fill_diagonal(table, alike)
        return _array(tables.index(owner) if owner in tables else NONE for owner in owners), found

    def _absences(self) -> Ints:
        """What is away, and what the work under way holds, but never more than there is."""
        problem, rows = self.problem, []
        changes: dict[str, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        taken = [
            (p, a.time, a.until or 0, int(a.amount)) for a in problem.of_kind("away") for p in a.resources
        ]
        busy = [
            (p, s.start, s.end, n) for at, s in self._kept.items() for p, n in problem.tasks[at].needs.items()
        ]
        for pool, start, end, amount in taken + busy:
            if pool in self._pools and end > problem.now:
                changes[pool][max(start, problem.now)] += amount
                changes[pool][end] -= amount
        for pool, steps in changes.items():
            capacity, used = problem.resources[pool].capacity or 0, 0
            working = merged((start, end) for name, start, end, _ in busy if name == pool)
            for start, end in pairwise(sorted(steps)):
                used += steps[start]
                rows += [(self._pools[pool], start, end, min(used, capacity))] * (used > 0)
                if used > capacity and working and start < working[-1][1] and pool not in self.overloaded:
                    self.overloaded.append(pool)
        return np.array(rows, np.int64).reshape(-1, 4)

    def _caps(self) -> Ints:
        caps = np.full(len(GOALS), 2**62, np.int64)
        for each in self.problem.of_kind("cap"):
            at, goal = next(pair for pair in enumerate(GOALS) if pair[1] == each.subject[0])
            most = each.amount * (self.scale if goal == "lateness" else 1) + self._shifts.get(goal, 0)
            caps[at] = min(caps[at], math.floor(most + 1e-6))
        return caps


def linked(links: Sequence[Link], tasks: int) -> tuple[Ints, Ints, Ints, Ints, Ints]:
    """The fields of a shop from `ranked` to `link_kind`."""
    ordered = sorted(links, key=lambda link: link.second)
    return (
        _array(ranked(links, [""] * tasks)),
        _firsts(np.bincount(_array(link.second for link in links), minlength=tasks).tolist()),
        _array(link.first for link in ordered),
        _array(link.lag for link in ordered),
        _array(FROM_START * link.from_start + TO_END * link.to_end for link in ordered),
    )
