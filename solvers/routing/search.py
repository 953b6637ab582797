"""PyVRP's iterated local search, in stages: serve every stop, use fewer vehicles, or serve the most."""

import warnings
from collections import Counter
from collections.abc import Collection

from pyvrp import IteratedLocalSearch, ProblemData, RandomNumberGenerator, Route, Solution, VehicleType
from pyvrp.exceptions import PenaltyBoundWarning
from pyvrp.search import OPERATORS, LocalSearch, PerturbationManager

from solvers.routing import repair
from solvers.routing.budget import Budget
from solvers.routing.formulation import Formulation
from solvers.routing.neighbours import nearest, with_distant
from solvers.routing.penalties import penalties
from solvers.routing.prizes import prizes_favouring_small
from solvers.routing.routes import Routes
from solvers.routing.start import first_routes

# Shares of the budget.
_START = 0.07
_FIRST_PLAN = 0.25
_PATIENCE = 0.4
_ATTEMPT = 0.15
_BEFORE_POLISH = 0.7

_STARTS, _LONG_ROUTE, _MOST_FOR_RESTARTS = 4, 50, 1_500
_FEW_STOPS = 15
_STOPS_OUTWEIGHED = 60
# Each waiting stop is tried again and again, which makes such an iteration up to this many times as slow.
_WORK_WITH_OPTIONAL_STOPS = 4
_NO_PLAN = 2**63 - 1


def search(
    formulation: Formulation, budget: Budget, seed: int, start: Routes, required: Collection[int] = ()
) -> Solution:
    """A solution that keeps every limit, and serves as many stops as were found to fit, `required` first."""
    stages, data = _Stages(formulation, budget, seed), formulation.data
    given, first = formulation.engine_routes(start), formulation.clients(required)
    routes = given or first_routes(data, formulation.by_time)
    if _overloaded(data, data.vehicle_types()):
        return stages.serve_most(routes, first)
    best = stages.serve_all(routes)
    if not best.is_feasible():
        return stages.serve_most(given or best.routes(), first)
    return stages.use_fewer_vehicles(best) if formulation.fewest_vehicles else best


def first_plan(formulation: Formulation, budget: Budget, seed: int, start: Routes) -> Solution | None:
    """Stops as soon as every stop is served."""
    data = formulation.data
    if _overloaded(data, data.vehicle_types()):
        return None
    routes = formulation.engine_routes(start) or first_routes(data, formulation.by_time)
    best = _Stages(formulation, budget, seed).improve(data, routes, until=0)
    return best if best.is_feasible() else None


