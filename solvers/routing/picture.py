"""The routes on a map and through the day, and how full each is."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from ontology.classes.routing.problem import RELOAD, RoutingProblem, Stop
from ontology.classes.routing.wording import Wording
from ontology.phrasing import plural
from ontology.picture import Bar, Bars, Block, Gantt, Lane, Map, Picture, Point, Series
from ontology.plan import Plan
from solvers.routing.actuals.shown import reality_pictures
from solvers.routing.handouts import along, driven

if TYPE_CHECKING:
    from solvers.routing.timetable import Trip


KM_PER_DEGREE = 111.2
_MOST_BLOCKS = 400


def picture(problem: RoutingProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    trips = driven(problem, plan)
    located = problem.travel.points or all(site.mapped for site in problem.sites)
    pictures: list[Picture] = [_map(problem, trips)] if located else []
    if trips:
        pictures += [_loads(problem, trips, measure) for measure in problem.units.loads]
        pictures += [] if problem.units.loads else [_stops(problem, trips)]
    pictures += reality_pictures(problem)
    eventful = any(t.rest or any(c.index == RELOAD or c.late or c.done for c in t.calls) for t in trips)
    return pictures + ([_day(problem, trips)] if eventful and len(problem.stops) <= _MOST_BLOCKS else [])


def _map(problem: RoutingProblem, trips: "list[Trip]") -> Map:
    place = _projection(problem)
    served = {visit.index for trip in trips for visit in trip.visits}
    bases = {0, *(end for t in trips for end in (t.vehicle.origin, t.vehicle.destination) if end)}
    bases.update(trip.vehicle.depot for trip in trips if len(trip.calls) > len(trip.visits))
    marks = {pickup: " (pickup)" for pickup, _ in problem.pairs}

    def path(trip: "Trip") -> Series:
        points = [place(each, "") for each in along(problem, trip)]
        for point, call in zip(points[1:], trip.calls, strict=False):
            note = " (done)" if call.done else " (late)" if call.late > 0.05 else marks.get(call.index, "")
            point.label = "" if call.index == RELOAD else call.stop.name + note
        return Series(name=trip.vehicle.name, points=points)

    return Map(
        title="Routes, as straight lines",
        paths=[path(trip) for trip in trips],
        bases=[place(base, base.name) for base in map(problem.base, sorted(bases))],
        left_out=[place(stop, stop.name) for index, stop in enumerate(problem.stops) if index not in served],
        unit="" if problem.units.standard else problem.units.length,
    )


def _projection(problem: RoutingProblem) -> Callable[[Stop, str], Point]:
    """Degrees become distances east and north of the depot, which is true enough over a day's drive."""
    length = Wording(problem.units).length
    home_lat, home_lon = problem.depot.point or problem.depot.mapped or (0, 0)

    def place(stop: Stop, label: str) -> Point:
        x, y = stop.point or stop.mapped or (0, 0)
        if problem.travel.points != "plane":
            east = ((y - home_lon + 180) % 360 - 180) * math.cos(math.radians(home_lat))
            x, y = east * KM_PER_DEGREE, (x - home_lat) * KM_PER_DEGREE
        return Point(x=length(x), y=length(y), label=label)

    return place


def _loads(problem: RoutingProblem, trips: "list[Trip]", measure: str) -> Bars:
    return Bars(
        title=f"Load of each {problem.units.vehicle}" + f": {measure}" * (len(problem.units.loads) > 1),
        bars=[
            Bar(label=t.vehicle.name, value=t.peak[measure], limit=t.vehicle.capacity.get(measure))
            for t in trips
        ],
        unit=Wording(problem.units).load(measure, 2).partition(" ")[2],
    )


def _stops(problem: RoutingProblem, trips: "list[Trip]") -> Bars:
    return Bars(
        title=f"{plural(problem.units.stop).capitalize()} of each {problem.units.vehicle}",
        bars=[Bar(label=t.vehicle.name, value=len(t.visits), limit=t.vehicle.max_stops) for t in trips],
    )


def _day(problem: RoutingProblem, trips: "list[Trip]") -> Gantt:
    lanes = []
    for trip in trips:
        blocks = [
            Block(
                start=call.begins,
                end=call.ends,
                label="reload" if call.index == RELOAD else call.stop.name,
                group="reload" if call.index == RELOAD else problem.units.stop,
                look="fixed" if call.done else "late" if call.late > 0.05 else "plain",
            )
            for call in trip.calls
        ]
        if rest := trip.rest:
            blocks.append(
                Block(start=rest.begins, end=rest.begins + rest.length, label="break", group="break")
            )
        lanes.append(Lane(name=trip.vehicle.name, blocks=blocks))
    title = f"The day of each {problem.units.vehicle}"
    return Gantt(title=title, lanes=lanes, clock=not problem.units.standard, now=problem.now or None)
