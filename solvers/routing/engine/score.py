"""What no single route shows: stops left out, rules between stops, and limits on the plan's figures."""

import math

from solvers.routing.engine.layout import (
    APART,
    BEFORE,
    BUSIEST,
    DISTANCE,
    DURATION,
    FARTHEST,
    LONGEST,
    NONE,
    VEHICLES,
    Chain,
    Model,
    Plan,
    Score,
    Tables,
    Term,
    Tie,
    Vehicle,
)
from solvers.routing.engine.parts import inlined, part

_DUST = 1e-12
_TIE_BREAK = 1e-6


@part
def score(model: Model, tables: Tables, chain: Chain) -> None:
    plan = chain.now
    result = plan.score
    result.missed, result.breach, result.forgone, result.cost = 0.0, 0.0, 0.0, plan.cost
    for at in range(plan.absences):
        place = model.places[plan.absent[at]]
        if place.optional:
            result.forgone += place.worth
        else:
            result.missed += place.worth
        result.cost += place.skip
    for at in range(len(tables.ties)):
        count = breaches(tables, chain, tables.ties[at])
        if count > 0:
            result.cost += tables.ties[at].penalty * count
    result.energy = result.cost
    chain.work += plan.absences + len(tables.members) // 2
    if model.whole:
        for number in range(model.fleet):
            if model.vehicles[number].needed and plan.routes[number].stops == 0:
                result.missed += model.top_worth
        for at in range(model.term_count):
            _add_term(model, chain, model.terms[at])


@inlined
def _add_term(model: Model, chain: Chain, term: Term) -> None:
    plan, result = chain.now, chain.now.score
    excess = max(plan_figure(model, plan, term.form) - term.most, 0.0) * term.weight
    chain.work += 2 * model.fleet
    if term.hard:
        result.breach += excess
        result.energy += chain.strictness * excess
        return
    result.cost += excess
    if term.form < LONGEST:
        result.energy += excess
        return
    for number in range(model.fleet):
        route = plan.routes[number]
        value = _figure(term.form, model.vehicles[number], route.distance, route.duration, route.stops)
        result.energy += _pressure(chain, term, value)
        if term.goal:
            result.cost -= (1 - _TIE_BREAK) * (route.cost - route.fine)


@part
def plan_figure(model: Model, plan: Plan, form: int) -> float:
    total = 0.0
    for number in range(model.fleet):
        route = plan.routes[number]
        value = _figure(form, model.vehicles[number], route.distance, route.duration, route.stops)
        total = total + value if form < LONGEST else max(total, value)
    return total


@part
def _figure(form: int, vehicle: Vehicle, distance: float, duration: float, stops: int) -> float:
    if stops == 0 and not vehicle.underway:
        return 0.0
    if form in (DISTANCE, FARTHEST):
        return distance
    if form in (DURATION, LONGEST):
        return duration
    if form == BUSIEST:
        return float(stops + vehicle.made)
    if form == VEHICLES:
        return 1.0
    return vehicle.fixed_cost + vehicle.km_cost * distance + vehicle.minute_cost * duration


@part
def _pressure(chain: Chain, term: Term, value: float) -> float:
    """A term as a cost on one route. A maximum ignores all routes but one, so a power stands in for it."""
    if term.goal:
        return chain.peak * (value / chain.peak) ** chain.power / chain.power
    if term.form >= LONGEST:
        return term.weight * max(value - term.most, 0.0)
    return chain.lean * term.weight * value * (chain.strictness if term.hard else 1.0)


@part
def pressure(
    model: Model, chain: Chain, vehicle: Vehicle, distance: float, duration: float, stops: int
) -> float:
    total = 0.0
    for at in range(model.term_count):
        term = model.terms[at]
        total += _pressure(chain, term, _figure(term.form, vehicle, distance, duration, stops))
    return total


@part
def breaches(tables: Tables, chain: Chain, tie: Tie) -> int:
    nodes = chain.now.nodes
    if tie.form != APART:
        one, other = nodes[tables.members[tie.ones]], nodes[tables.members[tie.others]]
        if one.route == NONE or other.route == NONE:
            return 0
        return int(one.route != other.route or (tie.form == BEFORE and one.position > other.position))
    count = 0
    chain.visit += 1
    for at in range(tie.ones, tie.end):
        number = nodes[tables.members[at]].route
        if number != NONE and at < tie.others:
            chain.visited[number] = chain.visit
        elif number != NONE and chain.visited[number] == chain.visit:
            chain.visited[number], count = 0, count + 1
    return count


@part
def tie_toll(model: Model, tables: Tables, plan: Plan, stop: int, number: int) -> float:
    """What a stop's ties would add if it joined this route, in the right order."""
    toll = 0.0
    for at in range(model.places[stop].ties_from, model.places[stop].ties_to):
        tie, second = tables.ties[tables.members[at] // 2], tables.members[at] % 2
        for other in range(tie.ones if second else tie.others, tie.others if second else tie.end):
            route = plan.nodes[tables.members[other]].route
            if route != NONE and (route == number) == (tie.form == APART):
                toll += tie.penalty
                break
    return toll


@part
def order_toll(model: Model, tables: Tables, plan: Plan, stop: int, after: int) -> float:
    """What they would add besides, if it followed this node."""
    toll, node = 0.0, plan.nodes[after]
    for at in range(model.places[stop].ties_from, model.places[stop].ties_to):
        tie, second = tables.ties[tables.members[at] // 2], tables.members[at] % 2 == 1
        other = plan.nodes[tables.members[tie.ones if second else tie.others]]
        if tie.form == BEFORE and other.route == node.route and (other.position > node.position) == second:
            toll += tie.penalty
    return toll


@part
def better(one: Score, other: Score) -> bool:
    if one.cost == math.inf:
        return False
    if abs(one.missed - other.missed) > 1e-14 * one.missed:
        return one.missed < other.missed
    if abs(one.breach - other.breach) > _DUST * one.breach:
        return one.breach < other.breach
    if abs(one.forgone - other.forgone) > 1e-14 * one.forgone:
        return one.forgone < other.forgone
    return one.cost < other.cost - _DUST * abs(one.cost)
