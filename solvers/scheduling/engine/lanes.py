"""What the two heuristic searches share. One thread runs each lane, in steps of a tenth of a second."""

from abc import ABC, abstractmethod

import numpy as np

from solvers.scheduling.engine.arrays import (
    CHANGEOVER,
    MAKESPAN,
    NEVER,
    NONE,
    WORK,
    Ints,
    Schedule,
    Shop,
    bench_for,
)
from solvers.scheduling.engine.bounds import Bounds
from solvers.scheduling.engine.placing import build

BREEDING_RATE, TABU_RATE = 1.5e8, 2.4e8
"""The units of work that each counts in about a second."""
LONGEST_STEP = 0.1


class Lane(ABC):
    """`seconds` is about how long it will run in all."""

    def __init__(self, shop: Shop, bounds: Bounds, seed: int, seconds: float) -> None:
        self.shop, self.bounds, self.seconds = shop, bounds, seconds
        self.bench, self.random = bench_for(shop, seed), np.random.default_rng(seed)
        self.best = self.built(self._priorities(0))

    @property
    def spent(self) -> float:
        return float(self.bench.counters[WORK] / BREEDING_RATE)

    @abstractmethod
    def step(self, progress: float) -> None:
        """`progress` is the share of the whole effort that is used."""

    @abstractmethod
    def adopt(self, schedule: Schedule) -> None:
        """Search on from a schedule, if it is better than any so far."""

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
