"""Takes strings of stops out of routes that pass near one another."""

from solvers.routing.engine.layout import NEIGHBOURS, NONE, Chain, Model, Plan, Tables
from solvers.routing.engine.links import below, chance, shipped_with, touch, unlink
from solvers.routing.engine.parts import inlined, part
from solvers.routing.engine.reshape import reshape
from solvers.routing.engine.settle import settle

_FEW_ABSENT = 10
_MOST_PENDING = 50
_LONG_ROUTE = 30
_WINDOW = 32
# How many stops to remove on average, and the longest string.
_SIZES, _SIZES_IF_WINDOWED, _SIZES_IF_SQUEEZING = (10.0, 10.0), (12.0, 15.0), (7.0, 10.0)
# Chances.
_WHOLE_ROUTE, _SPLIT, _SPARE_NO_MORE, _RELOAD_TOO = 0.008, 0.5, 0.04, 0.15
_NEAR_ABSENT, _NEAR_ABSENT_IF_SQUEEZING = 0.5, 0.85


@inlined
def ruin(model: Model, tables: Tables, chain: Chain) -> bool:
    """False if what is left of a route is not allowed."""
    seed = _seed(chain)
    _recall_absent(model, chain, seed)
    reshaped = reshape(model, tables, chain, seed)
    _remove_strings(model, tables, chain, seed)
    if model.kin:
        _remove_kin(model, tables, chain)
    for at in range(chain.touched_count):
        number = chain.touched[at]
        chain.work += model.node_work * (4 + chain.now.routes[number].stops)
        if not shed(model, tables, chain, number, _MOST_PENDING if reshaped else 0):
            return False
    return True


@inlined
def _seed(chain: Chain) -> int:
    """Seeds are ordered by locality and taken from a moving window, so that their data stays in the cache."""
    near_absent = _NEAR_ABSENT_IF_SQUEEZING if chain.squeezing > 0 else _NEAR_ABSENT
    if chain.now.absences > 0 and (chain.seed_count == 0 or chance(chain) < near_absent):
        return chain.now.absent[below(chain, chain.now.absences)]
    if chain.turn % _WINDOW == 0:
        chain.seed_at = below(chain, chain.seed_count)
    return chain.seeds[(chain.seed_at + below(chain, _WINDOW)) % chain.seed_count]


@inlined
def _recall_absent(model: Model, chain: Chain, seed: int) -> None:
    """All of a few absent stops get another try, and of many the nearest."""
    plan = chain.now
    if plan.absences <= _FEW_ABSENT:
        for at in range(plan.absences):
            _wait(chain, plan.absent[at])
        return
    most = 1 + below(chain, _FEW_ABSENT)
    for at in range(-1, model.neighbours):
        stop = seed if at < 0 else model.near[seed * NEIGHBOURS + at]
        if plan.nodes[stop].route == NONE and not model.places[stop].fixed and chain.pending_count < most:
            _wait(chain, stop)


@part
def _wait(chain: Chain, stop: int) -> None:
    chain.pending[chain.pending_count] = stop
    chain.pending_count += 1


@inlined
def _remove_strings(model: Model, tables: Tables, chain: Chain, seed: int) -> None:
    plan = chain.now
    removed, string = _SIZES
    if model.windowed:
        removed, string = _SIZES_IF_SQUEEZING if chain.squeezing > 0 else _SIZES_IF_WINDOWED
    longest = min(string, max(model.stops / max(plan.used, 1), 2.0))
    strings = 1 + int(chance(chain) * (4 * removed / (1 + longest) - 1))
    whole, again = chance(chain) < _WHOLE_ROUTE, chance(chain) < 0.5
    chain.visit += 1
    for at in range(-1, model.neighbours):
        stop = seed if at < 0 else model.near[seed * NEIGHBOURS + at]
        number = plan.nodes[stop].route
        if number == NONE or chain.foreign[number] or model.places[stop].fixed:
            continue
        size = plan.routes[number].stops + plan.routes[number].reloads
        if chain.visited[number] == chain.visit and not (again and (size > _LONG_ROUTE or plan.used == 1)):
            continue
        chain.visited[number] = chain.visit
        length = size if whole and size <= _MOST_PENDING else 1 + int(chance(chain) * min(size, longest))
        spared, whole = 0, False
        if 1 < length < size and chance(chain) < _SPLIT:
            spared = 1
            while length + spared < size and chance(chain) > _SPARE_NO_MORE:
                spared += 1
        _remove_string(model, tables, chain, stop, length, spared)
        strings -= 1
        if strings == 0:
            return


@inlined
def _remove_string(model: Model, tables: Tables, chain: Chain, stop: int, length: int, spared: int) -> None:
    """`length` nodes around the stop, with a run of `spared` ones left in their midst."""
    nodes = chain.now.nodes
    vehicle = model.vehicles[nodes[stop].route]
    first, last, back = stop, stop, below(chain, length + spared)
    for _ in range(length + spared - 1):
        if nodes[last].next == vehicle.tail or (back > 0 and nodes[first].previous != vehicle.head):
            first, back = nodes[first].previous, back - 1
        else:
            last = nodes[last].next
    gap = 1 + below(chain, length - 1)
    for at in range(length + spared):
        if not gap <= at < gap + spared and (first < model.stops or chance(chain) < _RELOAD_TOO):
            take_out(model, tables, chain, first)
        first = nodes[first].next


@part
def take_out(model: Model, tables: Tables, chain: Chain, node: int) -> None:
    touch(chain, chain.now.nodes[node].route)
    unlink(model, tables, chain.now, node)
    if node < model.stops:
        _wait(chain, node)


@part
def _remove_kin(model: Model, tables: Tables, chain: Chain) -> None:
    """Stops that share a vehicle can leave it only together."""
    nodes, together, at = chain.now.nodes, chance(chain) < 0.5, 0
    while at < chain.pending_count:
        stop, place = chain.pending[at], model.places[chain.pending[at]]
        mate = shipped_with(model, stop)
        if mate != NONE and nodes[mate].route != NONE:
            take_out(model, tables, chain, mate)
        number = NONE if place.kin == stop else nodes[place.kin].route
        if together and number != NONE and not chain.foreign[number] and chain.pending_count < _MOST_PENDING:
            take_out(model, tables, chain, place.kin)
        at += 1


@part
def shed(model: Model, tables: Tables, chain: Chain, number: int, most_pending: int) -> bool:
    """Settles a route, taking stops out of it for as long as it is not allowed."""
    plan, vehicle = chain.now, model.vehicles[number]
    while True:
        if plan.routes[number].reloads > 0:
            drop_empty_trips(model, tables, plan, number)
        if settle(model, tables, plan, number):
            return True
        if chain.pending_count >= most_pending:
            return False
        node = plan.routes[number].fault
        if not 0 <= node < model.stops:
            node = plan.nodes[vehicle.head].next
            for _ in range(below(chain, plan.routes[number].stops)):
                node = plan.nodes[node].next
        chain.work += model.node_work * plan.routes[number].stops
        take_out(model, tables, chain, node)
        mate = shipped_with(model, node)
        if mate != NONE and plan.nodes[mate].route == number:
            take_out(model, tables, chain, mate)


@part
def drop_empty_trips(model: Model, tables: Tables, plan: Plan, number: int) -> None:
    vehicle = model.vehicles[number]
    node = plan.nodes[vehicle.head].next
    while node != vehicle.tail:
        link = plan.nodes[node]
        if node >= model.stops and (
            link.next >= model.stops or (link.previous == vehicle.head and vehicle.loaded)
        ):
            unlink(model, tables, plan, node)
        node = link.next
