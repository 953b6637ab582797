"""Routes as lists of stop indices: read from a plan's tables, and changed one stop at a time."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ontology.classes.routing.problem import RELOAD, RoutingProblem
from ontology.plan import Row

Routes = dict[str, list[int]]
"""By vehicle name. RELOAD stands between two trips: never first, last or twice in a row.

A pickup and its delivery are two stops. Times and breaks follow from the order (see `timetable`).
"""


def routes_in(problem: RoutingProblem, tables: Mapping[str, Sequence[Row]]) -> Routes:
    """Stops that the problem lacks are passed over. A vehicle that it lacks hands over to an idle one."""
    index = {stop.name: position for position, stop in enumerate(problem.stops)}
    routes: Routes = {}
    trips: dict[str, object] = {}
    for row in tables.get("visits", []):
        if (stop := index.get(str(row.get("stop")))) is not None:
            name, trip = str(row.get("vehicle")), row.get("trip")
            routes.setdefault(name, []).extend([stop] if trips.get(name, trip) == trip else [RELOAD, stop])
            trips[name] = trip
    return handed_over(routes, [vehicle.name for vehicle in problem.vehicles])


def handed_over(routes: Routes, fleet: Sequence[str]) -> Routes:
    """Routes of vehicles outside the fleet go to its idle ones, for as long as there are any."""
    known, idle = set(fleet), (name for name in fleet if not routes.get(name))
    return {name if name in known else next(idle, name): route for name, route in routes.items() if route}


def named_as_before(problem: RoutingProblem, routes: Routes, before: Routes) -> Routes:
    """Among like vehicles that no rule names, a route goes to the one that had most of its stops."""
    had, fixed = carriers(before), {name for rule in problem.rules for name in rule.vehicles}
    fixed.update(stop.was_on for stop in problem.stops)
    named = {name: route for name, route in routes.items() if name in fixed}
    for kind in problem.kinds():
        free = dict.fromkeys(vehicle.name for vehicle in kind if vehicle.name not in fixed)
        waiting = {name: route for name, route in routes.items() if name in free}
        shared = Counter((had[s], name) for name, route in waiting.items() for s in route if s in had)
        for (old, new), _ in shared.most_common():
            if old in free and new in waiting:
                del free[old]
                named[old] = waiting.pop(new)
        named |= dict(zip(free, sorted(waiting.values(), key=len, reverse=True), strict=False))
    return named


def tables_of(problem: RoutingProblem, routes: Routes) -> dict[str, list[Row]]:
    visits: list[Row] = []
    for name, route in routes.items():
        trip = 1
        for stop in route:
            if stop == RELOAD:
                trip += 1
            else:
                visits.append({"vehicle": name, "stop": problem.stops[stop].name})
                visits[-1] |= {"trip": trip} if RELOAD in route else {}
    return {"visits": visits}


def carriers(routes: Routes) -> dict[int, str]:
    return {stop: name for name, route in routes.items() for stop in route if stop != RELOAD}


def without(routes: Routes, *stops: int) -> Routes:
    gone = set(stops)
    return {name: tidied([stop for stop in route if stop not in gone]) for name, route in routes.items()}


def tidied(route: Sequence[int]) -> list[int]:
    """Without the reloads that no stop precedes or follows."""
    kept: list[int] = []
    for stop in route:
        if stop != RELOAD or (kept and kept[-1] != RELOAD):
            kept.append(stop)
    return kept[:-1] if kept and kept[-1] == RELOAD else kept
