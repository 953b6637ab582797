"""What may be said about an assignment."""

from collections.abc import Iterator
from itertools import pairwise

from ontology.classes.assignment.problem import AssignmentProblem, sign
from ontology.classes.assignment.rules import clause
from ontology.classes.assignment.wording import Wording
from ontology.classes.shared.names import article
from ontology.phrasing import duration, listed, plural
from ontology.plan import Fact, Plan
from solvers.assignment import report
from solvers.assignment.check import broken_wishes
from solvers.assignment.solve import rows_of

_MOST_SAID = 4
_MOST_DETAILS = 3_000
METHOD = (
    "Each item goes on one place for its whole stay, or is left out.",
    "A place takes an item if it is large enough, takes its kind and group, and has all that it needs.",
    "A place holds no more items at once than it has spaces. Each holds its space for the buffer too.",
    "Two wide items are never on neighbouring places at once. The buffer does not apply to that.",
    "Placing every item comes first, then few changes and little overflow, and then the goal.",
    "A first choice scores as many points as the longest list has choices, and each later one a point less.",
)


def facts(problem: AssignmentProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        text = (
            "No plan keeps the rules."
            if plan.status == "infeasible"
            else "No plan was found that keeps the rules."
        )
        return [Fact(role="decision", text=text)]
    placed = dict(rows_of(problem, plan.tables))
    return [
        *(Fact(role="decision", text=text) for text in _decisions(problem, plan, placed)),
        *_limits(problem, plan, placed),
        *_details(problem, plan, placed),
    ]


def _decisions(problem: AssignmentProblem, plan: Plan, placed: dict[str, str]) -> Iterator[str]:
    words, nouns, goal, total = Wording(problem), problem.nouns, problem.goal, len(problem.items)
    count = words.items(total) if len(placed) == total else f"{len(placed):,} of {words.items(total)}"
    result = f", and {words.label(goal)} is {words.figure(goal, plan.figures[goal])}" * (goal != "placed")
    yield f"The plan places {'all ' * (len(placed) == total > 1)}{count}{result}."
    if plan.optimal:
        yield "It is proved that no plan is better."
    elif plan.status == "solved":
        side = "under" if sign(goal) > 0 else "over"
        bound = (
            "" if plan.bound is None else f", though none like it is {side} {words.figure(goal, plan.bound)}"
        )
        yield f"It is the best found, and is not proved best{bound}."
    by_reason: dict[str, list[str]] = {}
    for row in plan.tables.get("unplaced", []):
        by_reason.setdefault(str(row["reason"]), []).append(str(row["item"]))
    yield from (
        f"It leaves out {nouns.items(names, 6)}: {why}."
        for why, names in list(by_reason.items())[:_MOST_SAID]
    )
    spare = {place.name for place in problem.places if place.overflow}
    if outside := [item for item, place in placed.items() if place in spare]:
        noun = problem.units.overflow
        verb, where = ("goes", article(noun)) if len(outside) == 1 else ("go", plural(noun))
        yield f"{words.items(len(outside))} {verb} {nouns.on} {where}: {nouns.items(outside, 6)}."
    if "changes" in problem.goals:
        moves = [
            f"{nouns.items([item.name])} from {nouns.places([item.current])} "
            f"to {nouns.places([placed[item.name]])}"
            for item in problem.items
            if item.current and placed.get(item.name, item.current) != item.current
        ]
        lead = f"{words.items(len(moves))} change{'s' * (len(moves) == 1)} {nouns.place}"
        yield f"{lead}: {listed(moves)}." if moves else f"No {nouns.item} changes {nouns.place}."
    yield from (
        f"It does not meet the wish that {clause(problem, rule)}." for rule in broken_wishes(problem, plan)
    )


def _limits(problem: AssignmentProblem, plan: Plan, placed: dict[str, str]) -> Iterator[Fact]:
    words, nouns, held = Wording(problem), problem.nouns, report.usage(problem, placed)
    if problem.timed and placed:
        every = [span for items in held for item in items for span in item.spans]
        count, time = max((sum(a <= t < b for a, b in every), -t) for t in {a for a, _ in every})
        yield Fact(
            role="limit", text=f"The busiest time is {words.time(-time)}, with {words.items(count)} there."
        )
    full = [
        place.name
        for at, place in enumerate(problem.places)
        if any(1 < most <= report.taken(problem, at, held[at], name) for name, most in place.limits.items())
    ]
    if full:
        yield Fact(role="limit", text=f"These reach their limit: {nouns.places(full, most=6)}.", names=full)
    if turns := [
        (later.spans[0][0] - first.spans[0][1], first.name, later.name, place.name)
        for place, items in zip(problem.places, held, strict=True)
        if problem.timed and place.limits.get("spaces") == 1
        for ordered in [sorted((item for item in items if len(item.spans) == 1), key=lambda item: item.spans)]
        for first, later in pairwise(ordered)
    ]:
        gap, first, later, where = min(turns)
        text = (
            f"The tightest turn is {duration(gap)}, "
            f"between {nouns.items([first, later])} {nouns.on} {nouns.places([where])}."
        )
        yield Fact(role="limit", text=text, names=[first, later, where])
    if idle := [
        place.name
        for place, items in zip(problem.places, held, strict=True)
        if not items and not place.overflow
    ]:
        yield Fact(role="limit", text=f"Not needed: {nouns.places(idle, most=6)}.", names=idle)
    for goal in ("cost", "distance", "score"):
        if goal in problem.goals and goal != problem.goal:
            yield Fact(
                role="limit",
                text=f"{words.label(goal).capitalize()} is {words.figure(goal, plan.figures[goal])}.",
            )


def _details(problem: AssignmentProblem, plan: Plan, placed: dict[str, str]) -> Iterator[Fact]:
    words, nouns = Wording(problem), problem.nouns
    for at, (place, items) in enumerate(zip(problem.places, report.usage(problem, placed), strict=True)):
        where, names = (
            nouns.places([place.name]),
            [item.name for item in sorted(items, key=lambda item: item.spans)],
        )
        text = f"{where} has {nouns.items(names, 12) or f'no {nouns.item}'}"
        if "capacity" in place.limits:
            used, most = report.taken(problem, at, items, "capacity"), place.limits["capacity"]
            text += f", which take {words.figure('load', used)} of {words.figure('load', most)}"
        yield Fact(role="detail", text=f"{text}.", names=[place.name])
        for item in items if len(placed) <= _MOST_DETAILS else ():
            own = report.amounts(problem, item, at)
            figures = [
                f"the {name} is {words.figure(name, own[name])}" for name in own if name in problem.goals
            ]
            text = (
                f"{nouns.items([item.name])} goes {nouns.on} {where}" + f" {words.when(item)}" * problem.timed
            )
            yield Fact(
                role="detail",
                text=f"{text}{', and ' * bool(figures)}{listed(figures)}.",
                names=[item.name, item.base],
            )
    for row in plan.tables.get("unplaced", []):
        yield Fact(
            role="detail", text=f"{row['item']} is left out: {row['reason']}.", names=[str(row["item"])]
        )
