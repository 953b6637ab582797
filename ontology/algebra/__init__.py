"""The language in which models are written. Its text is parsed, never executed."""

from ontology.algebra.cases import Case
from ontology.algebra.declarations import scope_of
from ontology.algebra.describe import describe_tables, numbers_stated, statements_of
from ontology.algebra.editing import FaultyLines, edits_for
from ontology.algebra.linear import Linear, Term
from ontology.algebra.parse import parse_expression, parse_rule
from ontology.algebra.render import render
from ontology.algebra.scope import Scope
from ontology.algebra.tree import Comparison, Expression, Sense, Tree, names_in, numbers_in

__all__ = [
    "Case",
    "Comparison",
    "Expression",
    "FaultyLines",
    "Linear",
    "Scope",
    "Sense",
    "Term",
    "Tree",
    "describe_tables",
    "edits_for",
    "names_in",
    "numbers_in",
    "numbers_stated",
    "parse_expression",
    "parse_rule",
    "render",
    "scope_of",
    "statements_of",
]
