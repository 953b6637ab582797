"""Tells the lines of a message that are algebra from its words."""

import re

from agent.problem import Problem
from ontology.algebra import edits_for, parse_rule, scope_of
from ontology.edits import AddRule, Edit
from ontology.errors import InputError


def typed_lines(text: str, problem: Problem) -> tuple[list[Edit], str]:
    """Their edits, and the rest of the text."""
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