class _Stages:
    def __init__(self, formulation: Formulation, budget: Budget, seed: int) -> None:
        self._formulation, self._data, self._budget = formulation, formulation.data, budget
        self._rng = RandomNumberGenerator(seed=seed)
        self._neighbours = nearest(self._data, formulation.by_time)

    def serve_all(self, routes: list[Route]) -> Solution:
        data = self._data
        if _LONG_ROUTE * len(routes) < data.num_clients <= _MOST_FOR_RESTARTS:
            routes = self._best_start(routes)
        until = _FIRST_PLAN if self._formulation.fewest_vehicles else 1
        return self.improve(data, routes, until, give_up=_PATIENCE)

    def _best_start(self, routes: list[Route]) -> list[Route]:
        """Long routes keep their districts and never empty, so a few starts are tried, some with fewer."""
        longest = sorted(routes, key=Route.num_clients, reverse=True)
        fewer = [longest[:count] for count in range(1, len(routes))]
        fewer = [each for each in fewer if not _overloaded(self._data, self._fleet_of(each))]
        shortened, tries = [*fewer[-1:], *fewer[:1]], []
        for count in range(_STARTS):
            share = _START * (count + 1)
            found = count < len(shortened) and self._with_only(shortened[count], share, give_up=share)
            tries.append(found or self.improve(self._data, routes, share, give_up=share))
        return min(tries, key=penalties(self._data).cost_evaluator().penalised_cost).routes()

    def use_fewer_vehicles(self, best: Solution) -> Solution:
        """Moving a few stops at a time never empties a long route, so a short one is taken away outright."""
        failures = 0
        while best.num_routes() > max(failures, 1) and (spent := self._budget.spend()) < _BEFORE_POLISH:
            routes = sorted(best.routes(), key=Route.num_clients)
            del routes[failures]
            attempt = self._with_only(routes, 0, give_up=spent + _ATTEMPT)
            best, failures = (attempt, 0) if attempt else (best, failures + 1)
        return self.improve(self._data, best.routes(), 1)

    def serve_most(self, routes: list[Route], first: Collection[int]) -> Solution:
        """First with small stops preferred, since they leave room for more, and then with all equal."""
        prize = self._formulation.prize

        def with_prizes(prizes: list[int]) -> ProblemData:
            extra = prize * min(2 * len(prizes), _STOPS_OUTWEIGHED)
            return self._formulation.with_prizes([p + extra * (i in first) for i, p in enumerate(prizes)])

        data = with_prizes(prizes_favouring_small(self._data, prize))
        routes = repair.feasible_part(data, routes, first).routes()
        few = data.num_clients <= _FEW_STOPS
        routes = self.improve(data, routes, _FIRST_PLAN if few else _BEFORE_POLISH).routes()
        data = with_prizes([prize] * data.num_clients)
        best = self.improve(data, routes, 0 if few else 1)
        # The search never gives up a stop to reach a better selection, but a few stops can begin afresh.
        while few and (spent := self._budget.spend()) < 1:
            fresh = repair.feasible_part(data, Solution.make_random(self._data, self._rng).routes(), first)
            other = self.improve(data, fresh.routes(), min(spent + _START, 1))
            best = min(best, other, key=penalties(data).cost_evaluator().cost)
        return repair.with_idle_vehicles_used(data, best)

    def _fleet_of(self, routes: list[Route]) -> list[VehicleType]:
        used = sorted(Counter(route.vehicle_type() for route in routes).items())
        return [self._data.vehicle_type(kind).replace(num_available=n, fixed_cost=0) for kind, n in used]

    def _with_only(self, routes: list[Route], until: float, give_up: float) -> Solution | None:
        """A plan for all stops with just the vehicles of these routes."""
        kinds, fleet = sorted({route.vehicle_type() for route in routes}), self._fleet_of(routes)
        if _overloaded(self._data, fleet):
            return None
        data = self._data.replace(vehicle_types=fleet)
        start = [Route(data, repair.clients(r), kinds.index(r.vehicle_type())) for r in routes]
        best = self.improve(data, start, until, give_up)
        if not best.is_feasible():
            return None
        back = [Route(self._data, repair.clients(r), kinds[r.vehicle_type()]) for r in best.routes()]
        return Solution(self._data, back)

    def improve(self, data: ProblemData, routes: list[Route], until: float, give_up: float = 1) -> Solution:
        """Search `until` a share of the budget is spent or, with no plan yet, until `give_up`."""
        optional = not data.client(0).required
        costs = penalties(data)
        neighbours = with_distant(self._neighbours, self._rng) if optional else self._neighbours
        local = LocalSearch(data, self._rng, neighbours, PerturbationManager())
        for operator in OPERATORS:
            if operator.supports(data):
                local.add_operator(operator(data))

        given = Solution(data, [Route(data, repair.clients(r), r.vehicle_type()) for r in routes])
        strictest = costs.max_cost_evaluator()
        start = given
        if optional or not given.is_feasible():
            start = min(local(given, strictest, exhaustive=True), given, key=strictest.cost)

        work = min(1 + data.num_clients // 20, _WORK_WITH_OPTIONAL_STOPS) if optional else 1

        def stop(best_cost: int) -> bool:
            return self._budget.spend(work) >= (give_up if best_cost == _NO_PLAN else until)

        with warnings.catch_warnings():
            # It warns that there may be no plan for all stops, which the result tells the user better.
            warnings.simplefilter("ignore", PenaltyBoundWarning)
            return IteratedLocalSearch(data, costs, local, start).run(stop, collect_stats=False).best


def _overloaded(data: ProblemData, fleet: list[VehicleType]) -> bool:
    return any(
        sum(client.delivery[dimension] for client in data.clients())
        > sum(kind.num_available * kind.capacity[dimension] for kind in fleet)
        for dimension in range(data.num_load_dimensions)
    )
