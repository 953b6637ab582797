"""The rules of an experiment: how each is dropped, and how it stands in a plan."""

from ontology.applying import with_edits
from ontology.classes.experiments.problem import BOUNDS, LINKS, ExperimentsProblem
from ontology.classes.experiments.schema import schema
from ontology.classes.experiments.wording import exact, rough
from ontology.classes.shared.rules import Condition
from ontology.edits import DropRule
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.plan import Plan, Row
from ontology.queries import Requirement
from solvers.experiments.tables import FORECASTS, NEXT, RECOMMENDED
from solvers.hooks import Change, Requirements, Slack


def first_design(plan: Plan) -> tuple[str, Row]:
    names = {NEXT: "the next trial", RECOMMENDED: "the recommendation"}
    return next(((names[each], plan.tables[each][0]) for each in names if each in plan.tables), ("", {}))


def _cap_text(rule: Condition) -> str:
    return rule.rule.text.replace('"', "")


def requirements(instance: Instance, problem: ExperimentsProblem) -> list[Requirement]:
    """The links, and the rules that bound a setting or an outcome."""
    links = [each for each in problem.rules if each.form in LINKS]
    bounds = [each for each in problem.rules if each.form in (*BOUNDS, "fixed")]
    texts = [*(link.text for link in problem.links), *map(_cap_text, bounds)]
    return [
        Requirement(name=rule.name, text=text, words=rule.rule.words, about=rule.names[0])
        for rule, text in zip([*links, *bounds], texts, strict=True)
    ]


def relax(
    instance: Instance, problem: ExperimentsProblem, rule: Requirement, by: float | None
) -> Change | None:
    """A rule stays where a setting has no range without it."""
    change = Change(f"no rule that {rule.text}", [DropRule(name=rule.name)])
    try:
        schema(with_edits(instance, change.edits))
    except InputError:
        return None
    return change if by is None else None


def slack(instance: Instance, problem: ExperimentsProblem, plan: Plan) -> list[Slack]:
    """Of the first design. A limit on an outcome binds where the forecast's interval reaches it."""
    subject, row = first_design(plan)
    forecasts = {each["outcome"]: each for each in reversed(plan.tables.get(FORECASTS, []))}
    found = []
    for rule in (each for each in problem.rules if each.form in (*BOUNDS, "fixed")):
        name = rule.names[0][0]
        if name in forecasts:
            low, value, high = (float(forecasts[name][key] or 0) for key in ("low", "expected", "high"))
            text = f"{name} is expected to be {rough(value)} (95%: {rough(low)} to {rough(high)})"
        elif isinstance(cell := row.get(name), int | float):
            low = value = high = cell
            text = f"{name} is {exact(value)}"
        else:
            continue
        room = min(abs(end - value) for end in rule.numbers)
        binding = any(low <= end <= high for end in rule.numbers)
        found.append(
            Slack(rule.name, room, f"In {subject}, {text}, with the rule {_cap_text(rule)}.", binding)
        )
    return found


REQUIREMENTS = Requirements(listed=requirements, relax=relax, slack=slack)
