"""When each set of resources is open together, and when work that starts then ends."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property

from ontology.classes.scheduling.frozen import Slot
from ontology.classes.scheduling.problem import NO_MACHINE, WEEK, SchedulingProblem, Span, Week
from ontology.classes.scheduling.times import LONGEST, merged, without


class Timetable:
    def __init__(self, problem: SchedulingProblem) -> None:
        self._problem, self._downs = problem, problem.of_kind("down")
        self._weeks: dict[tuple[str, ...], Week] = {}
        self._tiled: dict[Week, list[Span]] = {}
        self._windows: dict[tuple[str, ...], list[Span] | None] = {}

    def held(self, task: int, machine: str) -> tuple[str, ...]:
        return (*[machine] * (machine != NO_MACHINE), *self._problem.tasks[task].needs)

    def week(self, held: tuple[str, ...]) -> Week:
        if held not in self._weeks:
            weeks = [self._problem.resources[name].week for name in held] or [self._problem.week]
            closed = [span for week in weeks if week is not None for span in without([(0, WEEK)], week)]
            self._weeks[held] = tuple(without([(0, WEEK)], closed)) if closed else None
        return self._weeks[held]

    def longest_stretch(self, held: tuple[str, ...]) -> int:
        if (week := self.week(held)) is None:
            return LONGEST
        return max((end - start for start, end in _repeated(week, 2)), default=0)

    def last_moment(self, held: tuple[str, ...]) -> int | None:
        """Where one of them goes down for good."""
        return min((start for start, end in self._closures(held) if end is None), default=None)

    @cached_property
    def last_event(self) -> int:
        problem = self._problem
        dated = problem.of_kind("release", "pin", "down", "away")
        return max([problem.now, *(each.until or each.time for each in dated)])

    @cached_property
    def horizon(self) -> int:
        """Roughly the time to do every task in turn, at half speed, after the last date that matters."""
        problem = self._problem
        weeks = {self.week(self.held(at, m)) for at, task in enumerate(problem.tasks) for m in task.modes}
        least = min((sum(end - start for start, end in week) for week in weeks if week), default=WEEK)
        changeover = max(problem.changeovers.values(), default=0)
        work = sum(max(task.modes.values()) + changeover for task in problem.tasks)
        waits = sum(max(link.lag, 0) for link in problem.links) + WEEK * len(problem.tasks) * (len(weeks) > 1)
        needed = self.last_event + 2 * WEEK + 2 * work * WEEK // least + waits
        return needed if weeks == {None} else min(needed, self.last_event + LONGEST)

    def windows(self, held: tuple[str, ...]) -> list[Span] | None:
        """Up to the horizon. None if they are never closed."""
        if held not in self._windows:
            week, closed = (
                self.week(held),
                [(a, self.horizon if b is None else b) for a, b in self._closures(held)],
            )
            if week is not None and week not in self._tiled:
                self._tiled[week] = without(
                    _repeated(week, self.horizon // WEEK + 1), [(self.horizon, 2**62)]
                )
            regular = [(0, self.horizon)] if week is None else self._tiled[week]
            self._windows[held] = without(regular, closed) if closed else None if week is None else regular
        return self._windows[held]

    def _closures(self, held: tuple[str, ...]) -> Iterable[tuple[int, int | None]]:
        for down in self._downs:
            if not down.resources or any(name in held for name in down.resources):
                yield down.time, down.until

    def run(self, task: int, machine: str, start: int, work: int | None = None) -> Slot:
        """The task from this start, pausing wherever it must."""
        left = self._problem.tasks[task].modes[machine] if work is None else work
        windows, time, pauses = self.windows(self.held(task, machine)) or [], start, []
        for at in range(bisect_right(windows, start, key=lambda span: span[1]), len(windows)):
            if left <= 0:
                break
            opens, closes = max(windows[at][0], time), windows[at][1]
            pauses += [(time, opens)] * (opens > time)
            time = min(closes, opens + left)
            left -= time - opens
        return Slot(machine, start, time + max(left, 0), tuple(pauses))

    def kept(self, task: int) -> Slot:
        """A frozen task. One that is under way does the rest of its work from now."""
        frozen, now = self._problem.frozen[task], self._problem.now
        if frozen.end is not None:
            return Slot(frozen.machine, frozen.start, frozen.end, frozen.pauses)
        done = now - frozen.start - sum(end - start for start, end in frozen.pauses)
        rest = self.run(task, frozen.machine, now, self._problem.tasks[task].modes[frozen.machine] - done)
        return Slot(frozen.machine, frozen.start, rest.end, tuple(merged([*frozen.pauses, *rest.pauses])))


def _repeated(week: tuple[Span, ...], weeks: int) -> list[Span]:
    return merged((start + WEEK * at, end + WEEK * at) for at in range(weeks) for start, end in week)
