"""Changes that are too large for strings to make: they come before a ruin, which then mends the seam."""

from solvers.routing.engine.layout import NEIGHBOURS, NONE, Chain, Model, Plan, Tables
from solvers.routing.engine.links import below, chance, join, link, spare_reload, touch, unlink
from solvers.routing.engine.parts import inlined, part

_NEAR = 12
# Chances.
_VEHICLES, _SEAMS, _SEAMS_IF_WINDOWED = 0.02, 0.15, 0.05


@part
def reshape(model: Model, tables: Tables, chain: Chain, seed: int) -> bool:
    """Now and then. True if the routes may shed stops to become allowed."""
    plan, draw, one = chain.now, chance(chain), chain.now.nodes[seed].route
    if one == NONE or draw > _VEHICLES + (_SEAMS_IF_WINDOWED if model.windowed else _SEAMS):
        return False
    if draw < _VEHICLES:
        return _change_vehicle(model, tables, chain, seed)
    near = model.near[seed * NEIGHBOURS + below(chain, min(_NEAR, model.neighbours))]
    other = plan.nodes[near].route
    if near == seed or not _is_open(chain, other) or model.places[near].fixed:
        return False
    touch(chain, one)
    touch(chain, other)
    if one == other:
        _reverse_between(model, tables, chain, seed, near)
    else:
        if not model.timed and chance(chain) < 0.5:
            vehicle = model.vehicles[other]
            _reverse(model, tables, plan, plan.nodes[vehicle.head].next, plan.nodes[vehicle.tail].previous)
        _exchange_ends(model, tables, plan, seed, plan.nodes[near].previous)
    return False


@inlined
def _is_open(chain: Chain, number: int) -> bool:
    return number != NONE and not chain.foreign[number]


@inlined
def _change_vehicle(model: Model, tables: Tables, chain: Chain, seed: int) -> bool:
    """A route is split, joined to another, swapped with that of an unlike vehicle, or turned round."""
    plan, one, other = chain.now, chain.now.nodes[seed].route, below(chain, model.fleet)
    vehicle, partner = model.vehicles[one], model.vehicles[other]
    if not _is_open(chain, other):
        return False
    touch(chain, one)
    idle = plan.routes[other].stops == 0
    short = plan.routes[one].room[0] + plan.routes[other].room[0] >= vehicle.capacity[0]
    if one != other and (idle or short) and chance(chain) < 0.5:
        touch(chain, other)
        _exchange_ends(model, tables, plan, plan.nodes[seed if idle else vehicle.tail].previous, partner.head)
        return idle
    if vehicle.kind != partner.kind:
        touch(chain, other)
        _exchange_ends(model, tables, plan, vehicle.head, partner.head)
    else:
        _reverse(model, tables, plan, plan.nodes[vehicle.head].next, plan.nodes[vehicle.tail].previous)
        return False
    return True


@inlined
def _reverse_between(model: Model, tables: Tables, chain: Chain, one: int, other: int) -> None:
    """So that the two stops become adjacent."""
    nodes, node = chain.now.nodes, one
    while node != other and node != model.vehicles[nodes[one].route].tail:
        node = nodes[node].next
    first, last = (one, other) if node == other else (other, one)
    if chance(chain) < 0.5:
        _reverse(model, tables, chain.now, nodes[first].next, last)
    else:
        _reverse(model, tables, chain.now, first, nodes[last].previous)


@part
def _reverse(model: Model, tables: Tables, plan: Plan, first: int, last: int) -> None:
    before, node = plan.nodes[first].previous, last
    end = plan.nodes[last].next
    while before != first:
        earlier = plan.nodes[node].previous
        join(model, tables, plan, before, node)
        before, node = node, earlier
    join(model, tables, plan, first, end)


@part
def _exchange_ends(model: Model, tables: Tables, plan: Plan, one: int, other: int) -> None:
    """What follows one node comes to follow the other."""
    theirs = plan.nodes[other].next
    _move_end(model, tables, plan, plan.nodes[one].next, other)
    _move_end(model, tables, plan, theirs, one)


@part
def _move_end(model: Model, tables: Tables, plan: Plan, node: int, after: int) -> None:
    tail = model.vehicles[plan.nodes[node].route].tail
    while node != tail:
        following = plan.nodes[node].next
        unlink(model, tables, plan, node)
        moved = node if node < model.stops else spare_reload(model, plan, plan.nodes[after].route)
        if moved != NONE:
            link(model, tables, plan, moved, after)
            after = moved
        node = following
