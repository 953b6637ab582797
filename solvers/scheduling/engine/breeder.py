"""The lane that runs the genetic search."""

import numpy as np

from ontology.classes.scheduling.problem import Link
from solvers.scheduling.engine.arrays import (
    COSTS,
    FROM_START,
    MAKESPAN,
    NEVER,
    NONE,
    TO_END,
    Ints,
    Schedule,
    Shop,
    ints,
    owners,
)
from solvers.scheduling.engine.bounds import Bounds
from solvers.scheduling.engine.breeding import Herd, breed
from solvers.scheduling.engine.lanes import BREEDING_RATE, LONGEST_STEP, Lane
from solvers.scheduling.engine.layout import linked

LARGEST_HERD, SMALLEST_HERD = 400, 2
CHILDREN_PER_TASK = 15
"""That each member of the first herd could have in the time allowed."""


class Breeder(Lane):
    """The herd shrinks as time runs out, so the search is broad at first and deep at last."""

    def __init__(self, shop: Shop, bounds: Bounds, seed: int, seconds: float) -> None:
        super().__init__(shop, bounds, seed, seconds)
        free = not len(shop.changeovers) and shop.deadline.min() == NEVER
        self._justify = bool(free and len(shop.need_pool) and shop.goals[0] == MAKESPAN)
        self._mirror = _mirrored(shop) if self._justify else shop
        children = seconds / self.spent / (3 if self._justify else 1)
        self._size = int(np.clip(children / (CHILDREN_PER_TASK * len(shop.job)), SMALLEST_HERD, LARGEST_HERD))
        self._founders, self._herd = [self.best], Herd(ints(0, 0), ints(0, 0), ints(0, COSTS))

    def adopt(self, schedule: Schedule) -> None:
        if schedule.rank < self.best.rank and len(self._herd.cost):
            worst = self._ranking()[-1]
            self._herd.cost[worst], self._herd.start[worst], self._herd.mode[worst] = schedule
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
        span = min(int(np.ptp(self.best.start)), self.shop.horizon) + 1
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


def _mirrored(shop: Shop) -> Shop:
    """It only suggests an order, so it does without calendars and dates."""
    rows = np.stack([owners(shop.first_link), shop.link_from, shop.link_lag, shop.link_kind], 1).tolist()
    links = [Link(a, b, lag, bool(kind & TO_END), bool(kind & FROM_START)) for a, b, lag, kind in rows]
    ranked, first_link, link_from, link_lag, link_kind = linked(links, len(shop.job))
    return shop._replace(
        ranked=ranked,
        first_link=first_link,
        link_from=link_from,
        link_lag=link_lag,
        link_kind=link_kind,
        calendar=np.full_like(shop.calendar, NONE),
        pin=np.full_like(shop.pin, NONE),
        release=np.zeros_like(shop.release),
        absences=ints(0, 4),
    )
