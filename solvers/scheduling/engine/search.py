"""Two threads: one always searches, and the other takes turns at searching and at CP-SAT.

They meet after each stage to share the best schedule. Without a time limit a stage is an amount of work,
so the result is the same on any number of cores.
"""

import math
import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np

from ontology.classes.scheduling.frozen import Slot
from ontology.classes.scheduling.problem import WEEK
from ontology.instance import Config
from ontology.phrasing import DAY
from solvers import progress
from solvers.discrete import sat
from solvers.scheduling.engine import exact
from solvers.scheduling.engine.arrays import MAKESPAN, NONE, Schedule, bench_for
from solvers.scheduling.engine.bounds import bounds
from solvers.scheduling.engine.breeder import Breeder
from solvers.scheduling.engine.climber import Climber, is_chained, is_pure
from solvers.scheduling.engine.lanes import Lane
from solvers.scheduling.engine.layout import Layout

EXACT_WORK = 0.4
"""CP-SAT's deterministic seconds in one of ours."""


@dataclass(frozen=True)
class Stage:
    until: float
    """The share of the whole effort that is used by its end."""
    exact: bool = False


JOB_SHOP = (Stage(0.04), Stage(0.2, exact=True), Stage(0.6), Stage(0.85), Stage(1, exact=True))
ANY_OTHER = (Stage(0.03), Stage(0.35, exact=True), Stage(0.75), Stage(1, exact=True))


def usual_seconds(tasks: int) -> float:
    return min(4 + tasks / 100, 20)


