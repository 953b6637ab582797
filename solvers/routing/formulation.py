"""The problem as PyVRP's data: one method for each rule."""

import math
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from pyvrp import Client, Depot, Location, ProblemData, Route, Solution, VehicleType

from ontology.classes.routing.problem import RoutingProblem
from solvers.routing.legs import Integers, Legs
from solvers.routing.routes import Routes
from solvers.routing.scale import Scale

Weights = tuple[int, int]
"""Of distance and of time."""

_ROWS_AT_ONCE = 256
# One more stop served, or one vehicle fewer, outweighs this many of the longest legs.
_LEGS_OUTWEIGHED = 40


class Formulation:
    """Client i is stop `chosen[i]`, and vehicle type k is `problem.kinds()[k]`."""

    def __init__(
        self, problem: RoutingProblem, chosen: Sequence[int], weights: Weights | None = None
    ) -> None:
        self._problem, self._chosen = problem, chosen
        self._stops = [problem.stops[index] for index in chosen]
        self._kinds = problem.kinds()
        self._vehicles = [kind[0] for kind in self._kinds]
        # Centimetres and milliseconds. A standard file's two scales agree, so one matrix serves for both.
        standard = problem.units.standard
        self._length, self._time = Scale(1e4 if standard else 1e5), Scale(1e4 if standard else 6e4)
        self._clients: list[dict[str, Any]] = [
            {"location": i + 1, "delivery": []} for i in range(len(chosen))
        ]
        self._types: list[dict[str, Any]] = [{"capacity": []} for _ in self._kinds]
        self._distances, self._durations = self._matrices()
        timed = problem.goal == "duration" or not problem.travel.has_distance
        self._weights = weights or ((0, 1) if timed else (1, 0))
        self.by_time = self._weights[1] > self._weights[0]
        self.fewest_vehicles = problem.goal == "vehicles"
        self.prize = 0
        """What serving a stop is worth, once it is clear that not all can be."""
        self._add_rules()
        self.data = self._build()

    def _add_rules(self) -> None:
        self._use_only_the_fleet()
        self._keep_loads_within_capacity()
        self._limit_stops_per_route()
        self._limit_distance_per_route()
        self._limit_duration_per_route()
        self._spend_service_times()
        self._begin_service_within_windows()
        self._work_within_shifts()
        self._pursue_the_goal()

    def _use_only_the_fleet(self) -> None:
        # Idle vehicles slow every iteration, so the engine gets no more than could be of use.
        for settings, kind in zip(self._types, self._kinds, strict=True):
            settings["num_available"] = min(len(kind), self._most_useful())

    def _keep_loads_within_capacity(self) -> None:
        for measure in self._problem.units.loads:
            loads = [stop.loads[measure] for stop in self._stops]
            self._add_dimension(loads, [v.capacity.get(measure) for v in self._vehicles])

    def _limit_stops_per_route(self) -> None:
        self._add_dimension([1] * len(self._stops), [v.max_stops for v in self._vehicles])

    def _limit_distance_per_route(self) -> None:
        for settings, vehicle in zip(self._types, self._vehicles, strict=True):
            if vehicle.max_distance is not None:
                settings["max_distance"] = self._length.limit(vehicle.max_distance)

    def _limit_duration_per_route(self) -> None:
        for settings, vehicle in zip(self._types, self._vehicles, strict=True):
            if vehicle.max_duration is not None:
                settings["shift_duration"] = self._time.limit(vehicle.max_duration)

    def _spend_service_times(self) -> None:
        for settings, stop in zip(self._clients, self._stops, strict=True):
            settings["service_duration"] = self._time.need(stop.service)

    def _begin_service_within_windows(self) -> None:
        for settings, stop in zip(self._clients, self._stops, strict=True):
            settings |= self._window(stop.earliest or 0, stop.latest)

    def _work_within_shifts(self) -> None:
        for settings, vehicle in zip(self._types, self._vehicles, strict=True):
            settings |= self._window(vehicle.start, vehicle.end)

    def _pursue_the_goal(self) -> None:
        per_length, per_time = self._weights
        longest = per_length * int(self._distances.max()) + per_time * int(self._durations.max())
        waits = max(client["tw_early"] for client in self._clients)
        stays = waits + 2 * max(client["service_duration"] for client in self._clients)
        outweighs = 1 + longest * min(2 * len(self._stops), _LEGS_OUTWEIGHED) + per_time * stays
        fixed = outweighs if self.fewest_vehicles else 0
        for settings in self._types:
            settings["unit_distance_cost"], settings["unit_duration_cost"] = self._weights
            settings["fixed_cost"] = fixed
        self.prize = outweighs + 2 * fixed

    def with_prizes(self, prizes: Sequence[int]) -> ProblemData:
        """The same data, with every stop optional."""
        pairs = zip(self._clients, prizes, strict=True)
        clients = [Client(**settings, required=False, prize=prize) for settings, prize in pairs]
        return self.data.replace(clients=clients)

    def clients(self, stops: Collection[int]) -> set[int]:
        return {client for client, stop in enumerate(self._chosen) if stop in stops}

    def engine_routes(self, routes: Routes) -> list[Route]:
        """Less the stops that were not chosen, and the vehicles that the engine does not have."""
        client = {stop: at for at, stop in enumerate(self._chosen)}
        found = []
        for index, kind in enumerate(self._kinds):
            own = [[client[stop] for stop in routes.get(v.name, []) if stop in client] for v in kind]
            most = self._types[index]["num_available"]
            found += [Route(self.data, clients, index) for clients in list(filter(None, own))[:most]]
        return found

    def routes(self, solution: Solution) -> Routes:
        free = [iter(kind) for kind in self._kinds]
        return {
            next(free[route.vehicle_type()]).name: [self._chosen[a.idx] for a in route if a.is_client()]
            for route in sorted(solution.routes(), key=lambda route: -route.num_clients())
        }

    def _most_useful(self) -> int:
        """Where only capacity binds, two routes that are under half full can always be joined."""
        problem, vehicle = self._problem, self._vehicles[0]
        limits = (vehicle.end, vehicle.max_duration, vehicle.max_distance, vehicle.max_stops)
        only_capacity = all(limit is None for limit in limits) and not any(s.has_window for s in self._stops)
        if not (problem.unlimited_fleet and problem.travel.points and only_capacity):
            return len(self._stops)
        fills = sum(problem.total_load(m) / most for m, most in vehicle.capacity.items() if most)
        return min(len(self._stops), 2 * math.ceil(fills) + 1)

    def _add_dimension(self, loads: Sequence[float], capacities: Sequence[float | None]) -> None:
        total = sum(loads)
        binding = [None if most is None or most >= total * (1 - 1e-12) else most for most in capacities]
        if all(most is None for most in binding):
            return
        scale = Scale.for_size(max(total if most is None else most for most in binding))
        needs = [scale.need(load) for load in loads]
        for client, need in zip(self._clients, needs, strict=True):
            client["delivery"].append(need)
        for settings, most in zip(self._types, binding, strict=True):
            if most is None:
                settings["capacity"].append(sum(needs))
            else:
                # A load that fills the vehicle alone must still fit after both are rounded.
                alone = (need for load, need in zip(loads, needs, strict=True) if load <= most)
                settings["capacity"].append(max(scale.limit(most), max(alone, default=0)))

    def _window(self, opens: float, closes: float | None) -> dict[str, int]:
        early = self._time.need(opens)
        return {"tw_early": early} | (
            {} if closes is None else {"tw_late": max(early, self._time.limit(closes))}
        )

    def _matrices(self) -> tuple[Integers, Integers]:
        legs, sites = Legs(self._problem), np.array([0, *(index + 1 for index in self._chosen)])
        shared = self._problem.units.standard and self._problem.travel.durations is None
        distances = np.empty((len(sites), len(sites)), np.int64)
        durations = distances if shared else np.empty_like(distances)
        for first in range(0, len(sites), _ROWS_AT_ONCE):
            rows = slice(first, first + _ROWS_AT_ONCE)
            lengths, times = legs.between(sites[rows, None], sites[None, :])
            distances[rows] = self._length.needs(lengths)
            if not shared:
                durations[rows] = self._time.needs(times)
        return distances, durations

    def _build(self) -> ProblemData:
        matrices: list[Any] = [self._distances, self._durations]  # the engine's stubs mistype arrays
        data = ProblemData(
            locations=[Location(0, 0)] * (len(self._stops) + 1),
            clients=[Client(**settings) for settings in self._clients],
            depots=[Depot(0)],
            vehicle_types=[VehicleType(**settings) for settings in self._types],
            distance_matrices=matrices[:1],
            duration_matrices=matrices[1:],
        )
        # The engine has copied them, and at 10,000 stops each is 800 MB.
        del self._distances, self._durations
        return data
