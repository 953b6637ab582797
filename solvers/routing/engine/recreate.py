"""Inserts the pending stops one by one, in an order drawn for this turn."""

import math

from solvers.routing.engine.insert import insert
from solvers.routing.engine.layout import NONE, Chain, Model, Place, Tables
from solvers.routing.engine.links import below, chance, shipped_with, unlink
from solvers.routing.engine.parts import inlined, part
from solvers.routing.engine.ruin import drop_empty_trips
from solvers.routing.engine.score import plan_figure
from solvers.routing.engine.settle import settle

# Chances.
_HOPEFUL, _OPENING, _ALONE, _BY_WORTH, _SMALL_FIRST, _OVERDUE_FIRST = 0.3, 0.03, 0.2, 0.8, 0.25, 0.6

RANDOM, LARGE, FAR, NEAR, SMALL, NARROW, EARLY, LATE, OVERDUE = range(9)
_ORDERS = (RANDOM,) * 4 + (LARGE,) * 4 + (FAR, FAR, NEAR) + (NARROW, EARLY, LATE) * 4
_ORDERS_WITHOUT_WINDOWS = _ORDERS.index(NARROW)


@inlined
def recreate(model: Model, tables: Tables, chain: Chain) -> bool:
    """False as soon as the turn is sure to be rejected."""
    plan = chain.now
    _sort(model, chain)
    # A stop that does not pay for its own detour may still pay together with those that follow it there.
    hopeful = not chain.filling and chance(chain) < _HOPEFUL
    # An idle vehicle is seldom the cheapest place for one stop, though it may be for several.
    opens = not chain.filling and chance(chain) < max(_OPENING, 1 / (model.stops + 1))
    opening = below(chain, model.kinds) if opens else NONE
    for at in range(chain.pending_count):
        stop = chain.pending[at]
        place = model.places[stop]
        if plan.nodes[stop].route != NONE or place.worth < chain.squeezing:
            continue
        placed = _place(model, tables, chain, stop, opening, hopeful)
        opening = NONE
        if placed and place.optional and model.term_count > 0:
            _withdraw_if_over(model, tables, chain, stop)
        if plan.cost > chain.allowed or (not placed and place.worth > 0 and chain.allowed < math.inf):
            return False
    return plan.cost < math.inf


@inlined
def _place(model: Model, tables: Tables, chain: Chain, stop: int, kind: int, hopeful: bool) -> bool:
    """With its mate if it can, and on any idle vehicle if the offers that were kept all fail."""
    place, mate = model.places[stop], model.places[stop].mate
    shipment = shipped_with(model, stop) != NONE
    if mate != NONE and not shipment and (chain.now.nodes[mate].route != NONE or chance(chain) < _ALONE):
        mate = NONE
    most = math.inf if hopeful or place.worth > 0 else place.skip
    if mate != NONE:
        most += math.inf if model.places[mate].worth > 0 else model.places[mate].skip
    tried = NONE
    while not insert(model, tables, chain, stop, mate, kind, most):
        if kind != NONE and tried == NONE:
            kind = NONE
        elif mate != NONE and not shipment:
            mate = NONE
        elif tried + 1 < model.kinds and (tried != NONE or chain.offer_count == model.offers):
            kind = tried = tried + 1
        else:
            return False
    return True


@part
def _withdraw_if_over(model: Model, tables: Tables, chain: Chain, stop: int) -> None:
    """An optional stop gives way to a hard limit on a total."""
    plan, place, number = chain.now, model.places[stop], chain.now.nodes[stop].route
    for at in range(model.term_count):
        if model.terms[at].hard and plan_figure(model, plan, model.terms[at].form) > model.terms[at].most:
            unlink(model, tables, plan, stop)
            if shipped_with(model, stop) != NONE:
                unlink(model, tables, plan, place.mate)
            drop_empty_trips(model, tables, plan, number)
            if not settle(model, tables, plan, number):
                plan.cost = math.inf
            return


@part
def _sort(model: Model, chain: Chain) -> None:
    """Mostly the worthiest first, and among equals by the key that was drawn."""
    order = _ORDERS[below(chain, len(_ORDERS) if model.windowed else _ORDERS_WITHOUT_WINDOWS)]
    if chain.filling:
        order = SMALL if chain.small_first else FAR
    elif chain.squeezing > 0 and chance(chain) < _OVERDUE_FIRST:
        order = OVERDUE
    elif chain.kept.absences > 0 and chance(chain) < _SMALL_FIRST:
        order = SMALL
    by_worth = chain.filling or chance(chain) < _BY_WORTH
    for end in range(chain.pending_count):
        stop, at = chain.pending[end], end
        place = model.places[stop]
        key = _key(chain, stop, place, order)
        while at > 0:
            worth = model.places[chain.pending[at - 1]].worth if by_worth else place.worth
            if worth > place.worth or (worth == place.worth and chain.keys[at - 1] <= key):
                break
            chain.pending[at], chain.keys[at] = chain.pending[at - 1], chain.keys[at - 1]
            at -= 1
        chain.pending[at], chain.keys[at] = stop, key


@inlined
def _key(chain: Chain, stop: int, place: Place, order: int) -> float:
    if order == RANDOM:
        return chance(chain)
    if order == OVERDUE:
        return -chain.waited[stop] * chance(chain) - chance(chain)
    if order in (LARGE, SMALL):
        return place.size if order == SMALL else -place.size * (1 + 1e-3 * chance(chain))
    if order in (FAR, NEAR):
        return place.remoteness if order == NEAR else -place.remoteness
    if order == NARROW:
        return place.deadline - place.earliest
    return place.earliest if order == EARLY else -place.deadline
