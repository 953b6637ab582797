"""What holds a plan back, and what loosening it is worth."""

from ontology.errors import InputError
from ontology.naming import remedy
from ontology.phrasing import listed
from ontology.plan import Fact, Plan, Row
from ontology.queries import Finding, Limits, Requirement
from solvers.explain.case import Case
from solvers.explain.contrast import contrast, said
from solvers.explain.diagnosis import diagnose
from solvers.hooks import Slack

_MOST_SEARCHES, _MOST_SOLVES, _MOST_SAID = 4, 10, 5
_SHARE = 0.2


def limits(query: Limits, case: Case, plan: Plan) -> Finding:
    case.needs(case.hooks.requirements and case.hooks.requirements.slack, "say what limits a plan")
    if not plan.exists:
        return diagnose(case, plan)
    asked, slacks = [each for name in query.requirements for each in _meant(name, case)], case.slacks(plan)
    ranked = [slacks[name] for name in asked if name in slacks] if asked else list(slacks.values())
    ranked.sort(
        key=lambda slack: (not slack.binding, not slack.telling, slack.dual == 0, -abs(slack.dual or 0))
    )
    solves, rows, facts = _MOST_SEARCHES if case.searches else _MOST_SOLVES, [], []
    figures = {}
    for count, slack in enumerate(ranked):
        requirement, text = case.requirements[slack.requirement], ""
        row: Row = {"name": requirement.name, "requirement": requirement.text, "room": round(slack.room, 6)}
        row |= {"binding": "yes" if slack.binding else "no", "loosening": None, "change": None}
        # A dual is a rate at the margin. Whoever names a requirement wants a whole unit's worth.
        if slack.dual == 0 or (slack.dual is not None and not asked):
            row |= {"loosening": "each unit, at the margin", "change": slack.dual}
            text = _by_dual(case, slack.dual) * (slack.binding or bool(asked))
        elif solves and (slack.binding or asked) and (tried := _by_solving(case, plan, requirement, slack)):
            solves, (text, cells) = solves - 1, tried
            row |= cells
        if isinstance(row["change"], int | float):
            figures[f"change.{requirement.name}"] = row["change"]
        shown = count < _MOST_SAID and (asked or (slack.binding and (slack.telling or not ranked[0].telling)))
        names = [requirement.name, *requirement.about]
        facts.append(
            Fact(role="decision" if shown else "detail", text=f"{slack.text} {text}".strip(), names=names)
        )
        rows.append(row)
    if len(asked) == 1 and figures:
        figures["change"] = next(iter(figures.values()))
    if not any(fact.role == "decision" for fact in facts):
        subject = listed([case.requirements[name].text for name in asked])
        facts = (
            said(f"No room can be given for this: {subject}." if asked else "No limit binds in this plan.")
            + facts
        )
    return Finding(facts=facts, tables={"limits": rows} if rows else {}, figures=figures)


def named(name: str, case: Case) -> Requirement:
    if name not in case.requirements:
        hint = remedy(name, case.requirements, "There are none.")
        raise InputError(f'There is no hard requirement "{name}". {hint}')
    return case.requirements[name]


def _meant(name: str, case: Case) -> list[str]:
    """The name of a thing, such as a rule with many cases, stands for the requirements about it."""
    about = [each.name for each in case.requirements.values() if name in each.about]
    return about if about and name not in case.requirements else [named(name, case).name]


def _by_dual(case: Case, dual: float) -> str:
    if not dual:
        return "Loosening it alone gains nothing."
    measure, verb = case.measures["objective"], "raises" if dual > 0 else "lowers"
    rate = f"{verb} {measure.label} by {measure.write(abs(dual))}"
    return f"At the margin, each unit by which it is loosened {rate}."


def _by_solving(case: Case, plan: Plan, requirement: Requirement, slack: Slack) -> tuple[str, Row] | None:
    hooks = case.needs(case.hooks.requirements, "name its requirements")
    change = None if requirement.work else hooks.relax(case.instance, case.problem, requirement, slack.trial)
    if not change:
        return None
    result = contrast(case, plan, case.after(change.edits), _SHARE)
    effect = "nothing is gained" if result.after.optimal else "no better plan was found"
    if case.beats(result.after, result.before):
        effect = result.headline() or effect
    if result.after.status == "unbounded":
        effect = "the objective has no limit"
    return f"With {change.label}, {effect}.", {
        "loosening": change.label,
        "change": result.figures().get("change"),
    }
