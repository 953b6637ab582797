"""The two heuristic searches, each in steps of about a tenth of a second. One thread runs each lane."""

import math
from itertools import combinations

import numpy as np

from ontology.classes.scheduling.problem import Link
from solvers.scheduling.engine import tabu
from solvers.scheduling.engine.arrays import (
    CHANGEOVER,
    COSTS,
    MAKESPAN,
    NEVER,
    NONE,
    WORK,
    Ints,
    Schedule,
    Shop,
    bench_for,
    ints,
    owners,
)
from solvers.scheduling.engine.bounds import Bounds
from solvers.scheduling.engine.breeding import Herd, breed
from solvers.scheduling.engine.layout import linked
from solvers.scheduling.engine.placing import build

BREEDING_RATE, TABU_RATE = 1.5e8, 2.4e8
"""The units of work that each counts in about a second."""
LONGEST_STEP = 0.1
LARGEST_HERD, SMALLEST_HERD = 400, 2
KNOBS = {"herd": 15, "elite": 10, "steps": 400, "near": 0.3}


class Lane:
    """`seconds` is about how long it will run in all."""

    def __init__(self, shop: Shop, bounds: Bounds, seed: int, seconds: float) -> None:
        self.shop, self.bounds, self.seconds = shop, bounds, seconds
        self.bench, self.random = bench_for(shop, seed), np.random.default_rng(seed)
        self.best = self.built(self._priorities(0))

    @property
    def spent(self) -> float:
        return float(self.bench.counters[WORK] / BREEDING_RATE)

    def step(self, progress: float) -> None:
        raise NotImplementedError

    def adopt(self, schedule: Schedule) -> None:
        self._offer(schedule)

    def _offer(self, schedule: Schedule) -> None:
        if schedule.rank < self.best.rank:
            self.best = schedule

    def built(self, key: Ints, mode: Ints | None = None, shop: Shop | None = None) -> Schedule:
        bench = self.bench
        bench.key[:], bench.mode[:] = key, NONE if mode is None else mode
        build(shop or self.shop, bench)
        return Schedule(tuple(bench.cost.tolist()), bench.start.copy(), bench.mode.copy())

    def pinned(self, start: Ints, mode: Ints) -> Schedule:
        """With every task just where it is given. What that breaks counts in its cost."""
        start = np.where(self.shop.pin == NONE, np.maximum(start, 0), self.shop.pin)
        return self.built(start, mode, self.shop._replace(pin=start))

    def tidied(self, start: Ints, mode: Ints) -> Schedule:
        """In the same order with each task as early as it can go, unless that is worse."""
        queued = self.shop._replace(fills_gaps=False)
        found = [
            self.built(start * 256, mode, queued),
            self.built(start * 256, mode),
            self.pinned(start, mode),
        ]
        return min(found, key=lambda each: each.cost)

    def _priorities(self, count: int) -> Ints:
        """Dispatching rules, at first as they are and then with more and more noise."""
        shop, known = self.shop, self.bounds
        span, left = max(known.goals[MAKESPAN] - known.start.min(), 1), known.tail + known.shortest
        limit = shop.deadline if shop.goals[0] == MAKESPAN else np.minimum(shop.due[shop.job], shop.deadline)
        limit = np.where(limit < NEVER, limit, max(limit[limit < NEVER].max(initial=0), 0) + span)
        load = np.bincount(shop.job, known.shortest)[shop.job]
        rules = [
            limit - left,
            limit,
            known.start,
            limit + load,
            load / np.maximum(shop.weight[shop.job], 0.5),
        ]
        if CHANGEOVER in shop.goals:
            families = self.random.permutation(shop.family.max() + 1)[shop.family] / (shop.family.max() + 1)
            rules.insert(0 if shop.goals[0] == CHANGEOVER else 2, span * families)
        key = rules[count % len(rules) if len(shop.due) > 1 else 0].astype(float)
        size = (np.ptp(key) + 1) * self.random.random() * min(count // len(rules) / 4, 1)
        key += size * (self.random.random(len(key)) + self.random.random(len(shop.due))[shop.job]) / 2
        return np.asarray(key * 256, np.int64)


class Breeder(Lane):
    """The herd shrinks as time runs out, so the search is broad at first and deep at last."""

    def __init__(self, shop: Shop, bounds: Bounds, seed: int, seconds: float) -> None:
        super().__init__(shop, bounds, seed, seconds)
        plain = not (
            shop.link_kind.any() or len(shop.opens) or len(shop.changeovers) or (shop.pin != NONE).any()
        )
        self._justify = bool(plain and len(shop.need_pool) and shop.goals[0] == MAKESPAN)
        self._mirror = _mirrored(shop) if self._justify else shop
        children = seconds / self.spent / (3 if self._justify else 1)
        self._size = int(np.clip(children / (KNOBS["herd"] * len(shop.job)), SMALLEST_HERD, LARGEST_HERD))
        self._founders, self._herd = [self.best], Herd(ints(0, 0), ints(0, 0), ints(0, COSTS))

    def adopt(self, schedule: Schedule) -> None:
        if schedule.rank < self.best.rank and len(self._herd.cost):
            worst = self._ranking()[-1]
            for part, values in zip(self._herd, (schedule.start, schedule.mode, schedule.cost), strict=True):
                part[worst] = values
        elif schedule.rank < self.best.rank:
            self._founders.append(schedule)
        self._offer(schedule)

    def _ranking(self) -> Ints:
        return np.lexsort(self._herd.cost.T[::-1])

    def step(self, progress: float) -> None:
        if not len(self._herd.cost):
            self._found()
            return
        size = SMALLEST_HERD + round((self._size - SMALLEST_HERD) * max(1 - progress, 0) ** 2)
        if size < len(self._herd.cost):
            kept = self._ranking()[:size]
            self._herd = Herd(*(part[kept] for part in self._herd))
        span = int(min(np.ptp(self.best.start), self.shop.horizon)) + 1
        work = int(BREEDING_RATE * min(LONGEST_STEP, self.seconds / 200))
        breed(self.shop, self._mirror, self._justify, self.bench, self._herd, span, work + 1)
        top = self._ranking()[0]
        if tuple(self._herd.cost[top, :-1]) < self.best.rank:
            start, mode, cost = (part[top].copy() for part in self._herd)
            self._offer(Schedule(tuple(cost.tolist()), start, mode))

    def _found(self) -> None:
        self._founders.append(self.built(self._priorities(len(self._founders))))
        self._offer(self._founders[-1])
        if len(self._founders) >= max(self._size, 12):
            best = sorted(self._founders, key=lambda each: each.cost)[: self._size]
            self._herd = Herd(
                *(np.array([getattr(e, part) for e in best], np.int64) for part in Herd._fields)
            )


class Climber(Lane):
    """Tabu search from a few elite orders, and then from points between two of them.

    A new order that is too like an old one competes only with that one. What counts as too like shrinks to
    nothing as time runs out, as in Constantino and Segura (2022).
    """

    def __init__(self, shop: Shop, bounds: Bounds, seed: int, seconds: float) -> None:
        super().__init__(shop, bounds, seed, seconds)
        self._graph, tasks = _graph(shop, seed), len(shop.job)
        self._floor = int(bounds.goals[MAKESPAN] - shop.release[0]) if is_pure(shop) else 0
        self._work = int(min(TABU_RATE * min(LONGEST_STEP, seconds / KNOBS["steps"]), 40_000 * (tasks + 200)))
        self._size = max(min(KNOBS["elite"], int(math.sqrt(seconds * TABU_RATE / 2e5 / tasks))), 2)
        self._elite: list[tuple[int, Ints, Ints]] = []
        self._child: tuple[int, Ints, Ints] | None = None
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

    def _order_of(self, schedule: Schedule) -> tuple[int, Ints, Ints]:
        return NEVER, np.lexsort((np.argsort(self.shop.ranked), schedule.start)), schedule.mode.copy()

    def _conceived(self) -> tuple[int, Ints, Ints]:
        if len(self._elite) < self._size:
            return self._order_of(self.built(self._priorities(len(self._elite) and 20 + len(self._elite))))
        mother, father = (self._elite[at] for at in self.random.choice(len(self._elite), 2, replace=False))
        share = self.random.uniform(0.3, 0.7)
        places = share * self._times(mother) + (1 - share) * self._times(father)
        mode = np.where(self.random.random(len(places)) < share, mother[2], father[2])
        return NEVER, np.lexsort((np.argsort(self.shop.ranked), places)), mode

    def _times(self, member: tuple[int, Ints, Ints]) -> Ints:
        """Each task's start, taken midway between its earliest and its latest."""
        graph = self._graph
        tabu.improve(graph, member[1], member[2], NEVER, 0)
        return np.asarray((graph.end - graph.length - graph.tail)[:-1])

    def _distance(self, one: tuple[int, Ints, Ints], other: tuple[int, Ints, Ints]) -> float:
        """How far tasks stand from their places in the other's queues, and how many differ in machine."""
        places = []
        for _, order, mode in (one, other):
            machine = self._graph.machine[mode]
            queued = order[np.argsort(machine[order], kind="stable")]
            places.append(np.argsort(queued) - np.searchsorted(machine[queued], machine))
        return float(np.where(one[2] == other[2], np.abs(places[0] - places[1]), 3).sum())

    def _join(self, child: tuple[int, Ints, Ints], progress: float) -> None:
        elite = self._elite
        if len(elite) < self._size:
            elite.append(child)
            self._spread = float(
                np.mean([self._distance(*pair) for pair in combinations(elite[-4:], 2)] or [0])
            )
            return
        near = KNOBS["near"] * self._spread * max(1 - progress, 0)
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


def _mirrored(shop: Shop) -> Shop:
    ends = zip(owners(shop.first_link).tolist(), shop.link_from.tolist(), shop.link_lag.tolist(), strict=True)
    names = ("ranked", "first_link", "link_from", "link_lag", "link_kind")
    links = dict(zip(names, linked([Link(*each) for each in ends], len(shop.job)), strict=True))
    return shop._replace(release=ints(len(shop.job)), absences=ints(0, 4), **links)  # type: ignore[arg-type]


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
