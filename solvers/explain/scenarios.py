"""What if, and several scenarios side by side."""

from collections.abc import Sequence
from itertools import pairwise

from ontology.edits import Edit
from ontology.errors import InputError
from ontology.phrasing import listed
from ontology.plan import Fact, Plan, Row
from ontology.queries import Compare, Finding, Scenario, Series, Sweep, WhatIf
from solvers.explain.case import Case, starting
from solvers.explain.contrast import Contrast, contrast, figure, said
from solvers.explain.diagnosis import diagnose

_SHARE = 0.5
_MOST_SAID = 10
_WITHOUT_A_PLAN = {
    "infeasible": "there is no plan, which is proved",
    "unbounded": "there is no best plan, as the objective has no limit",
    "not_found": "no plan was found",
}


def what_if(query: WhatIf, case: Case, plan: Plan) -> Finding:
    return outcome(contrast(case, plan, Case(query.instance)))


def outcome(result: Contrast, fixed: Sequence[str] = ()) -> Finding:
    """A scenario's plan beside the base's, with a diagnosis if it falls short."""
    case, plan = result.scenario, result.after
    finding = Finding(facts=[])
    if plan.status != "solved":
        finding = diagnose(case, plan, fixed)
        if finding.plan and finding.edits:
            return outcome(Contrast(result.base, result.before, case, finding.plan), fixed)
    if result.before.exists and plan.exists:
        facts = result.facts()
    else:
        facts = [fact for fact in case.kind.facts(case.problem, plan) if fact.role == "decision"]
    return finding.model_copy(
        update={
            "facts": facts + result.caveats() + [fact for fact in finding.facts if fact not in facts],
            "tables": result.tables() | finding.tables,
            "figures": result.figures(),
            "instance": case.instance,
            "plan": plan,
            "edits": starting(plan, keep=True),
        }
    )


def preceded(finding: Finding, edits: Sequence[Edit]) -> Finding:
    """The finding about a scenario, with edits that start from the base."""
    for repair in finding.repairs:
        repair.edits = [*edits, *repair.edits]
    finding.edits = [*edits, *finding.edits] if finding.edits else []
    return finding


def compare(query: Compare, case: Case, plan: Plan) -> Finding:
    cases = [_case(each) for each in query.scenarios]
    plans: list[Plan] = []
    for scenario, each in zip(query.scenarios, cases, strict=True):
        plans.append(planned(scenario, each, plans[0] if plans else None))
    first, facts = (
        query.scenarios[0].name,
        said(f"In {query.scenarios[0].name}, {standing(cases[0], plans[0])}."),
    )
    for scenario, each, own in list(zip(query.scenarios, cases, plans, strict=True))[1:]:
        result = Contrast(cases[0], plans[0], each, own)
        text = f"In {scenario.name}, {standing(each, own)}."
        if plans[0].exists and own.exists:
            text = f"From {first} to {scenario.name}, {result.headline() or 'no key figure changes'}."
        facts += [Fact(role="decision", text=text, names=[scenario.name])]
        for name, one, mine, other_name, other in (
            (first, cases[0], plans[0], scenario.name, own),
            (scenario.name, each, own, first, plans[0]),
        ):
            if mine.exists and one.bettered(mine, other) is not mine:
                facts += said(
                    f"The plan of {other_name} works for {name} too, and better, so that gap is luck."
                )
        if len(cases) == 2:
            facts += [fact.model_copy(update={"role": "detail"}) for fact in result.facts()]
    figures = Contrast(cases[0], plans[0], cases[-1], plans[-1]).figures()
    return Finding(facts=facts, tables={"scenarios": _rows(query.scenarios, plans)}, figures=figures)


def sweep(query: Sweep, case: Case, plan: Plan) -> Finding:
    """Each plan is offered to its neighbours, so that a looser scenario never comes out worse."""
    scenarios = sorted(query.scenarios, key=lambda each: each.x or 0)
    cases = [_case(each) for each in scenarios]
    plans = [planned(scenario, each, plan) for scenario, each in zip(scenarios, cases, strict=True)]
    order = range(len(cases))
    for source, target in pairwise([*order, *reversed(order[:-1]), *order[1:]]):
        plans[target] = cases[target].bettered(plans[target], plans[source])
    facts = [
        Fact(
            role="decision" if len(cases) <= _MOST_SAID else "detail",
            text=f"With {scenario.name}, {standing(each, own)}.",
            names=[scenario.name],
        )
        for scenario, each, own in zip(scenarios, cases, plans, strict=True)
    ]
    series = Series(
        x_label=query.label,
        y_label=cases[0].measures["objective"].heading,
        x=[count if each.x is None else each.x for count, each in enumerate(scenarios, 1)],
        y=[own.objective if own.status == "solved" else None for own in plans],
    )
    facts += _best(scenarios, cases[0], plans)
    return Finding(facts=facts, tables={"scenarios": _rows(scenarios, plans)}, series=series)


def standing(case: Case, plan: Plan) -> str:
    """A plan's result as a clause: its objective, and any more important figure that is not 0."""
    if not plan.exists:
        return _WITHOUT_A_PLAN[plan.status]
    parts = []
    for name, measure in case.measures.items():
        if (value := figure(plan, name)) or name == "objective":
            parts.append(f"{measure.label} is {measure.write(value or 0)}")
        if name == "objective":
            break
    return listed(parts)


def _best(scenarios: Sequence[Scenario], case: Case, plans: Sequence[Plan]) -> list[Fact]:
    full = [(each.name, plan) for each, plan in zip(scenarios, plans, strict=True) if plan.status == "solved"]
    if not full:
        return said("None of them gives a full plan.")
    best = min((plan for _, plan in full), key=case.rank)
    names = [name for name, plan in full if not case.beats(best, plan)]
    return said(f"The best result comes with {listed(names, word='or')}: {standing(case, best)}.")


def _case(scenario: Scenario) -> Case:
    try:
        return Case(scenario.instance)
    except InputError as error:
        raise InputError(f"{scenario.name}: {error}") from None


def planned(scenario: Scenario, case: Case, start: Plan | None) -> Plan:
    if scenario.plan:
        return case.verified(scenario.plan)
    return case.solved(start.tables if start and start.exists else None, _SHARE)


def _rows(scenarios: Sequence[Scenario], plans: Sequence[Plan]) -> list[Row]:
    names = dict.fromkeys(["objective", *(name for plan in plans for name in plan.figures)])
    return [
        {"scenario": scenario.name, "status": plan.status, **{name: figure(plan, name) for name in names}}
        for scenario, plan in zip(scenarios, plans, strict=True)
    ]
