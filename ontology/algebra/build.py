"""Makes the tree as the parser reduces, and brings the many spellings of each thing to one."""

import math
from dataclasses import replace
from decimal import Decimal
from typing import Any, cast

from lark import Token, Transformer

from ontology.algebra.render import excerpt, render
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
    Sense,
    Subscript,
    Sum,
    Text,
    Tree,
    is_condition,
)
from ontology.errors import InputError

_SPELLINGS = {
    variant: usual
    for usual, variants in {
        "=": "==",
        "<=": "≤",
        ">=": "≥",
        "!=": "<> ≠",
        "in": "∈",
        "not in": "∉",
        "-": "−",
        "*": "× ·",
        "/": "÷",
        "mod": "%",
        "and": "& && ∧",
        "or": "|| ∨",
        "implies": "=> ==> -> → ⇒",
        "iff": "<=> <==> <-> ↔ ⇔",
    }.items()
    for variant in variants.split()
}
_FUNCTIONS = {
    variant: usual
    for usual, variants in {
        "sum": "count quicksum",
        "mean": "avg average",
        "prod": "product",
        "len": "card size",
        "log": "ln",
        "pow": "power",
        "abs": "fabs",
        "ceil": "ceiling",
        "asin": "arcsin",
        "acos": "arccos",
        "atan": "arctan",
        "any": "exists",
        "given": "has",
        "prev": "previous",
        "prevcyclic": "prevw",
        "nextcyclic": "nextw",
        "alldifferent": "alldiff distinct",
        "tour": "circuit singletour",
        "list": "set",
    }.items()
    for variant in variants.split()
}
_MODULES = ("math", "np", "numpy")
_CONSTANTS = ("pi", "e", "inf", "Inf", "infinity", "Infinity")
"""Any other name after "math." is a column of a table of that name."""


def number_of(token: str) -> Number:
    digits, percent = token.rstrip(" %"), token.endswith("%")
    value = float(digits)
    if math.isinf(value):
        raise InputError(f"{excerpt(digits)} is too large a number. Use larger units.")
    # Moving the decimal point, unlike dividing by 100, makes 0.7% exactly the float 0.007.
    return Number(float(Decimal(digits).scaleb(-2)) if percent and value else value, percent)


def spelt(token: str) -> str:
    return _SPELLINGS.get(token, " ".join(token.split()))


def _called(name: str, arguments: tuple[Tree, ...]) -> Tree:
    function = name.lower().replace("_", "")
    function = _FUNCTIONS.get(function, function)
    if function in ("implies", "iff") and len(arguments) == 2:
        return _logic(function, arguments)
    return Call(function, arguments)


def _logic(word: str, parts: tuple[Tree, ...]) -> Logic:
    # Otherwise "x => 5", a slip for "x >= 5", would be a rule that always holds.
    if amounts := [part for part in parts if isinstance(part, Number | Negation | Sum | Product)]:
        hint = ' For "at least", write >=.' * (word == "implies")
        raise InputError(f'{excerpt(render(amounts[0]))} is no condition, so "{word}" cannot take it.{hint}')
    return Logic(word, parts)


def _choice(test: Tree, then: Tree, otherwise: Tree | None) -> Tree:
    if otherwise is None:
        return _logic("implies", (test, then))
    if is_condition(then) != is_condition(otherwise):
        raise InputError(
            f"{excerpt(render(Choice(test, then, otherwise)))} chooses between a comparison and an amount. "
            "Put the choice in parentheses, as in x <= (5 if t > 1 else 3)."
        )
    return Choice(test, then, otherwise)


def _filtered(parts: list[Any]) -> tuple[Loop, ...]:
    """Each test joins the loop before it."""
    loops: list[Loop] = []
    for part in parts:
        if isinstance(part, Loop):
            loops.append(part)
        else:
            last = loops.pop()
            loops.append(replace(last, test=Logic("and", (last.test, *part)) if last.test else part[0]))
    return tuple(loops)


def _index_loop(item: Tree, position: int) -> Loop:
    """`i in plants`, `(i, j) in arcs`, or a bare set, whose index gets a name that no line can spell."""
    match item:
        case Comparison((Name(name), source), ("in",)):
            return Loop((name,), source)
        case Comparison((Group(names), source), ("in",)) if all(isinstance(each, Name) for each in names):
            return Loop(tuple(cast(Name, each).name for each in names), source)
        case Comparison():
            raise InputError(f'{excerpt(render(item))} is not an index. Put "if" before a filter.')
    return Loop((f"\n{position}",), item)


