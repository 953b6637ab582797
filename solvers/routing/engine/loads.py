"""Whether a route's loads fit, and the room that they leave."""

import math

from solvers.routing.engine.layout import DELIVERY, PICKUP, Model, Node, Place, Plan, Route, Vehicle
from solvers.routing.engine.parts import inlined, part


@part
def loads_fit(model: Model, plan: Plan, number: int) -> bool:
    vehicle, fits = model.vehicles[number], True
    for measure in range(model.measures):
        if model.varying:
            fits &= _follow(model, plan, number, measure)
        else:
            room = vehicle.capacity[measure] - _fetched(model, plan, vehicle.head, measure)
            plan.routes[number].room[measure] = room
            fits &= room >= (0.0 if measure else -plan.tolerance)
    return fits


@inlined
def note_overload(plan: Plan, route: Route) -> float:
    """Returns what it costs."""
    overloaded = int(route.room[0] < 0)
    plan.overloaded += overloaded - route.overloaded
    route.overloaded = overloaded
    return plan.overload_cost * max(-route.room[0], 0.0)


@inlined
def _fetched(model: Model, plan: Plan, start: int, measure: int) -> float:
    """What is loaded for the trip that begins at this node."""
    total, node = 0.0, plan.nodes[start].next
    while node < model.stops:
        if model.places[node].fetched:
            total += model.places[node].loads[measure]
        node = plan.nodes[node].next
    return total


@inlined
def _follow(model: Model, plan: Plan, number: int, measure: int) -> bool:
    vehicle, route = model.vehicles[number], plan.routes[number]
    capacity, paired = vehicle.capacity[measure], vehicle.paired[measure]
    node, room, least, fits, begun = vehicle.head, 0.0, 0.0, True, False
    route.room[measure] = 0.0
    while node != vehicle.tail:
        place = model.places[node]
        if node >= model.stops:
            begun = node == vehicle.head and vehicle.underway
            load = vehicle.carried[measure] if begun else paired + _fetched(model, plan, node, measure)
            room = least = capacity - load
            route.room[measure] = max(route.room[measure], math.inf if begun else room)
        else:
            room += place.loads[measure] - place.collects[measure]
            least = min(least, room)
            if place.role == PICKUP or place.role == DELIVERY:
                paired += place.collects[measure] - place.loads[measure]
            if begun and place.fetched and place.aboard != number:
                route.fault, fits = node, False
        fits &= room >= 0
        if measure == 0:
            plan.nodes[node].room, plan.nodes[node].room_before = room, -1.0 if begun else least
        node = plan.nodes[node].next
    if measure == 0:
        _look_ahead(model, plan, vehicle)
    return fits


@inlined
def _look_ahead(model: Model, plan: Plan, vehicle: Vehicle) -> None:
    node, least = vehicle.tail, math.inf
    while node != vehicle.head:
        if node >= model.stops:
            least = math.inf
        node = plan.nodes[node].previous
        least = min(least, plan.nodes[node].room)
        plan.nodes[node].room_after = least


@inlined
def fits_after(place: Place, node: Node) -> bool:
    """In the first measure, where loads vary."""
    if place.role == DELIVERY or place.aboard == node.route:
        return True
    return place.collects[0] <= node.room_after and (not place.fetched or place.loads[0] <= node.room_before)
