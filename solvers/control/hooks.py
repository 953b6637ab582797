"""What a control problem tells `solvers.explain`."""

from functools import partial

from ontology import rule_forms
from ontology.classes.control.problem import ControlProblem, Equations, Furnace, Limit
from ontology.classes.control.wording import reading
from ontology.phrasing import listed, number
from ontology.picture import round_step
from ontology.plan import Fact, Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.control.facts import series
from solvers.control.hooks_requirements import REQUIREMENTS, ruled
from solvers.control.solve import price
from solvers.discrete.pins import by_rule
from solvers.hooks import Change, Decisions, Hooks, Measure, Plans

_NUDGE = 0.05
"""Of a setting's range: by how much "higher" and "lower" differ."""


def _dials(problem: ControlProblem) -> list[str]:
    return problem.inputs if isinstance(problem, Equations) else [each.name for each in problem.dials]


def kinds(problem: ControlProblem, plan: Plan) -> list[DecisionKind]:
    if isinstance(problem, Equations) and problem.horizon > 1:
        return []
    slots = [Slot(label="input", names=_dials(problem))]
    return [
        DecisionKind(
            name="equals", label="an input is set to a value now", slots=slots, number="the setting"
        ),
        DecisionKind(name="more", label="an input is set higher now", slots=slots),
        DecisionKind(name="less", label="an input is set lower now", slots=slots),
    ]


def _nudge(problem: ControlProblem, plan: Plan, name: str) -> float:
    span = problem.named[name].span if isinstance(problem, Furnace) else 2 * abs(plan.figures[name]) or 1
    return round_step(_NUDGE * span)


def holds(problem: ControlProblem, plan: Plan, decision: Decision) -> bool:
    (name,) = decision.names
    return (
        decision.kind == "equals"
        and abs(plan.figures[name] - (decision.value or 0)) <= _nudge(problem, plan, name) / 10
    )


def pin(problem: ControlProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    (name,) = decision.names
    first, nudge = plan.figures[name], _nudge(problem, plan, name)

    def limited(least: bool, value: float) -> Change:
        if isinstance(problem, Furnace):
            return ruled(problem, Limit(name, "first_least" if least else "first_most", value))
        text = f"{name} {'>=' if least else '<='} {rule_forms.blank('NUMBER', value)}"
        return by_rule(text, text)

    if decision.kind == "equals" and wanted:
        edits = [edit for least in (True, False) for edit in limited(least, decision.value or 0).edits]
        return [Change(f"{name} is set to {number(decision.value or 0)} now", edits)]
    ways = {"less": limited(False, first - nudge), "more": limited(True, first + nudge)}
    return [way for kind, way in ways.items() if decision.kind in (kind, "equals")]


def differences(problem: ControlProblem, before: Plan, after: Plan) -> list[Fact]:
    if isinstance(problem, Equations):
        return []
    ends = {row["zone"]: float(row["end"] or 0) for row in before.tables["zones"]}
    moved = [
        f"{zone.name} ends at {now} instead of {was}"
        for zone in problem.zones
        if zone.name in ends
        and (now := reading(zone, series(after, zone.name)[-1])) != (was := reading(zone, ends[zone.name]))
    ]
    return [
        Fact(
            role="decision",
            text=f"{listed(moved, 12)}." if moved else "Every zone ends at the same temperature.",
        )
    ]


def measures(problem: ControlProblem) -> dict[str, Measure]:
    if isinstance(problem, Equations):
        exact = partial(number, digits=4)
        return {"objective": Measure("the cost", exact)} | {
            name: Measure(f"the first {name}", exact) for name in problem.inputs
        }
    zone = problem.zones[0]
    return {
        "tracking_error": Measure("the tracking error", partial(reading, zone), unit=zone.unit),
        **{
            each.name: Measure(f"the next setting of {each.name}", partial(reading, each), unit=each.unit)
            for each in problem.dials
        },
        "objective": Measure("the cost", number),
    }


HOOKS = Hooks(
    REQUIREMENTS,
    Decisions(kinds, holds, pin),
    Plans(price, differences=differences, measures=measures),
)
