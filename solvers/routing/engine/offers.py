"""The places on one route where a stop might go, each with an estimate of its cost in constant time.

A place that is passed over is certainly not allowed. One that is offered may still fail in `settle`.
"""

import math

from solvers.routing.engine.layout import NONE, Chain, Model, Place, Tables
from solvers.routing.engine.links import chance
from solvers.routing.engine.loads import fits_after
from solvers.routing.engine.parts import inlined, part
from solvers.routing.engine.score import order_toll, pressure, tie_toll
from solvers.routing.engine.settle import order_fine
from solvers.routing.engine.times import begins


@inlined
def has_room(model: Model, chain: Chain, place: Place, number: int) -> bool:
    route = chain.now.routes[number]
    if place.fetched:
        for measure in range(model.measures):
            if place.loads[measure] > route.room[measure] + (0.0 if measure else chain.now.tolerance):
                return False
    return route.stops < model.vehicles[number].max_stops


@inlined
def tolls_of(model: Model, tables: Tables, chain: Chain, stop: int, number: int) -> tuple[float, float]:
    """What joining the route costs at any place, and the part of that which comes from ties."""
    place, vehicle = model.places[stop], model.vehicles[number]
    ties = tie_toll(model, tables, chain.now, stop, number) if place.ties_to > place.ties_from else 0.0
    return tables.tolls[place.profile, vehicle.kind] + ties, ties


@inlined
def opening_cost(model: Model, chain: Chain, number: int) -> float:
    vehicle = model.vehicles[number]
    opens = chain.now.routes[number].stops == 0 and not vehicle.underway
    return vehicle.fixed + vehicle.levy - vehicle.idle if opens else 0.0


@inlined
def guide_rate(model: Model, chain: Chain, number: int) -> float:
    """A detour that only fills a wait costs no minutes, but it uses up room that another stop may need."""
    return chain.guide * model.vehicles[number].per_minute * model.minutes_per_km


@inlined
def offer_stop(model: Model, tables: Tables, chain: Chain, stop: int, number: int) -> None:
    nodes, place, vehicle = chain.now.nodes, model.places[stop], model.vehicles[number]
    base, ties = tolls_of(model, tables, chain, stop, number)
    base += opening_cost(model, chain, number)
    if chain.now.tolerance > 0:
        base += chain.now.overload_cost * max(
            place.loads[0] - max(chain.now.routes[number].room[0], 0.0), 0.0
        )
    if base >= chain.bar:
        return
    km_out, km_in = tables.legs[0, place.site], tables.legs[model.km_in, place.site]
    time_out, time_in = tables.legs[model.time_out, place.site], tables.legs[model.time_in, place.site]
    spare, per_km = vehicle.max_distance - chain.now.routes[number].distance, vehicle.per_km
    guide = guide_rate(model, chain, number)
    timed, following, tail = model.timed, vehicle.head, vehicle.tail
    chain.work += 4 + chain.now.routes[number].stops
    while following != tail:
        after, node = following, nodes[following]
        following = node.next
        onward = nodes[following]
        if timed and onward.due < place.earliest:
            continue
        if timed and node.ready > place.deadline:
            break
        detour = km_in[node.site] + km_out[onward.site] - node.leg
        cost, toll = base + (per_km + guide) * detour, ties + guide * detour
        if not cost < chain.bar or detour > spare:
            continue
        there = back = 0.0
        if timed:
            there, back = time_in[node.site] * model.pace, time_out[onward.site] * model.pace
            begin = begins(tables, place, node.ready + there)
            if begin > place.deadline or begin + place.service + back > onward.due:
                continue
        if model.rich:
            if model.varying and not fits_after(place, node):
                continue
            extra, order = _surcharge(model, tables, chain, stop, after, detour, there, back)
            cost, toll = cost + extra + order, toll + order
        if cost < chain.bar:
            keep_offer(model, chain, cost, toll, stop, after, NONE, NONE)


@part
def _surcharge(
    model: Model,
    tables: Tables,
    chain: Chain,
    stop: int,
    after: int,
    detour: float,
    there: float,
    back: float,
) -> tuple[float, float]:
    """What the richer rules add to the route's cost, and what the stop's ties add for its position."""
    plan, place, node = chain.now, model.places[stop], chain.now.nodes[after]
    vehicle, route, onward = model.vehicles[node.route], plan.routes[node.route], plan.nodes[node.next]
    cost, order, duration = 0.0, 0.0, route.duration
    chain.work += 4
    if model.ordered:
        cost += order_fine(model, vehicle, after, stop) + order_fine(model, vehicle, stop, node.next)
        cost -= order_fine(model, vehicle, after, node.next)
        order = order_toll(model, tables, plan, stop, after)
    if model.spans:
        begin = begins(tables, place, node.ready + there)
        arrival, busy = begin + place.service + back, node.busy + there + place.service + back
        remaining = plan.nodes[vehicle.tail].busy - node.busy - node.drive
        leaves = min(node.leave_by, max(place.latest, begin) - node.busy - there, onward.due - busy)
        duration = max(busy + remaining + route.rest, max(arrival + remaining, onward.done_by) - leaves)
        if duration > vehicle.max_duration:
            return math.inf, 0.0
        cost += vehicle.per_minute * (duration - route.duration)
        cost += place.late_cost * max(begin - place.latest, 0.0)
        cost += model.late_cost * max(arrival - onward.easy, 0.0)
    return cost + added_pressure(model, chain, node.route, detour, duration, 1), order


@inlined
def added_pressure(
    model: Model, chain: Chain, number: int, detour: float, duration: float, stops: int
) -> float:
    if model.term_count == 0:
        return 0.0
    vehicle, route = model.vehicles[number], chain.now.routes[number]
    chain.work += 8
    before = pressure(model, chain, vehicle, route.distance, route.duration, route.stops)
    return pressure(model, chain, vehicle, route.distance + detour, duration, route.stops + stops) - before


@part
def keep_offer(
    model: Model,
    chain: Chain,
    cost: float,
    toll: float,
    first: int,
    after: int,
    second: int,
    second_after: int,
) -> None:
    """Keeps the cheapest few in order, but now and then blinks."""
    if chance(chain) < chain.blink:
        return
    chain.offer_count = min(chain.offer_count + 1, model.offers)
    at = chain.offer_count - 1
    while at > 0 and chain.offers[at - 1].cost > cost:
        chain.offers[at] = chain.offers[at - 1]
        at -= 1
    offer = chain.offers[at]
    offer.cost, offer.toll, offer.route = cost, toll, chain.now.nodes[after].route
    offer.first, offer.after, offer.second, offer.second_after = first, after, second, second_after
    if chain.offer_count == model.offers:
        chain.bar = chain.offers[model.offers - 1].cost
