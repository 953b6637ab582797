"""Goes over one route: the only judge of whether it is allowed, and of what it costs."""

import math

from solvers.routing.engine.layout import DELIVERY, NONE, Model, Plan, Tables, Vehicle
from solvers.routing.engine.links import shipped_with
from solvers.routing.engine.loads import loads_fit, note_overload
from solvers.routing.engine.parts import inlined, part
from solvers.routing.engine.times import note_spans, timetable, windows_hold


@part
def settle(model: Model, tables: Tables, plan: Plan, number: int) -> bool:
    """Call it after a change of links. If it says no, the route must be changed again or restored."""
    vehicle, route = model.vehicles[number], plan.routes[number]
    route.fault = NONE
    if route.stops == 0 and not (vehicle.underway and plan.nodes[vehicle.head].leg < math.inf):
        plan.nodes[vehicle.head].leg = plan.nodes[vehicle.head].drive = 0.0
    distance, fine = _distance_and_fine(model, tables, plan, number)
    allowed = route.stops <= vehicle.max_stops and distance <= vehicle.max_distance and distance < math.inf
    allowed &= loads_fit(model, plan, number)
    if model.timed:
        allowed &= windows_hold(model, tables, plan, number)
        if model.spans:
            note_spans(model, plan, vehicle)
        if allowed and route.stops > 0:
            fine += timetable(model, tables, plan, number)
    if route.stops == 0:
        distance, route.duration, route.rest, fine = vehicle.idle_distance, vehicle.idle_duration, 0.0, 0.0
    elif not allowed or fine == math.inf:
        return False
    cost = vehicle.fixed + vehicle.per_km * distance + vehicle.per_minute * route.duration + fine
    cost += note_overload(plan, route)
    if route.stops == 0 and not vehicle.underway:
        cost = fine = vehicle.idle
    plan.cost += cost - route.cost
    route.distance, route.fine, route.cost = distance, fine, cost
    return True


@inlined
def _distance_and_fine(model: Model, tables: Tables, plan: Plan, number: int) -> tuple[float, float]:
    vehicle, nodes = model.vehicles[number], plan.nodes
    node, distance, fine, position = vehicle.head, vehicle.driven, vehicle.levy, 0
    while node != vehicle.tail:
        distance += nodes[node].leg
        nodes[node].position, position = position, position + 1
        node = nodes[node].next
    node = vehicle.head if model.ordered or model.varying or len(tables.tolls) > 1 else vehicle.tail
    while node != vehicle.tail:
        toll = _toll(model, tables, plan, vehicle, node)
        if toll == math.inf:
            plan.routes[number].fault = node
        fine += toll
        node = nodes[node].next
    return distance, fine


@inlined
def _toll(model: Model, tables: Tables, plan: Plan, vehicle: Vehicle, node: int) -> float:
    """For being on this vehicle, at this position."""
    place, link = model.places[node], plan.nodes[node]
    if shipped_with(model, node) != NONE:
        mate = plan.nodes[place.mate]
        if mate.route != link.route or (mate.position < link.position) != (place.role == DELIVERY):
            return math.inf
    toll = float(tables.tolls[place.profile, vehicle.kind])
    return toll + order_fine(model, vehicle, node, link.next) if model.ordered else toll


@inlined
def order_fine(model: Model, vehicle: Vehicle, one: int, other: int) -> float:
    """For a leg that leaves a stop which should be last, or reaches one which should be first."""
    if other == vehicle.tail:
        return 0.0
    if one != vehicle.head or vehicle.underway:
        if one == vehicle.head and vehicle.homeward and other < model.stops:
            return math.inf
        return model.places[one].last + model.places[other].first
    return 0.0
