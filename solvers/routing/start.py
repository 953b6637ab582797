"""The routes that the search starts from."""

import numpy as np
from pyvrp import ProblemData, Route


def first_routes(data: ProblemData, by_time: bool) -> list[Route]:
    """Nearest neighbours, from the farthest stop left. The search inserts any stop that this misses.

    Random routes, the engine's own start, split districts in ways that a short search does not undo.
    """
    costs = data.duration_matrix(0) if by_time else data.distance_matrix(0)
    waiting = np.arange(data.num_clients)
    routes = []
    for kind, vehicles in enumerate(data.vehicle_types()):
        for _ in range(vehicles.num_available):
            taken: list[int] = []
            while len(waiting):
                legs = costs[taken[-1] + 1, waiting + 1] if taken else -costs[0, waiting + 1]
                at = int(legs.argmin())
                if not Route(data, [*taken, int(waiting[at])], kind).is_feasible():
                    break
                taken.append(int(waiting[at]))
                waiting = np.delete(waiting, at)
            if not taken:
                break
            routes.append(Route(data, taken, kind))
    return routes
