"""The lane that runs the tabu search."""

import math
from itertools import combinations

import numpy as np

from solvers.scheduling.engine import tabu
from solvers.scheduling.engine.arrays import (
    MAKESPAN,
    NEVER,
    NONE,
    Ints,
    Schedule,
    Shop,
    ints,
    owners,
)
from solvers.scheduling.engine.bounds import Bounds
from solvers.scheduling.engine.lanes import LONGEST_STEP, TABU_RATE, Lane

LARGEST_ELITE, LEAST_STEPS = 10, 400
TOO_NEAR = 0.3
"""At first, as a share of the distance between unrelated orders."""
Member = tuple[int, Ints, Ints]
"""A makespan, an order of all the tasks, and the mode of each."""


class Climber(Lane):
    """Tabu search from a few elite orders, and then from points between two of them.

    A new order that is too like an old one competes only with that one. What counts as too like shrinks to
    nothing as time runs out, as in Constantino and Segura (2022).
    """

    def __init__(self, shop: Shop, bounds: Bounds, seed: int, seconds: float) -> None:
        super().__init__(shop, bounds, seed, seconds)
        self._graph, tasks = _graph(shop, seed), len(shop.job)
        self._floor = int(bounds.goals[MAKESPAN] - shop.release[0]) if is_pure(shop) else 0
        self._work = int(min(TABU_RATE * min(LONGEST_STEP, seconds / LEAST_STEPS), 40_000 * (tasks + 200)))
        self._size = max(min(LARGEST_ELITE, int(math.sqrt(seconds * TABU_RATE / 2e5 / tasks))), 2)
        self._elite: list[Member] = []
        self._child: Member | None = None
        self._spread, self._record = 0.0, NEVER

    @property
    def spent(self) -> float:
        return super().spent + float(self._graph.notes[tabu.WORK] / TABU_RATE)

    def adopt(self, schedule: Schedule) -> None:
        if schedule.rank < self.best.rank:
            self._child = self._order_of(schedule)
        self._offer(schedule)

    def step(self, progress: float) -> None:
        """A child is searched for as long as each step improves it."""
        before, order, mode = self._child or self._conceived()
        makespan = tabu.improve(self._graph, order, mode, self._floor, self._work + 1)
        self._child = makespan, order, mode
        if makespan <= self._record:
            self._record = makespan
            self._offer(self.built(np.argsort(order), mode))
        if makespan >= before:
            self._join(self._child, progress)
            self._child = None

    def _order_of(self, schedule: Schedule) -> Member:
        return NEVER, np.lexsort((np.argsort(self.shop.ranked), schedule.start)), schedule.mode.copy()

    def _conceived(self) -> Member:
        if len(self._elite) < self._size:
            return self._order_of(self.built(self._priorities(len(self._elite) and 20 + len(self._elite))))
        mother, father = (self._elite[at] for at in self.random.choice(len(self._elite), 2, replace=False))
        share = self.random.uniform(0.3, 0.7)
        places = share * self._times(mother) + (1 - share) * self._times(father)
        mode = np.where(self.random.random(len(places)) < share, mother[2], father[2])
        return NEVER, np.lexsort((np.argsort(self.shop.ranked), places)), mode

    def _times(self, member: Member) -> Ints:
        """Each task's start, taken midway between its earliest and its latest."""
        graph = self._graph
        tabu.improve(graph, member[1], member[2], NEVER, 0)
        return np.asarray((graph.end - graph.length - graph.tail)[:-1])

    def _distance(self, one: Member, other: Member) -> float:
        """How far tasks stand from their places in the other's queues, and how many differ in machine."""
        places = []
        for _, order, mode in (one, other):
            machine = self._graph.machine[mode]
            queued = order[np.argsort(machine[order], kind="stable")]
            places.append(np.argsort(queued) - np.searchsorted(machine[queued], machine))
        return float(np.where(one[2] == other[2], np.abs(places[0] - places[1]), 3).sum())

    def _join(self, child: Member, progress: float) -> None:
        elite = self._elite
        if len(elite) < self._size:
            elite.append(child)
            self._spread = float(
                np.mean([self._distance(*pair) for pair in combinations(elite[-4:], 2)] or [0])
            )
            return
        near = TOO_NEAR * self._spread * max(1 - progress, 0)
        rivals = [at for at, member in enumerate(elite) if self._distance(child, member) <= near]
        if all(child[0] <= elite[at][0] for at in rivals):
            worst = max(rivals or range(len(elite)), key=lambda at: elite[at][0])
            elite[worst] = child if child[0] <= elite[worst][0] else elite[worst]


def is_chained(shop: Shop) -> bool:
    """Whether it is a job shop, were it not for its calendars, lags and dates."""
    single = np.diff(shop.first_link).max() <= 1 and len(set(shop.link_from.tolist())) == len(shop.link_from)
    others = len(shop.need_pool) or len(shop.changeovers) or shop.link_kind.any() or (shop.pin != NONE).any()
    return bool(shop.goals[0] == MAKESPAN and single and not others and (shop.link_lag >= 0).all())


def is_pure(shop: Shop) -> bool:
    dated = len(shop.opens) or np.ptp(shop.release) or shop.deadline.min() < NEVER or shop.caps.min() < NEVER
    return is_chained(shop) and not (dated or shop.link_lag.any())


def _graph(shop: Shop, seed: int) -> tabu.Graph:
    """A mode that occupies no machine gets one of its own."""
    tasks, machine, later = len(shop.job), shop.machine.copy(), owners(shop.first_link)
    idle = machine == NONE
    machine[idle] = len(shop.machine_table) + np.arange(np.count_nonzero(idle))
    job_before, job_after = (np.full(tasks + 1, tasks, np.int64) for _ in range(2))
    job_before[later], job_after[shop.link_from] = shop.link_from, later
    notes = ints(tabu.WORK + 1)
    notes[tabu.RANDOM] = 1 + seed * 104_729 % 2_147_483_646
    blank = {name: ints(tasks + 1) for name in tabu.Graph._fields}
    return tabu.Graph(**blank)._replace(
        first_mode=shop.first_mode,
        machine=machine,
        duration=shop.duration,
        job_before=job_before,
        job_after=job_after,
        first_on=ints(int(machine.max()) + 1),
        order=ints(tasks),
        banned_arcs=ints(2 ** min((tasks * (tasks + 1)).bit_length(), 20)),
        banned_modes=ints(len(machine)),
        notes=notes,
    )
