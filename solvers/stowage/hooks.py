"""What stowage tells `solvers.explain`."""

from collections import Counter
from functools import partial

from ontology.classes.stowage.problem import FORMS, Place, StowageProblem, places_of
from ontology.classes.stowage.wording import clause
from ontology.phrasing import counted, duration, listed, number
from ontology.plan import Fact, Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_shape
from solvers.hooks import Change, Decisions, Hooks, Measure, Plans
from solvers.stowage.hooks_requirements import REQUIREMENTS
from solvers.stowage.report import price, rank, stow_in
from solvers.stowage.solve import solve


def kinds(problem: StowageProblem, plan: Plan) -> list[DecisionKind]:
    box = Slot(label="container", names=[each.name for each in problem.to_load])
    bay = Slot(label="bay", names=list(dict.fromkeys(places_of(stack)[1] for stack in problem.stacks)))
    found = [
        DecisionKind(name="in", label="a container goes in a bay", slots=[box, bay]),
        DecisionKind(name="loaded", label="a container is loaded, not left ashore", slots=[box]),
        DecisionKind(name="used", label="a bay is used", slots=[bay]),
    ]
    levels = [
        DecisionKind(name="deck", label="a container goes on deck", slots=[box]),
        DecisionKind(name="hold", label="a container goes in the hold, below deck", slots=[box]),
    ]
    return found + levels * (len({stack.deck for stack in problem.stacks}) == 2)


def holds(problem: StowageProblem, plan: Plan, decision: Decision) -> bool:
    homes = stow_in(problem, plan.tables).places
    own: list[Place | None] = [*homes.values()] if decision.kind == "used" else [homes.get(decision.names[0])]
    return any(place and place.stack in problem.stacks_in(_places(decision)) for place in set(own))


def _places(decision: Decision) -> list[str]:
    named = {"loaded": ["deck", "hold"], "deck": ["deck"], "hold": ["hold"]}
    return named.get(decision.kind, decision.names[-1:])


def pin(problem: StowageProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    box, places = decision.names[:1], _places(decision)
    if decision.kind == "used" and not wanted:
        return [_rules(problem, ("unused", [places]))]
    if decision.kind == "used":
        lightest = sorted(problem.to_load, key=lambda each: (each.reefer, -each.length, each.weight))[:1]
        return [_rules(problem, ("only_in", [[e.name], places]), ("load", [[e.name]])) for e in lightest]
    if not wanted:
        return [_rules(problem, ("not_in", [box, places]))]
    return [_rules(problem, *[("only_in", [box, places])] * (decision.kind != "loaded"), ("load", [box]))]


def _rules(problem: StowageProblem, *rules: tuple[str, list[list[str]]]) -> Change:
    found = [by_shape(FORMS, partial(clause, problem), form, names) for form, names in rules]
    return Change(found[0].label, [edit for each in found for edit in each.edits])


def differences(problem: StowageProblem, before: Plan, after: Plan) -> list[Fact]:
    was, now = (
        {r["box"]: r for r in p.tables["positions"] if r["status"] == "loaded"} for p in (before, after)
    )
    left = [{str(row["box"]) for row in plan.tables["ashore"]} for plan in (before, after)]
    texts = [
        f"It now {verb}: {listed(sorted(names))}."
        for verb, names in (("leaves ashore", left[1] - left[0]), ("loads", left[0] & now.keys()))
        if names
    ]
    moved = [
        name
        for name in now
        if name in was and any(was[name][e] != now[name][e] for e in ("bay", "stack", "deck"))
    ]
    if moved:
        bays = Counter(now[name]["bay"] for name in moved)
        most = listed([f"{count:,} to bay {bay}" for bay, count in bays.most_common(3)])
        texts.append(f"Another stack is chosen for {counted(len(moved), 'box')}, among them {most}.")
    return [Fact(role="decision", text=text) for text in texts]


def measures(problem: StowageProblem) -> dict[str, Measure]:
    def count(label: str) -> Measure:
        return Measure(f"the number of {label}", number, whole=True)

    return {
        "ashore": count("boxes left ashore"),
        "overstows": count("overstows"),
        "hatch_overstows": count("hatch overstows"),
        "objective": Measure("the weighted cost", lambda cost: number(cost, 1)),
        "restows": count("restows"),
        "crane_moves": count("moves of the busiest crane"),
        "crane_hours": Measure("the crane time", lambda hours: duration(60 * hours), unit="h"),
        "gm": Measure("the metacentric height", lambda gm: f"{gm:.2f} m", unit="m"),
        "ballast": Measure("the ballast", lambda tonnes: f"{number(tonnes, 0)} t", unit="t"),
    }


HOOKS = Hooks(
    REQUIREMENTS,
    Decisions(kinds, holds, pin),
    Plans(price, solve_from=solve, differences=differences, measures=measures, rank=rank),
)
