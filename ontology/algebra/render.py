"""From a tree back to text."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import assert_never

from ontology.algebra.tree import Comparison, Expression, Name, Negation, Number, Product, Sum, Tree

_BARE_NAME = re.compile(r"[^\W\d]\w*")


@dataclass(frozen=True)
class Notation:
    """Writes lines that parse back to the same tree. A subclass may spell things for other readers."""

    times: str = "*"

    def number(self, number: Number) -> str:
        if number.percent:
            return f"{Decimal(repr(number.value)).scaleb(2):f}%"
        return repr(number.value).removesuffix(".0")

    def name(self, name: str) -> str:
        return name if _BARE_NAME.fullmatch(name) else "`" + name.replace("`", "``") + "`"

    def write(self, tree: Tree) -> str:
        match tree:
            case Number():
                return self.number(tree)
            case Name(name):
                return self.name(name)
            case Negation(operand):
                return "-" + self._grouped(operand, Sum, Product, Negation)
            case Sum(terms):
                rest = [f" {sign} {self._grouped(term, Sum)}" for sign, term in terms[1:]]
                return self._grouped(terms[0][1], Sum) + "".join(rest)
            case Product(factors):
                signs = {"*": self.times, "/": "/"}
                rest = [f" {signs[sign]} {self._grouped(part, Sum, Product)}" for sign, part in factors[1:]]
                return self._grouped(factors[0][1], Sum, Product) + "".join(rest)
            case Comparison(sides):
                rest = [f" {sense} {self.write(right)}" for _, sense, right in tree.links()]
                return self.write(sides[0]) + "".join(rest)
            case _:
                assert_never(tree)

    def _grouped(self, tree: Expression, *looser: type) -> str:
        return f"({self.write(tree)})" if isinstance(tree, looser) else self.write(tree)


def render(tree: Tree) -> str:
    """The line, at full precision. Parsing it gives the same tree."""
    return Notation().write(tree)


def excerpt(text: str, around: int = 0) -> str:
    """Quote a line in a message, cut to the part around a position if it is long."""
    start = max(0, min(around - 30, len(text) - 60))
    shown = " ".join(text[start : start + 60].split())
    return '"' + "…" * (start > 0) + shown + "…" * (start + 60 < len(text)) + '"'
