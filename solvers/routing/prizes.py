"""Steering the search when it must choose which stops to serve."""

import numpy as np
from pyvrp import ProblemData


def prizes_favouring_small(data: ProblemData, prize: int) -> list[int]:
    """Between one and two prizes, so that a small stop displaces a large one, but never two stops."""
    clients, fleet = data.clients(), data.vehicle_types()
    needs = np.array([[*client.delivery, client.service_duration] for client in clients], float)
    offers = [[*kind.capacity, min(kind.tw_late - kind.tw_early, kind.shift_duration)] for kind in fleet]
    room = np.array([kind.num_available for kind in fleet]) @ np.array(offers, float)
    shares = needs / np.maximum(room, 1)
    # The scarcer a resource, the more its use counts.
    sizes = shares @ shares.sum(axis=0) ** 2
    typical = sizes.mean() or 1
    return [int(prize * (1 + typical / (typical + size))) for size in sizes]
