"""Puts one stop, or one pair, in the cheapest place on the routes that pass near it."""

import math

from solvers.routing.engine.layout import NEIGHBOURS, NONE, Chain, Model, Offer, Tables
from solvers.routing.engine.links import below, chance, link, touch, unlink
from solvers.routing.engine.loads import note_overload
from solvers.routing.engine.offers import has_room, offer_stop
from solvers.routing.engine.offers_two import offer_pair, offer_trip
from solvers.routing.engine.parts import inlined, part
from solvers.routing.engine.score import pressure
from solvers.routing.engine.settle import settle
from solvers.routing.engine.times import push_windows

_SMALL_FLEET = 8
_NEAREST, _NEAREST_IF_WINDOWED = 14, 32
_OTHERS, _OTHERS_IF_WINDOWED = 2, 4
_SEEK_ITS_VEHICLE = 0.3


@part
def insert(model: Model, tables: Tables, chain: Chain, stop: int, mate: int, kind: int, most: float) -> bool:
    """If that costs less than `most`. With a `kind`, only on an idle vehicle of it."""
    chain.candidate_count, chain.offer_count, chain.bar = 0, 0, most
    chain.visit += 1
    if kind == NONE:
        _gather(model, chain, stop)
    for each in range(model.kinds) if kind == NONE else range(kind, kind + 1):
        _add_idle(model, chain, each)
    for at in range(chain.candidate_count):
        number = chain.candidates[at]
        if has_room(model, chain, model.places[stop], number):
            if mate == NONE:
                offer_stop(model, tables, chain, stop, number)
            else:
                for first, second in ((stop, mate), (mate, stop)):
                    if not model.places[first].follows:
                        offer_pair(model, tables, chain, first, second, number)
        if mate == NONE and model.vehicles[number].reloads > 0:
            offer_trip(model, tables, chain, stop, number)
    if chain.offer_count == 0:
        return False
    if model.rich:
        return _take_best(model, tables, chain, most)
    _take(model, tables, chain, chain.offers[0])
    return True


@inlined
def _gather(model: Model, chain: Chain, stop: int) -> None:
    """The routes in use that are worth a look: those just changed, those of neighbours, and a few others."""
    bound = model.places[stop].profile > 0 and chance(chain) < _SEEK_ITS_VEHICLE
    if model.fleet <= _SMALL_FLEET or chain.kept.nodes[stop].route == NONE or bound:
        for number in range(model.fleet):
            _add(chain, number)
        chain.work += model.fleet
        return
    for at in range(chain.touched_count):
        _add(chain, chain.touched[at])
    nearest = min(model.neighbours, _NEAREST_IF_WINDOWED if model.windowed else _NEAREST)
    for at in range(nearest):
        number = chain.now.nodes[model.near[stop * NEIGHBOURS + at]].route
        if number != NONE:
            _add(chain, number)
    for _ in range(_OTHERS_IF_WINDOWED if model.windowed else _OTHERS):
        _add(chain, below(chain, model.fleet))
    chain.work += 2 * nearest + 12


@inlined
def _add(chain: Chain, number: int) -> None:
    if chain.visited[number] != chain.visit:
        chain.visited[number] = chain.visit
        if chain.now.routes[number].stops > 0 and not chain.foreign[number]:
            chain.candidates[chain.candidate_count] = number
            chain.candidate_count += 1


@inlined
def _add_idle(model: Model, chain: Chain, kind: int) -> None:
    first, end, number = model.kind_starts[kind], model.kind_starts[kind + 1], chain.idle[kind]
    if chain.now.used >= chain.most_routes and not model.vehicles[first].underway:
        return
    for _ in range(first, end):
        if chain.now.routes[number].stops == 0 and not chain.foreign[number]:
            chain.idle[kind] = chain.candidates[chain.candidate_count] = number
            chain.candidate_count += 1
            return
        number = number + 1 if number + 1 < end else first


@inlined
def _link(model: Model, tables: Tables, chain: Chain, offer: Offer) -> None:
    touch(chain, offer.route)
    link(model, tables, chain.now, offer.first, offer.after)
    if offer.second != NONE:
        link(model, tables, chain.now, offer.second, offer.second_after)


@inlined
def _take(model: Model, tables: Tables, chain: Chain, offer: Offer) -> None:
    """Under plain rules the estimate is exact, and the route's sums can be carried forward."""
    plan, vehicle, route = chain.now, model.vehicles[offer.route], chain.now.routes[offer.route]
    opens, before = route.stops == 0, plan.nodes[offer.after].leg
    _link(model, tables, chain, offer)
    if opens or offer.second != NONE:
        if not settle(model, tables, plan, offer.route):
            plan.cost = math.inf  # by a rounding error, which costs only this turn
        return
    place = model.places[offer.first]
    route.distance += plan.nodes[offer.after].leg + plan.nodes[offer.first].leg - before
    route.fine += tables.tolls[place.profile, vehicle.kind]
    route.cost += offer.cost - offer.toll
    plan.cost += offer.cost - offer.toll
    for measure in range(model.measures):
        route.room[measure] -= place.loads[measure]
    note_overload(plan, route)
    if model.timed:
        push_windows(model, plan, vehicle, offer.first)


@part
def _take_best(model: Model, tables: Tables, chain: Chain, most: float) -> bool:
    """Tries the offers in turn, until none that is left promises to beat one that was tried."""
    best, at = NONE, 0
    while at < chain.offer_count and chain.offers[at].cost < most:
        offer = chain.offers[at]
        cost = _try(model, tables, chain, offer)
        at += 1
        if cost < most:
            best, most = at - 1, cost
            if at == chain.offer_count or cost <= chain.offers[at].cost + 1e-9 * abs(cost):
                return True
        if offer.second != NONE:
            unlink(model, tables, chain.now, offer.second)
        unlink(model, tables, chain.now, offer.first)
        settle(model, tables, chain.now, offer.route)
    return best != NONE and _try(model, tables, chain, chain.offers[best]) < math.inf


@part
def _try(model: Model, tables: Tables, chain: Chain, offer: Offer) -> float:
    vehicle, route = model.vehicles[offer.route], chain.now.routes[offer.route]
    before = route.cost + pressure(model, chain, vehicle, route.distance, route.duration, route.stops)
    _link(model, tables, chain, offer)
    chain.work += model.node_work * (4 + route.stops)
    if not settle(model, tables, chain.now, offer.route):
        return math.inf
    after = route.cost + pressure(model, chain, vehicle, route.distance, route.duration, route.stops)
    return after - before + offer.toll
