"""Why and why not: force the other choice, and give its price or what forbids it."""

from ontology.edits import AddRule
from ontology.errors import InputError
from ontology.naming import remedy
from ontology.phrasing import listed
from ontology.plan import Fact, Plan
from ontology.queries import Decision, Finding, Why
from solvers.explain.case import Case
from solvers.explain.contrast import Contrast, contrast, said
from solvers.explain.diagnosis import diagnose
from solvers.explain.scenarios import outcome, preceded
from solvers.hooks import Change


def why(query: Why, case: Case, plan: Plan) -> Finding:
    hooks = case.needs(case.hooks.decisions, "force or forbid a decision")
    if not plan.exists:
        return diagnose(case, plan)
    decision = known(query.decision, case, plan)
    ways = hooks.pin(case.problem, plan, decision, not hooks.holds(case.problem, plan, decision))
    findings: list[Finding] = []
    for way in ways:
        findings.append(_tried(case, plan, way, last=way is ways[-1]))
        if findings[-1].plan and findings[-1].plan.status in ("solved", plan.status):
            break
    *tried, last = findings
    return last.model_copy(
        update={"facts": last.facts + [fact for each in tried for fact in _in_brief(each)]}
    )


def _in_brief(finding: Finding) -> list[Fact]:
    """Of a narrower way that failed, only that it did and the reason are always said."""
    reason = finding.conflict.reason if finding.conflict else ""
    return [
        fact if not at or not reason or fact.text == reason else fact.model_copy(update={"role": "detail"})
        for at, fact in enumerate(finding.facts)
    ]


def known(decision: Decision, case: Case, plan: Plan, by_hand: bool = False) -> Decision:
    """The decision with each name as its kind spells it. Raises InputError."""
    offered = case.needs(case.hooks.decisions, "describe its decisions").kinds(case.problem, plan)
    kinds = {kind.name: kind for kind in offered if kind.by_hand or not by_hand}
    if decision.kind not in kinds:
        use = "made by hand" if by_hand else "asked about"
        raise InputError(f'"{decision.kind}" cannot be {use}. Choose from: {", ".join(kinds)}.')
    kind = kinds[decision.kind]
    if len(decision.names) != len(kind.slots) or (decision.value is None) == bool(kind.number):
        parts = [f"a {slot.label}" for slot in kind.slots] + [f"a value ({kind.number})"] * bool(kind.number)
        raise InputError(f'"{kind.name}" takes {listed(parts) or "no names and no value"}. Give just that.')
    names = []
    for name, slot in zip(decision.names, kind.slots, strict=True):
        alike = [name] if name in slot.names else [n for n in slot.names if n.casefold() == name.casefold()]
        if not alike:
            hint = remedy(name, slot.names, "There are none.")
            raise InputError(f'There is no {slot.label} "{name}". {hint}')
        names.append(alike[0])
    return decision.model_copy(update={"names": names})


def _tried(case: Case, plan: Plan, way: Change, last: bool) -> Finding:
    pins = [edit.rule.name for edit in way.edits if isinstance(edit, AddRule)]
    result = contrast(case, plan, case.after(way.edits))
    if result.after.status not in ("solved", plan.status):
        # Only the last way is worth repairs, and a plan that was partial before need not be full now.
        fixed = pins if last else list(result.scenario.requirements)
        finding = diagnose(result.scenario, result.after, fixed, with_work=plan.status == "solved")
        if not (finding.edits and finding.plan):
            finding.instance, finding.plan = result.scenario.instance, result.after
            subject = "full plan" if result.after.exists else "plan"
            lead = f"There is no {subject}" if finding.conflict else f"No {subject} was found"
            finding.facts = said(f"{lead} in which {way.label}.") + finding.facts
            return preceded(finding, way.edits)
        result = Contrast(case, plan, result.scenario, finding.plan)
    finding = outcome(result, pins)
    finding.facts = _price(result, way) + finding.facts
    return preceded(finding, way.edits)


def _price(result: Contrast, way: Change) -> list[Fact]:
    if result.base.beats(result.before, result.after):
        return said(f"There is a plan in which {way.label}, but {_the_best(result)} is worse.")
    if result.base.beats(result.after, result.before):
        return said(f"There is a plan in which {way.label}.")
    return said(f"There is an equally good plan in which {way.label}.")


def _the_best(result: Contrast) -> str:
    return "the best such plan" if result.after.optimal else "the best such plan found"
