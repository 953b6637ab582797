"""In a domain that writes its own model, reads what the values reader cannot: algebra, and rows' units."""

import re

from agent.problem import Problem
from ontology import units
from ontology.algebra import edits_for, parse_rule, scope_of
from ontology.check.limits import row_units
from ontology.edits import AddRule, Edit
from ontology.errors import InputError
from ontology.phrasing import number
from ontology.quantities import quantities

_CLAUSE = re.compile(r"([,;.](?:\s+|$)|\n|\s(?:and|but)\s)")


def read(text: str, problem: Problem) -> tuple[list[Edit], str]:
    """The edits for the lines that are algebra, and the rest of the text, ready for the values reader."""
    edits, rest = _typed_lines(text, problem)
    return edits, _in_row_units(rest, problem)


def _typed_lines(text: str, problem: Problem) -> tuple[list[Edit], str]:
    if not problem.readable or problem.readable.instance.objective is None:
        return [], text
    instance, lines, rest = problem.readable.instance, list[str](), list[str]()
    scope = scope_of(instance)
    names = "|".join(map(re.escape, [*scope.variables, *scope.declared]))
    for line in text.splitlines():
        plainly = re.search(rf"\b(?:{names})\[|\b\w+\((?:{names})\)", line)
        (lines if plainly or _is_rule(line, problem) else rest).append(line)
    return edits_for([(line, "") for line in lines], instance) if lines else [], "\n".join(rest)


def _is_rule(line: str, problem: Problem) -> bool:
    """ "batch = 2000" parses too, but it sets a value."""
    if not re.search("[<>=≤≥]", line):
        return False
    instance = problem.review.instance
    try:
        rules = [each.rule for each in edits_for([(line, "")], instance) if isinstance(each, AddRule)]
        return any(scope_of(instance).varies(parse_rule(rule.text)) for rule in rules)
    except InputError:
        return False


def _in_row_units(text: str, problem: Problem) -> str:
    """Where a table's rows each have a unit, "1.2 t of timber" becomes the "1,200 of timber" of its row."""
    known = row_units(problem.readable.instance, problem.domain) if problem.readable else {}

    def rewritten(clause: str) -> str:
        named = {
            (table, unit)
            for (table, row), unit in known.items()
            if re.search(rf"(?<!\w){re.escape(row)}(?!\w)", clause, re.IGNORECASE)
        }
        for table, unit in named if len(named) == 1 else ():
            usual = {spec.unit for spec in problem.domain.tables[table].columns.values() if spec.against}
            for each in reversed(quantities(clause)):
                if units.measure(each.unit) == units.measure(unit) and {each.unit, unit} - usual:
                    value = number(units.convert(each.value, each.unit, unit), 9)
                    clause = clause[: each.start] + value + clause[each.end :]
        return clause

    return "".join(map(rewritten, _CLAUSE.split(text)))
