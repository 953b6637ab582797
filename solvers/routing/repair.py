"""Two guarantees that a search with penalties cannot give by itself."""

from collections import Counter
from collections.abc import Collection

from pyvrp import ProblemData, Route, Solution


def feasible_part(data: ProblemData, routes: list[Route], first: Collection[int] = ()) -> Solution:
    """The routes, less the stops that make them break a limit. Those in `first` are the last to go."""
    kept = []
    for route in routes:
        taken = clients(route)
        if not route.is_feasible():
            taken = _those_that_fit(data, taken, route.vehicle_type(), first)
        if taken:
            kept.append(Route(data, taken, route.vehicle_type()))
    return Solution(data, kept)


def with_idle_vehicles_used(data: ProblemData, solution: Solution) -> Solution:
    """No stop stays unserved while an idle vehicle could take it."""
    routes = solution.routes()
    used = Counter(route.vehicle_type() for route in routes)
    waiting = sorted(set(range(data.num_clients)).difference(*map(clients, routes)))
    for kind, vehicles in enumerate(data.vehicle_types()):
        for _ in range(vehicles.num_available - used[kind]):
            taken = _those_that_fit(data, waiting, kind)
            if not taken:
                break
            routes.append(Route(data, taken, kind))
            waiting = sorted(set(waiting).difference(taken))
    return Solution(data, routes)


def _those_that_fit(
    data: ProblemData, offered: list[int], kind: int, first: Collection[int] = ()
) -> list[int]:
    taken: list[int] = []
    position = {client: at for at, client in enumerate(offered)}
    for client in sorted(offered, key=lambda client: client not in first):
        if Route(data, more := sorted([*taken, client], key=position.__getitem__), kind).is_feasible():
            taken = more
    return taken


def clients(route: Route) -> list[int]:
    return [activity.idx for activity in route if activity.is_client()]
