"""The language in which rules and objectives are written. Its text is parsed, never executed."""

from ontology.algebra.linear import Linear, Scope
from ontology.algebra.parse import parse_expression, parse_rule
from ontology.algebra.render import render
from ontology.algebra.tree import Comparison, Expression, Sense, Tree, names_in, numbers_in

__all__ = [
    "Comparison",
    "Expression",
    "Linear",
    "Scope",
    "Sense",
    "Tree",
    "names_in",
    "numbers_in",
    "parse_expression",
    "parse_rule",
    "render",
]
