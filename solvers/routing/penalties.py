"""What breaking a limit costs during the search.

PyVRP's own range suits benchmark files. Ours follows from the data, whatever its units and scale.
"""

import numpy as np
from pyvrp import PenaltyManager, PenaltyParams, ProblemData

# A penalty times the worst breach must stay inside the engine's 64-bit costs.
_LARGEST_COST = 2.0**59
_ITERATIONS_BETWEEN_UPDATES = 50
_STRICTNESS = 10


def penalties(data: ProblemData) -> PenaltyManager:
    """A breach the size of a typical stop starts out several times as dear as serving that stop."""
    clients = data.clients()
    distances, durations = data.distance_matrix(0), data.duration_matrix(0)
    services = np.array([client.service_duration for client in clients], float)
    loads = np.array([client.delivery for client in clients], float)
    distance, time = max(distances[0, 1:].mean(), 1), max(durations[0, 1:].mean(), 1)
    prize = max(client.prize for client in clients)
    kind = data.vehicle_type(0)
    drive = kind.unit_distance_cost * distance + kind.unit_duration_cost * time
    worth = _STRICTNESS * (drive + prize + kind.fixed_cost)

    waits = max(c.tw_early for c in clients) + max(v.tw_early for v in data.vehicle_types())
    longest = 2.0 * max(distances.max(), durations.max()) + services.max() + waits
    worst = max(len(clients) * longest, loads.sum(), 1)
    params = PenaltyParams(
        solutions_between_updates=_ITERATIONS_BETWEEN_UPDATES,
        min_penalty=min(1e-6, _LARGEST_COST / worst),
        max_penalty=_LARGEST_COST / worst,
    )
    per_load = [worth / max(load, 1) for load in loads.mean(axis=0).tolist()]
    return PenaltyManager((per_load, worth / time, worth / distance), params)
