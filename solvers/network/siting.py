"""Which sites of a large network are worth opening, and a bound on its cost.

Demand is relaxed, which leaves a knapsack for each site (Cornuéjols, Sridharan and Thizy, 1991). The rest of
the network keeps the prices that it has in the plain relaxation. How often the subgradient search opens each
site is then rounded at random (Barahona and Chudak, 2005).
"""

import math
import random
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from solvers.network.formulation import Model
from solvers.network.sifting import prices_of

Floats = NDArray[np.float64]
STEPS, PATIENCE, DRAWS, TOLL_STEPS = 700, 20, 200, 40
_MEMORY = 0.98


class Siting:
    """Its items are the flows, and the shortfalls of those customers that send nothing on."""

    def __init__(self, model: Model, duals: Mapping[int, float], values: list[float]) -> None:
        self._model, problem, rows = model, model.problem, model.program.rows
        self._switches = list(model.opened.values())
        sites = {column: at for at, column in enumerate(self._switches)}
        own = [at for at, row in enumerate(rows) if not sites.keys().isdisjoint(row.coefficients)]
        kept = {at: dual for at, dual in duals.items() if dual and at not in own}
        self._constant = sum(
            d * (rows[at].lower if d > 0 else rows[at].upper) for at, d in kept.items() if abs(d) > 1e-9
        )
        prices, shorts = prices_of(model, kept), {j: demand for demand, j in model.short.items()}
        items, doors = [*model.flows, *shorts], dict[tuple[str, str, int], int]()
        # A demand that may be met in several periods has one price for them all.
        dated = all(each.first == each.last for each in problem.demands)
        self._wanted = np.zeros(len(problem.demands) + 1)
        for each in (each for each in problem.demands if each.place not in problem.sites):
            self._wanted[doors.setdefault((each.place, each.product, each.last * dated), len(doors))] += (
                each.amount
            )
        ends = [(lane.destination, good, (t + lane.delay) * dated) for lane, good, t in model.flows.values()]
        ends += [(each.place, each.product, each.last * dated) for each in shorts.values()]
        self._door = np.array([doors.get(end, -1) for end in ends])
        origins = [sites.get(model.opened.get(lane.origin, -1), -1) for lane, _, _ in model.flows.values()]
        self._site = np.array(origins + [-1] * len(shorts))
        self._price = np.array([prices[j] for j in items])
        ceilings = [*model.ceilings.values(), *(each.amount for each in shorts.values())]
        self._most = np.minimum(ceilings, [model.program.columns[j].upper for j in items], dtype=float)
        self._opening = np.array([prices[j] for j in self._switches])
        self._knapsacks(own, {j: at for at, j in enumerate(items)}, sites, values)
        self.bound, self._often, self._spread = -math.inf, np.zeros(len(sites)), 0.0

    def _knapsacks(
        self, own: list[int], items: dict[int, int], sites: dict[int, int], values: list[float]
    ) -> None:
        """Each capacity is one. The last, with no limit, takes the items that are in none."""
        self._sack, self._size = np.full(len(items), len(own)), np.ones(len(items))
        self._room, self._holds = np.full(len(own) + 1, math.inf), np.full(len(sites), math.inf)
        self._forced = np.zeros(len(sites))
        loads: dict[int, float] = {}
        for sack, row in enumerate(self._model.program.rows[at] for at in own):
            (switch, *others), flows = sites.keys() & row.coefficients, row.coefficients.keys() - sites.keys()
            if flows:
                self._room[sack] = self._holds[sites[switch]] = -row.coefficients[switch]
                self._sack[members := [items[j] for j in flows]] = sack
                self._size[members] = [row.coefficients[j] for j in flows]
                period = self._model.flows[min(flows)][2]
                loads[period] = loads.get(period, 0) + math.fsum(
                    row.coefficients[j] * values[j] for j in flows
                )
            elif not others and row.lower == row.upper:
                self._forced[sites[switch]] = -1 if row.lower else 1
        self._needed = max(loads.values(), default=0)

    def search(self, ceiling: float) -> None:
        """`ceiling` is about what a plan costs."""
        shifts, pace, idle = np.zeros(len(self._wanted)), 1.0, 0
        scale, direction = np.where(self._wanted > 0, self._wanted, math.inf), np.zeros(len(self._wanted))
        for _ in range(STEPS):
            bound, opened, served = self._relaxed(shifts)
            self._often = _MEMORY * self._often + (1 - _MEMORY) * opened
            if bound > self.bound:
                self.bound, idle = bound, 0
            elif (idle := idle + 1) == PATIENCE:
                pace, idle = pace / 2, 0
            direction = 0.7 * direction + (self._wanted - served) / scale
            if not (norm := float(self._wanted @ direction**2)):
                break
            shifts += pace * max(ceiling - bound, 1e-3 * abs(bound)) / norm * direction
        self._spread = float(np.abs(shifts) @ self._wanted / max(self._wanted.sum(), 1))

    def _relaxed(self, shifts: Floats) -> tuple[float, Floats, Floats]:
        gains = self._price - shifts[self._door]
        items = np.flatnonzero(gains < 0)
        items = items[np.lexsort((gains[items] / self._size[items], self._sack[items]))]
        sacks, sizes, sites = self._sack[items], self._size[items], self._site[items]
        loads = sizes * self._most[items]
        before = np.cumsum(loads) - loads
        before -= before[np.searchsorted(sacks, sacks)]
        taken = np.clip(self._room[sacks] - before, 0, loads) / sizes
        totals = np.bincount(sites + 1, taken * gains[items], len(self._switches) + 1)
        worth = self._opening + totals[1:]
        opened = self._within_limits(worth, int((worth < 0).sum()))
        used = taken * np.append(opened, 1)[sites]
        served = np.bincount(self._door[items] % len(shifts), used, len(shifts)).astype(float)
        return float(self._constant + shifts @ self._wanted + totals[0] + worth @ opened), opened, served

    def _within_limits(self, rank: Floats, count: int) -> Floats:
        """The first `count` by their rank, but for what the rules say."""
        problem, order = self._model.problem, np.lexsort((rank, self._forced))
        chosen = np.argsort(rank, kind="stable")[:count]
        count = int((self._forced[chosen] == 0).sum() + (self._forced < 0).sum())
        count = min(
            max(count, problem.fewest_open or 0),
            len(order) if problem.most_open is None else problem.most_open,
        )
        opened = np.zeros(len(order))
        opened[order[:count]] = 1
        return opened * (self._forced <= 0)

    def selections(self, seed: int) -> list[dict[int, float]]:
        """Sets of sites that can carry the load, as switches. The most promising come first."""
        draw, found = random.Random(seed), dict[tuple[float, ...], None]()
        holds = np.where(self._forced > 0, 0, self._holds)
        for turn in range(DRAWS):
            rank = np.array([(draw.random() if turn else 0.5) - often for often in self._often])
            enough = int((np.cumsum(holds[np.argsort(rank, kind="stable")]) < self._needed).sum()) + 1
            found[tuple(self._within_limits(rank, max(int((rank < 0).sum()), enough)).tolist())] = None
        return [dict(zip(self._switches, each, strict=True)) for each in sorted(found, key=self._estimate)]

    def _estimate(self, levels: tuple[float, ...]) -> float:
        """Each customer goes to its cheapest open site, and the sites' capacities are priced by a search."""
        items = np.flatnonzero((np.append(levels, 1)[self._site] > 0) & (self._door >= 0))
        items = items[np.argsort(self._door[items], kind="stable")]
        doors, sacks, sizes, prices = (
            self._door[items],
            self._sack[items],
            self._size[items],
            self._price[items],
        )
        served, starts, counts = np.unique(doors, return_index=True, return_counts=True)
        if len(served) < np.count_nonzero(self._wanted):
            return math.inf
        wanted, room = self._wanted[served], np.where(np.isinf(self._room), 1e30, self._room)
        tolls, best = np.zeros(len(room)), -math.inf
        for step in range(TOLL_STEPS):
            costs = prices + tolls[sacks] * sizes
            least = np.minimum.reduceat(costs, starts)
            best = max(best, float(least @ wanted - tolls @ room))
            ties = np.flatnonzero(costs == np.repeat(least, counts))
            picked = ties[np.searchsorted(ties, starts)]
            over = np.bincount(sacks[picked], wanted * sizes[picked], len(room)) / room - 1
            pace = self._spread / (1 + step / 5)
            tolls = np.maximum(tolls + pace * np.clip(over, -1, 1) / sizes.mean(), 0) * (room < 1e30)
        return best + float(self._opening @ levels)
