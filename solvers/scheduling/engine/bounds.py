"""What no schedule can beat, from each task's earliest times and each resource's load."""

from dataclasses import dataclass

import numpy as np

from solvers.scheduling.engine.arrays import FROM_START, NONE, TO_END, Bench, Ints, Shop, ints, owners
from solvers.scheduling.engine.placing import earliest


@dataclass(frozen=True)
class Bounds:
    start: Ints
    end: Ints
    tail: Ints
    """The least time from a task's end to the end of all."""
    shortest: Ints
    goals: list[int]
    impossible: bool


def bounds(shop: Shop, bench: Bench) -> Bounds:
    shortest = np.minimum.reduceat(shop.duration, shop.first_mode[:-1])
    earliest(shop, bench)
    start, end, tail = bench.start.copy(), bench.end.copy(), _tails(shop, shortest)
    job_end = ints(len(shop.due))
    np.maximum.at(job_end, shop.job, end)
    late = np.maximum(job_end - shop.due, 0)
    makespan = max(int(end.max()), _machines(shop, start, tail, shortest), _pools(shop, start, shortest))
    goals = [makespan, int(late @ shop.weight), int(np.count_nonzero(late)), 0]
    missed = (end > shop.deadline) | ((shop.pin != NONE) & (start > shop.pin))
    impossible = missed.any() or (shop.caps < goals).any() or makespan > shop.deadline.max()
    return Bounds(start, end, tail, shortest, goals, bool(impossible))


def _tails(shop: Shop, shortest: Ints) -> Ints:
    tail, lengths, firsts = [0] * len(shortest), shortest.tolist(), shop.first_link.tolist()
    links = list(zip(shop.link_from.tolist(), shop.link_lag.tolist(), shop.link_kind.tolist(), strict=True))
    for task in shop.ranked[::-1].tolist():
        for other, lag, kind in links[firsts[task] : firsts[task + 1]]:
            if not kind & FROM_START:
                tail[other] = max(tail[other], lag + (0 if kind & TO_END else lengths[task]) + tail[task])
    return np.array(tail, np.int64)


def _machines(shop: Shop, start: Ints, tail: Ints, shortest: Ints) -> int:
    first = shop.first_mode[:-1]
    busy = np.minimum.reduceat(shop.machine, first) != NONE
    if not busy.any():
        return 0
    used = len(np.unique(shop.machine[shop.machine != NONE]))
    bound = start[busy].min() - (-shortest[busy].sum() // used) + tail[busy].min()
    only = np.where(np.diff(shop.first_mode) == 1, shop.machine[first], NONE)
    for machine in np.unique(only[only != NONE]):
        own = only == machine
        bound = max(bound, start[own].min() + shortest[own].sum() + tail[own].min())
    return int(bound)


def _pools(shop: Shop, start: Ints, shortest: Ints) -> int:
    needing, bound = owners(shop.first_need), 0
    for pool, capacity in enumerate(shop.capacity.tolist()):
        own = shop.need_pool == pool
        if capacity and own.any():
            energy = int(shortest[needing[own]].astype(object) @ shop.need_amount[own].astype(object))
            bound = max(bound, int(start[needing[own]].min()) - (-energy // capacity))
    return bound
