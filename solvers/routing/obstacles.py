"""The stops that no vehicle could serve even if it had nothing else to do, each with its reason."""

import numpy as np

from ontology.classes.routing.problem import RoutingProblem, Stop, Vehicle
from ontology.classes.routing.wording import Wording
from solvers.routing.legs import Floats, Legs

_DUST = 1e-9


def obstacles(problem: RoutingProblem) -> dict[int, str]:
    """Reasons by stop index. Each is a proof, since it rests on the shortest ways there and back."""
    trips = LoneTrips(problem)
    kinds = [kind[0] for kind in problem.kinds()]
    reasons = {}
    for index, stop in enumerate(problem.stops):
        reason = trips.reason(index, stop, kinds)
        if reason:
            reasons[index] = reason
    return reasons


class LoneTrips:
    def __init__(self, problem: RoutingProblem) -> None:
        self._words, self._noun = Wording(problem.units), problem.units.vehicle
        legs, sites = Legs(problem), len(problem.stops) + 1
        travel = problem.travel
        # In a matrix, or after rounding, the way by another stop can beat the direct one.
        direct = travel.distances is None and travel.durations is None and travel.rounding == "none"
        limited = any(stop.latest is not None for stop in problem.stops) or any(
            (v.end, v.max_duration, v.max_distance) != (None, None, None) for v in problem.vehicles
        )
        ways = [
            _least(legs, sites, quantity, homeward, direct or not limited)[1:].tolist()
            for quantity in (0, 1)
            for homeward in (False, True)
        ]
        self._km_out, self._km_back, self._out, self._back = ways

    def reason(self, index: int, stop: Stop, kinds: list[Vehicle]) -> str | None:
        roomy = [vehicle for vehicle in kinds if not _excess(stop, vehicle)]
        if not roomy:
            return self._too_large(stop, kinds)
        roomy.sort(key=lambda vehicle: vehicle.start)
        reasons = [self._out_of_reach(index, stop, vehicle) for vehicle in roomy]
        if not all(reasons):
            return None
        if len(kinds) == 1:
            return reasons[0]
        return f"no {self._noun} that can carry it can get there and back; for {roomy[0].name}, {reasons[0]}"

    def _too_large(self, stop: Stop, kinds: list[Vehicle]) -> str:
        for measure, load in stop.loads.items():
            if all(measure in _excess(stop, vehicle) for vehicle in kinds):
                most = self._words.load(measure, max(vehicle.capacity[measure] for vehicle in kinds))
                size = "heavier" if measure == "weight" else "larger"
                amount = self._words.load(measure, load)
                return f"its load of {amount} is {size} than any {self._noun}'s capacity ({most} at most)"
        return f"no {self._noun} has the capacity for {self._words.loads(stop.loads)} at once"

    def _out_of_reach(self, index: int, stop: Stop, vehicle: Vehicle) -> str | None:
        words, out, back = self._words, self._out[index], self._back[index]
        arrival = vehicle.start + out
        home = max(arrival, stop.earliest or 0) + stop.service + back
        km = self._km_out[index] + self._km_back[index]
        if stop.latest is not None and arrival > stop.latest + _DUST:
            return (
                f"it cannot be reached in its window, which closes at {words.time(stop.latest)}; "
                f"the earliest arrival is {words.time(arrival)}"
            )
        if vehicle.end is not None and home > vehicle.end + _DUST:
            waits = stop.earliest is not None and stop.earliest > arrival
            window = f"its window opens at {words.time(stop.earliest or 0)}, so " if waits else ""
            return (
                f"it cannot be reached within the shift, which ends at {words.time(vehicle.end)}; "
                f"{window}the earliest return is {words.time(home)}"
            )
        if vehicle.max_duration is not None and out + stop.service + back > vehicle.max_duration + _DUST:
            return (
                f"the trip there and back takes {words.duration(out + stop.service + back)}, "
                f"over the limit of {words.duration(vehicle.max_duration)}"
            )
        if vehicle.max_distance is not None and km > vehicle.max_distance + _DUST:
            limit = words.distance(vehicle.max_distance)
            return f"the trip there and back is {words.distance(km)}, over the limit of {limit}"
        return None


def _excess(stop: Stop, vehicle: Vehicle) -> list[str]:
    return [measure for measure, most in vehicle.capacity.items() if stop.loads[measure] > most * (1 + 1e-12)]


def _least(legs: Legs, sites: int, quantity: int, homeward: bool, direct: bool) -> Floats:
    """The least distance (0) or time (1) from the depot to each site, or back (Dijkstra, 1959)."""
    every = np.arange(sites)

    def ways(site: int) -> Floats:
        one = np.array([site])
        return (legs.between(every, one) if homeward else legs.between(one, every))[quantity]

    least, done = ways(0), np.zeros(sites, bool)
    for _ in range(0 if direct else sites):
        nearest = int(np.where(done, np.inf, least).argmin())
        done[nearest] = True
        least = np.minimum(least, least[nearest] + ways(nearest))
    return least
