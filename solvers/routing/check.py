"""A plan against its problem. Its decisions are the visits, their trips, and the leg that has each break."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ontology.classes.routing.problem import RELOAD, RoutingProblem
from ontology.classes.routing.wording import Wording
from ontology.phrasing import listed
from ontology.plan import Plan
from solvers.routing.check_claims import Claims
from solvers.routing.check_route import RouteChecker
from solvers.routing.check_rules import missed, split_pairs
from solvers.routing.replay import replay


def check(problem: RoutingProblem, plan: Plan) -> list[str]:
    if not plan.exists:
        return []
    return _Checker(problem, plan).faults()


class _Checker:
    def __init__(self, problem: RoutingProblem, plan: Plan) -> None:
        self.problem, self.plan, self.words = problem, plan, Wording(problem.units)
        self.visits, self.unserved = plan.tables.get("visits", []), plan.tables.get("unserved", [])
        self.stops = {stop.name: index for index, stop in enumerate(problem.stops)}
        self.vehicles = {vehicle.name: vehicle for vehicle in problem.vehicles}

    def faults(self) -> list[str]:
        if strangers := list(self._stops_are_known()):
            return strangers
        routes = self._routes()
        legs, misplaced = self._break_legs(routes)
        if unreadable := [*self._past_is_kept(routes), *misplaced]:
            return unreadable
        driven = {
            name: replay(self.problem, self.vehicles[name], route, legs.get(name))
            for name, route in routes.items()
            if name in self.vehicles
        }
        checker, miscounted = RouteChecker(self.problem), list(self._each_stop_appears_once())
        faults = miscounted + [fault for route in driven.values() for fault in checker.faults(route)]
        if absent := [name for name in routes if name not in self.vehicles]:
            fleet = self.words.vehicles(len(self.vehicles))
            return [*(f'There is no vehicle "{name}": the fleet is {fleet}.' for name in absent), *faults]
        breaches = list(missed(self.problem, driven))
        split = list(split_pairs(self.problem, driven))
        faults += [*split, *(text for rule, _, text in breaches if rule.penalty is None)]
        if miscounted or split:
            return faults  # no figure has a meaning then
        penalty = sum(size * (rule.penalty or 0) for rule, size, _ in breaches)
        return [*faults, *Claims(self.problem, self.plan, driven).faults(penalty)]

    def _stops_are_known(self) -> Iterator[str]:
        for row in (*self.visits, *self.unserved):
            if str(row.get("stop")) not in self.stops:
                yield f'There is no stop "{row.get("stop")}".'

    def _each_stop_appears_once(self) -> Iterator[str]:
        seen = Counter(str(row["stop"]) for row in (*self.visits, *self.unserved))
        for name in self.stops:
            if not seen[name]:
                yield f"Stop {name} is neither visited nor listed as unserved."
            elif seen[name] > 1:
                yield f"Stop {name} appears {seen[name]} times."

    def _routes(self) -> dict[str, list[int]]:
        rows: dict[str, list[tuple[int, object]]] = {}
        for row in self.visits:
            rows.setdefault(str(row.get("vehicle")), []).append(
                (self.stops[str(row["stop"])], row.get("trip"))
            )
        routes = {name: [own[0][0]] for name, own in rows.items()}
        for name, own in rows.items():
            for (_, before), (stop, trip) in pairwise(own):
                routes[name] += [RELOAD] * (trip != before) + [stop]
        return routes

    def _past_is_kept(self, routes: dict[str, list[int]]) -> Iterator[str]:
        for name, vehicle in self.vehicles.items():
            done = [visit.stop for visit in vehicle.underway.visits] if vehicle.underway else []
            if routes.get(name, [])[: len(done)] != done:
                stops = listed([self.problem.stops[stop].name for stop in done if stop != RELOAD], 3)
                yield f"The route of {name} does not begin with what is already done or under way: {stops}."

    def _break_legs(self, routes: dict[str, list[int]]) -> tuple[dict[str, int], list[str]]:
        """By vehicle, the number of the leg that has its break. Also what is wrong with the table."""
        legs, faults, problem = {}, [], self.problem
        for row in self.plan.tables.get("breaks", []):
            name, ways = str(row.get("vehicle")), []
            if (vehicle := self.vehicles.get(name)) and name in routes and name not in legs:
                depot, end = problem.base(vehicle.depot), vehicle.destination
                calls = [(depot if stop == RELOAD else problem.stops[stop]).name for stop in routes[name]]
                last = None if end is None else problem.base(end).name
                ways = list(pairwise([problem.base(vehicle.origin).name, *calls, last]))
            if (way := (row.get("after"), row.get("before"))) in ways:
                legs[name] = next(leg for leg, each in enumerate(ways) if each == way)
            elif vehicle or name not in routes:
                faults.append(
                    f"The plan gives {name} a break after {way[0]}, for which its route has no place."
                )
        return legs, faults
