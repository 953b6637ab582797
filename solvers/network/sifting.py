"""The relaxation of a large model, from a few flows to each customer and those that their prices call for.

This is sifting (Bixby, Gregory, Lustig, Marsten and Shanno, 1992). Its prices then pick the flows among
which whole decisions are sought, as in a kernel search (Guastaroba and Speranza, 2012).
"""

import heapq
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from solvers.network.formulation import Model, Spot
from solvers.network.parts import GRACE, TINY, Clock, Part

FIRST, MORE, ROUNDS = 5, 5, 8
"""Flows to each customer at first, those added in a round, and the most rounds."""


@dataclass(frozen=True)
class Relaxed:
    """With no values, it is proved that there is no plan."""

    values: list[float] | None
    prices: list[float]
    """What one more unit of each column would cost."""
    bound: float = 0
    duals: Mapping[int, float] = field(default_factory=dict)


def relaxed(part: Part, clock: Clock, rounds: int = ROUNDS) -> Relaxed | None:
    """None if time runs out first."""
    model, found = part.model, None
    doors = _doors(model, part.shut)
    costs = [column.cost for column in model.program.columns]
    waiting = _beyond(doors, costs, breadth := FIRST)
    for _ in range(rounds):
        while (
            outcome := replace(part, shut={*part.shut, *waiting}).run(clock, grace=GRACE * (not found))
        ).verdict == "infeasible":
            if not waiting:
                return Relaxed(None, [])
            waiting = _beyond(doors, costs, breadth := 3 * breadth)
        if outcome.values is None or outcome.duals is None:
            break
        prices = prices_of(model, outcome.duals)
        wanted = {j for j in waiting if prices[j] < -TINY}
        missed = sum(prices[j] * model.ceilings[j] for j in wanted)
        found = Relaxed(outcome.values, prices, model.program.cost(outcome.values) + missed, outcome.duals)
        if not wanted:
            break
        for columns in doors:
            waiting.difference_update(
                heapq.nsmallest(MORE, wanted.intersection(columns), key=lambda j: (prices[j], j))
            )
    return found


def around_the_flows(part: Part, relaxed: Relaxed, breadth: int) -> Part:
    """The flows in use, and so many of the best-priced others."""
    values = relaxed.values or []
    idle = [j for columns in _doors(part.model, part.shut) for j in columns if values[j] < TINY]
    idle.sort(key=lambda j: relaxed.prices[j] * part.model.ceilings[j])
    return replace(part, shut={*part.shut, *idle[breadth:]})


def _doors(model: Model, shut: Collection[int]) -> list[list[int]]:
    """The flows that end at a customer, by what they bring and when."""
    found: dict[Spot, list[int]] = defaultdict(list)
    onward = {a for a, b, _, _ in model.problem.lanes if a != b} - set(model.problem.customers)
    for column, (lane, good, period) in model.flows.items():
        if column not in shut and lane.destination not in onward:
            found[lane.destination, good, period + lane.delay].append(column)
    return list(found.values())


def _beyond(doors: list[list[int]], costs: list[float], breadth: int) -> set[int]:
    return {j for columns in doors for j in sorted(columns, key=costs.__getitem__)[breadth:]}


def prices_of(model: Model, duals: Mapping[int, float]) -> list[float]:
    prices = [column.cost for column in model.program.columns]
    for position, row in enumerate(model.program.rows):
        if dual := duals.get(position):
            for column, each in row.coefficients.items():
                prices[column] -= dual * each
    return prices
