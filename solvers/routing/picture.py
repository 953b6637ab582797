"""For the report: the routes on a map, how full each vehicle is, and what the model means."""

import math
from collections.abc import Callable

from ontology.classes.routing.problem import RoutingProblem, Stop
from ontology.classes.routing.wording import Wording
from ontology.phrasing import plural
from ontology.picture import Bar, Bars, Map, Picture, Point, Series
from ontology.plan import Plan

KM_PER_DEGREE = 111.2
METHOD = (
    "Each vehicle makes at most one trip, from the depot and back. Each stop is served once, by one vehicle.",
    "The loads of a trip's stops add up to at most the vehicle's capacity, in each measure.",
    "Service begins between a stop's earliest and latest time, and may end later. Early vehicles wait.",
    "A vehicle leaves at its start or later, and is back by its end.",
    "A trip's time is its driving, service and waiting.",
    "With no matrix, a leg is the straight line (the great circle of radius 6,371.0088 km, for latitude and "
    "longitude) times the detour factor, and takes that distance divided by the speed.",
    "Where not every stop fits, serving the most stops comes before the goal.",
    "The routes come from a heuristic search, so another solver may find others as good or better.",
)


def picture(problem: RoutingProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    named = {stop.name: stop for stop in problem.stops}
    routes: dict[str, list[Stop]] = {}
    for row in plan.tables.get("visits", []):
        routes.setdefault(str(row["vehicle"]), []).append(named[str(row["stop"])])
    pictures: list[Picture] = [_map(problem, routes)] if problem.travel.points else []
    if routes:
        pictures += [_loads(problem, routes, measure) for measure in problem.units.loads]
        pictures += [] if problem.units.loads else [_stops(problem, routes)]
    return pictures


def _map(problem: RoutingProblem, routes: dict[str, list[Stop]]) -> Map:
    place = _projection(problem)
    depot = place(problem.depot)
    bend = depot.model_copy(update={"label": ""})
    served = {stop.name for stops in routes.values() for stop in stops}
    return Map(
        title="Routes, as straight lines",
        paths=[Series(name=name, points=[bend, *map(place, stops), bend]) for name, stops in routes.items()],
        bases=[depot],
        left_out=[place(stop) for stop in problem.stops if stop.name not in served],
        unit="" if problem.units.standard else problem.units.length,
    )


def _projection(problem: RoutingProblem) -> Callable[[Stop], Point]:
    """Degrees become distances east and north of the depot, which is true enough over a day's drive."""
    length = Wording(problem.units).length
    home_lat, home_lon = problem.depot.point or (0, 0)

    def place(stop: Stop) -> Point:
        x, y = stop.point or (0, 0)
        if problem.travel.points == "degrees":
            east = ((y - home_lon + 180) % 360 - 180) * math.cos(math.radians(home_lat))
            x, y = east * KM_PER_DEGREE, (x - home_lat) * KM_PER_DEGREE
        return Point(x=length(x), y=length(y), label=stop.name)

    return place


def _loads(problem: RoutingProblem, routes: dict[str, list[Stop]], measure: str) -> Bars:
    room = {vehicle.name: vehicle.capacity.get(measure) for vehicle in problem.vehicles}
    return Bars(
        title=f"Load of each {problem.units.vehicle}" + f": {measure}" * (len(problem.units.loads) > 1),
        bars=[
            Bar(label=name, value=sum(stop.loads[measure] for stop in stops), limit=room[name])
            for name, stops in routes.items()
        ],
        unit=Wording(problem.units).load(measure, 2).partition(" ")[2],
    )


def _stops(problem: RoutingProblem, routes: dict[str, list[Stop]]) -> Bars:
    most = {vehicle.name: vehicle.max_stops for vehicle in problem.vehicles}
    return Bars(
        title=f"{plural(problem.units.stop).capitalize()} of each {problem.units.vehicle}",
        bars=[Bar(label=name, value=len(stops), limit=most[name]) for name, stops in routes.items()],
    )
