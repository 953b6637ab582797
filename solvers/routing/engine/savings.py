"""First routes by joining those that save the most (Clarke and Wright, 1964), heeding only loads and counts."""

import numpy as np

from solvers.routing.engine.layout import NEIGHBOURS
from solvers.routing.engine.model import Model
from solvers.routing.legs import Integers

_NEAREST = 40


def savings(model: Model) -> Integers | None:
    """Only for like vehicles and stops with no windows. Whatever breaks another limit is shed later."""
    record, places, vehicle = model.record, model.places[: model.size], model.vehicles[0]
    if record["kinds"] > 1 or record["varying"] or (places["deadline"] < np.inf).mean() > 0.2:
        return None
    measures = int(record["measures"])
    loads = np.column_stack([places["loads"][:, :measures], np.ones(model.size)]).tolist()
    capacity = [*vehicle["capacity"][:measures].tolist(), int(vehicle["max_stops"])]
    ends = {stop: [stop] for stop in np.flatnonzero(~places["fixed"] & (places["worth"] > 0)).tolist()}
    for one, other in _by_saving(model):
        if one in ends and other in ends and (first := ends[one]) is not (second := ends[other]):
            load = [a + b for a, b in zip(loads[one], loads[other], strict=True)]
            if all(each <= most for each, most in zip(load, capacity, strict=True)):
                joined = (first if first[-1] == one else first[::-1]) + (
                    second if second[0] == other else second[::-1]
                )
                del ends[one], ends[other]
                for end in (joined[0], joined[-1]):
                    ends[end], loads[end] = joined, load
    routes = sorted((route for end, route in ends.items() if route[0] == end), key=len, reverse=True)
    return model.linked(dict(enumerate(routes[: min(record["fleet"], model.prices.most_routes)])))


def _by_saving(model: Model) -> list[list[int]]:
    legs, depot = model.tables.legs[0], model.places["site"][model.vehicles["head"][0]]
    near = model.record["near"].reshape(-1, NEIGHBOURS)[
        : model.size, : min(_NEAREST, model.record["neighbours"])
    ]
    pairs = np.column_stack([np.repeat(np.arange(model.size), near.shape[1]), near.ravel()])
    ones, others = pairs.T + 1
    with np.errstate(invalid="ignore"):
        saved = legs[ones, depot] + legs[depot, others] - legs[ones, others]
    order = np.argsort(-saved, kind="stable")
    return list(pairs[order[saved[order] >= 0]].tolist())
