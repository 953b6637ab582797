"""A route's distances and times, in the problem's own units rather than the engine's ticks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ontology.classes.routing.problem import RoutingProblem, Stop, Vehicle
from solvers.routing.legs import Legs


@dataclass(frozen=True)
class Visit:
    stop: Stop
    arrival: float
    wait: float


@dataclass(frozen=True)
class Trip:
    vehicle: Vehicle
    visits: list[Visit]
    distance: float
    leaves: float
    returns: float

    @property
    def duration(self) -> float:
        return self.returns - self.leaves

    @property
    def loads(self) -> dict[str, float]:
        return {m: math.fsum(v.stop.loads[m] for v in self.visits) for m in self.visits[0].stop.loads}


def trips(problem: RoutingProblem, routes: dict[str, list[int]]) -> list[Trip]:
    """One trip for each vehicle that has stops, in the fleet's order."""
    legs = Legs(problem)
    return [_trip(problem, legs, v, routes[v.name]) for v in problem.vehicles if routes.get(v.name)]


def _trip(problem: RoutingProblem, legs: Legs, vehicle: Vehicle, route: list[int]) -> Trip:
    """The vehicle leaves late where that saves waiting (the forward slack of Savelsbergh, 1992)."""
    sites = np.array([0, *(index + 1 for index in route), 0])
    lengths, times = (values.tolist() for values in legs.between(sites[:-1], sites[1:]))
    stops = [problem.stops[index] for index in route]
    waited, slack = 0.0, math.inf
    for visit in _drive(stops, times, vehicle.start)[0]:
        if visit.stop.latest is not None:
            slack = min(slack, waited + visit.stop.latest - visit.arrival)
        waited += visit.wait
    leaves = vehicle.start + max(min(waited, slack), 0)
    visits, returns = _drive(stops, times, leaves)
    return Trip(vehicle, visits, math.fsum(lengths), leaves, returns)


def _drive(stops: Sequence[Stop], times: Sequence[float], leaves: float) -> tuple[list[Visit], float]:
    visits, now = [], leaves
    for stop, time in zip(stops, times, strict=False):
        visit = Visit(stop, now + time, max((stop.earliest or 0) - now - time, 0))
        visits.append(visit)
        now = visit.arrival + visit.wait + stop.service
    return visits, now + times[-1]
