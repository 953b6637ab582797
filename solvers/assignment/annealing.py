"""Simulated annealing for places with capacities, which may be overfilled at a price that adapts.

The moves are shifts, swaps and short ejection chains among the pairs with a low Lagrangian cost, after
Yagiura, Ibaraki and Glover (2004).
"""

import math

from solvers.assignment.options import Array
from solvers.compiled import compiled

_ROUND = 2_000
"""Moves between two changes of the prices."""


@compiled(inline="always")
def _draw(state: Array, below: int) -> int:
    state[0] = state[0] * 6364136223846793005 + 1442695040888963407
    return int((((state[0] >> 33) & 0x7FFFFFFF) * below) >> 31)


@compiled(inline="always")
def _shift(item: int, to: int, costs: Array, loads: Array, prices: Array, over: Array, source: int) -> float:
    """Moves the item's load in `over`, and gives the change in the penalised cost."""
    before = prices[source] * max(over[source], 0) + prices[to] * max(over[to], 0)
    over[source] -= loads[item, source]
    over[to] += loads[item, to]
    after = prices[source] * max(over[source], 0) + prices[to] * max(over[to], 0)
    return float(costs[item, to] - costs[item, source] + after - before)


@compiled
def anneal(
    felt: Array,
    costs: Array,
    loads: Array,
    choices: Array,
    counts: Array,
    movable: Array,
    homes: Array,
    over: Array,
    prices: Array,
    best: Array,
    least: float,
    heat: float,
    rounds: int,
    state: Array,
    members: Array,
    sizes: Array,
    slots: Array,
) -> float:
    """Changes its arrays in place, and gives the least cost of a plan that fits, which is then in `best`.

    Moves are judged by the costs in `felt`. `over` is each place's load less its capacity. The last three
    list the movable items on each.
    """
    cost, overfull = 0.0, 0
    for item in range(len(homes)):
        cost += costs[item, homes[item]]
    for _ in range(rounds):
        for _ in range(_ROUND):
            first = movable[_draw(state, len(movable))]
            source, to = homes[first], choices[first, _draw(state, counts[first])]
            if to == source:
                continue
            change = _shift(first, to, felt, loads, prices, over, source)
            second = third = onward = last = -1
            if over[to] > 0 and sizes[to] > 0:
                second = members[to, _draw(state, sizes[to])]
                onward = choices[second, _draw(state, counts[second])]
                if onward == to:
                    onward = source
                change += _shift(second, onward, felt, loads, prices, over, to)
                if onward != source and over[onward] > 0 and sizes[onward] > 0:
                    third, last = members[onward, _draw(state, sizes[onward])], source
                    change += _shift(third, last, felt, loads, prices, over, onward)
            if change > 0 and (
                change > 12 * heat or _draw(state, 1 << 30) > math.exp(-change / heat) * (1 << 30)
            ):
                for item, there in ((first, to), (second, onward), (third, last)):
                    if item >= 0:
                        over[there] -= loads[item, there]
                        over[homes[item]] += loads[item, homes[item]]
                continue
            for item, there in ((first, to), (second, onward), (third, last)):
                if item >= 0:
                    here = homes[item]
                    cost += costs[item, there] - costs[item, here]
                    sizes[here] -= 1
                    members[here, slots[item]] = members[here, sizes[here]]
                    slots[members[here, sizes[here]]] = slots[item]
                    members[there, sizes[there]], slots[item], homes[item] = item, sizes[there], there
                    sizes[there] += 1
            overfull = 0
            for place in range(len(over)):
                overfull += over[place] > 0
            if overfull == 0 and cost < least:
                least = cost
                for item in range(len(homes)):
                    best[item] = homes[item]
        for place in range(len(over)):
            prices[place] *= 1.01 if over[place] > 0 else 0.999
            prices[place] = min(max(prices[place], 1e-9), 1e12)
    return least
