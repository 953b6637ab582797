"""The two loops that Python calls. Each takes the model and the chain as arrays of one record."""

import math
from typing import Any

from solvers.routing.engine.layout import MOST_NODES, NONE, Chain, Model, Plan, Tables
from solvers.routing.engine.links import chance, copy_changes, join, link, touch
from solvers.routing.engine.parts import inlined, loop, part
from solvers.routing.engine.recreate import recreate
from solvers.routing.engine.ruin import ruin, shed, take_out
from solvers.routing.engine.score import better, breaches, score

_TURN_WORK = 150


@loop
def anneal(models: Any, tables: Tables, chains: Any, work: int) -> None:
    """Takes turns until the work is done, or until a squeeze has fitted every stop in."""
    model, chain = models[0], chains[0]
    now, kept, end = chain.now, chain.kept, chain.work + work
    while chain.work < end:
        _begin_turn(chain)
        leeway = _draw_turn(model, chain)
        made = (chain.filling or ruin(model, tables, chain)) and recreate(model, tables, chain)
        made = made and now.used <= max(chain.most_routes, kept.used)
        if made:
            _list_absent(chain)
            score(model, tables, chain)
            if now.overloaded == 0 and better(now.score, chain.best):
                _note_best(model, chain)
        source, target = (now, kept) if made and _accepted(model, chain, leeway) else (kept, now)
        copy_changes(model, chain, source, target)
        if _squeezed(model, chain):
            return


@inlined
def _begin_turn(chain: Chain) -> None:
    chain.turn += 1
    chain.work += _TURN_WORK
    chain.touched_count = chain.pending_count = 0


@inlined
def _draw_turn(model: Model, chain: Chain) -> float:
    """Returns by how much it may make the plan worse."""
    kept, leeway = chain.kept.score, -chain.temperature * math.log(1 - chance(chain))
    if kept.breach > 0:
        leeway *= 1 + chain.strictness
    complete = kept.missed == 0 and kept.forgone == 0 and chain.squeezing == 0
    chain.allowed = kept.energy + leeway if complete and not model.whole else math.inf
    chain.lean = max(chance(chain) * 3 - 1, 0.0) if model.term_count else 0.0
    chain.guide = max(chance(chain) * 2 - 0.4, 0.0) if model.spans else 0.0
    if chain.filling:
        chain.pending_count = chain.now.absences
        for at in range(chain.now.absences):
            chain.pending[at] = chain.now.absent[at]
    return leeway


@inlined
def _list_absent(chain: Chain) -> None:
    now, kept = chain.now, chain.kept
    now.absences = 0
    for at in range(kept.absences + chain.pending_count):
        old = at < kept.absences
        stop = kept.absent[at] if old else chain.pending[at - kept.absences]
        if now.nodes[stop].route == NONE and (old or kept.nodes[stop].route != NONE):
            now.absent[now.absences] = stop
            now.absences += 1


@inlined
def _accepted(model: Model, chain: Chain, leeway: float) -> bool:
    """A squeeze lets out stops that have seldom been absent, in order to get in those that often were."""
    new, old = chain.now.score, chain.kept.score
    if new.cost == math.inf:
        return False
    if chain.squeezing > 0:
        (count, waited), (before, had_waited) = (
            _waiting(model, chain, chain.now),
            _waiting(model, chain, chain.kept),
        )
        if count != before or waited != had_waited:
            return count < before or waited < had_waited
    elif new.missed != old.missed or new.forgone != old.forgone:
        return better(new, old)
    return new.energy <= old.energy + leeway


@part
def _waiting(model: Model, chain: Chain, plan: Plan) -> tuple[int, int]:
    count = waited = 0
    for at in range(plan.absences):
        if model.places[plan.absent[at]].worth >= chain.squeezing:
            count, waited = count + 1, waited + chain.waited[plan.absent[at]]
    return count, waited


@inlined
def _squeezed(model: Model, chain: Chain) -> bool:
    if chain.squeezing == 0:
        return False
    for at in range(chain.kept.absences):
        chain.waited[chain.kept.absent[at]] += 1
    return _waiting(model, chain, chain.kept)[0] == 0


@part
def _note_best(model: Model, chain: Chain) -> None:
    chain.best = chain.now.score
    for number in range(model.fleet):
        if chain.best_stamps[number] != chain.now.routes[number].stamp:
            chain.best_stamps[number] = chain.now.routes[number].stamp
            node = model.vehicles[number].head
            while node != model.vehicles[number].tail:
                chain.best_links[node] = chain.now.nodes[node].next
                node = chain.best_links[node]


@loop
def adopt(models: Any, tables: Tables, chains: Any, links: Any) -> None:
    """Starts anew from these links, less the stops at which they break a hard rule."""
    model, chain = models[0], chains[0]
    plan = chain.now
    _begin_turn(chain)
    _lay(model, tables, chain, links)
    _mend(model, tables, chain)
    plan.cost, plan.absences, chain.pending_count = 0.0, 0, 0
    for number in range(model.fleet):
        plan.cost += plan.routes[number].cost
    for stop in range(model.stops):
        if plan.nodes[stop].route == NONE and not model.places[stop].fixed:
            plan.absent[plan.absences] = stop
            plan.absences += 1
        chain.kept.nodes[stop] = plan.nodes[stop]
    score(model, tables, chain)
    _note_best(model, chain)
    if plan.overloaded > 0:
        chain.best.missed = math.inf
    copy_changes(model, chain, plan, chain.kept)


@inlined
def _lay(model: Model, tables: Tables, chain: Chain, links: Any) -> None:
    plan = chain.now
    plan.used = plan.overloaded = 0
    for node in range(model.nodes):
        if not model.places[node].fixed:
            plan.nodes[node].route = NONE
    for number in range(model.fleet):
        vehicle, route = model.vehicles[number], plan.routes[number]
        touch(chain, number)
        route.stops, route.reloads, route.overloaded, route.cost = 0, 0, 0, 0.0
        plan.used += vehicle.underway
        plan.nodes[vehicle.head].route = plan.nodes[vehicle.tail].route = number
        join(model, tables, plan, vehicle.head, vehicle.tail)
        node = vehicle.head
        while links[node] != vehicle.tail:
            link(model, tables, plan, links[node], node)
            node = links[node]


@inlined
def _mend(model: Model, tables: Tables, chain: Chain) -> None:
    """Twice, as a tie is judged in settled routes, and a route may need a stop that it loses to a tie."""
    for _ in range(2):
        for number in range(model.fleet):
            shed(model, tables, chain, number, MOST_NODES)
        pending = chain.pending_count
        for index in range(len(tables.ties)):
            tie = tables.ties[index]
            for at in range(tie.end - 1, tie.ones - 1, -1):
                if tie.penalty < math.inf or not breaches(tables, chain, tie):
                    break
                stop = tables.members[at]
                if chain.now.nodes[stop].route != NONE and not model.places[stop].fixed:
                    take_out(model, tables, chain, stop)
        if pending == chain.pending_count:
            return
