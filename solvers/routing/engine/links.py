"""Routes as linked lists: the smallest changes, and undoing a turn's."""

from typing import Protocol

from solvers.routing.engine.layout import COMPANION, NONE, Chain, Model, Plan, Tables
from solvers.routing.engine.parts import inlined, part


class Dice(Protocol):
    random: int


@inlined
def chance(chain: Dice) -> float:
    """From 0 up to 1, by Knuth's 64-bit linear congruential generator."""
    chain.random = chain.random * 6364136223846793005 + 1442695040888963407
    return ((chain.random >> 11) & (2**53 - 1)) / 2.0**53


@inlined
def below(chain: Dice, count: int) -> int:
    return int(chance(chain) * count)


@inlined
def join(model: Model, tables: Tables, plan: Plan, one: int, other: int) -> None:
    node, following = plan.nodes[one], plan.nodes[other]
    node.next, following.previous = other, one
    node.leg = tables.legs[0, node.site, following.site]
    if model.timed:
        node.drive = tables.legs[model.time_out, node.site, following.site] * model.pace


@part
def link(model: Model, tables: Tables, plan: Plan, node: int, after: int) -> None:
    plan.nodes[node].route = plan.nodes[after].route
    join(model, tables, plan, node, plan.nodes[after].next)
    join(model, tables, plan, after, node)
    _count(model, plan, node, 1)


@part
def unlink(model: Model, tables: Tables, plan: Plan, node: int) -> None:
    """The node still knows which one followed it."""
    join(model, tables, plan, plan.nodes[node].previous, plan.nodes[node].next)
    _count(model, plan, node, -1)
    plan.nodes[node].route = NONE


@inlined
def _count(model: Model, plan: Plan, node: int, change: int) -> None:
    number = plan.nodes[node].route
    route = plan.routes[number]
    if node >= model.stops:
        route.reloads += change
        return
    route.stops += change
    if route.stops == max(change, 0) and not model.vehicles[number].underway:
        plan.used += change


@inlined
def shipped_with(model: Model, node: int) -> int:
    """The other end of a pickup or a delivery."""
    return NONE if model.places[node].role == COMPANION else model.places[node].mate


@part
def spare_reload(model: Model, plan: Plan, number: int) -> int:
    vehicle = model.vehicles[number]
    for node in range(vehicle.tail + 1, vehicle.tail + 1 + vehicle.reloads):
        if plan.nodes[node].route == NONE:
            return node
    return NONE


@inlined
def touch(chain: Chain, number: int) -> None:
    """Call it for each route that a turn changes."""
    if chain.now.routes[number].stamp != chain.turn:
        chain.now.routes[number].stamp = chain.turn
        chain.touched[chain.touched_count] = number
        chain.touched_count += 1


@part
def copy_changes(model: Model, chain: Chain, source: Plan, target: Plan) -> None:
    for at in range(chain.touched_count):
        number = chain.touched[at]
        vehicle = model.vehicles[number]
        target.routes[number] = source.routes[number]
        node = vehicle.head
        while node != vehicle.tail:
            target.nodes[node] = source.nodes[node]
            node = source.nodes[node].next
        for node in range(vehicle.tail, vehicle.tail + 1 + vehicle.reloads):
            target.nodes[node] = source.nodes[node]
    for at in range(chain.pending_count):
        stop = chain.pending[at]
        for node in (stop, stop if model.places[stop].mate == NONE else model.places[stop].mate):
            target.nodes[node].route = source.nodes[node].route
    for at in range(source.absences):
        target.absent[at] = source.absent[at]
    target.cost, target.used, target.absences = source.cost, source.used, source.absences
    target.overloaded, target.score = source.overloaded, source.score
