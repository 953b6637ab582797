"""Checks a stowage plan from its rows alone, and works out each of its figures afresh."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ontology.classes.stowage.given import code
from ontology.classes.stowage.problem import ASHORE, Box, Stack, StowageProblem, places_of, plain
from ontology.classes.stowage.wording import clause, stack_name
from ontology.phrasing import listed, number
from ontology.plan import Plan
from solvers.stowage.check_hull import TOLERANCE, Weight, check_hull


class Stood(NamedTuple):
    box: Box
    level: int
    ends: frozenset[int]


def check(problem: StowageProblem, plan: Plan) -> list[str]:
    if not plan.exists:
        return []
    stacks, broken = _read(problem, plan)
    weights: list[Weight] = []
    top_heavy = 0
    for at, own in stacks.items():
        own.sort(key=lambda each: each.level)
        stack, floors = problem.stacks[at], dict[str, float]()
        for each in own:
            under = [e.box for e in own if e.level == each.level - 1 and e.ends & each.ends]
            if under and not each.box.aboard:
                top_heavy += each.box.weight > sum(e.weight for e in under) + 1e-9
            floors[each.box.name] = floor = max((floors[e.name] + e.height for e in under), default=0)
            weights.append(
                Weight(
                    each.box.weight, stack.bay, stack.lcg, stack.tcg, stack.base + floor + each.box.height / 2
                )
            )
        if not all(each.box.aboard for each in own):
            broken += [*_cells(problem, stack, own, floors), *_limits(stack, own, floors)]
    homes = {each.box.name: problem.stacks[at] for at, own in stacks.items() for each in own}
    left = {box.name for box in problem.to_load if box.name not in homes}
    if left != {str(row["box"]) for row in plan.tables.get("ashore", [])} or bool(left) != (
        plan.status == "partial"
    ):
        broken.append(f"The plan misreports what stays ashore, which is {listed(sorted(left)) or 'nothing'}.")
    figures, faults = check_hull(problem.hull, weights, plan.tables.get("ballast", []))
    figures |= _counts(problem, stacks) | {"ashore": len(left), "loaded": len(problem.to_load) - len(left)}
    figures["heavy_over_light"] = top_heavy
    if problem.crane_rate:
        figures["crane_hours"] = figures["crane_moves"] / problem.crane_rate
    figures["objective"] = ASHORE * len(left) + sum(
        cost * figures[name] for name, cost in problem.costs.items()
    )
    broken += [*faults, *_rules(problem, homes)]
    stated = {str(row["term"]): float(row["amount"] or 0) for row in plan.tables.get("costs", [])}
    stated |= {plain(name): value for name, value in plan.figures.items()} | {
        "objective": plan.objective or 0
    }
    return broken or [
        f"The plan gives {name.replace('_', ' ')} as {number(stated[name])}, and it is {number(value)}."
        for name, value in figures.items()
        if name in stated and not math.isclose(stated[name], value, rel_tol=1e-6, abs_tol=0.01)
    ]


def _read(problem: StowageProblem, plan: Plan) -> tuple[dict[int, list[Stood]], list[str]]:
    cells = {
        (code(stack.bay), code(stack.row), code(tier), "deck" if stack.deck else "hold"): (at, level)
        for at, stack in enumerate(problem.stacks)
        for level, tier in enumerate(stack.tiers)
    }
    waiting, stacks, broken = {box.name: box for box in problem.boxes}, defaultdict(list), []
    for row in plan.tables.get("positions", []):
        box, slot = waiting.pop(str(row["box"]), None), row["slot"]
        found = cells.get(
            (code(str(row["bay"])), code(str(row["stack"])), code(str(row["tier"])), str(row["deck"]))
        )
        if box is None:
            broken.append(f"{row['box']} is stowed twice, or is on no list.")
        elif found is None or slot not in (1, 2) or (slot == 2 and box.length != 20):
            broken.append(f"{box.name} is in a cell that the ship does not have.")
        else:
            if box.aboard and box.aboard != (*found, slot == 2):
                broken.append(f"{box.name} was aboard, and has been moved.")
            ends = frozenset([int(slot == 2)] if box.length == 20 else [0, 1])
            stacks[found[0]].append(Stood(box, found[1], ends))
    return stacks, broken + [f"{box.name} was aboard, and is gone." for box in waiting.values() if box.aboard]


def _cells(
    problem: StowageProblem, stack: Stack, own: list[Stood], floors: dict[str, float]
) -> Iterator[str]:
    for each in (each for each in own if not each.box.aboard):
        box, where = each.box, f"{stack_name(stack)}, tier {stack.tiers[each.level]}"
        beside = [e for e in own if e.level == each.level and e is not each]
        under = [e for e in own if e.level == each.level - 1 and e.ends & each.ends]
        tops = [floors[e.box.name] + e.box.height for e in under]
        faults = {
            "shares its slot": any(e.ends & each.ends for e in beside),
            "is outside a 20 ft stack": stack.short and 1 in each.ends,
            "is in the air": each.level and not each.ends <= {end for e in under for end in e.ends},
            "is a 20 ft box on a 40 ft one": any(e.box.length > box.length for e in under),
            "stands on boxes of different heights": tops and max(tops) - min(tops) > 0.01,
            "has no plug": box.reefer and 1 + sum(e.box.reefer for e in beside) > stack.plugs[each.level],
            "is above the highest tier allowed": stack.deck
            and problem.deck_tiers is not None
            and each.level >= problem.deck_tiers,
            "is too heavy for what it stands on": under
            and problem.heavier_by is not None
            and box.weight > sum(e.box.weight for e in under) + problem.heavier_by + TOLERANCE,
        }
        yield from (f"{box.name} {fault} ({where})." for fault, found in faults.items() if found)


def _limits(stack: Stack, own: list[Stood], floors: dict[str, float]) -> Iterator[str]:
    forties, fore, aft = (sum(e.box.weight for e in own if e.ends == ends) for ends in ({0, 1}, {0}, {1}))
    measures = (
        ("height", max(floors[e.box.name] + e.box.height for e in own), stack.max_height, "m"),
        ("weight", forties + fore + aft, stack.max_weight, "t"),
        ("20 ft weight", max(fore, aft) + forties / 2, stack.max_weight_20, "t"),
        ("40 ft weight", forties + (fore + aft) / 2, stack.max_weight_40, "t"),
    )
    for name, value, most, unit in measures:
        if most is not None and value > most + TOLERANCE:
            yield f"The {name} of {stack_name(stack)} is {number(value)} {unit}, over {number(most)} {unit}."


def _rules(problem: StowageProblem, homes: dict[str, Stack]) -> Iterator[str]:
    for rule in problem.rules:
        faulty = []
        for box in problem.to_load:
            home = homes.get(box.name)
            inside = home is not None and not set(places_of(home)).isdisjoint(rule.names[-1])
            fault = {"only_in": home and not inside, "load": not home}.get(rule.form, inside)
            if fault and (rule.form == "unused" or not set(problem.names_of(box)).isdisjoint(rule.names[0])):
                faulty.append(box.name)
        if faulty:
            yield f"The rule that {clause(problem, rule)} is broken by {listed(faulty)}."


def _counts(problem: StowageProblem, stacks: dict[int, list[Stood]]) -> dict[str, float]:
    counts, moves = Counter[str](), Counter[str]()
    hatches = defaultdict[tuple[str, str], tuple[list[Box], list[Box]]](lambda: ([], []))
    for at, own in stacks.items():
        stack = problem.stacks[at]
        for box, level, ends in own:
            counts["overstows"] += any(
                e.level < level and e.ends & ends and e.box.port < box.port for e in own
            )
            counts["plugs_wasted"] += bool(stack.plugs[level]) and not box.reefer
            moves[stack.bay] += not box.aboard
            hatches[stack.bay, stack.hatch][stack.deck].append(box)
    for below, above in hatches.values():
        ports, fresh, lifted = (
            {b.port for b in below},
            sum(not b.aboard for b in below),
            sum(bool(b.aboard) for b in above),
        )
        counts["hatch_overstows"] += sum(any(port < b.port for port in ports) for b in above) + fresh * bool(
            lifted
        )
        counts["restows"] += lifted * bool(fresh)
        counts["block_ports"] += len(ports) + len({box.port for box in above})
        counts["calls_below"] += sum(box.port + 2 for box in below)
    pairs = [sum(moves[bay] for bay in problem.bays[at : at + 2]) for at in range(len(problem.bays))]
    counts["crane_moves"] = max(*pairs, -(-moves.total() // problem.cranes) if problem.cranes else 0)
    counts["empty_stacks"] = len(problem.stacks) - len(stacks)
    return {name: counts[name] for name in problem.costs if name != "vertical_moment"}
