"""From the place of each item to a plan with its figures."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ontology.classes.assignment.problem import AssignmentProblem, Item, sign
from ontology.classes.shared.rules import CAPS, Condition, keeps
from ontology.plan import Plan, Row

Placed = Mapping[str, str]
"""By item, its place. Both are names."""


def named(problem: AssignmentProblem, homes: Sequence[int | None]) -> dict[str, str]:
    pairs = zip(problem.items, homes, strict=True)
    return {item.name: problem.places[home].name for item, home in pairs if home is not None}


def amounts(problem: AssignmentProblem, item: Item, at: int) -> dict[str, float]:
    place, load = problem.places[at], item.loads.get(at, item.load)
    return {
        "cost": (item.costs or {}).get(at, 0) + place.cost + place.rate * load,
        "distance": problem.distances[item.destination][at] if problem.distances else 0,
        "score": item.scores.get(at, 0),
        "load": load,
    }


def figures(problem: AssignmentProblem, placed: Placed) -> dict[str, float]:
    """One for each goal that there is data for, and `left_out`."""
    where = {place.name: at for at, place in enumerate(problem.places)}
    totals, loads, weight = (
        dict.fromkeys(("cost", "distance", "score", "load", "overflow", "changes"), 0.0),
        dict[int, float](),
        0.0,
    )
    for item in problem.items:
        if (at := where.get(placed.get(item.name, ""))) is None:
            continue
        own = amounts(problem, item, at)
        for name, value in own.items():
            totals[name] += value * (item.weight if name == "distance" else 1)
        totals["overflow"] += problem.places[at].overflow
        totals["changes"] += item.current not in ("", placed[item.name])
        loads[at], weight = loads.get(at, 0) + own["load"], weight + item.weight
    totals["distance"] /= weight or 1
    totals |= {"placed": len(placed), "places": len(loads), "balance": max(loads.values(), default=0)}
    return {name: round(totals[name], 6) for name in problem.goals} | {
        "left_out": len(problem.items) - len(placed)
    }


def holds(problem: AssignmentProblem, rule: Condition, placed: Placed, found: Mapping[str, float]) -> bool:
    def on(names: Sequence[str]) -> list[Item]:
        return [item for item in problem.items if placed.get(item.name) in names]

    if rule.form in CAPS:
        return (1 if rule.form == "at_most" else -1) * (found[rule.names[0][0]] - rule.numbers[0]) <= 1e-6
    if rule.form == "closed":
        return not any(
            a < rule.numbers[1] and rule.numbers[0] < b for item in on(rule.names[0]) for a, b in item.spans
        )
    if rule.form == "next_to":
        left, right = (
            [span for item in on(names) if item.wide for span in item.spans] for names in rule.names
        )
        return not any(a < d and c < b for a, b in left for c, d in right)
    return keeps(rule, placed)


def objective(problem: AssignmentProblem, found: Mapping[str, float], placed: Placed) -> float:
    penalties = sum(rule.penalty or 0 for rule in problem.wishes if not holds(problem, rule, placed, found))
    return round(found[problem.goal] + sign(problem.goal) * penalties, 6)


def rank(problem: AssignmentProblem, found: Mapping[str, float], placed: Placed) -> tuple[float, ...]:
    values = {**found, problem.goal: objective(problem, found, placed)}
    values["wishes"] = sum(not holds(problem, rule, placed, found) for rule in problem.wishes)
    values["left_out"] = sum(item.importance for item in problem.items if item.name not in placed)
    return tuple(sum(times * values[name] for name, times in stage.items()) for stage in problem.stages())


def report(problem: AssignmentProblem, rows: Sequence[tuple[str, str]], reasons: Mapping[str, str]) -> Plan:
    """`rows` may name an item twice, or a place that is not there. The checker then says so."""
    items, placed = {item.name: item for item in problem.items}, dict(rows)
    where, found = {place.name: at for at, place in enumerate(problem.places)}, figures(problem, placed)
    tables: dict[str, list[Row]] = {
        "assignments": [_row(problem, items[item], place, where.get(place)) for item, place in rows],
        "unplaced": [{"item": name, "reason": reasons[name]} for name in items if name not in placed],
    }
    if max(Counter(placed.values()).values(), default=0) > 1:
        tables["places"] = _usage(problem, placed)
    return Plan(
        status="partial" if tables["unplaced"] else "solved",
        tables={name: each for name, each in tables.items() if each or name == "assignments"},
        figures=found,
        objective=objective(problem, found, placed),
    )


def _row(problem: AssignmentProblem, item: Item, place: str, at: int | None) -> Row:
    row: Row = {"item": item.name, "place": place}
    if problem.timed:
        for column, times in zip(("start", "end"), zip(*item.spans, strict=True), strict=True):
            row[column] = "; ".join(map(problem.calendar.moment_cell, times))
    if "changes" in problem.goals:
        row["was"] = item.current if item.current != place else None
    for name, value in ({} if at is None else amounts(problem, item, at)).items():
        if name in problem.goals or (name == "load" and problem.units.load):
            unit = {"distance": problem.units.length, "load": problem.units.load}.get(name)
            row[f"{name}_{unit}" if unit else name] = round(value, 6)
    return row


def usage(problem: AssignmentProblem, placed: Placed) -> list[list[Item]]:
    """The items on each place."""
    held: dict[str, list[Item]] = {}
    for item in problem.items:
        held.setdefault(placed.get(item.name, ""), []).append(item)
    return [held.get(place.name, []) for place in problem.places]


def taken(problem: AssignmentProblem, at: int, items: Sequence[Item], limit: str) -> float:
    """How much of one of its limits these items take of a place."""
    if limit == "capacity":
        return round(sum(item.loads.get(at, item.load) for item in items), 6)
    if limit == "most" or not problem.timed:
        return len(items)
    spans = [span for item in items for span in item.spans]
    return max(
        (sum(a <= time < b + problem.buffer for a, b in spans) for time in {a for a, _ in spans}), default=0
    )


def _usage(problem: AssignmentProblem, placed: Placed) -> list[Row]:
    rows: list[Row] = []
    for at, (place, items) in enumerate(zip(problem.places, usage(problem, placed), strict=True)):
        rows.append({"place": place.name, "items": len(items)})
        if "capacity" in place.limits:
            rows[-1] |= {"load": taken(problem, at, items, "capacity"), "capacity": place.limits["capacity"]}
    return rows
