"""Lets a requirement be broken, at a price or as little as it can be."""

from ontology.edits import AddRule
from ontology.errors import InputError
from ontology.plan import Plan
from ontology.queries import Finding, Requirement, Soften
from solvers.explain.case import Case
from solvers.explain.contrast import Contrast, contrast, said
from solvers.explain.diagnosis import prepared
from solvers.explain.limits import named
from solvers.explain.repairs import Repairer, steps_beyond
from solvers.explain.scenarios import outcome, preceded
from solvers.hooks import Change

_MULTIPLES = (0.25, 0.5, 1, 2, 4)
_SHARE = 0.2


def soften(query: Soften, case: Case, plan: Plan) -> Finding:
    rule = next((rule for rule in case.instance.rules if rule.name == query.requirement), None)
    if rule and query.penalty is not None:
        change = Change("", [AddRule(rule=rule.model_copy(update={"penalty": query.penalty}))])
        return _told(case, query.requirement, change, contrast(case, plan, case.after(change.edits)))
    requirement = named(query.requirement, case)
    hooks = case.needs(case.hooks.requirements, "name its requirements")
    if query.penalty is None:
        return _least(case, plan, requirement)
    soft = hooks.soften and hooks.soften(case.instance, case.problem, requirement, query.penalty)
    if soft:
        return _told(case, requirement.name, soft, contrast(case, plan, case.after(soft.edits)))
    return _cheapest(case, plan, requirement, query.penalty)


def _least(case: Case, plan: Plan, requirement: Requirement) -> Finding:
    if plan.status == "solved":
        text = f"The plan need not break this: {requirement.quoted}. To trade it, give a price for each unit."
        return Finding(facts=said(text))
    inquiry = prepared(case, plan)
    repair = Repairer(case, inquiry, inquiry.judge(case)).alone(requirement)
    if not repair:
        return Finding(
            facts=said(f"No full plan was found by giving way on only this: {requirement.quoted}.")
        )
    scenario = case.after(repair.edits)
    after = scenario.solved(repair.plan.tables) if scenario.searches else repair.plan
    return _told(
        case, requirement.name, Change(repair.label, repair.edits), Contrast(case, plan, scenario, after)
    )


def _cheapest(case: Case, plan: Plan, requirement: Requirement, penalty: float) -> Finding:
    """The solver has no soft form of this limit, so a few loosenings are each charged for what they use."""
    hooks = case.needs(case.hooks.requirements, "name its requirements")
    if plan.status != "solved":
        return _least(case, plan, requirement)
    slack, step = case.slacks(plan).get(requirement.name), requirement.step
    if not (slack and slack.trial and step):
        raise InputError(f"This cannot be given a price: {requirement.text}. Change it, or drop it.")
    options = []
    for amount in sorted({max(round(multiple * slack.trial / step), 1) * step for multiple in _MULTIPLES}):
        change = hooks.relax(case.instance, case.problem, requirement, amount)
        if change and (result := contrast(case, plan, case.after(change.edits), _SHARE)).after.exists:
            gain = case.rank(result.before)[1] - result.scenario.rank(result.after)[1]
            used = steps_beyond(case, requirement, result.after.tables) or 0
            if used and gain > penalty * used * step:
                options.append((gain - penalty * used * step, used * step, result))
    if not options:
        return Finding(
            facts=said(f"At that price, no plan was found that gains by breaking this: {requirement.quoted}.")
        )
    _, amount, best = max(options, key=lambda option: option[0])
    change = case.needs(hooks.relax(case.instance, case.problem, requirement, amount), "loosen this")
    scenario = case.after(change.edits)
    result = Contrast(case, best.before, scenario, scenario.solved(best.after.tables, _SHARE), best.overtaken)
    return _told(case, requirement.name, change, result)


def _told(case: Case, name: str, change: Change, result: Contrast) -> Finding:
    finding, broken = outcome(result), []
    if result.after.exists and case.hooks.plans and name in case.requirements:
        broken = case.priced(result.after.tables)[1] or ["The plan still keeps it."]
    finding.facts = said(change.label and f"This takes {change.label}.", *broken) + finding.facts
    return preceded(finding, change.edits)
