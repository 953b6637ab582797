"""Decides with CP-SAT whether a few stops can be served.

Amounts are rounded in the plan's favour, so "impossible" is a proof, and routes must still be checked.
It takes a `relaxed` problem. For some of a problem's stops legs are the shortest ways, by any other stop.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from ortools.sat.python import cp_model

from ontology.classes.routing.problem import RoutingProblem
from solvers.routing.bounds import DISTANCE, TIME, Bounds, is_timed
from solvers.routing.routes import Routes
from solvers.routing.scale import Scale

_TICKS = 1_000
_BACKSTOP_SECONDS = 10
_SAFE_FOR_PRESOLVE = 10**8
"""With legs of 10**9 ticks, the presolve of OR-Tools 9.15 has called a model infeasible that was not."""


@dataclass(frozen=True)
class Decided:
    impossible: bool
    routes: Routes | None
    work: float


def decide(
    problem: RoutingProblem, bounds: Bounds, stops: Sequence[int], required: Collection[int], work: float
) -> Decided:
    """`work` is in the engine's deterministic seconds."""
    model, solver = _Model(problem, bounds, stops, required), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    solver.parameters.cp_model_presolve = model.horizon < _SAFE_FOR_PRESOLVE
    solver.parameters.max_deterministic_time = work
    solver.parameters.max_time_in_seconds = _BACKSTOP_SECONDS
    solver.parameters.catch_sigint_signal = False
    status = solver.solve(model.model)
    routes = model.routes(solver) if status in (cp_model.OPTIMAL, cp_model.FEASIBLE) else None
    return Decided(status == cp_model.INFEASIBLE, routes, solver.deterministic_time)


