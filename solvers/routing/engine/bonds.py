"""Rules about stops, as ties between them and as tolls for being on a vehicle."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from ontology.classes.routing.problem import Condition, RoutingProblem, Vehicle
from solvers.routing.engine.layout import APART, BEFORE, COMPANION, DELIVERY, PICKUP, WITH, Tie, dtype
from solvers.routing.legs import Floats, Integers

_TIES = {"with": WITH, "not_with": APART, "apart": APART, "before": BEFORE}


def price(rule: Condition) -> float:
    return math.inf if rule.penalty is None else rule.penalty


def _sides(rule: Condition) -> tuple[list[int], list[int]]:
    return (rule.stops, rule.others) if rule.form == "apart" else (rule.stops[:1], rule.stops[1:])


def ties(problem: RoutingProblem, places: Any, done: Collection[int]) -> tuple[Any, Integers]:
    """The ties and their members. Each stop's place is given the range of its own."""
    rules = [r for r in problem.rules if r.form in _TIES and any(s not in done for s in r.stops + r.others)]
    records = np.zeros(len(rules), dtype(Tie))
    members: list[int] = []
    own: dict[int, list[int]] = {}
    for index, rule in enumerate(rules):
        ones, others = _sides(rule)
        middle = len(members) + len(ones)
        records[index] = (_TIES[rule.form], price(rule), len(members), middle, middle + len(others))
        members += ones + others
        for side, stops in enumerate((ones, others)):
            for stop in stops:
                own.setdefault(stop, []).append(2 * index + side)
    for stop, entries in own.items():
        places["ties_from"][stop], places["ties_to"][stop] = len(members), len(members) + len(entries)
        members += entries
    return records, np.array(members, np.int64)


def pair_up(problem: RoutingProblem, places: Any, done: Collection[int]) -> None:
    """A pickup and its delivery are inserted as one, and so are two stops tied only to each other."""
    rules = [rule for rule in problem.rules if rule.form in _TIES]
    for pickup, delivery in problem.pairs:
        places["role"][[pickup, delivery]], places["follows"][delivery] = (PICKUP, DELIVERY), True
        if pickup not in done:
            places["mate"][[pickup, delivery]] = delivery, pickup
    for rule in rules:
        ones, others = _sides(rule)
        if rule.penalty is None and _TIES[rule.form] != WITH:
            for stop in ones if _TIES[rule.form] == APART else [s for s in ones if places["follows"][s]]:
                if places["mate"][stop] in others:
                    places["fixed"][[stop, places["mate"][stop]]] = True
    counts = Counter(stop for rule in rules for stop in rule.stops + rule.others)
    joining = [r for r in rules if _TIES[r.form] != APART and not any(stop in done for stop in r.stops)]
    for rule in joining:
        alone = all(counts[stop] == 1 and not places["role"][stop] for stop in rule.stops)
        if rule.penalty is None and alone:
            places["role"][rule.stops], places["mate"][rule.stops] = COMPANION, rule.stops[::-1]
            places["follows"][rule.stops[1]] = rule.form == "before"
    for rule in joining:
        _join_rings(places["kin"], *rule.stops)


def _join_rings(kin: Integers, one: int, other: int) -> None:
    stop = kin[one]
    while stop not in (one, other):
        stop = kin[stop]
    if stop == one:
        kin[[one, other]] = kin[[other, one]]


def tolls(
    problem: RoutingProblem, places: Any, kinds: Sequence[Vehicle], done: dict[int, str], move: float
) -> Floats:
    """A row for each profile, which each stop's place is given. `kinds` has one vehicle of each."""
    names = [vehicle.name for vehicle in kinds]
    terms: dict[int, list[tuple[frozenset[str], bool, float]]] = {}
    for rule in problem.rules:
        term = (frozenset(rule.vehicles), rule.form == "not_on", price(rule))
        for stop in rule.stops if rule.form in ("on", "not_on") else ():
            terms.setdefault(stop, []).append(term)
    for stop, each in enumerate(problem.stops):
        if each.was_on:
            terms.setdefault(stop, []).append((frozenset([each.was_on]), False, move))
    for pickup, delivery in problem.pairs:
        if pickup in done:
            terms.setdefault(delivery, []).append((frozenset([done[pickup]]), False, math.inf))
    profiles: dict[tuple[tuple[frozenset[str], bool, float], ...], int] = {(): 0}
    for stop, own in terms.items():
        places["profile"][stop] = profiles.setdefault(tuple(own), len(profiles))
    return np.array(
        [
            [sum(cost for named, on, cost in each if (name in named) == on) for name in names]
            for each in profiles
        ],
        float,
    )
