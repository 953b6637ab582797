"""A general model's requirements: each case of a hard rule, and each limit on a variable.

That a variable is whole, or not negative, is part of what it means, and is never given up. A positive amount
lets an equation's left side exceed its right, or raises a range's top. A negative amount goes the other way.
"""

from collections.abc import Iterator
from typing import Literal

from ontology.algebra import Case, Comparison, names_in, render
from ontology.algebra.declarations import NO_LIMIT, Variable
from ontology.algebra.definitions import VARIABLES
from ontology.algebra.indexed import flat, shown
from ontology.algebra.tree import Each, Name
from ontology.classes.general.schema import GeneralProblem, ParsedRule
from ontology.classes.general.wording import cited, computed, given, labelled, said
from ontology.edits import AddRule, DropRule, Edit, SetCell, SetValue
from ontology.gaps import Gap
from ontology.instance import Instance, Parameter, Rule, Source
from ontology.phrasing import listed
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.general import hooks_writing as writing
from solvers.hooks import Change

Side = Literal["lower", "upper"]


def requirements(instance: Instance, problem: GeneralProblem) -> list[Requirement]:
    found = []
    for rule in problem.rules:
        for name, cases in by_name(rule).items() if rule.penalty is None else ():
            members = [shown(each) for each in flat(cases[0].indices.values())]
            text = _told(rule, cases[0], members) if rule.says else " and ".join(map(_spoken, cases))
            words = rule.words.strip().rstrip(".")
            step = 1 if _comparison(rule) else None
            found.append(
                Requirement(name=name, text=text, words=words, about=[rule.name, *members], step=step)
            )
    for variable in problem.variables.values():
        for side, limit in limits(variable):
            text = f"{labelled(variable)} is at {'least' if side == 'lower' else 'most'} {given(limit)}"
            found.append(
                Requirement(name=f"{variable.name}.{side}", text=text, about=[variable.name], step=1)
            )
    return found


def by_name(rule: ParsedRule) -> dict[str, list[Case]]:
    """The links of a chain share a name."""
    found: dict[str, list[Case]] = {}
    for case in rule.cases:
        found.setdefault(case.name, []).append(case)
    return found


def limits(variable: Variable) -> Iterator[tuple[Side, float]]:
    if variable.lower:
        yield "lower", variable.lower
    if variable.upper is not None and (variable.kind != "binary" or variable.upper < 1):
        yield "upper", variable.upper


def without(variable: Variable, side: Side) -> float | None:
    """What stands in for a limit that is dropped."""
    if side == "upper":
        return 1 if variable.kind == "binary" else None
    return 0 if (variable.lower or 0) > 0 else None


def located(problem: GeneralProblem, name: str) -> tuple[ParsedRule, list[Case]] | tuple[Variable, Side]:
    for rule in problem.rules:
        if name.startswith(rule.name) and (cases := [case for case in rule.cases if case.name == name]):
            return rule, cases
    variable, _, side = name.rpartition(".")
    return problem.variables[variable], "lower" if side == "lower" else "upper"


def relax(
    instance: Instance, problem: GeneralProblem, requirement: Requirement, amount: float | None
) -> Change | None:
    match located(problem, requirement.name):
        case Variable() as variable, "lower" | "upper" as side:
            return _moved_limit(problem, variable, side, amount)
        case ParsedRule() as rule, [case, *_] as cases:
            if amount is not None:
                return _loosened(instance, problem, rule, list(cases), amount)
            return Change(f"dropping {cited(rule, case)}", [_dropped(instance, rule, case)])
    return None


def soften(
    instance: Instance, problem: GeneralProblem, requirement: Requirement, penalty: float
) -> Change | None:
    """One case of a rule, or a limit on a variable, becomes a soft rule of its own."""
    match located(problem, requirement.name):
        case Variable() as variable, "lower" | "upper" as side:
            sides = (writing.variable(problem, variable.name), writing.amount(getattr(variable, side)))
            text = render(Comparison(sides, (">=" if side == "lower" else "<=",)))
            soft = Rule(name=f"{side} limit of {variable.name}", text=text, penalty=penalty)
            return Change("", [*_moved_limit(problem, variable, side, None).edits, AddRule(rule=soft)])
        case ParsedRule() as rule, [case, *_]:
            text = writing.filtered(rule.text, case, keep=True) or rule.text
            split = _changed(instance, rule, name=f"soft {case.name}", text=text, penalty=penalty)
            return Change("", [_dropped(instance, rule, case), split])
    return None


def unlimited(problem: GeneralProblem, plan: Plan) -> list[Gap]:
    """One question for each direction, about the variables that the objective rewards."""
    gaps, rewarded = [], set(problem.objective.amount.variables())
    for direction, end in (("up", "most"), ("down", "least")):
        names = [
            str(row["name"]) for row in plan.tables.get("unlimited", []) if row["direction"] == direction
        ]
        if names := [name for name in names if name in rewarded]:
            subject = listed([labelled(problem.variables[name]) for name in names], word="or")
            text = f"What is the {end} that {subject} can be, or what else limits it?"
            gaps.append(
                Gap(
                    about=f"{names[0]}.{'upper' if direction == 'up' else 'lower'}", kind="missing", text=text
                )
            )
    return gaps


