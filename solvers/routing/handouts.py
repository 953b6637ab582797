"""What goes out to drivers and to maps: a sheet for each route, and the routes as GeoJSON (RFC 7946)."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ontology.classes.routing.problem import RELOAD, RoutingProblem, Stop
from ontology.classes.routing.wording import Wording
from ontology.plan import Plan, Row
from solvers.routing.routes import routes_in

if TYPE_CHECKING:
    from solvers.routing.timetable import Trip

_DIGITS = 6


def driven(problem: RoutingProblem, plan: Plan) -> "list[Trip]":
    from solvers.routing.timetable import trips  # here, so that registering the class does not load numpy

    return trips(problem, routes_in(problem, plan.tables))


def along(problem: RoutingProblem, trip: "Trip") -> list[Stop]:
    """Every place of a route, with its ends."""
    end = trip.vehicle.destination
    last = [] if end is None else [problem.base(end)]
    return [problem.base(trip.vehicle.origin), *(call.stop for call in trip.calls), *last]


def driver_sheets(problem: RoutingProblem, plan: Plan) -> dict[str, list[Row]]:
    writer = _Sheet(problem)
    return {trip.vehicle.name: writer.rows(trip) for trip in driven(problem, plan)}


def geojson(problem: RoutingProblem, plan: Plan) -> str | None:
    """None unless every place has a latitude and a longitude. Legs are straight lines."""
    if not all(site.mapped for site in problem.sites):
        return None
    routes = {row["vehicle"]: row for row in plan.tables.get("routes", [])}
    stops = {stop.name: stop for stop in problem.stops}
    features = [
        _feature("route", along(problem, trip), routes.get(trip.vehicle.name, {}))
        for trip in driven(problem, plan)
    ]
    features += [_feature("base", [base], {"name": base.name}) for base in (problem.depot, *problem.bases)]
    counts: dict[object, int] = {}
    for row in plan.tables.get("visits", []):
        counts[row["vehicle"]] = counts.get(row["vehicle"], 0) + 1
        features.append(_feature("stop", [stops[str(row["stop"])]], row | {"number": counts[row["vehicle"]]}))
    features += [
        _feature("unserved", [stops[str(row["stop"])]], row) for row in plan.tables.get("unserved", [])
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False)


def _feature(kind: str, places: list[Stop], properties: Row) -> dict[str, Any]:
    points = [[round(axis, _DIGITS) for axis in reversed(place.mapped or ())] for place in places]
    shape = (
        {"type": "LineString", "coordinates": points}
        if kind == "route"
        else {"type": "Point", "coordinates": points[0]}
    )
    return {"type": "Feature", "geometry": shape, "properties": {"kind": kind} | properties}


class _Sheet:
    def __init__(self, problem: RoutingProblem) -> None:
        self._problem, self._words = problem, Wording(problem.units)
        self._actions = {pickup: "pick up" for pickup, _ in problem.pairs} | {RELOAD: "reload"}
        self._collecting = any(any(stop.collects.values()) for stop in problem.stops)
        words, loads = self._words, [self._words.load_column(measure) for measure in problem.units.loads]
        self._columns = [
            *("number", "action", "place"),
            *["address"] * any(site.address for site in problem.sites),
            *["window"] * any(stop.has_window for stop in problem.stops),
            *[words.distance_column] * problem.travel.has_distance,
            *("arrival", words.wait_column, words.minutes_column("service"), "departure"),
            *(kind + load for load in loads for kind in ("unload_", "load_", "aboard_")),
        ]

    def rows(self, trip: "Trip") -> list[Row]:
        """All have the same columns, so that a sheet's columns stand in one order."""
        return [
            dict.fromkeys(self._columns) | {k: v for k, v in row.items() if k in self._columns}
            for row in self._events(trip)
        ]

    def _events(self, trip: "Trip") -> Iterator[Row]:
        words, places, number = self._words, along(self._problem, trip), 0
        first = self._loads("load_", trip.aboard[0]) | self._loads("aboard_", trip.aboard[0])
        yield self._at("start", places[0]) | {"departure": words.time_cell(trip.leaves)} | first
        for leg, call in enumerate(trip.calls):
            yield from self._rest(trip, leg)
            before, after, stop = trip.aboard[leg], trip.aboard[leg + 1], call.stop
            row = self._at(self._action(call.index, stop), stop) | self._drive(trip, leg, call.arrival)
            row |= {
                words.wait_column: round(call.wait, 1),
                words.minutes_column("service"): round(call.service, 1),
            }
            row |= {"departure": words.time_cell(call.ends)} | self._loads("aboard_", after)
            if call.index == RELOAD:
                kept = self._in_transit(trip, leg)
                row |= self._loads("unload_", {m: before[m] - kept[m] for m in kept})
                yield row | self._loads("load_", {m: after[m] - kept[m] for m in kept})
            else:
                number += 1
                row |= {"number": number, "window": words.window(stop) or None}
                yield row | self._loads("unload_", stop.loads) | self._loads("load_", stop.collects)
        yield from self._rest(trip, len(trip.calls))
        if trip.vehicle.destination is not None:
            yield self._at("end", places[-1]) | self._drive(trip, len(trip.calls), trip.returns)

    def _action(self, index: int, stop: Stop) -> str:
        done = ["deliver"] * any(stop.loads.values()) + ["collect"] * any(stop.collects.values())
        return self._actions.get(index) or " and ".join(done) or "visit"

    def _in_transit(self, trip: "Trip", leg: int) -> dict[str, float]:
        passed, stops = {call.index for call in trip.calls[:leg]}, self._problem.stops
        open_ = [stops[b] for a, b in self._problem.pairs if a in passed and b not in passed]
        return {measure: sum(stop.loads[measure] for stop in open_) for measure in trip.aboard[0]}

    def _at(self, action: str, place: Stop) -> Row:
        return {"action": action, "place": place.name, "address": place.address or None}

    def _drive(self, trip: "Trip", leg: int, arrival: float) -> Row:
        length = round(self._words.length(trip.lengths[leg]), 2)
        return {self._words.distance_column: length, "arrival": self._words.time_cell(arrival)}

    def _rest(self, trip: "Trip", leg: int) -> Iterator[Row]:
        if (rest := trip.rest) and rest.leg == leg:
            begins, ends = (self._words.time_cell(time) for time in (rest.begins, rest.begins + rest.length))
            yield {
                "action": "break",
                "arrival": begins,
                self._words.minutes_column("service"): rest.length,
                "departure": ends,
            }

    def _loads(self, prefix: str, amounts: dict[str, float]) -> Row:
        cells = {prefix + self._words.load_column(m): round(load, 6) + 0.0 for m, load in amounts.items()}
        return {name: cell for name, cell in cells.items() if cell or prefix == "aboard_"}
