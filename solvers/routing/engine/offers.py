"""The places on one route where a stop might go, each with an estimate of its cost in constant time.

A place that is passed over is certainly not allowed. One that is offered may still fail in `settle`.
"""

import math

from solvers.routing.engine.layout import NONE, PICKUP, Chain, Model, Place, Tables
from solvers.routing.engine.links import chance, spare_reload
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
            if place.loads[measure] > route.room[measure]:
                return False
    return route.stops < model.vehicles[number].max_stops


@inlined
def _tolls(model: Model, tables: Tables, chain: Chain, stop: int, number: int) -> tuple[float, float]:
    """What joining the route costs at any place, and the part of that which comes from ties."""
    place, vehicle = model.places[stop], model.vehicles[number]
    ties = tie_toll(model, tables, chain.now, stop, number) if place.ties_to > place.ties_from else 0.0
    return tables.tolls[place.profile, vehicle.kind] + ties, ties


@inlined
def _opening(model: Model, chain: Chain, number: int) -> float:
    vehicle = model.vehicles[number]
    opens = chain.now.routes[number].stops == 0 and not vehicle.underway
    return vehicle.fixed + vehicle.levy - vehicle.idle if opens else 0.0


@inlined
def _guide(model: Model, chain: Chain, number: int) -> float:
    """A detour that only fills a wait costs no minutes, but it uses up room that another stop may need."""
    return chain.guide * model.vehicles[number].per_minute * model.minutes_per_km


@inlined
def offer_stop(model: Model, tables: Tables, chain: Chain, stop: int, number: int) -> None:
    nodes, place, vehicle = chain.now.nodes, model.places[stop], model.vehicles[number]
    base, ties = _tolls(model, tables, chain, stop, number)
    base += _opening(model, chain, number)
    if base >= chain.bar:
        return
    km_out, km_in = tables.legs[0, place.site], tables.legs[model.km_in, place.site]
    time_out, time_in = tables.legs[model.time_out, place.site], tables.legs[model.time_in, place.site]
    spare, per_km = vehicle.max_distance - chain.now.routes[number].distance, vehicle.per_km
    guide = _guide(model, chain, number)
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
            _offer(model, chain, cost, toll, stop, after, NONE, NONE)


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
    return cost + _added_pressure(model, chain, node.route, detour, duration, 1), order


@inlined
def _added_pressure(
    model: Model, chain: Chain, number: int, detour: float, duration: float, stops: int
) -> float:
    if model.term_count == 0:
        return 0.0
    vehicle, route = model.vehicles[number], chain.now.routes[number]
    chain.work += 8
    before = pressure(model, chain, vehicle, route.distance, route.duration, route.stops)
    return pressure(model, chain, vehicle, route.distance + detour, duration, route.stops + stops) - before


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
        _tolls(model, tables, chain, first, number),
        _tolls(model, tables, chain, second, number),
    )
    base += more + _opening(model, chain, number)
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
    base, ties = _tolls(model, tables, chain, stop, number)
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
        cost += vehicle.per_minute * (duration - route.duration) + _guide(model, chain, number) * detour
        toll += _guide(model, chain, number) * detour
    if model.ordered:
        order = order_toll(model, tables, plan, first, after) + order_toll(model, tables, plan, second, last)
        cost += order + order_fine(model, vehicle, after, first) + model.places[first].last
        cost += order_fine(model, vehicle, second, plan.nodes[last].next) + model.places[second].first
        toll += order
    stops = int(first < model.stops) + int(second < model.stops)
    cost += _added_pressure(model, chain, number, detour, duration, stops)
    if cost < chain.bar:
        _offer(model, chain, cost, toll, first, after, second, second_after)


@part
def _offer(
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
