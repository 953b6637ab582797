"""The typed form of a general model. Whatever passes `schema` is worked out and within the engines' range."""

import re
from collections import Counter
from functools import lru_cache

from pydantic import ConfigDict, SkipValidation

from ontology.algebra import Case, Linear, Scope, Tree, parse_expression, scope_of
from ontology.algebra.cases import in_range
from ontology.algebra.data import has
from ontology.algebra.declarations import Row, Variable, at, read_variables, rows_of
from ontology.algebra.definitions import VARIABLES
from ontology.algebra.editing import read_rule
from ontology.domain import spoken
from ontology.errors import InputError
from ontology.instance import Data, Instance, Objective, Rule


class ParsedRule(Rule):
    model_config = ConfigDict(arbitrary_types_allowed=True)
    tree: SkipValidation[Tree]
    cases: SkipValidation[list[Case]]
    """In the order of the plan's table of rules."""


class ParsedObjective(Objective):
    model_config = ConfigDict(arbitrary_types_allowed=True)
    tree: SkipValidation[Tree]
    amount: SkipValidation[Linear]


class GeneralProblem(Data):
    """Equal instances share one, so copy it to change it."""

    model_config = ConfigDict(arbitrary_types_allowed=True)
    variables: SkipValidation[dict[str, Variable]]
    """One for each key of an indexed variable, under a name such as `ship[north,a]`."""
    indexed: dict[str, Row]
    """The declarations of the indexed variables."""
    parameters: dict[str, float]
    rules: list[ParsedRule]
    objective: ParsedObjective
    scope: Scope

    @property
    def cases(self) -> list[tuple[ParsedRule, Case]]:
        return [(rule, case) for rule in self.rules for case in rule.cases]


def schema(instance: Instance) -> GeneralProblem:
    """Raises InputError, which names the row, the rule or the objective at fault."""
    return _worked_out(instance.model_dump_json(exclude={"config", "start"}))


@lru_cache(maxsize=2)
def _worked_out(stored: str) -> GeneralProblem:
    """A turn reviews, reads back, checks and explains one instance, and a large one takes seconds."""
    instance = Instance.model_validate_json(stored)
    scope = scope_of(instance)
    for name in scope.declared:
        with at(name):
            scope.get(name)
    variables = read_variables(instance, scope)
    if not variables:
        raise InputError('The model has no variables. Add a table "variables" with a column "name".')
    if instance.objective is None:
        raise InputError("The model has no objective. Say what to minimise or maximise.")
    if repeated := [name for name, n in Counter(rule.name for rule in instance.rules).items() if n > 1]:
        raise InputError(f'Two rules are named "{repeated[0]}". Rename one of them.')
    return GeneralProblem(
        variables=variables,
        indexed={str(row["name"]): row for _, row in rows_of(instance, VARIABLES) if "over" in row},
        parameters=dict(scope.parameters),
        rules=[parsed_rule(_as_it_applies(rule, instance), scope) for rule in instance.rules],
        objective=parsed_objective(instance.objective, scope),
        scope=scope,
    )


def _as_it_applies(rule: Rule, instance: Instance) -> Rule:
    """A rule that lacks what it needs limits nothing, and so has no cases."""
    if not all(has(instance, need) for need in rule.needs):
        return rule.model_copy(update={"text": "0 <= inf"})
    given = instance.parameters
    says = re.sub(
        r"\{([\w.]+)\}", lambda name: spoken(given[name[1]]) if name[1] in given else name[0], rule.says
    )
    return rule.model_copy(update={"says": says}) if says else rule


def parsed_rule(rule: Rule, scope: Scope) -> ParsedRule:
    with at(rule.name):
        tree, cases = read_rule(rule, scope)
    return ParsedRule(**dict(rule), tree=tree, cases=cases)


def parsed_objective(objective: Objective, scope: Scope) -> ParsedObjective:
    with at("objective"):
        tree = parse_expression(objective.text)
        return ParsedObjective(**dict(objective), tree=scope.bind(tree), amount=in_range(scope.amount(tree)))
