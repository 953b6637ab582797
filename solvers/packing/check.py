"""Checks a plan's tables against the packing problem, bin by bin. It uses nothing of the solver's."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from ontology.classes.packing.problem import BinType, Item, PackingProblem
from ontology.classes.packing.wording import Wording
from ontology.classes.shared.rules import Condition
from ontology.phrasing import counted
from ontology.plan import Plan

Held = dict[str, dict[Item, int]]
"""By bin, how many of each item."""


def check(problem: PackingProblem, plan: Plan) -> list[str]:
    if not plan.exists:
        return []
    known, items = {each.name: each for each in problem.bins}, {each.name: each for each in problem.items}
    rows, found = plan.tables.get("bins", []), list[str]()
    kinds = {str(row.get("bin")): known[str(row.get("type"))] for row in rows if row.get("type") in known}
    if len(kinds) < len(rows):
        found.append("The plan lists a bin twice, or one of a type that there is not.")
    held: Held = defaultdict(Counter)
    for row in plan.tables.get("contents", []):
        home, name, count = str(row.get("bin")), str(row.get("item")), row.get("quantity")
        if (
            home in kinds
            and name in items
            and isinstance(count, int | float)
            and count >= 1
            and count % 1 == 0
        ):
            held[home][items[name]] += int(count)
        else:
            found.append(f"{count} of {name} cannot go in {home}: there is no such item, bin or quantity.")
    found += [text for home, pieces in held.items() for text in _bin(problem, home, kinds[home], pieces)]
    return [*found, *_totals(problem, plan, kinds, held), *_rules(problem, kinds, held)]


def _bin(problem: PackingProblem, home: str, kind: BinType, pieces: dict[Item, int]) -> Iterator[str]:
    said, count = Wording(problem), sum(pieces.values())
    for at, most in enumerate(kind.capacities):
        load = math.fsum(item.sizes[at] * times for item, times in pieces.items())
        load += (problem.trim + problem.kerf * (count - 1)) * (problem.measures[at] == "length")
        if most is not None and load > most * (1 + 1e-9):
            yield f"{home} would take {said.size(at, load)}, and the most is {said.size(at, most)}."
    if kind.most_items is not None and count > kind.most_items:
        yield f"{home} has {counted(count, said.item)}, and the most is {kind.most_items}."
    if len(mixed := {kind.kind, *(item.kind for item in pieces)} - {""}) > 1:
        yield f"{home} mixes kinds: {', '.join(sorted(mixed))}."


def _totals(problem: PackingProblem, plan: Plan, kinds: dict[str, BinType], held: Held) -> Iterator[str]:
    packed: Counter[Item] = Counter()
    for pieces in held.values():
        packed.update(pieces)
    listed = {row.get("item"): row.get("quantity") for row in plan.tables.get("left_out", [])}
    for item in problem.items:
        left = item.count - packed[item]
        if left != listed.get(item.name, 0) or left < 0 or (left and plan.status == "solved"):
            yield f"The plan packs {packed[item]} of {item.name}, and the quantity is {item.count}."
    for kind, count in Counter(kinds.values()).items():
        if kind.count is not None and count > kind.count:
            yield f"The plan uses {Wording(problem).bins(count, kind.name)}, and the most is {kind.count}."
    prices = {"cost": [e.cost for e in kinds.values()], "material": [e.capacities[0] for e in kinds.values()]}
    total = math.fsum(each or 0 for each in prices.get(problem.goal, [len(kinds)]))
    if plan.objective is None or not math.isclose(plan.objective, total, rel_tol=1e-9, abs_tol=1e-5):
        yield f"The plan gives {Wording(problem).objective} as {plan.objective}, and it is {total:g}."


def _rules(problem: PackingProblem, kinds: dict[str, BinType], held: Held) -> Iterator[str]:
    said, homes = Wording(problem), defaultdict[str, set[str]](set)
    for home, pieces in held.items():
        for item in pieces:
            homes[item.name].add(home)
            homes[item.group].add(home)

    def meet(first: str, second: str) -> list[str]:
        """The bins in which a piece of the one is with another piece of the other."""
        return sorted(
            home
            for home in homes[first] & homes[second]
            if sum(count for item, count in held[home].items() if {first, second} & {item.name, item.group})
            > 1
        )

    def offending(rule: Condition) -> list[str]:
        names, where = rule.names[0], sorted({home for name in rule.names[0] for home in homes[name]})
        match rule.form:
            case "apart":
                return [home for a in names for b in rule.names[1] for home in meet(a, b)]
            case "all_apart":
                pairs = list(combinations(names, 2)) or [(names[0], names[0])]
                return [home for a, b in pairs for home in meet(a, b)]
            case "together":
                return where[1:]
            case "unused":
                return [home for home, kind in kinds.items() if kind.name in names]
        return [home for home in where if (kinds[home].name in rule.names[1]) == (rule.form == "not_in")]

    broken = [
        (said.apart(each.first, each.second), meet(each.first, each.second)) for each in problem.separations
    ]
    for text, where in [*broken, *((said.rule(rule), offending(rule)) for rule in problem.rules)]:
        if where:
            yield f"{where[0]} breaks the rule that {text}."
