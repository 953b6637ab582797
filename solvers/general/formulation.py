"""From a problem to its program."""

import math
from collections.abc import Mapping
from dataclasses import replace

from ontology.algebra import Case, Linear
from ontology.algebra.declarations import Variable, at
from ontology.classes.general.schema import GeneralProblem, ParsedRule
from solvers.general.builder import ANY, Builder
from solvers.general.lowering import Lowering
from solvers.general.program import Column, Form, Program, Row

_LIMITS = {"<=": (-math.inf, 0.0), ">=": (0.0, math.inf), "=": (0.0, 0.0)}
_SIDES = {"<=": 1, ">=": -1, "=": 0}


def build(problem: GeneralProblem) -> Program:
    """A maximum is negated. Raises InputError for a line that no engine can take."""
    columns = {name: position for position, name in enumerate(problem.variables)}
    goal = Linear().add(problem.objective.amount, 1 if problem.objective.sense == "minimise" else -1)
    costs = goal.coefficients
    program = Program([_column(each, costs.get(name, 0)) for name, each in problem.variables.items()])
    program.constant = goal.constant
    # Plain linear rules go first, since the others take their big M from the bounds that these imply.
    waiting = []
    for position, (rule, case) in enumerate(problem.cases):
        plain = not (case.left.terms or case.right.terms) and case.sense in _LIMITS and rule.penalty is None
        program.case_rows.append(len(program.rows) if plain else None)
        if plain:
            program.rows.append(_row(case, columns))
        else:
            waiting.append((position, rule, case))
    if waiting or goal.terms:
        lowering = Lowering(Builder(program), columns)
        for position, rule, case in waiting:
            lowering.builder.name = case.name
            with at(rule.name):
                program.case_rows[position] = _add_case(lowering, problem, rule, case)
        lowering.builder.name = "objective"
        with at("objective"):
            _add_cost(lowering.builder, lowering.form(Linear(terms=goal.terms), 1))
    return program


def _column(variable: Variable, cost: float) -> Column:
    lower = -math.inf if variable.lower is None else variable.lower
    upper = math.inf if variable.upper is None else variable.upper
    if variable.whole:
        lower = lower if variable.lower is None else math.ceil(lower)
        upper = upper if variable.upper is None else math.floor(upper)
    return Column(lower, upper, variable.whole, cost)


def _row(case: Case, columns: Mapping[str, int]) -> Row:
    difference = case.difference
    lower, upper = (limit - difference.constant for limit in _LIMITS[case.sense])
    return Row(
        {columns[name]: each for name, each in difference.coefficients.items()}, lower, upper, name=case.name
    )


def _add_case(lowering: Lowering, problem: GeneralProblem, rule: ParsedRule, case: Case) -> int | None:
    """Returns the row that states it as written, if there is one."""
    builder, difference = lowering.builder, case.difference
    sense = {"<": "<=", ">": ">="}.get(case.sense, case.sense) if case.is_limit else ">="
    if rule.penalty is not None:
        form = lowering.form(difference, _SIDES[sense])
        for limit, direction in zip(_LIMITS[sense], (1, -1), strict=True):
            if math.isfinite(limit):
                form.coefficients[builder.column((0, math.inf), cost=rule.penalty)] = direction
        return builder.row(form, *_LIMITS[sense])
    if not case.is_limit:
        lowering.require(case.left, True)
        return None
    if sense != case.sense and all(problem.variables[name].whole for name in difference.variables()):
        lowering.at_most_zero(lowering.cleared(Linear().add(difference, _SIDES[sense])), strict=True)
        return None
    cleared = lowering.cleared(difference)
    row = builder.row(lowering.form(cleared, _SIDES[sense]), *_LIMITS[sense])
    return row if cleared is difference else None


def _add_cost(builder: Builder, form: Form) -> None:
    program = builder.program
    if form.products:
        curved = builder.define(">=", (Form(products=form.products),), ANY)
        form = Form(form.coefficients | curved.coefficients, form.constant)
    program.constant += form.constant
    for position, cost in form.coefficients.items():
        program.columns[position] = replace(
            program.columns[position], cost=program.columns[position].cost + cost
        )
