"""Algebra as it is said to someone who does not read algebra."""

from dataclasses import dataclass
from decimal import Decimal

from ontology.algebra import Comparison, Expression, Sense, Tree, names_in
from ontology.algebra.render import Notation
from ontology.algebra.tree import Number, Sum
from ontology.classes.general.schema import Variable
from ontology.instance import Objective, Rule
from ontology.phrasing import counted, number

MOST_TERMS = 12
SENSES: dict[Sense, str] = {
    "<=": "at most",
    ">=": "at least",
    "=": "exactly",
    "<": "less than",
    ">": "more than",
}
MIRRORED: dict[Sense, Sense] = {"<=": ">=", ">=": "<=", "=": "=", "<": ">", ">": "<"}


@dataclass(frozen=True)
class _Plain(Notation):
    times: str = "×"

    def number(self, number: Number) -> str:
        return super().number(number) if number.percent else given(number.value)

    def name(self, name: str) -> str:
        return name


def given(value: float) -> str:
    """A number of the user's, with every digit: a rounded one could not be checked."""
    if value and not 1e-6 <= abs(value) < 1e15:
        return repr(value)
    return f"{Decimal(repr(value + 0.0)).normalize():,f}"


def computed(value: float) -> str:
    return number(value, 4)


def said(tree: Tree) -> str:
    """As "tables + chairs is at most 200". A long sum is cut short."""
    if isinstance(tree, Comparison):
        links = [subject_first(*link) for link in tree.links()]
        if len(links) == 2 and links[0][0] == links[1][0]:
            return said(links[0][0]) + " is " + " and ".join(f"{SENSES[s]} {said(r)}" for _, s, r in links)
        return ", and ".join(f"{said(left)} is {SENSES[sense]} {said(right)}" for left, sense, right in links)
    if isinstance(tree, Sum) and len(tree.terms) > MOST_TERMS:
        return f"{_Plain().write(Sum(tree.terms[:3]))} … ({counted(len(tree.terms), 'term')} in all)"
    return _Plain().write(tree)


def subject_first(left: Expression, sense: Sense, right: Expression) -> tuple[Expression, Sense, Expression]:
    """Turn `10 <= x` into `x >= 10`."""
    return (right, MIRRORED[sense], left) if names_in(right) and not names_in(left) else (left, sense, right)


def quoted(line: Rule | Objective) -> str:
    """The user's words in brackets, to follow a line, or nothing."""
    return f" (“{line.words.strip()}”)" if line.words.strip() else ""


def cited(rule: Rule) -> str:
    """A rule as the subject of a sentence."""
    return f"“{rule.words.strip().rstrip('.')}”" if rule.words.strip() else f"“{rule.name}”"


def labelled(variable: Variable) -> str:
    meaning = variable.meaning.strip()
    adds_nothing = meaning.casefold() in ("", variable.name.casefold(), variable.name.replace("_", " "))
    return variable.name if adds_nothing else f"{variable.name} ({meaning})"