class Search:
    def __init__(self, layout: Layout, config: Config, clock: sat.Search) -> None:
        self.layout, self.shop, self.clock = layout, layout.shop, clock
        shop, self._timed = self.shop, bool(config.time_limit)
        self._seconds = config.time_limit or config.effort * usual_seconds(len(shop.job))
        self._bounds = bounds(shop, bench_for(shop, 0))
        self.floors = [self._bounds.goals[goal] for goal in shop.goals if goal != NONE]
        """By level, what no schedule can beat while the goals before it are at their best."""
        self.impossible = self._bounds.impossible
        kinds = (Climber if is_pure(shop) else Breeder, Climber if is_chained(shop) else Breeder)
        self._lanes = [
            kind(shop, self._bounds, 2 * config.seed + at, self._seconds) for at, kind in enumerate(kinds)
        ]
        self.best = self._lanes[0].best
        self._over = threading.Event()

    def start_from(self, given: Mapping[int, Slot]) -> None:
        """Tasks that it lacks go as early as they can, on any machine."""
        shop, lane = self.shop, self._lanes[0]
        start, mode = self._bounds.start.copy(), np.full(len(shop.job), NONE, np.int64)
        for task, slot in given.items():
            modes = range(shop.first_mode[task], shop.first_mode[task + 1])
            start[task] = min(slot.start, shop.horizon)
            mode[task] = next((at for at in modes if self.layout.modes[at].machine == slot.machine), NONE)
        # Where it is no worse it leads, so that a plan changes only for a reason.
        if (carried := lane.tidied(start, mode)).rank <= self.best.rank:
            self.best = carried
        for lane in self._lanes:
            lane.adopt(carried)

    def settled(self, schedule: Schedule) -> int:
        """How many of the goals, in their order, are proved to be at their best."""
        met = [
            schedule.valid and cost <= floor
            for cost, floor in zip(schedule.cost[1:], self.floors, strict=False)
        ]
        return [*met, False].index(False)

    def run(self) -> None:
        done = 0.0
        with ThreadPoolExecutor(1) as helper:
            for stage in JOB_SHOP if is_pure(self.shop) else ANY_OTHER:
                self._tell(self.best)
                if (
                    self.impossible
                    or self.settled(self.best) == len(self.floors)
                    or not self.clock.can_go_on()
                ):
                    return
                proving = stage.exact and self._fits()
                beside = helper.submit(self._drive, self._lanes[0], done, stage.until)
                try:
                    finished = self._second_thread(done, stage.until, proving)
                except BaseException:
                    self._over.set()
                    raise
                beside.result()
                if finished and not self._timed:
                    return  # the other thread was cut short, at a point that would not repeat
                self._share()
                if proving and self.settled(self.best):
                    return
                done = stage.until
        self.clock.can_go_on()  # which notes whether the backstop fired

    def any_plan(self, work: float) -> float:
        """Looks on one thread for a valid schedule, or a proof that there is none. Returns its work."""
        lane, before = self._lanes[0], self.clock.work_left
        while not (self.impossible or lane.best.valid) and lane.spent < work / 20:
            lane.step(0.5)
        self._share()
        if not (self.impossible or self.best.valid) and self._fits():
            self._prove(work, stop_after_first_solution=True)
        return lane.spent + (before - self.clock.work_left) / EXACT_WORK

    def _second_thread(self, done: float, until: float, proving: bool) -> bool:
        """Whether it has ended the search with a proof."""
        if not proving:
            self._drive(self._lanes[1], done, until)
            return False
        while self._prove(self._left(done, until)) and self._left(done, until) > 0:
            if self.impossible or self.settled(self.best) == len(self.floors):
                self._over.set()
                return True
        return False

    def _left(self, done: float, until: float) -> float:
        if self._timed:
            return self.clock.seconds_left - (1 - until) * self._seconds
        return (until - done) * self._seconds

    def _share(self) -> None:
        self.best = min([self.best, *(lane.best for lane in self._lanes)], key=lambda each: each.rank)
        for lane in self._lanes:
            lane.adopt(self.best)

    def _drive(self, lane: Lane, done: float, until: float) -> None:
        began, floors = lane.spent, tuple(self.floors)
        while not (self._over.is_set() or progress.stopping()) and self.clock.seconds_left:
            used = done + (lane.spent - began) / self._seconds
            if (used := 1 - self.clock.seconds_left / self._seconds if self._timed else used) >= until:
                return
            lane.step(used)
            self._tell(lane.best)
            if lane.best.rank[: 1 + len(floors)] <= (0, *floors):
                if self._timed:
                    self._over.set()
                return

    def _tell(self, schedule: Schedule) -> None:
        problem = self.layout.problem
        if schedule.valid:
            unit = "" if problem.words.plain or problem.goal == "late_jobs" else "min"
            progress.improved(self.layout.figure(problem.goal, schedule.cost[1]), unit, schedule.rank)

    def _reach(self) -> int:
        shop, last = self.shop, self.layout.timetable.last_event
        if self.best.valid and shop.goals[0] == MAKESPAN:
            return self.best.cost[1]
        begun = self.best.start[self.best.start <= shop.horizon]
        end = int(max(begun.max(initial=0), self._bounds.end.max()))
        end += (end - self.layout.problem.now) // 4 + DAY
        return min(end if self.best.valid else max(end, min(last, end + 4 * WEEK)), shop.horizon)

    def _fits(self) -> bool:
        return exact.size(self.shop, self._reach()) <= exact.LARGEST

    def _prove(self, seconds: float, **parameters: Any) -> bool:
        """One run, at the first goal that is not settled. Whether it settled that, or the whole question."""
        level, best = self.settled(self.best), self.best
        latest = best.cost[1] if best.valid and self.shop.goals[0] == MAKESPAN else None
        model = exact.Exact(self.layout, self._bounds, self._reach(), latest)
        model.aim(level, best)
        if self._timed:
            parameters["max_time_in_seconds"] = max(min(seconds, self.clock.seconds_left), 0.01)
        work = None if self._timed else seconds * EXACT_WORK
        outcome = self.clock.run(model.model, most_work=work, num_workers=1, **parameters)
        if outcome.values is None:
            self.impossible = outcome.proved and not best.valid
            return self.impossible
        self.floors[level] = max(self.floors[level], math.ceil((outcome.bound or 0) - 1e-6))
        found = self._lanes[1].tidied(*model.read(outcome.values))
        self.best = min(best, found, key=lambda each: each.rank)
        self._tell(self.best)
        return self.settled(self.best) > level
