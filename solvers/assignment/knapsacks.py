"""The search for problems whose only limits are capacities, where exact methods stall."""

import numpy as np

from solvers import progress
from solvers.assignment.annealing import anneal
from solvers.assignment.options import Array, Homes, Options
from solvers.discrete.sat import Search
from solvers.executors import Threads

_ROUNDS_PER_WORK, _ROUNDS_PER_STEP, _STEPS = 8_000, 100, 200
_HOT, _COLD, _REACH = 0.18, 0.06, 3.0
"""In units of the usual regret: the temperatures, and how much dearer than its best a pair may be."""
_SOFT, _FIRM = 0.2, 0.5
"""The share of its worth that unused capacity costs, first and last. At full worth few moves would pass."""
_BARRED = 1e15


def exercise() -> None:
    loads = np.ones((2, 2), dtype=np.int64)
    _Chain(np.ones((2, 2)), loads, loads[0], np.ones(2), 0).step(0, 1)


def annealed(options: Options, search: Search, share: float) -> Homes | None:
    """Two chains, each cooled once over the whole allowance. None if neither places every item."""
    loads, limits = options.room
    capacities = np.array([loads.sum() if most is None else most for most in limits], dtype=np.int64)
    costs = np.where(options.mask, options.blended(), _BARRED)
    prices = _multipliers(costs, loads, capacities)
    chains = [_Chain(costs, loads, capacities, prices, 2 * search.config.seed + at) for at in range(2)]
    seconds, work = search.seconds_left * share, search.work_left * share
    until = search.seconds_left - seconds

    def run(chain: _Chain) -> None:
        done, rounds = 0.0, max(int(work * _ROUNDS_PER_WORK / _STEPS), 1)
        while done < 1 and search.seconds_left and not progress.stopping():
            chain.step(done, _ROUNDS_PER_STEP if search.config.time_limit else rounds)
            done = (
                1 - (search.seconds_left - until) / seconds if search.config.time_limit else done + 1 / _STEPS
            )

    Threads(2).map(run, chains)
    search.work_left -= work
    best = min(chains, key=lambda chain: chain.least)
    return best.best.tolist() if best.least < _BARRED else None


def _multipliers(costs: Array, loads: Array, capacities: Array) -> Array:
    """The worth of a unit of each capacity, by subgradient steps."""
    usable, rows = costs < _BARRED, np.arange(len(costs))
    prices, step = np.zeros(len(capacities)), (costs[usable].std() + 1e-9) / max(loads[usable].mean(), 1)
    for _ in range(400):
        homes = (costs + loads * prices).argmin(axis=1)
        excess = np.bincount(homes, loads[rows, homes], len(prices)) - capacities
        excess[(prices == 0) & (excess < 0)] = 0
        prices, step = np.maximum(prices + step * excess / (np.abs(excess).max() or 1), 0), step * 0.98
    return prices


class _Chain:
    def __init__(self, costs: Array, loads: Array, capacities: Array, prices: Array, seed: int) -> None:
        (count, width), reduced = costs.shape, costs + loads * prices
        reduced -= reduced.min(axis=1, keepdims=True)
        choices, ranked = np.argsort(reduced, axis=1), np.sort(reduced, axis=1)
        regrets = ranked[:, 1][ranked[:, 1] < _BARRED / 2]
        self._scale = max(float(regrets.mean()) if len(regrets) else 0, 1)
        counts = np.maximum(
            (ranked <= _REACH * self._scale).sum(axis=1), (ranked[:, :3] < _BARRED / 2).sum(axis=1)
        )
        homes, movable = choices[:, 0].copy(), np.flatnonzero(counts > 1)
        over = np.bincount(homes, loads[np.arange(count), homes], width).astype(np.int64) - capacities
        members, sizes, slots = (
            np.zeros((width, count), np.int64),
            np.zeros(width, np.int64),
            np.zeros(count, np.int64),
        )
        for item in movable:
            members[homes[item], sizes[homes[item]]], slots[item] = item, sizes[homes[item]]
            sizes[homes[item]] += 1
        self.best, self.least = homes.copy(), _BARRED
        self._costs, self._worth = costs, loads * prices
        start = _SOFT * (1.5 * prices + self._scale / max(loads.mean(), 1))
        self._problem = (costs, loads, choices, counts, movable, homes, over, start)
        self._lists = (np.array([seed * 7919 + 1], dtype=np.int64), members, sizes, slots)

    def step(self, done: float, rounds: int) -> None:
        """`done` is the share of the cooling that is over."""
        heat = float(self._scale * _HOT * (_COLD / _HOT) ** done)
        felt = self._costs + (1 - _SOFT * (_FIRM / _SOFT) ** done) * self._worth
        if len(self._problem[4]):
            self.least = anneal(felt, *self._problem, self.best, self.least, heat, rounds, *self._lists)
