"""From a tree back to text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import assert_never

from ontology.algebra.tree import (
    Call,
    Choice,
    Column,
    Comparison,
    Each,
    Group,
    Listing,
    Logic,
    Loop,
    Name,
    Negation,
    Number,
    Pairs,
    Product,
    Subscript,
    Sum,
    Text,
    Tree,
)

KEYWORDS = frozenset(
    ("for", "forall", "in", "if", "where", "then", "else", "either", "not", "and", "or", "xor", "mod")
) | {"implies", "iff"}
_BARE_NAME = re.compile(r"[^\W\d]\w*")
_TIGHTNESS = {Each: 0, Choice: 1, Logic: 2, Comparison: 3, Sum: 5, Product: 6, Negation: 7}
_INFIX = {"span": ("..", 4), "pow": ("^", 8)}


@dataclass(frozen=True)
class Notation:
    """Writes lines that parse back to the same tree. A subclass may spell things for other readers."""

    times: str = "*"

    def number(self, number: Number) -> str:
        if number.percent:
            return f"{Decimal(repr(number.value)).scaleb(2):f}%"
        return repr(number.value).removesuffix(".0")

    def name(self, name: str) -> str:
        bare = _BARE_NAME.fullmatch(name) and name not in KEYWORDS
        return name if bare else "`" + name.replace("`", "``") + "`"

    def write(self, tree: Tree) -> str:
        match tree:
            case Number():
                return self.number(tree)
            case Name(name):
                return self.name(name)
            case Text(text):
                return f'"{text}"' if '"' not in text else f"'{text}'" if "'" not in text else f"“{text}”"
            case Column(table, name):
                return f"{self.name(table)}.{self.name(name)}"
            case Subscript(base, indices):
                return f"{self.inside(base, 8)}[{self.several(indices)}]"
            case Negation(operand):
                return "-" + self.inside(operand, 7)
            case Sum(terms):
                rest = [f" {sign} {self.inside(term, 5)}" for sign, term in terms[1:]]
                return self.inside(terms[0][1], 5) + "".join(rest)
            case Product(factors):
                signs = {"*": self.times, "/": "/"}
                rest = [f" {signs[sign]} {self.inside(part, 6)}" for sign, part in factors[1:]]
                return self.inside(factors[0][1], 6) + "".join(rest)
            case Call(function, (first, second)) if function in _INFIX:
                mark, tightness = _INFIX[function]
                return self.inside(first, tightness) + mark + self.inside(second, tightness)
            case Call(function, (Each() as each,)):
                return f"{function}({self.write(each)})"
            case Call(function, arguments):
                return f"{function}({self.several(arguments)})"
            case Listing(items):
                return f"[{self.several(items)}]"
            case Group(items):
                return f"({self.several(items)})"
            case Pairs(pairs):
                return "{" + ", ".join(f"{self.inside(k, 1)}: {self.inside(v, 0)}" for k, v in pairs) + "}"
            case Each(body, loops):
                return " for ".join([self.inside(body, 0), *map(self.loop, loops)])
            case Comparison(sides):
                rest = [f" {sense} {self.inside(right, 3)}" for _, sense, right in tree.links()]
                return self.inside(sides[0], 3) + "".join(rest)
            case Logic(word, parts):
                return "not " * (word == "not") + f" {word} ".join(self.inside(part, 2) for part in parts)
            case Choice(test, then, otherwise):
                return f"{self.inside(then, 2)} if {self.inside(test, 2)} else {self.inside(otherwise, 0)}"
            case _:
                assert_never(tree)

    def loop(self, loop: Loop) -> str:
        test = f" if {self.inside(loop.test, 2)}" if loop.test else ""
        return f"{', '.join(map(self.name, loop.targets))} in {self.inside(loop.source, 3)}{test}"

    def several(self, trees: Iterable[Tree]) -> str:
        return ", ".join(self.inside(tree, 0) for tree in trees)

    def inside(self, tree: Tree, tightness: int) -> str:
        """In parentheses, unless it binds more tightly than this."""
        return self.write(tree) if self.tightness(tree) > tightness else f"({self.write(tree)})"

    def tightness(self, tree: Tree) -> int:
        if isinstance(tree, Call) and tree.function in _INFIX:
            return _INFIX[tree.function][1]
        return _TIGHTNESS.get(type(tree), 9)


def render(tree: Tree) -> str:
    """The line, at full precision. Parsing it gives the same tree."""
    return Notation().write(tree)


def excerpt(text: str, around: int = 0) -> str:
    """Quote a line in a message, cut to the part around a position if it is long."""
    start = max(0, min(around - 30, len(text) - 60))
    shown = " ".join(text[start : start + 60].split())
    return '"' + "…" * (start > 0) + shown + "…" * (start + 60 < len(text)) + '"'
