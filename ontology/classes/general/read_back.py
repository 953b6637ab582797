"""The model in plain lines, for the user to check before it is solved."""

from ontology.classes.general.schema import GeneralProblem, ParsedRule, Variable
from ontology.classes.general.wording import given, labelled, quoted, said
from ontology.phrasing import counted, listed

MOST_NAMES = 12
MOST_LINES = 30
_KINDS = {
    "whole": "in whole numbers",
    "continuous": "with fractions allowed",
    "binary": "as yes (1) or no (0)",
}


def read_back(problem: GeneralProblem) -> list[str]:
    objective = problem.objective
    limits = [line for variable in problem.variables.values() if (line := _limits(variable))]
    parameters = [f"{name} is {given(value)}" for name, value in problem.parameters.items()]
    return [
        *_choices(problem),
        f"{objective.sense.capitalize()} {said(objective.tree)}{quoted(objective)}",
        *_shortened([_rule(rule) for rule in problem.rules], "rule"),
        *_shortened(limits, "limit"),
        *_shortened(parameters, "parameter"),
    ]


def _choices(problem: GeneralProblem) -> list[str]:
    lines = []
    for kind, manner in _KINDS.items():
        names = [labelled(variable) for variable in problem.variables.values() if variable.kind == kind]
        if len(names) > MOST_NAMES:
            lines.append(f"Choose {counted(len(names), 'quantity')} ({listed(names, 3)}), {manner}")
        elif names:
            lines.append(f"Choose {listed(names, MOST_NAMES)}, {manner}")
    return lines


def _rule(rule: ParsedRule) -> str:
    if rule.penalty is None:
        return said(rule.tree) + quoted(rule)
    return f"If possible, {said(rule.tree)}; each unit of breach costs {given(rule.penalty)}{quoted(rule)}"


def _limits(variable: Variable) -> str | None:
    """Nothing for the usual limits, which the assumptions state once for all."""
    lower, upper = variable.lower, variable.upper
    if (lower, upper) == (0, 1 if variable.kind == "binary" else None):
        return None
    if lower is None:
        ceiling = "" if upper is None else f", and is at most {given(upper)}"
        return f"{variable.name} has no lower limit{ceiling}"
    if upper is None:
        return f"{variable.name} is at least {given(lower)}"
    if lower == upper:
        return f"{variable.name} is exactly {given(lower)}"
    return f"{variable.name} is between {given(lower)} and {given(upper)}"


def _shortened(lines: list[str], noun: str) -> list[str]:
    if len(lines) <= MOST_LINES:
        return lines
    return [*lines[:5], f"… and {counted(len(lines) - 5, 'more ' + noun)}"]