class Build(Transformer[Token, Any]):
    """One method per grammar rule. Lark calls them as it reduces, so parsing never recurses."""

    def each(self, parts: list[Any]) -> Each:
        return Each(*parts)

    def leading_each(self, parts: list[Any]) -> Each:
        loops, body = parts
        return Each(body.body, loops + body.loops) if isinstance(body, Each) else Each(body, loops)

    def paired_each(self, parts: list[Any]) -> Tree:
        raise InputError("A {key: value for ...} is not allowed. Write param name[i in set] = value.")

    def choice(self, parts: list[Any]) -> Tree:
        return _choice(*parts)

    def trailing_choice(self, parts: list[Any]) -> Tree:
        then, test, otherwise = parts
        return _choice(test, then, Number(0.0) if otherwise is None and not is_condition(then) else otherwise)

    def logic(self, parts: list[Any]) -> Logic:
        words = [spelt(word) for word in parts[1::2]]
        if "xor" in words and len(words) > 1:
            raise InputError('"xor" takes two conditions. For exactly one of several, write a + b + c = 1.')
        return _logic(words[0], tuple(parts[::2]))

    def denial(self, parts: list[Any]) -> Logic:
        return _logic("not", tuple(parts))

    def chain(self, parts: list[Any]) -> Comparison:
        return Comparison(tuple(parts[::2]), tuple(cast(Sense, spelt(sense)) for sense in parts[1::2]))

    def span(self, parts: list[Any]) -> Call:
        return Call("span", tuple(parts))

    def power(self, parts: list[Any]) -> Call:
        return Call("pow", (parts[0], parts[1][0]))

    def sum(self, parts: list[Any]) -> Tree:
        terms = tuple(zip(["+", *map(spelt, parts[1::2])], parts[::2], strict=True))
        return Sum(terms) if len(terms) > 1 else terms[0][1]

    def product(self, parts: list[Any]) -> Tree:
        factors: list[tuple[str, Tree]] = []

        def so_far() -> Tree:
            return Product(tuple(factors)) if len(factors) > 1 else factors[0][1]

        for sign, (first, *implied) in zip(["*", *map(spelt, parts[1::2])], parts[::2], strict=True):
            if sign == "mod":
                factors = [("*", Call("mod", (so_far(), first)))]
            elif sign == "//":
                factors = [("*", Call("floor", (Product((*factors, ("/", first))),)))]
            else:
                factors.append((sign, first))
            # An implied product binds like "*", so 1/2x is half of x.
            factors += [("*", factor) for factor in implied]
        return so_far()

    def factor(self, parts: list[Any]) -> list[Tree]:
        minuses = [part for part in parts if isinstance(part, Token) and spelt(part) == "-"]
        first, *implied = (part for part in parts if not isinstance(part, Token))
        return [Negation(first) if len(minuses) % 2 else first, *implied]

    def listing(self, parts: list[Any]) -> Listing:
        return Listing(parts[0] or ())

    def group(self, parts: list[Any]) -> Group:
        return Group((parts[0], *parts[1]))

    def pairs(self, parts: list[Any]) -> Pairs:
        return Pairs(tuple(parts))

    def column(self, parts: list[Name]) -> Tree:
        owner, name = parts
        return name if owner.name in _MODULES and name.name in _CONSTANTS else Column(owner.name, name.name)

    def subscript(self, parts: list[Any]) -> Subscript:
        base, indices = parts
        if isinstance(base, Subscript):
            return Subscript(base.base, base.indices + indices)
        return Subscript(base, indices)

    def call(self, parts: list[Any]) -> Tree:
        return _called(parts[0].name, parts[1] or ())

    def method(self, parts: list[Any]) -> Tree:
        owner, name, arguments = parts
        if owner.name not in _MODULES:
            raise InputError(f'"{owner.name}.{name.name}(...)" is not allowed. There are no methods.')
        return _called(name.name, arguments or ())

    def call_each(self, parts: list[Any]) -> Tree:
        return _called(parts[0].name, (Each(parts[1], parts[2]),))

    def call_over(self, parts: list[Any]) -> Tree:
        return _called(parts[0].name, (Each(parts[2], parts[1]),))

    def items(self, parts: list[Any]) -> tuple[Tree, ...]:
        return tuple(parts)

    pair = test = items

    def loops(self, parts: list[Any]) -> tuple[Loop, ...]:
        return _filtered(parts)

    def index(self, parts: list[Any]) -> tuple[Loop, ...]:
        return _filtered([p if isinstance(p, tuple) else _index_loop(p, n) for n, p in enumerate(parts)])

    def loop(self, parts: list[Any]) -> Loop:
        return Loop(parts[0], parts[2])

    def targets(self, parts: list[Name]) -> tuple[str, ...]:
        return tuple(part.name for part in parts)

    def number(self, parts: list[Token]) -> Number:
        return number_of(parts[0])

    def text(self, parts: list[Token]) -> Text:
        return Text(parts[0][1:-1])

    def name(self, parts: list[Token]) -> Name:
        token = parts[0]
        return Name(token[1:-1].replace("``", "`") if token.type == "QUOTED" else str(token))
