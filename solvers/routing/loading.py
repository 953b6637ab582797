"""What a vehicle has aboard along its route."""

import math
from collections.abc import Container, Sequence

from ontology.classes.routing.problem import RELOAD, RoutingProblem, Vehicle

Amounts = dict[str, float]
"""By measure."""


def aboard(
    problem: RoutingProblem, vehicle: Vehicle, route: Sequence[int], paired: Container[int]
) -> list[Amounts]:
    """On leaving, and after each visit. `paired` holds the pickups and deliveries of the problem's pairs."""
    levels: list[Amounts] = []
    carried = dict.fromkeys(problem.units.loads, 0.0)
    underway = vehicle.underway.done.count(RELOAD) if vehicle.underway else None
    for number, trip in enumerate(trips_of(route)):
        loaded = {*trip, *(vehicle.underway.aboard if vehicle.underway and number == underway else ())}
        stops = [problem.stops[stop] for stop in loaded if stop not in paired]
        levels.append({m: carried[m] + math.fsum(stop.loads[m] for stop in stops) for m in carried})
        for index in trip:
            stop = problem.stops[index]
            change = {m: stop.collects.get(m, 0) - stop.loads[m] for m in carried}
            levels.append({m: levels[-1][m] + change[m] for m in carried})
            carried = {m: carried[m] + change[m] for m in carried} if index in paired else carried
    return levels


def trips_of(route: Sequence[int]) -> list[list[int]]:
    """The stops between one reload and the next."""
    trips: list[list[int]] = [[]]
    for stop in route:
        if stop == RELOAD:
            trips.append([])
        else:
            trips[-1].append(stop)
    return trips
