"""Check a plan against the lines as they were written, with no matrix and no engine."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ontology.algebra import Expression, Sense, names_in
from ontology.classes.general.schema import GeneralProblem, ParsedRule, Variable
from ontology.classes.general.wording import SENSES, cited, said, subject_first
from ontology.plan import Plan, Row
from solvers.general.evaluate import Reading, evaluate, exact

ABSOLUTE = 1e-6
RELATIVE = 1e-9


def check(problem: GeneralProblem, plan: Plan) -> list[str]:
    if not plan.exists:
        return []
    rows = plan.tables.get("variables", [])
    values = {str(row.get("name")): v for row in rows if isinstance(v := row.get("value"), int | float)}
    if faults := list(_misnamed(problem, rows, values)):
        return faults
    readings = {name: exact(value) for name, value in problem.parameters.items()}
    for name, variable in problem.variables.items():
        value = values[name]
        readings[name] = exact(value) if variable.whole else Reading(value, ABSOLUTE + RELATIVE * abs(value))
        faults += _out_of_range(variable, value)
    for rule in problem.rules:
        if rule.penalty is None:
            faults += _broken(problem, rule, readings)
    # A wrong value makes every figure wrong too, and saying so would bury the cause.
    return faults or [
        *_misreported_objective(problem, plan, readings),
        *_misreported_rules(problem, plan, readings),
    ]


def _misnamed(problem: GeneralProblem, rows: list[Row], values: Mapping[str, float]) -> Iterator[str]:
    for name, count in Counter(str(row.get("name")) for row in rows).items():
        if name not in problem.variables:
            yield f"The plan gives a value for {name}, which is not a variable."
        elif count > 1:
            yield f"The plan gives {name} {count} values."
    yield from (f"The plan gives no value for {name}." for name in problem.variables if name not in values)


def _out_of_range(variable: Variable, value: float) -> Iterator[str]:
    allowed = 0 if variable.whole else ABSOLUTE + RELATIVE * abs(value)
    subject = f"{variable.name} is {_shown(value)}"
    if variable.whole and value != round(value):
        yield f"{subject}, which is not a whole number."
    if variable.lower is not None and value < variable.lower - allowed:
        yield f"{subject}, below its lower limit of {_shown(variable.lower)}."
    if variable.upper is not None and value > variable.upper + allowed:
        yield f"{subject}, above its upper limit of {_shown(variable.upper)}."


def _broken(problem: GeneralProblem, rule: ParsedRule, readings: Mapping[str, Reading]) -> Iterator[str]:
    for link in rule.tree.links():
        left, sense, right = subject_first(*link)
        has, limit = evaluate(left, readings), evaluate(right, readings)
        room = _room(has, sense, limit)
        if sense in ("<", ">") and not _has_fractions(problem, left, right):
            holds = room.value > room.error
        else:
            holds = room.value >= -room.error - ABSOLUTE * min(1, abs(has.value) + abs(limit.value))
        if not holds:
            yield (
                f"{cited(rule)} is broken: {said(left)} is {_shown(has.value)}, "
                f"but must be {SENSES[sense]} {_shown(limit.value)}."
            )


def _misreported_objective(
    problem: GeneralProblem, plan: Plan, readings: Mapping[str, Reading]
) -> Iterator[str]:
    value, error = evaluate(problem.objective.tree, readings)
    worse = 1 if problem.objective.sense == "minimise" else -1
    for rule in problem.rules:
        if rule.penalty:
            for left, sense, right in rule.tree.links():
                room = _room(evaluate(left, readings), sense, evaluate(right, readings))
                value += worse * rule.penalty * max(0, -room.value)
                error += rule.penalty * room.error
    true = Reading(value, error + RELATIVE * abs(value))
    for reported in dict.fromkeys([plan.objective, plan.figures.get("objective", plan.objective)]):
        if reported is None:
            yield f"The plan reports no objective, but its values give {_shown(value)}."
        elif not _agrees(reported, true):
            yield f"The plan reports an objective of {_shown(reported)}, but its values give {_shown(value)}."
    if plan.bound is not None and not _agrees(plan.bound, true):
        if worse * plan.bound > worse * value:
            yield f"The plan's objective, {_shown(value)}, beats its own bound of {_shown(plan.bound)}."
        elif plan.optimal:
            yield f"The plan is called optimal at {_shown(value)}, but its bound is {_shown(plan.bound)}."


def _misreported_rules(problem: GeneralProblem, plan: Plan, readings: Mapping[str, Reading]) -> Iterator[str]:
    rows = plan.tables.get("rules")
    if rows is None:
        return
    links = [(rule, link) for rule in problem.rules for link in rule.tree.links()]
    if [(row.get("name"), row.get("sense")) for row in rows] != [
        (rule.name, link[1]) for rule, link in links
    ]:
        yield "The plan's table of rules does not list the model's rules."
        return
    for row, (rule, (left, sense, right)) in zip(rows, links, strict=True):
        has, limit = evaluate(left, readings), evaluate(right, readings)
        for column, true in {"left": has, "right": limit, "slack": _room(has, sense, limit)}.items():
            if not _agrees(row.get(column), Reading(true.value, true.error + ABSOLUTE)):
                yield f"In {rule.name} the plan has {column} {row.get(column)}, not {_shown(true.value)}."


def _room(left: Reading, sense: Sense, right: Reading) -> Reading:
    """Negative when the comparison fails."""
    below, above = right.value - left.value, left.value - right.value
    room = {"<=": below, "<": below, ">=": above, ">": above, "=": min(below, above)}[sense]
    return Reading(room, left.error + right.error)


def _has_fractions(problem: GeneralProblem, left: Expression, right: Expression) -> bool:
    used = (problem.variables.get(name) for name in names_in(left) + names_in(right))
    return any(variable and not variable.whole for variable in used)


def _agrees(reported: object, true: Reading) -> bool:
    return isinstance(reported, int | float) and abs(reported - true.value) <= true.error


def _shown(value: float) -> str:
    """Enough digits that a near miss does not read as a hit."""
    return f"{value + 0.0:,.12g}"
