"""What packing tells `solvers.explain`."""

from collections import Counter

from ontology import rule_forms
from ontology.classes.packing.problem import FORMS, PackingProblem
from ontology.classes.packing.wording import Wording
from ontology.classes.shared.names import article
from ontology.classes.shared.values import amount
from ontology.edits import AddRule
from ontology.errors import InputError
from ontology.instance import Rule
from ontology.phrasing import listed, number, plural
from ontology.plan import Fact, Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_shape
from solvers.hooks import Change, Decisions, Given, Hooks, Measure, Plans
from solvers.packing.hooks_requirements import REQUIREMENTS
from solvers.packing.hooks_today import read
from solvers.packing.report import bins_in, plan_of, price, rank


def kinds(problem: PackingProblem, plan: Plan) -> list[DecisionKind]:
    said = Wording(problem)
    item = Slot(label=said.item, names=[each.name for each in problem.items])
    home = Slot(label=said.bin, names=[each.name for each in bins_in(problem, plan.tables)])
    kind, one = Slot(label="type", names=[each.name for each in problem.bins]), article(said.item)
    found = [
        DecisionKind(name="on", label=f"{one} goes in {article(said.bin)}", slots=[item, home], by_hand=True),
        DecisionKind(
            name="together",
            label=f"two {plural(said.item)} share {article(said.bin)}",
            slots=[item, item],
            by_hand=True,
        ),
    ]
    of_types = [
        DecisionKind(name="in", label=f"{one} goes in a type of {said.bin}", slots=[item, kind]),
        DecisionKind(name="used", label=f"a type of {said.bin} is used", slots=[kind]),
    ]
    return found + of_types * (len(problem.bins) > 1)


def holds(problem: PackingProblem, plan: Plan, decision: Decision) -> bool:
    first, last, bins = decision.names[0], decision.names[-1], bins_in(problem, plan.tables)
    if decision.kind == "used":
        return any(each.kind.name == first for each in bins)
    return any(
        first in each.contents
        and last in {"on": [each.name], "in": [each.kind.name]}.get(decision.kind, list(each.contents))
        for each in bins
    )


def pin(problem: PackingProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    """Bins of one type are alike, so one is known by the largest other item in it."""
    first, last = decision.names[0], decision.names[-1]
    if decision.kind == "used" and wanted:
        (kind,) = (each for each in problem.bins if each.name == first)
        if not (fitting := [item for item in problem.items if item.count and problem.takes(kind, item)]):
            raise InputError(f"{first} cannot take any of the {plural(Wording(problem).item)}.")
        return [
            _rule(
                problem,
                "only_in",
                [min(fitting, key=lambda e: (e.count, [-s for s in e.sizes])).name],
                [first],
            )
        ]
    if decision.kind == "used":
        return [_rule(problem, "unused", [first])]
    if decision.kind == "in":
        return [_rule(problem, "only_in" if wanted else "not_in", [first], [last])]
    if decision.kind == "on":
        (home,) = (each for each in bins_in(problem, plan.tables) if each.name == last)
        others = [item for item in problem.items if item.name in home.contents and item.name != first]
        if not others:
            return [_rule(problem, "not_in", [first], [home.kind.name])]
        last = max(others, key=lambda item: (item.count == 1, item.sizes)).name
    return [_rule(problem, "together", [first, last]) if wanted else _rule(problem, "apart", [first], [last])]


def _rule(problem: PackingProblem, form: str, *names: list[str]) -> Change:
    return by_shape(FORMS, Wording(problem).rule, form, names)


def move(problem: PackingProblem, plan: Plan, decision: Decision) -> Given:
    last, bins = decision.names[-1], bins_in(problem, plan.tables)
    if not (
        homes := [each for each in bins if last in ([each.name] if decision.kind == "on" else each.contents)]
    ):
        raise InputError(f"{last} is left out of the plan. Name one that is packed.")
    if holds(problem, plan, decision):
        return Given(plan.tables, notes=["The plan does that already."])
    change = pin(problem, plan, decision, True)[0]
    moved = problem.members(
        [name for edit in change.edits if isinstance(edit, AddRule) for name in _names(edit.rule)]
    )
    for each in bins:
        for name in moved:
            del each.contents[name]
    homes[0].contents.update({item.name: item.count for item in problem.items if item.name in moved})
    return Given(plan_of(problem, [each for each in bins if each.contents]).tables, change.edits)


def _names(rule: Rule) -> list[str]:
    return rule_forms.read(rule, FORMS).names[0]


def differences(problem: PackingProblem, before: Plan, after: Plan) -> list[Fact]:
    said = Wording(problem)
    was, now = (Counter(str(row["type"]) for row in plan.tables["bins"]) for plan in (before, after))
    mixes = [
        listed([said.bins(count, kind) for kind, count in each.items()]) or "none" for each in (now, was)
    ]
    return [Fact(role="decision", text=f"It uses {mixes[0]}, in place of {mixes[1]}.")] * (
        was != now and len(was | now) > 1
    )


def measures(problem: PackingProblem) -> dict[str, Measure]:
    said = Wording(problem)
    found = {
        "left_out": Measure(f"the number of {plural(said.item)} left out", number, whole=True),
        "objective": Measure(said.objective, said.price, whole=problem.goal == "count"),
        "bins": Measure(f"the number of {plural(said.bin)}", number, whole=True),
        "cost": Measure("the cost", lambda cost: amount(cost, problem.currency), unit=problem.currency),
    }
    shares = {
        f"{e}_percent": Measure(f"the share of the {e} that is used", lambda v: f"{number(v, 1)}%")
        for e in problem.measures
    }
    return found | shares


HOOKS = Hooks(
    REQUIREMENTS,
    Decisions(kinds, holds, pin, move),
    Plans(price, read=read, differences=differences, measures=measures, rank=rank),
)
