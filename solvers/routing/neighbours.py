"""The few stops that the search tries to put beside each stop."""

import numpy as np
from pyvrp import Activity, ActivityType, ProblemData, RandomNumberGenerator
from pyvrp.search import compute_neighbours

Neighbours = dict[Activity, list[Activity]]

# The engine's own lists weigh windows too, but take 15 s to make for 10,000 stops.
_MOST_FOR_THE_ENGINE = 1_500
_NEAREST = 50
_NEAR, _DISTANT = 20, 8


def nearest(data: ProblemData, by_time: bool) -> Neighbours:
    if data.num_clients <= _MOST_FOR_THE_ENGINE or any(client.tw_early for client in data.clients()):
        return compute_neighbours(data)
    costs = (data.duration_matrix(0) if by_time else data.distance_matrix(0))[1:, 1:]
    stops = [Activity(ActivityType.CLIENT, index) for index in range(data.num_clients)]
    most = min(_NEAREST, len(stops) - 1)
    neighbours = {}
    for index, row in enumerate(costs):
        close = np.argpartition(row, most)[: most + 1]
        ranked = close[np.lexsort((close, row[close]))].tolist()
        neighbours[stops[index]] = [stops[other] for other in ranked if other != index]
    return neighbours


def with_distant(neighbours: Neighbours, rng: RandomNumberGenerator) -> Neighbours:
    """An optional stop is put only beside a served neighbour, so no new district would ever be entered."""
    everyone = sorted(neighbours, key=lambda stop: stop.idx)
    widened = {}
    for stop in everyone:
        distant = [everyone[rng.randint(len(everyone))] for _ in range(_DISTANT)]
        widened[stop] = [
            other for other in dict.fromkeys(neighbours[stop][:_NEAR] + distant) if other != stop
        ]
    return widened
