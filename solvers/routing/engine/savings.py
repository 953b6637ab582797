"""First routes, by the joins that save the most (Clarke and Wright, 1964). Only loads and counts matter."""

import numpy as np

from solvers.routing.engine.layout import NEIGHBOURS
from solvers.routing.engine.model import Model
from solvers.routing.legs import Integers

_NEAREST = 40
_MOST_ENDS = 300


def savings(model: Model) -> Integers | None:
    """Only for like vehicles, and stops with few windows. Whatever breaks another limit is shed later."""
    record = model.record
    if record["kinds"] > 1 or record["varying"] or record["windowed"]:
        return None
    joining = _Joining(model)
    near = record["near"].reshape(-1, NEIGHBOURS)[: model.size, : min(_NEAREST, record["neighbours"])]
    joining.join(np.repeat(np.arange(model.size), near.shape[1]), near.ravel())
    # No stop of a tight cluster has a neighbour outside it.
    if len(ends := np.array(list(joining.ends), np.int64)) <= _MOST_ENDS:
        joining.join(np.repeat(ends, len(ends)), np.tile(ends, len(ends)))
    routes = sorted((route for end, route in joining.ends.items() if route[0] == end), key=len, reverse=True)
    return model.linked(dict(enumerate(routes[: min(record["fleet"], model.prices.most_routes)])))


class _Joining:
    def __init__(self, model: Model) -> None:
        places, vehicle, measures = model.places[: model.size], model.vehicles[0], model.record["measures"]
        self._legs, self._depot = model.tables.legs[0], model.places["site"][vehicle["head"]]
        self._loads = np.column_stack([places["loads"][:, :measures], np.ones(model.size)]).tolist()
        self._capacity = [*vehicle["capacity"][:measures].tolist(), int(vehicle["max_stops"])]
        wanted = np.flatnonzero(~places["fixed"] & (places["worth"] > 0))
        self.ends: dict[int, list[int]] = {stop: [stop] for stop in wanted.tolist()}
        """Each route, by both of its ends."""

    def join(self, ones: Integers, others: Integers) -> None:
        legs, depot, ends = self._legs, self._depot, self.ends
        with np.errstate(invalid="ignore"):
            saved = legs[ones + 1, depot] + legs[depot, others + 1] - legs[ones + 1, others + 1]
        order = np.argsort(-saved, kind="stable")
        order = order[saved[order] >= 0]
        for one, other in zip(ones[order].tolist(), others[order].tolist(), strict=True):
            if one in ends and other in ends and ends[one] is not ends[other]:
                self._join(one, other)

    def _join(self, one: int, other: int) -> None:
        load = [a + b for a, b in zip(self._loads[one], self._loads[other], strict=True)]
        if all(each <= most for each, most in zip(load, self._capacity, strict=True)):
            first, second = self.ends.pop(one), self.ends.pop(other)
            route = first[:: 1 if first[-1] == one else -1] + second[:: 1 if second[0] == other else -1]
            for end in (route[0], route[-1]):
                self.ends[end], self._loads[end] = route, load
