"""Check a plan against the lines as they were written, with no matrix and no engine."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ontology.algebra import Comparison, Sense, Tree
from ontology.algebra.cases import guarded
from ontology.algebra.declarations import Variable
from ontology.algebra.indexed import flat, named
from ontology.algebra.tree import Each, is_limit
from ontology.classes.general.schema import GeneralProblem, ParsedRule
from ontology.classes.general.wording import SENSES, cited, said, subject_first
from ontology.plan import Plan, Row
from solvers.general.arithmetic import HUGE, Reading, read, room
from solvers.general.evaluate import ABSOLUTE, RELATIVE, Env, Evaluator


@dataclass(frozen=True)
class _Finding:
    """One comparison of a rule, or the truth of a condition, for one pass of the rule's loops."""

    rule: ParsedRule
    name: str
    written: Tree
    indices: Env
    left: Reading
    sense: Sense
    right: Reading
    has_fractions: bool = False

    @property
    def room(self) -> Reading:
        return room(self.left, self.sense, self.right)


def check(problem: GeneralProblem, plan: Plan) -> list[str]:
    if not plan.exists:
        return []
    rows = plan.tables.get("variables", [])
    values = {str(row.get("name")): v for row in rows if isinstance(v := row.get("value"), int | float)}
    if faults := list(_misnamed(problem, rows, values)):
        return faults
    faults = [
        fault for name, each in problem.variables.items() for fault in _out_of_range(each, values[name])
    ]
    evaluator = Evaluator(problem, {name: float(value) for name, value in values.items()})
    try:
        with guarded():
            findings = [finding for rule in problem.rules for finding in _findings(rule, evaluator)]
            objective = evaluator.number(problem.objective.tree, {})
    except (ArithmeticError, ValueError) as error:
        return [*faults, f"A line has no value at the plan's values ({error})."]
    faults += [_broken(each) for each in findings if each.rule.penalty is None and not _holds(each)]
    # A wrong value makes every figure wrong too, and saying so would bury the cause.
    return faults or [
        *_misreported_objective(problem, plan, objective, findings),
        *_misreported_rules(plan, findings),
    ]


def _findings(rule: ParsedRule, evaluator: Evaluator) -> Iterator[_Finding]:
    loops, body = (rule.tree.loops, rule.tree.body) if isinstance(rule.tree, Each) else ((), rule.tree)
    for env in evaluator.passes(loops, {}):
        name = named(rule.name, flat(env.values())) if loops else rule.name
        if not (isinstance(body, Comparison) and is_limit(body)):
            truth = read(float(evaluator.is_true(body, env)))
            yield _Finding(rule, name, body, env, truth, "=", read(1.0))
            continue
        for left, sense, right in body.links():
            before = evaluator.fractions
            has, limit = evaluator.number(left, env), evaluator.number(right, env)
            if room(has, sense, limit).value != math.inf:
                link = Comparison((left, right), (sense,))
                yield _Finding(rule, name, link, env, has, sense, limit, evaluator.fractions > before)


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


def _holds(finding: _Finding) -> bool:
    value, error = finding.room
    if finding.sense in ("<", ">") and not finding.has_fractions:
        return value > error
    return value >= -error - ABSOLUTE * min(1, abs(finding.left.value) + abs(finding.right.value))


def _broken(finding: _Finding) -> str:
    written, subject = finding.written, cited(finding.rule, finding.name)
    if not (isinstance(written, Comparison) and is_limit(written)):
        return f"{subject} is broken: it is not so that {said(written, finding.indices)}."
    left, sense, _ = subject_first(*written.links()[0])
    has, limit = (finding.left, finding.right) if left is written.sides[0] else (finding.right, finding.left)
    return (
        f"{subject} is broken: {said(left, finding.indices)} is {_shown(has.value)}, "
        f"but must be {SENSES[sense]} {_shown(limit.value)}."
    )


def _misreported_objective(
    problem: GeneralProblem, plan: Plan, objective: Reading, findings: list[_Finding]
) -> Iterator[str]:
    value, error = objective
    worse = 1 if problem.objective.sense == "minimise" else -1
    for each in findings:
        if each.rule.penalty:
            value += worse * each.rule.penalty * max(0, -each.room.value)
            error += each.rule.penalty * each.room.error
    if _undefined(Reading(value, error)):
        yield "The objective divides by zero at the plan's values."
        return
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


def _misreported_rules(plan: Plan, findings: list[_Finding]) -> Iterator[str]:
    rows = plan.tables.get("rules")
    if rows is None:
        return
    if [(row.get("name"), row.get("sense")) for row in rows] != [
        (each.name, each.sense) for each in findings
    ]:
        yield "The plan's table of rules does not list the model's rules."
        return
    for row, each in zip(rows, findings, strict=True):
        for column, true in {"left": each.left, "right": each.right, "slack": each.room}.items():
            if not (_undefined(true) or _agrees(row.get(column), Reading(true.value, true.error + ABSOLUTE))):
                yield f"In {each.name} the plan has {column} {row.get(column)}, not {_shown(true.value)}."


def _undefined(reading: Reading) -> bool:
    return not abs(reading.value) + reading.error < math.sqrt(HUGE)


def _agrees(reported: object, true: Reading) -> bool:
    return isinstance(reported, int | float) and abs(reported - true.value) <= true.error


def _shown(value: float) -> str:
    """Enough digits that a near miss does not read as a hit."""
    return f"{value + 0.0:,.12g}"
