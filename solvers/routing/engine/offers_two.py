"""Offers that insert two nodes: a pair of stops, or a stop and a reload."""

import math

from solvers.routing.engine.layout import NONE, PICKUP, Chain, Model, Tables
from solvers.routing.engine.links import spare_reload
from solvers.routing.engine.loads import fits_after
from solvers.routing.engine.offers import added_pressure, guide_rate, keep_offer, opening_cost, tolls_of
from solvers.routing.engine.parts import inlined, part
from solvers.routing.engine.score import order_toll
from solvers.routing.engine.settle import order_fine
from solvers.routing.engine.times import begins


@part
def offer_pair(model: Model, tables: Tables, chain: Chain, first: int, second: int, number: int) -> None:
    """Both stops, in this order."""
    nodes, one, other = chain.now.nodes, model.places[first], model.places[second]
    vehicle, route = model.vehicles[number], chain.now.routes[number]
    if route.stops + 2 > vehicle.max_stops:
        return
    for measure in range(0 if model.varying else model.measures):
        if one.loads[measure] + other.loads[measure] > route.room[measure]:
            return
    (base, ties), (more, more_ties) = (
        tolls_of(model, tables, chain, first, number),
        tolls_of(model, tables, chain, second, number),
    )
    base += more + opening_cost(model, chain, number)
    km_out, km_in = tables.legs[0, one.site], tables.legs[model.km_in, one.site]
    following = vehicle.head
    while following != vehicle.tail:
        after, node = following, nodes[following]
        following = node.next
        chain.work += 2
        if model.timed and node.ready > one.deadline:
            break
        detour = km_in[node.site] + km_out[nodes[following].site] - node.leg
        if base + vehicle.per_km * detour < chain.bar and nodes[following].due >= one.earliest:
            _offer_second(model, tables, chain, first, second, after, base, ties + more_ties)


@inlined
def _offer_second(
    model: Model, tables: Tables, chain: Chain, first: int, second: int, start: int, base: float, ties: float
) -> None:
    """With the first after `start`, drives on and tries the second after each node."""
    plan, legs, one, other = chain.now, tables.legs, model.places[first], model.places[second]
    node = plan.nodes[start]
    vehicle, route = model.vehicles[node.route], plan.routes[node.route]
    carried = one.collects[0] if one.role == PICKUP else -math.inf
    if carried > node.room or (model.varying and one.role != PICKUP and not fits_after(one, node)):
        return
    added = legs[0, node.site, one.site] - node.leg  # with the leg out of `after` still to come
    time = node.ready + legs[model.time_out, node.site, one.site] * model.pace
    after, following, lateness = first, node.next, 0.0
    while True:
        place, onward = model.places[after], plan.nodes[following]
        chain.work += 4
        time = begins(tables, place, time)
        if time > min(place.deadline, other.deadline):
            return
        if after == first:
            lateness = one.late_cost * max(time - one.latest, 0.0)
        time += place.service
        detour = added + legs[model.km_in, other.site, place.site] + legs[0, other.site, onward.site]
        cost = base + vehicle.per_km * detour + lateness
        if cost < chain.bar and route.distance + detour <= vehicle.max_distance:
            begin = begins(tables, other, time + legs[model.time_in, other.site, place.site] * model.pace)
            arrival = begin + other.service + legs[model.time_out, other.site, onward.site] * model.pace
            if begin <= other.deadline and arrival <= onward.due:
                cost += other.late_cost * max(begin - other.latest, 0.0)
                _offer_two(model, tables, chain, cost, ties, detour, first, start, second, after)
        if following == vehicle.tail or carried > onward.room:
            return
        added += legs[0, place.site, onward.site] - onward.leg
        time += legs[model.time_out, place.site, onward.site] * model.pace
        after, following = following, onward.next
        if time > onward.due:
            return


@part
def offer_trip(model: Model, tables: Tables, chain: Chain, stop: int, number: int) -> None:
    """A trip of its own, before or after any other."""
    plan, vehicle, place = chain.now, model.vehicles[number], model.places[stop]
    reload = spare_reload(model, plan, number)
    if reload == NONE or plan.routes[number].stops >= vehicle.max_stops:
        return
    base, ties = tolls_of(model, tables, chain, stop, number)
    following = vehicle.head
    while following != vehicle.tail:
        after, node = following, plan.nodes[following]
        following = node.next
        chain.work += 2
        if following >= model.stops and (after < model.stops or not vehicle.loaded):
            first, second = reload, stop
        elif after == vehicle.head and following < model.stops:
            first, second = stop, reload
        else:
            continue
        site, time, detour = node.site, node.ready, -node.leg
        for each in (first, second, following):
            place = model.places[each]
            detour += tables.legs[0, site, place.site]
            time = begins(tables, place, time + tables.legs[model.time_out, site, place.site] * model.pace)
            if time > (plan.nodes[each].due if each == following else place.deadline):
                detour = math.inf
            site, time = place.site, time + place.service
        _offer_two(
            model, tables, chain, base + vehicle.per_km * detour, ties, detour, first, after, second, first
        )


@part
def _offer_two(
    model: Model, tables: Tables, chain: Chain, cost: float, toll: float, detour: float,
    first: int, after: int, second: int, second_after: int,
) -> None:  # fmt: skip
    """Adds what the richer rules would charge, roughly. A duration is taken to grow as the distance does."""
    plan, number = chain.now, chain.now.nodes[after].route
    vehicle, route = model.vehicles[number], plan.routes[number]
    duration, last = route.duration, after if second_after == first else second_after
    if model.spans:
        busy = plan.nodes[vehicle.tail].busy + model.places[first].service + model.places[second].service
        duration = max(duration, busy + route.rest + detour * model.minutes_per_km)
        cost += vehicle.per_minute * (duration - route.duration) + guide_rate(model, chain, number) * detour
        toll += guide_rate(model, chain, number) * detour
    if model.ordered:
        order = order_toll(model, tables, plan, first, after) + order_toll(model, tables, plan, second, last)
        cost += order + order_fine(model, vehicle, after, first) + model.places[first].last
        cost += order_fine(model, vehicle, second, plan.nodes[last].next) + model.places[second].first
        toll += order
    stops = int(first < model.stops) + int(second < model.stops)
    cost += added_pressure(model, chain, number, detour, duration, stops)
    if cost < chain.bar:
        keep_offer(model, chain, cost, toll, first, after, second, second_after)
