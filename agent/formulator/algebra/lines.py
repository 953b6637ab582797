"""Checks a line of algebra, from the model or from the user, and makes it a rule or an objective."""

import re
from collections.abc import Collection, Iterator
from itertools import count

from agent.problem import Problem
from ontology import algebra
from ontology.algebra import Scope, parse_expression
from ontology.algebra.editing import read_rule
from ontology.errors import InputError
from ontology.instance import Objective, Rule, Table

VARIABLES = "variables"


def unknowns_of(problem: Problem) -> list[str]:
    return [str(name) for name in problem.tables.get(VARIABLES, Table()).columns.get("name", [])]


def scope_of(problem: Problem) -> Scope:
    return algebra.scope_of(problem.readable.instance) if problem.readable else Scope(())


def rule_names(taken: Collection[str]) -> Iterator[str]:
    return (name for number in count(1) if (name := f"rule {number}") not in taken)


def read_line(text: str, scope: Scope) -> str:
    """Raises InputError unless the text is a rule that can be worked out."""
    read_rule(Rule(name="", text=text), scope)
    return text


def read_goal(text: str, words: str, scope: Scope) -> Objective:
    match = re.fullmatch(r"\s*(min|max)(?:imi[sz]e)?\b:?\s*(.+)", text, re.IGNORECASE | re.DOTALL)
    if not match:
        raise InputError(f'"{text}" is not a goal. Write it as "maximise 3*x + 2*y" or "minimise x".')
    scope.amount(parse_expression(match[2]))
    return Objective(
        sense="minimise" if match[1].lower() == "min" else "maximise", text=match[2], words=words
    )
