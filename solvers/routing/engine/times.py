"""Whether a route keeps its windows and its break, how long it lasts and how late it runs."""

import math

from solvers.routing.engine.layout import NONE, Model, Place, Plan, Tables, Vehicle
from solvers.routing.engine.parts import inlined, part

_SHORT_ROUTE = 8


@inlined
def begins(tables: Tables, place: Place, arrival: float) -> float:
    time = max(arrival, place.earliest)
    for at in range(place.gaps_from, place.gaps_to, 2):
        if tables.gaps[at] < time < tables.gaps[at + 1]:
            return float(tables.gaps[at + 1])
    return time


@part
def windows_hold(model: Model, tables: Tables, plan: Plan, number: int) -> bool:
    """As if there were no break."""
    vehicle, nodes, holds = model.vehicles[number], plan.nodes, True
    node, time = vehicle.head, vehicle.start
    nodes[node].ready = time
    while node != vehicle.tail:
        time += nodes[node].drive
        node = nodes[node].next
        place = model.places[node]
        time = begins(tables, place, time)
        if time > place.deadline and holds:
            plan.routes[number].fault, holds = node, False
        time += place.service
        nodes[node].ready = time
    time = nodes[node].due = model.places[node].deadline
    while node != vehicle.head:
        node = nodes[node].previous
        place = model.places[node]
        time = min(time - nodes[node].drive - place.service, place.deadline)
        for at in range(place.gaps_from, place.gaps_to, 2):
            if tables.gaps[at] < time < tables.gaps[at + 1]:
                time = tables.gaps[at]
        nodes[node].due = time
    return holds


@inlined
def push_windows(model: Model, plan: Plan, vehicle: Vehicle, stop: int) -> None:
    """What `windows_hold` would write after this stop's insertion, where each has one window."""
    nodes, node = plan.nodes, stop
    while node != vehicle.tail:
        before, place = nodes[nodes[node].previous], model.places[node]
        ready = max(before.ready + before.drive, place.earliest) + place.service
        if node != stop and ready == nodes[node].ready:
            break
        nodes[node].ready, node = ready, nodes[node].next
    node = stop
    while node != vehicle.head:
        place = model.places[node]
        due = min(nodes[nodes[node].next].due - nodes[node].drive - place.service, place.deadline)
        if node != stop and due == nodes[node].due:
            break
        nodes[node].due, node = due, nodes[node].previous


@part
def note_spans(model: Model, plan: Plan, vehicle: Vehicle) -> None:
    """The sums from which an insertion's effect on the duration follows (Savelsbergh, 1992)."""
    nodes, node = plan.nodes, vehicle.head
    busy, leave_by = vehicle.start - vehicle.left, vehicle.left if vehicle.underway else math.inf
    nodes[node].busy, nodes[node].leave_by = busy, leave_by
    while node != vehicle.tail:
        busy += nodes[node].drive
        node = nodes[node].next
        place = model.places[node]
        leave_by = min(leave_by, max(place.latest, nodes[node].ready - place.service) - busy)
        busy += place.service
        nodes[node].busy, nodes[node].leave_by = busy, leave_by
    easy, done_by = math.inf, -math.inf
    nodes[node].easy, nodes[node].done_by = easy, done_by
    while node != vehicle.head:
        node = nodes[node].previous
        place, link = model.places[node], nodes[node]
        easy = min(easy - link.drive - place.service, max(place.latest, link.ready - place.service))
        done_by = max(done_by, place.earliest + place.service + busy - link.busy)
        link.easy, link.done_by = easy, done_by


@part
def timetable(model: Model, tables: Tables, plan: Plan, number: int) -> float:
    """Sets the duration of a route whose windows hold. Returns what its lateness costs, or infinity."""
    vehicle, route = model.vehicles[number], plan.routes[number]
    late, duration, ends = 0.0, 0.0, plan.nodes[vehicle.tail].ready
    if model.spans:
        late, duration = _drive(model, tables, plan, vehicle, NONE)
    route.rest = 0.0
    rested = model.spans and ends - duration >= vehicle.rest_earliest + vehicle.rest and not vehicle.underway
    if vehicle.rest > 0 and ends > vehicle.rest_latest and not rested:
        late, duration = _with_break(model, tables, plan, number)
        route.rest = vehicle.rest
    route.duration = duration
    return late if duration <= vehicle.max_duration else math.inf


@inlined
def _with_break(model: Model, tables: Tables, plan: Plan, number: int) -> tuple[float, float]:
    """Of a long route's legs, only the last that can hold the break and the least delayed are timed."""
    vehicle, nodes, best = model.vehicles[number], plan.nodes, (math.inf, math.inf)
    node, last, mildest, least = vehicle.head, NONE, NONE, math.inf
    while node != vehicle.tail and nodes[node].ready <= vehicle.rest_latest:
        following = nodes[node].next
        ready = max(nodes[node].ready + nodes[node].drive, vehicle.rest_earliest) + vehicle.rest
        if ready <= nodes[following].due:
            if not model.spans:
                return 0.0, 0.0
            last, delay = node, max(ready + model.places[following].service - nodes[following].ready, 0.0)
            if delay < least - 1e-9:
                mildest, least = node, delay
        node = following
    node = vehicle.head
    while last != NONE:
        if node in (mildest, last) or plan.routes[number].stops <= _SHORT_ROUTE:
            late, duration = _drive(model, tables, plan, vehicle, node)
            if duration <= vehicle.max_duration and (late, duration) < best:
                best = late, duration
        if node == last:
            break
        node = nodes[node].next
    return best


@part
def _drive(
    model: Model, tables: Tables, plan: Plan, vehicle: Vehicle, rest_after: int
) -> tuple[float, float]:
    """The cost of lateness, and the duration when the vehicle leaves as late as saves waiting."""
    node, time, late, waited = vehicle.head, vehicle.start, 0.0, 0.0
    slack = 0.0 if vehicle.underway else math.inf
    while node != vehicle.tail:
        drive = plan.nodes[node].drive
        time += drive
        if node == rest_after:
            waited += max(vehicle.rest_earliest - time, 0.0)
            time = max(time, vehicle.rest_earliest)
            slack = min(slack, waited + vehicle.rest_latest + drive - time)
            time += vehicle.rest
        node = plan.nodes[node].next
        place = model.places[node]
        begin, closes = begins(tables, place, time), place.latest
        if begin > place.deadline:
            return math.inf, math.inf
        for at in range(place.gaps_from, place.gaps_to, 2):
            if begin <= tables.gaps[at]:
                closes = min(closes, tables.gaps[at])
        waited += begin - time
        slack = min(slack, waited + max(closes - begin, 0.0))
        late += place.late_cost * max(begin - place.latest, 0.0)
        time = begin + place.service
    return late, time - vehicle.left - min(waited, slack)
