"""The model in plain lines, for the user to check before it is solved."""

from collections.abc import Iterator

from ontology.algebra import parse_expression
from ontology.algebra.declarations import NO_LIMIT, Row, Variable
from ontology.algebra.definitions import Definition
from ontology.algebra.families import Listed
from ontology.algebra.indexed import Value, shown
from ontology.algebra.tree import Pairs
from ontology.classes.general.schema import GeneralProblem, ParsedRule
from ontology.classes.general.wording import computed, given, labelled, quoted, said, said_loops
from ontology.phrasing import counted, listed

MOST_NAMES = 12
MOST_LINES = 30
_KINDS = {
    "whole": "in whole numbers",
    "continuous": "with fractions allowed",
    "binary": "as yes (1) or no (0)",
}


def read_back(problem: GeneralProblem) -> list[str]:
    """A line that has its own sentence, as a domain's do, is read back by that alone."""
    objective, scope = problem.objective, problem.scope
    single = [problem.variables[name] for name in scope.variables]
    limits = [line for variable in single if (line := _limits(variable))]
    parameters = [f"{name} is {given(value)}" for name, value in problem.parameters.items()]
    definitions = [_definition(each, problem) for each in scope.declared.values() if each.body]
    if objective.says:
        definitions, parameters = [], []
    return [
        *_choices(single),
        *_shortened([_indexed(name, row, problem) for name, row in problem.indexed.items()], "choice"),
        f"{objective.sense.capitalize()} {objective.says or said(objective.tree)}{quoted(objective)}",
        *_shortened([_rule(rule) for rule in problem.rules if rule.cases or not rule.says], "rule"),
        *_shortened(limits, "limit"),
        *_shortened(definitions, "definition"),
        *_shortened(parameters, "parameter"),
    ]


def _choices(variables: list[Variable]) -> Iterator[str]:
    for kind, manner in _KINDS.items():
        names = [labelled(variable) for variable in variables if variable.kind == kind]
        if len(names) > MOST_NAMES:
            yield f"Choose {counted(len(names), 'quantity')} ({listed(names, 3)}), {manner}"
        elif names:
            yield f"Choose {listed(names, MOST_NAMES)}, {manner}"


def _indexed(name: str, row: Row, problem: GeneralProblem) -> str:
    definition, count = problem.scope.declared[name], len(problem.scope.get(name).envs)
    manner = _KINDS[str(row.get("kind", "continuous")).strip().lower()]
    if problem.objective.says and definition.meaning:
        return f"Choose {definition.meaning} ({counted(count, 'value')})"
    lower, upper = (shown(row.get(side, "")) for side in ("lower", "upper"))
    limits = [
        f"{words} {said(parse_expression(limit))}"
        for words, limit in (("at least", lower), ("at most", upper))
        if limit not in ("", NO_LIMIT) and (words, limit) != ("at least", "0")
    ]
    parts = [manner, *["with no lower limit"] * (lower == NO_LIMIT), *limits]
    return f"Choose {_headed(definition)} ({counted(count, 'value')}), {', '.join(parts)}"


def _headed(definition: Definition) -> str:
    indices = [name for loop in definition.loops for name in loop.targets if not name.startswith("\n")]
    head = definition.name + f"[{', '.join(indices)}]" * bool(indices)
    head += f" ({definition.meaning})" * bool(definition.meaning)
    return head + f" for each {'' if indices else 'of '}{said_loops(definition.loops)}" * bool(
        definition.loops
    )


def _definition(definition: Definition, problem: GeneralProblem) -> str:
    assert definition.body
    value = problem.scope.get(definition.name)
    default = f", and otherwise {said(definition.default)}" if definition.default else ""
    if isinstance(value, list) and definition.kind == "set":
        return f"{definition.name}: {listed([shown(each) for each in value]) or 'none'}"
    if isinstance(value, Listed) and isinstance(value.source, dict):
        cells = [f"{' '.join(map(shown, key))}: {_cell(each)}" for key, each in value.source.items()]
        meaning = f" ({definition.meaning})" * bool(definition.meaning)
        most = MOST_NAMES if len(cells) <= MOST_NAMES else 4
        return f"{definition.name}{meaning} is {listed(cells, most)}{default}"
    body = "as listed" if isinstance(definition.body, Pairs) else said(definition.body)
    return f"{_headed(definition)} is {body}{default}"


def _cell(value: Value) -> str:
    if isinstance(value, list):
        return f"({', '.join(map(_cell, value))})"
    return given(value) if isinstance(value, float) else shown(value)


def _rule(rule: ParsedRule) -> str:
    line, words = (rule.says + _figures(rule), "") if rule.says else (said(rule.tree), quoted(rule))
    if rule.penalty is None:
        return line + words
    line = line[0].lower() + line[1:] if rule.says or line.startswith("For each") else line
    breach = "each unit of breach" if all(case.is_limit for case in rule.cases[:1]) else "each breach"
    return f"If possible, {line}; {breach} costs {given(rule.penalty)}{words}"


def _figures(rule: ParsedRule) -> str:
    """The limit of each case, as ": Protein 18 and Fat 3"."""
    if not all(case.indices and case.is_limit and not case.right.varies for case in rule.cases):
        return ""
    return ": " + listed(
        [f"{case.name[len(rule.name) + 1 : -1]} {computed(case.right.constant)}" for case in rule.cases]
    )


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
