"""Several objectives: in order of priority, or as a curve between two (the epsilon-constraint method)."""

from collections.abc import Sequence
from dataclasses import dataclass

from ontology.edits import AddRule, Edit, SetObjective
from ontology.errors import InputError
from ontology.instance import Objective
from ontology.phrasing import counted, listed
from ontology.plan import Plan, Row
from ontology.queries import Curve, Finding, Priorities, Series
from solvers.explain.case import Case, same, starting
from solvers.explain.contrast import Contrast, said
from solvers.explain.scenarios import outcome, preceded

_SHARE, _CURVE_SHARE = 0.7, 0.3


@dataclass(frozen=True)
class _Point:
    case: Case
    plan: Plan
    edits: list[Edit]


class _Trader:
    def __init__(self, case: Case, objectives: Sequence[Objective], share: float) -> None:
        self._case, self._share = case, share
        self._goals = case.needs(case.hooks.goals, "trade one objective against another")
        if len({each.text for each in objectives}) < len(objectives):
            raise InputError("The same objective is named twice. Name different ones.")
        for objective in objectives:
            case.after([SetObjective(objective=objective)])
        self.measures = [self._goals.measure(case.problem, each) for each in objectives]

    def value(self, point: _Point, objective: Objective) -> float:
        return self._goals.value(point.case.problem, point.plan, objective)

    def cap(self, objective: Objective, value: float) -> AddRule:
        return AddRule(rule=self._goals.cap(self._case.problem, objective, value))

    def in_order(self, objectives: Sequence[Objective], start: Plan, caps: Sequence[Edit] = ()) -> _Point:
        """It stops at the first objective that gives no plan."""
        point, caps = _Point(self._case, start, []), list(caps)
        for objective in objectives:
            edits = [*caps, SetObjective(objective=objective)]
            case = self._case.after(edits)
            plan = case.solved(point.plan.tables if point.plan.exists else None, self._share)
            point = _Point(case, plan, edits)
            if not plan.exists:
                break
            caps.append(self.cap(objective, self.value(point, objective)))
        return point


def priorities(query: Priorities, case: Case, plan: Plan) -> Finding:
    trader = _Trader(case, query.objectives, _SHARE)
    point = trader.in_order(query.objectives, plan)
    if not point.plan.exists:
        return preceded(outcome(Contrast(case, plan, point.case, point.plan)), point.edits)
    values = [trader.value(point, each) for each in query.objectives]
    pairs = list(zip(trader.measures, values, strict=True))
    results = ", and then ".join(f"{measure.label} is {measure.write(value)}" for measure, value in pairs)
    rows: list[Row] = [
        {"priority": n, "objective": m.heading, "value": v} for n, (m, v) in enumerate(pairs, 1)
    ]
    plans = case.hooks.plans
    moves = (
        plans.differences(point.case.problem, plan, point.plan)
        if plans and plans.differences and plan.exists
        else []
    )
    return Finding(
        facts=said(f"In order of priority, {results}.", *point.plan.notes) + moves,
        tables={"priorities": rows},
        figures={each.text: value for each, value in zip(query.objectives, values, strict=True)},
        instance=point.case.instance,
        plan=point.plan,
        edits=point.edits + starting(point.plan, keep=True),
    )


def curve(query: Curve, case: Case, plan: Plan) -> Finding:
    both = [query.first, query.second]
    trader = _Trader(case, both, _CURVE_SHARE)
    # A count has few values, and each of them is worth a point.
    free, capped = both[::-1] if trader.measures[0].whole else both
    points = [trader.in_order([free, capped], plan), trader.in_order([capped, free], plan)]
    if failed := next((point for point in points if not point.plan.exists), None):
        return preceded(outcome(Contrast(case, plan, failed.case, failed.plan)), failed.edits)
    loose, tight = (trader.value(point, capped) for point in points)
    levels = [tight + (loose - tight) * count / (query.points - 1) for count in range(query.points)]
    caps = {cap.rule.text: cap for level in levels if (cap := trader.cap(capped, level))}
    for cap in list(caps.values())[1:-1]:
        points.append(trader.in_order([free, capped], points[-1].plan, [cap]))
    undone = min(point.case.rank(point.plan)[0] for point in points)
    full = [point for point in points if point.case.rank(point.plan)[0] == undone]
    front = _unbeaten([(trader.value(p, query.first), trader.value(p, query.second)) for p in full], both)
    first, second = trader.measures
    pairs = [f"{first.write(x)} with {second.write(y)}" for x, y in front]
    found = "" if all(point.plan.optimal for point in points) else " found"
    text = (
        f"Between {first.label} and {second.label}, there are {counted(len(front), 'best choice')}{found}: "
    )
    if len(front) == 1:
        text = f"No trade-off was found: one plan is best for both {first.label} and {second.label}, at "
    return Finding(
        facts=said(f"{text}{listed(pairs, 12)}.", "Each of them leaves some work undone." * bool(undone)),
        tables={"curve": [{first.heading: x, second.heading: y} for x, y in front]},
        series=Series(
            x_label=first.heading, y_label=second.heading, x=[x for x, _ in front], y=[y for _, y in front]
        ),
    )


def _unbeaten(values: Sequence[tuple[float, float]], both: Sequence[Objective]) -> list[tuple[float, float]]:
    """From the best for the first objective to the best for the second."""
    one, other = (1 if each.sense == "minimise" else -1 for each in both)
    front: list[tuple[float, float]] = []
    for x, y in sorted(values, key=lambda pair: (one * pair[0], other * pair[1])):
        if not front or (other * y < other * front[-1][1] and not same(y, front[-1][1])):
            front[len(front) - (bool(front) and same(x, front[-1][0])) :] = [(x, y)]
    return front
