"""The vehicles as the search sees them: in kinds that neither a limit nor a rule tells apart."""

import math
from collections.abc import Sequence
from typing import Any

from ontology.classes.routing.problem import MOST_VEHICLES, RELOAD, RoutingProblem, Vehicle
from solvers.routing.engine.layout import MOST_NODES
from solvers.routing.timetable import trips

DUST = 1e-7
"""Added to each limit, so that a sum which meets it exactly does not miss it by a rounding error."""
_CAPS = {"longest": "max_duration", "farthest": "max_distance", "busiest": "max_stops"}


def limit(value: float | None) -> float:
    return math.inf if value is None else value + DUST


def kinds_of(problem: RoutingProblem) -> list[list[Vehicle]]:
    """With no more vehicles than could be of use, and each hard limit on the routes among their own."""
    marks: dict[str, list[object]] = {stop.was_on: [stop.was_on] for stop in problem.stops}
    for index, rule in enumerate(problem.rules):
        for name in rule.vehicles:
            marks.setdefault(name, []).append(name if rule.form == "use" else index)
    kinds: dict[tuple[object, ...], list[Vehicle]] = {}
    for number, kind in enumerate(problem.kinds()):
        for vehicle in kind:
            own = vehicle.name if vehicle.underway else None
            kinds.setdefault((number, own, *marks.get(vehicle.name, ())), []).append(vehicle)
    most = len(problem.stops)
    while most > 1 and sum(min(len(kind), most) for kind in kinds.values()) > MOST_VEHICLES:
        most = most * 3 // 4
    return [kind[:most] for kind in kinds.values()]


def reload_counts(problem: RoutingProblem, kinds: Sequence[Sequence[Vehicle]]) -> list[int]:
    """For each kind, the reloads that a vehicle has left."""
    size = len(problem.stops)
    most = min((MOST_NODES - size) // sum(map(len, kinds)) - 2, size)
    made = [kind[0].underway.done.count(RELOAD) if kind[0].underway else 0 for kind in kinds]
    return [max(min(kind[0].reloads - count, most), 0) for kind, count in zip(kinds, made, strict=True)]


def vehicle_fields(problem: RoutingProblem, vehicle: Vehicle, measures: Sequence[str]) -> dict[str, Any]:
    """All but its nodes and the search's prices."""
    hard = [rule for rule in problem.rules if rule.penalty is None]
    fields: dict[str, Any] = {
        name: min([limit(getattr(vehicle, name)), *(limit(r.most) for r in hard if r.form == form)])
        for form, name in _CAPS.items()
    }
    named = [rule for rule in problem.rules if vehicle.name in rule.vehicles]
    barred = any(rule.form == "do_not_use" and rule.penalty is None for rule in named)
    fields |= {
        "max_stops": 0 if barred else int(min(fields["max_stops"], len(problem.stops))),
        "capacity": [vehicle.capacity.get(measure, math.inf) * (1 + 1e-10) for measure in measures],
        "fixed_cost": vehicle.fixed_cost,
        "km_cost": vehicle.km_cost * problem.travel.has_distance,
        "minute_cost": vehicle.minute_cost,
        "start": vehicle.start,
        "left": vehicle.start,
        "loaded": True,
    }
    rest = vehicle.rest
    if rest and (
        vehicle.underway.rested is None if vehicle.underway else vehicle.start < rest.earliest + rest.length
    ):
        fields |= {"rest": rest.length, "rest_earliest": rest.earliest, "rest_latest": limit(rest.latest)}
    if vehicle.underway:
        return fields | _past(problem, vehicle, measures, fields["max_stops"])
    return fields | {
        "needed": any(rule.form == "use" and rule.penalty is None for rule in named),
        "idle": sum(rule.penalty or 0 for rule in named if rule.form == "use"),
        "levy": sum(rule.penalty or 0 for rule in named if rule.form == "do_not_use"),
    }


def _past(problem: RoutingProblem, vehicle: Vehicle, measures: Sequence[str], most: int) -> dict[str, Any]:
    assert vehicle.underway
    underway, done = vehicle.underway, vehicle.underway.done
    [trip] = trips(problem, {vehicle.name: done})
    made = len(done) - done.count(RELOAD)
    overloaded = any(trip.peak[measure] > most * (1 + 1e-10) for measure, most in vehicle.capacity.items())
    this_trip = done[len(done) - done[::-1].index(RELOAD) :] if RELOAD in done else done
    shipped = [pickup for pickup, delivery in problem.pairs if pickup in done and delivery not in done]
    collected = set(this_trip).difference(pickup for pickup, _ in problem.pairs)
    paired = [sum(problem.stops[stop].collects.get(each, 0) for stop in shipped) for each in measures]
    others = [
        sum(problem.stops[stop].collects.get(each, 0) for stop in collected)
        + sum(problem.stops[stop].loads.get(each, 0) for stop in underway.aboard)
        for each in measures
    ]
    return {
        "underway": True,
        "homeward": underway.homeward,
        "loaded": done[-1] == RELOAD,
        "made": made,
        "max_stops": 0 if underway.finished or overloaded else max(most - made, 0),
        "start": underway.free,
        "left": underway.left,
        "idle_distance": trip.distance,
        "idle_duration": trip.duration,
        "paired": paired,
        "carried": [one + other for one, other in zip(paired, others, strict=True)],
    }
