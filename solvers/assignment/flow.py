"""Where places only count their items, the problem is a minimum-cost flow, and that is solved exactly."""

from contextlib import suppress

import numpy as np
from ortools.graph.python import min_cost_flow

from solvers.assignment.options import LINEAR, Homes, Options
from solvers.children import SolverError
from solvers.discrete.sat import in_order
from solvers.discrete.spans import crowds


def is_flow(options: Options) -> bool:
    problem = options.problem
    together = len(next(crowds(dict(enumerate(item.spans for item in problem.items)), problem.buffer))[1])
    return (
        together == len(problem.items)
        and not (options.entangled or options.copies)
        and all(
            name in LINEAR and not times % 1
            for stage in problem.stages()[1:]
            for name, times in stage.items()
        )
        and not any("capacity" in place.limits or place.neighbours for place in problem.places)
    )


def by_flow(options: Options) -> tuple[bool, Homes | None]:
    """Whether it decided the problem, which it cannot where the numbers are too large, and any plan."""
    (count, width), (items, places) = options.shape, np.nonzero(options.mask)
    stages = [
        sum(int(times) * options.scaled(name)[0] for name, times in stage.items())
        for stage in options.problem.stages()
    ]
    spans = [
        int(np.maximum(np.max(each, axis=1), 0).sum() - np.minimum(np.min(each, axis=1), 0).sum())
        for each in stages
    ]
    needed = 1 + next(
        at for at, stage in enumerate(options.problem.stages()) if options.problem.goal in stage
    )
    with suppress(SolverError):
        weights = in_order(spans, needed, 2**61 // (count + width) * min(count, 100))
        costs = sum(
            weight * np.asarray(each)[items, places] for weight, each in zip(weights, stages, strict=False)
        )
        network, sink = min_cost_flow.SimpleMinCostFlow(), count + width
        arcs = network.add_arcs_with_capacity_and_unit_cost(items, count + places, np.ones_like(items), costs)
        for at, place in enumerate(options.problem.places):
            network.add_arc_with_capacity_and_unit_cost(
                count + at, sink, int(min([count, *place.limits.values()])), 0
            )
        for at in range(count):
            network.add_arc_with_capacity_and_unit_cost(at, sink, int(at not in options.required), 0)
            network.set_node_supply(at, 1)
        network.set_node_supply(sink, -count)
        if (status := network.solve()) == network.OPTIMAL:
            taken = network.flows(arcs) > 0
            found = dict(zip(items[taken].tolist(), places[taken].tolist(), strict=True))
            return True, [found.get(at) for at in range(count)]
        return status == network.INFEASIBLE, None
    return False, None
