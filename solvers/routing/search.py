"""PyVRP's iterated local search: first with every stop required, then, if need be, with each optional."""

import warnings

from pyvrp import (
    IteratedLocalSearch,
    PenaltyManager,
    ProblemData,
    RandomNumberGenerator,
    Route,
    Solution,
)
from pyvrp.exceptions import PenaltyBoundWarning
from pyvrp.search import OPERATORS, LocalSearch, PerturbationManager, compute_neighbours

from solvers.routing.budget import Budget
from solvers.routing.formulation import Formulation
from solvers.routing.penalties import penalties
from solvers.routing.repair import feasible_part, with_idle_vehicles_used

# The share of the budget after which a search with no plan for all stops settles for most of them.
_PATIENCE = 0.5
_NO_PLAN = 2**63 - 1


def search(formulation: Formulation, budget: Budget, seed: int) -> Solution:
    """A solution that keeps every limit, and serves as many stops as were found to fit."""
    data, rng = formulation.data, RandomNumberGenerator(seed=seed)
    routes: list[Route] = []
    if not _overloaded(data):
        costs = penalties(data, formulation.by_time)
        local = _local_search(data, rng)
        start = local(Solution.make_random(data, rng), costs.max_cost_evaluator(), exhaustive=True)
        best = _iterate(data, costs, local, start, budget)
        if best.is_feasible():
            return best
        routes = best.routes()
    data = formulation.with_optional_stops()
    costs = penalties(data, formulation.by_time, formulation.prize)
    local = _local_search(data, rng)
    filled = local(feasible_part(data, routes), costs.max_cost_evaluator(), exhaustive=True)
    best = _iterate(data, costs, local, feasible_part(data, filled.routes()), budget)
    return with_idle_vehicles_used(data, best)


def _overloaded(data: ProblemData) -> bool:
    return any(
        sum(client.delivery[dimension] for client in data.clients())
        > sum(kind.num_available * kind.capacity[dimension] for kind in data.vehicle_types())
        for dimension in range(data.num_load_dimensions)
    )


def _local_search(data: ProblemData, rng: RandomNumberGenerator) -> LocalSearch:
    local = LocalSearch(data, rng, compute_neighbours(data), PerturbationManager())
    for operator in OPERATORS:
        if operator.supports(data):
            local.add_operator(operator(data))
    return local


def _iterate(
    data: ProblemData, costs: PenaltyManager, local: LocalSearch, start: Solution, budget: Budget
) -> Solution:
    def stop(best_cost: int) -> bool:
        return budget.spend() >= (_PATIENCE if best_cost == _NO_PLAN else 1)

    with warnings.catch_warnings():
        # It warns that there may be no plan for all stops, which the result tells the user better.
        warnings.simplefilter("ignore", PenaltyBoundWarning)
        return IteratedLocalSearch(data, costs, local, start).run(stop, collect_stats=False).best