class _Model:
    """Site 0 is the depot, and site i is `stops[i - 1]`."""

    def __init__(
        self, problem: RoutingProblem, bounds: Bounds, stops: Sequence[int], required: Collection[int]
    ) -> None:
        self.model: Any = cp_model.CpModel()
        self.horizon = 0
        self._problem, self._index = problem, dict(enumerate(stops, 1))
        self._site = {stop: site for site, stop in self._index.items()}
        self._stops = {site: problem.stops[stop] for site, stop in self._index.items()}
        named = {name for rule in problem.rules for name in rule.vehicles}
        self._fleet = []
        for kind in problem.kinds():
            self._fleet += [v for v in kind if v.name in named] + [v for v in kind if v.name not in named][
                : len(stops)
            ]
        self._on = {(s, v.name): self.model.new_bool_var("") for s in self._stops for v in self._fleet}
        self._used = {vehicle.name: self.model.new_bool_var("") for vehicle in self._fleet}
        self._served = {site: self.model.new_bool_var("") for site in self._stops}
        self._position = {site: self.model.new_int_var(1, len(stops), "") for site in self._stops}
        self._assign_each_stop(required)
        self._keep_loads_within_capacity()
        self._keep_the_rules()
        if is_timed(problem):
            self._join_stops_into_routes()
            self._keep_times([[_need(t) for t in row] for row in bounds.among(stops, TIME).tolist()])
            self._keep_distances([[_need(d) for d in row] for row in bounds.among(stops, DISTANCE).tolist()])

    def routes(self, solver: Any) -> Routes:
        order = sorted(self._stops, key=lambda site: solver.value(self._position[site]))
        routes = {
            v.name: [self._index[s] for s in order if solver.value(self._on[s, v.name])] for v in self._fleet
        }
        return {name: route for name, route in routes.items() if route}

    def _assign_each_stop(self, required: Collection[int]) -> None:
        for site, served in self._served.items():
            self.model.add(sum(self._on[site, vehicle.name] for vehicle in self._fleet) == served)
            self.model.add(served >= (self._index[site] in required))
        for name, used in self._used.items():
            self.model.add_max_equality(used, [self._on[site, name] for site in self._stops])

    def _keep_loads_within_capacity(self) -> None:
        for vehicle in self._fleet:
            aboard = {site: self._on[site, vehicle.name] for site in self._stops}
            for measure, most in vehicle.capacity.items():
                scale = Scale.for_size(most)
                loads = {site: min(stop.loads[measure], 2 * most + 1) for site, stop in self._stops.items()}
                self.model.add(
                    sum(scale.limit(loads[s]) * on for s, on in aboard.items()) <= scale.need(most)
                )
            if vehicle.max_stops is not None:
                self.model.add(sum(aboard.values()) <= vehicle.max_stops)

    def _keep_the_rules(self) -> None:
        model, on = self.model, self._on
        for rule in self._problem.rules:
            sites = [self._site[stop] for stop in rule.stops if stop in self._site]
            both = [self._served[site] for site in sites]
            for name, used in self._used.items():
                if rule.form in ("on", "not_on") and (name in rule.vehicles) != (rule.form == "on"):
                    model.add(sum(on[site, name] for site in sites) == 0)
                elif rule.form in ("with", "before") and len(sites) == 2:
                    model.add(on[sites[0], name] == on[sites[1], name]).only_enforce_if(both)
                elif rule.form == "not_with":
                    model.add_at_most_one(on[site, name] for site in sites)
                elif rule.form == "apart":
                    side = model.new_bool_var("")
                    for stop in (stop for stop in (*rule.stops, *rule.others) if stop in self._site):
                        model.add_implication(
                            on[self._site[stop], name], side if stop in rule.stops else ~side
                        )
                elif rule.form == "do_not_use" and name in rule.vehicles:
                    model.add(used == 0)
                elif (
                    rule.form == "use"
                    and name in rule.vehicles
                    and len(self._stops) == len(self._problem.stops)
                ):
                    model.add(used == 1)
            if rule.form == "before" and len(sites) == 2:
                model.add(self._position[sites[0]] < self._position[sites[1]]).only_enforce_if(both)
            elif rule.form == "vehicles":
                model.add(sum(self._used.values()) <= int(rule.most))

    def _join_stops_into_routes(self) -> None:
        model, sites = self.model, list(self._stops)
        self._arcs = {pair: model.new_bool_var("") for pair in permutations([0, *sites], 2)}
        skipped = [(site, site, ~served) for site, served in self._served.items()]
        model.add_multiple_circuit([*((a, b, arc) for (a, b), arc in self._arcs.items()), *skipped])
        self._first = {key: model.new_bool_var("") for key in self._on}
        for (site, name), first in self._first.items():
            model.add_implication(first, self._on[site, name])
        for name, used in self._used.items():
            model.add(sum(self._first[site, name] for site in sites) == used)
        carrier = {site: model.new_int_var(0, len(self._fleet), "") for site in sites}
        for site in sites:
            model.add(sum(self._first[site, name] for name in self._used) == self._arcs[0, site])
            model.add(carrier[site] == sum(n * self._on[site, name] for n, name in enumerate(self._used)))
        for rule in self._problem.rules:
            if rule.form in ("first", "last") and (site := self._site.get(rule.stops[0], 0)):
                model.add(self._arcs[(0, site) if rule.form == "first" else (site, 0)] == self._served[site])
        for a, b in permutations(sites, 2):
            model.add(carrier[a] == carrier[b]).only_enforce_if(self._arcs[a, b])
            model.add(self._position[a] < self._position[b]).only_enforce_if(self._arcs[a, b])

    def _keep_times(self, legs: list[list[int]]) -> None:
        stays = {0: 0} | {site: _need(stop.service) for site, stop in self._stops.items()}
        legs = [[stays[a] + leg for leg in row] for a, row in enumerate(legs)]
        waits = max(*(stop.earliest or 0 for stop in self._stops.values()), *(v.start for v in self._fleet))
        horizon = _need(waits) + 2 * sum(map(max, legs))
        windows = {
            s: (_need(stop.earliest or 0), _limit(stop.latest, horizon)) for s, stop in self._stops.items()
        }
        shifts = {
            v.name: (_need(v.start), _limit(v.end, horizon), _limit(v.max_duration, horizon))
            for v in self._fleet
        }
        self._accumulate("duration", legs, windows, shifts)

    def _keep_distances(self, legs: list[list[int]]) -> None:
        capped = any(rule.form == "distance" for rule in self._problem.rules)
        if capped or any(vehicle.max_distance is not None for vehicle in self._fleet):
            horizon = sum(map(max, legs))
            shifts = {v.name: (0, horizon, _limit(v.max_distance, horizon)) for v in self._fleet}
            self._accumulate("distance", legs, dict.fromkeys(self._stops, (0, horizon)), shifts)

    def _accumulate(
        self,
        goal: str,
        legs: list[list[int]],
        windows: dict[int, tuple[int, int]],
        shifts: dict[str, tuple[int, int, int]],
    ) -> None:
        """A clock that runs along each route. A shift is its earliest start, latest end and longest span."""
        model, spans = self.model, []
        self.horizon = max(self.horizon, sum(map(max, legs)))
        at = {site: model.new_int_var(*window, "") for site, window in windows.items()}
        for a, b in permutations(at, 2):
            model.add(at[b] >= at[a] + legs[a][b]).only_enforce_if(self._arcs[a, b])
        for name, (start, end, longest) in shifts.items():
            leaves, span = (
                model.new_int_var(start, end, ""),
                model.new_int_var(0, min(longest, end - start), ""),
            )
            model.add(leaves + span <= end)
            for site in at:
                model.add(at[site] >= leaves + legs[0][site]).only_enforce_if(self._first[site, name])
                last = [self._on[site, name], self._arcs[site, 0]]
                model.add(leaves + span >= at[site] + legs[site][0]).only_enforce_if(last)
            model.add(span <= min(longest, end - start) * self._used[name])
            spans.append(span)
        # Implied, but it lets the linear relaxation see the whole fleet's limit.
        model.add(sum(legs[a][b] * arc for (a, b), arc in self._arcs.items()) <= sum(spans))
        for rule in self._problem.rules:
            if rule.form == goal:
                model.add(sum(spans) <= _limit(rule.most, 2**50))


def _need(amount: float) -> int:
    return math.floor(amount * _TICKS + 1e-6)


def _limit(amount: float | None, horizon: int) -> int:
    return horizon if amount is None else min(math.ceil(amount * _TICKS - 1e-6), horizon)