def _told(rule: ParsedRule, case: Case, members: list[str]) -> str:
    """A domain's own sentence, with the case that is meant and its limit."""
    limit = f": {computed(case.right.constant)}" * (case.is_limit and not case.right.varies)
    return (
        rule.says[0].lower() + rule.says[1:].rstrip(".") + f" ({', '.join(members)}{limit})" * bool(members)
    )


def _spoken(case: Case) -> str:
    """With the value of a limit that is written as a name."""
    text = said(case.written, case.indices)
    if case.is_limit and isinstance(case.written, Comparison) and not case.right.varies:
        return text + f", which is {computed(case.right.constant)}" * bool(names_in(case.written.sides[1]))
    return text


def _comparison(rule: ParsedRule) -> Comparison | None:
    """The rule's body, if it is one comparison or a range."""
    body = rule.tree.body if isinstance(rule.tree, Each) else rule.tree
    if not (isinstance(body, Comparison) and rule.cases and rule.cases[0].is_limit):
        return None
    is_range = len(body.senses) == 2 and {sense[0] for sense in body.senses} in ({"<"}, {">"})
    return body if len(body.senses) == 1 or is_range else None


def _loosened(
    instance: Instance, problem: GeneralProblem, rule: ParsedRule, cases: list[Case], amount: float
) -> Change | None:
    if not (body := _comparison(rule)) or len(cases) < len(body.senses):
        return None
    case, rising = cases[0], body.senses[0][0] != ">"
    if len(body.sides) == 3:
        side, change = 2 if (amount > 0) == rising else 0, amount
        limit = cases[-1].right if side else case.left
    else:
        side = 0 if case.right.varies and not case.left.varies else 1
        limit = case.right if side else case.left
        change = amount if rising == bool(side) else -amount
    move = f"by {given(abs(change))}"
    if not limit.varies:
        old, new = (given(float(f"{limit.constant + each:.12g}")) for each in (0, change))
        move = f"from {old} to {new}"
    verb = "raised" if change > 0 else "lowered"
    label, written = f"the limit in {cited(rule, case)} {verb} {move}", body.sides[side]
    if isinstance(written, Name) and not case.indices and _only_here(problem, rule, written.name):
        # Scaled, since a line may count the parameter in another unit than the user's.
        own = instance.parameters[written.name]
        value = float(own.value) * (1 + change / problem.parameters[written.name])
        to = own.model_copy(update={"value": float(f"{value:.12g}"), "source": _source(label)})
        return Change(label, [SetValue(name=written.name, to=to)])
    note = f"{verb} {move}{cited(rule, case).rpartition('”')[2]}"
    text = writing.with_side_moved(rule.text, case, side, change)
    return Change(label, [_changed(instance, rule, note, text=text)])


def _only_here(problem: GeneralProblem, rule: ParsedRule, name: str) -> bool:
    scope = problem.scope
    others = [problem.objective.tree, *(each.tree for each in problem.rules if each is not rule)]
    body = _comparison(rule)
    own = sum(name in scope.mentioned(side) for side in body.sides) if body else 0
    shared = name in scope.limiting or any(name in scope.mentioned(tree) for tree in others)
    return bool(problem.parameters.get(name)) and own == 1 and not shared


def _dropped(instance: Instance, rule: ParsedRule, case: Case) -> Edit:
    text = writing.filtered(rule.text, case, keep=False)
    return _changed(instance, rule, text=text) if text else DropRule(name=rule.name)


def _moved_limit(problem: GeneralProblem, variable: Variable, side: Side, amount: float | None) -> Change:
    old, verb = getattr(variable, side), "raised" if side == "upper" else "lowered"
    new = without(variable, side)
    label = f"no {side} limit of {given(old)} on {variable.name}"
    if amount is not None:
        new = float(f"{old + (amount if side == 'upper' else -amount):.15g}")
        label = f"the {side} limit of {variable.name} {verb} from {given(old)} to {given(new)}"
    row = variable.name
    changed: dict[str, float | str] = {side: NO_LIMIT if new is None else new}
    if found := writing.family_of(problem, variable.name):
        row, declared = found[0], problem.indexed[found[0]]
        indices, value = problem.scope.get(row).envs[found[1]], float("inf") * (1 if side == "upper" else -1)
        changed["over"], changed[side] = writing.limit_for_one(
            shown(declared["over"]), shown(declared[side]), indices, value if new is None else new
        )
    edits: list[Edit] = [
        SetCell(table=VARIABLES, row=row, column=column, to=Parameter(value=cell, source=_source(label)))
        for column, cell in changed.items()
    ]
    return Change(label, edits)


def _changed(instance: Instance, rule: ParsedRule, note: str = "", **changes: object) -> AddRule:
    """From the rule as it is stored, whose sentence still has its blanks."""
    stored = next(each for each in instance.rules if each.name == rule.name)
    for field in ("words", "says"):
        if note and (old := getattr(stored, field).strip().rstrip(".")):
            changes[field] = f"{old}, {note}"
    return AddRule(rule=stored.model_copy(update=changes))


def _source(label: str) -> Source:
    return Source(kind="words", text=label)
