"""The typed form of a general model. Whatever passes `schema` is linear and within the engine's range."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Literal

from pydantic import ConfigDict, SkipValidation

from ontology.algebra import Comparison, Expression, Linear, Scope, parse_expression, parse_rule
from ontology.errors import InputError
from ontology.instance import Cell, Data, Instance, Objective, Rule
from ontology.phrasing import listed

COLUMNS = ("name", "meaning", "kind", "lower", "upper")
KINDS = ("whole", "continuous", "binary")
NO_LIMIT = "none"
# The engine refuses a larger coefficient, and silently reads a larger limit as no limit.
LARGEST_COEFFICIENT = 1e15
LARGEST_LIMIT = 1e20


class Variable(Data):
    """A limit of None is no limit. A binary variable always has both, within 0 and 1."""

    name: str
    meaning: str = ""
    kind: Literal["whole", "continuous", "binary"] = "continuous"
    lower: float | None = 0
    upper: float | None = None

    @property
    def whole(self) -> bool:
        return self.kind != "continuous"


class ParsedRule(Rule):
    model_config = ConfigDict(arbitrary_types_allowed=True)
    tree: SkipValidation[Comparison]


class ParsedObjective(Objective):
    model_config = ConfigDict(arbitrary_types_allowed=True)
    tree: SkipValidation[Expression]


class GeneralProblem(Data):
    variables: dict[str, Variable]
    parameters: dict[str, float]
    rules: list[ParsedRule]
    objective: ParsedObjective

    @cached_property
    def scope(self) -> Scope:
        return Scope(self.variables, self.parameters)


def schema(instance: Instance) -> GeneralProblem:
    """Raises InputError, which names the row, the rule or the objective at fault."""
    variables, parameters = read_variables(instance), read_parameters(instance)
    if not variables:
        raise InputError('The model has no variables. Add a table "variables" with a column "name".')
    if instance.objective is None:
        raise InputError("The model has no objective. Say what to minimise or maximise.")
    if shared := [name for name in parameters if name in variables]:
        raise InputError(f'"{shared[0]}" is both a variable and a parameter. Rename one of them.')
    if repeated := [name for name, n in Counter(rule.name for rule in instance.rules).items() if n > 1]:
        raise InputError(f'Two rules are named "{repeated[0]}". Rename one of them.')
    scope = Scope(variables, parameters)
    return GeneralProblem(
        variables=variables,
        parameters=parameters,
        rules=[read_rule(rule, scope) for rule in instance.rules],
        objective=read_objective(instance.objective, scope),
    )


def read_rule(rule: Rule, scope: Scope) -> ParsedRule:
    with _at(rule.name):
        tree = parse_rule(rule.text)
        for left, _, right in tree.links():
            _refuse_out_of_range(scope.difference(left, right))
        if (rule.penalty or 0) >= LARGEST_COEFFICIENT:
            raise InputError(f"a penalty of {rule.penalty:g} is too large. Make the rule hard instead.")
    return ParsedRule(**dict(rule), tree=tree)


def read_objective(objective: Objective, scope: Scope) -> ParsedObjective:
    with _at("objective"):
        tree = parse_expression(objective.text)
        _refuse_out_of_range(scope.linear(tree))
    return ParsedObjective(**dict(objective), tree=tree)


def read_parameters(instance: Instance) -> dict[str, float]:
    return {name: each.value for name, each in instance.parameters.items() if not isinstance(each.value, str)}


def read_variables(instance: Instance) -> dict[str, Variable]:
    table = instance.tables.get("variables")
    if table is None:
        return {}
    if unknown := [column for column in table.columns if column not in COLUMNS]:
        raise InputError(f'variables: "{unknown[0]}" is not a column. Use {listed(COLUMNS, word="or")}.')
    variables: dict[str, Variable] = {}
    for index, row in enumerate(table.rows()):
        with _at(f"variables, {table.place(index)}"):
            variable = _variable(row)
            if variables.setdefault(variable.name, variable) is not variable:
                raise InputError(f'"{variable.name}" is listed twice. Remove or rename one.')
    return variables


def _variable(row: dict[str, Cell]) -> Variable:
    name = row.get("name", "")
    if not isinstance(name, str) or not name.strip():
        raise InputError(f'"{name}" is not a name. Give the variable one, such as chairs.')
    kind = str(row.get("kind", "")).strip().lower() or "continuous"
    if kind not in KINDS:
        raise InputError(f'"{row["kind"]}" is not a kind. Use {listed(KINDS, word="or")}.')
    lower, upper = _limit(row, "lower", 0), _limit(row, "upper", None)
    if kind == "binary":
        lower, upper = max(lower or 0, 0), 1 if upper is None else min(upper, 1)
    meaning = str(row.get("meaning", ""))
    return Variable.model_validate(
        {"name": name, "meaning": meaning, "kind": kind, "lower": lower, "upper": upper}
    )


def _limit(row: dict[str, Cell], column: str, default: float | None) -> float | None:
    text = str(row.get(column, "")).strip()
    if not text:
        return default
    if text.lower() == NO_LIMIT:
        return None
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) < LARGEST_LIMIT:
        raise InputError(
            f'"{text}" cannot be the {column} limit. Write a number under {LARGEST_LIMIT:g}, or "{NO_LIMIT}".'
        )
    return value


def _refuse_out_of_range(linear: Linear) -> None:
    for name, coefficient in linear.coefficients.items():
        if abs(coefficient) >= LARGEST_COEFFICIENT:
            raise InputError(f'"{name}" is multiplied by {LARGEST_COEFFICIENT:g} or more. Use larger units.')
    if abs(linear.constant) >= LARGEST_LIMIT:
        raise InputError(f"its numbers come to {LARGEST_LIMIT:g} or more. Use larger units.")


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
