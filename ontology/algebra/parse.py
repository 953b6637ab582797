"""From text to a tree, or to an error short enough to be handed to a language model for repair."""

import math
import re
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any, cast

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken

from ontology.algebra.render import excerpt
from ontology.algebra.tree import Comparison, Expression, Name, Negation, Number, Product, Sense, Sum
from ontology.errors import InputError

MAX_LENGTH = 2_000_000
MAX_DEPTH = 30

_SPELLINGS = {"==": "=", "≤": "<=", "≥": ">=", "−": "-", "×": "*", "÷": "/"}
_REMEDIES = {
    ",": "Write numbers as 1200 or 0.5, and one rule a line.",
    "^": "Powers are not linear. Use + - * / only.",
    "!": '"Not equal" cannot be modelled. Use <=, >= or =.',
    "≠": '"Not equal" cannot be modelled. Use <=, >= or =.',
    "`": "Put a backquote at each end of the name.",
    "%": "Put % only after a number, as in 30%.",
}


def parse_rule(text: str) -> Comparison:
    """Read a comparison, or a chain of them. Raises InputError."""
    line = _parse(text)
    if not line.senses:
        raise InputError(f"{excerpt(text)} has no comparison. Add <=, >= or = and a limit.")
    return line


def parse_expression(text: str) -> Expression:
    """Read a line with no comparison, such as an objective. Raises InputError."""
    line = _parse(text)
    if line.senses:
        raise InputError(f"{excerpt(text)} has a comparison ({line.senses[0]}). Give only the expression.")
    return line.sides[0]


def _parse(text: str) -> Comparison:
    _refuse_oversized(text)
    if not text.strip():
        raise InputError("The line is empty. Write algebra such as 3*x + y.")
    try:
        return cast(Comparison, _parser().parse(text))
    except UnexpectedCharacters as error:
        remedy = _REMEDIES.get(error.char, "Use only numbers, names, + - * / ( ) and <= >= =.")
        raise _error(text, error.pos_in_stream, f'"{error.char}" is not allowed. {remedy}') from None
    except UnexpectedToken as error:
        raise _misplaced(text, error) from None


def _refuse_oversized(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise InputError(f"{excerpt(text)} has {len(text):,} characters. Keep a line to {MAX_LENGTH:,}.")
    depth = 0
    for mark in re.finditer(r"`[^`]*`|[()]", text):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if depth > MAX_DEPTH:
            raise _error(text, mark.start(), f"parentheses nest over {MAX_DEPTH} deep. Multiply some out.")


def _misplaced(text: str, error: UnexpectedToken) -> InputError:
    token = error.token
    wants_value = "NUMBER" in error.expected
    if token.type == "$END":
        remedy = "Add a number or a name." if wants_value else 'Add the missing ")".'
        return InputError(f"{excerpt(text, len(text))} ends too early. {remedy}")
    if wants_value:
        problem = "needs a number or a name before it."
    elif token.type == "RPAR":
        problem = 'closes nothing. Remove it or add "(".'
    elif token.type == "COMPARE":
        problem = 'is inside parentheses. Add ")" before it.'
    elif token.type == "LPAR":
        problem = "needs + - * or / before it. There are no functions."
    else:
        problem = "needs + - * or / before it. A name is one word."
    return _error(text, token.start_pos, f"{excerpt(token)} {problem}")


def _error(text: str, position: int | None, problem: str) -> InputError:
    return InputError(f"{excerpt(text, position or 0)}, character {(position or 0) + 1}: {problem}")


def _spelt(token: Token) -> str:
    return _SPELLINGS.get(token, str(token))


class _Build(Transformer[Token, Comparison]):
    """One method per grammar rule. Lark calls them as it reduces, so parsing never recurses."""

    def line(self, parts: list[Any]) -> Comparison:
        return Comparison(tuple(parts[::2]), tuple(cast(Sense, _spelt(sense)) for sense in parts[1::2]))

    def sum(self, parts: list[Any]) -> Expression:
        terms = tuple(zip(["+", *map(_spelt, parts[1::2])], parts[::2], strict=True))
        return Sum(terms) if len(terms) > 1 else terms[0][1]

    def product(self, parts: list[Any]) -> Expression:
        factors: list[tuple[str, Expression]] = []
        for sign, (first, *implied) in zip(["*", *map(_spelt, parts[1::2])], parts[::2], strict=True):
            # An implied product binds like "*", so 1/2x is half of x: the only linear reading.
            factors += [(sign, first), *(("*", factor) for factor in implied)]
        return Product(tuple(factors)) if len(factors) > 1 else factors[0][1]

    def factor(self, parts: list[Any]) -> list[Expression]:
        minuses = [part for part in parts if isinstance(part, Token) and _spelt(part) == "-"]
        first, *implied = (part for part in parts if not isinstance(part, Token))
        return [Negation(first) if len(minuses) % 2 else first, *implied]

    def number(self, parts: list[Token]) -> Number:
        digits, percent = parts[0].rstrip(" %"), parts[0].endswith("%")
        value = float(digits)
        if math.isinf(value):
            raise InputError(f"{excerpt(digits)} is too large a number. Use larger units.")
        # Moving the decimal point, unlike dividing by 100, makes 0.7% exactly the float 0.007.
        return Number(float(Decimal(digits).scaleb(-2)) if percent and value else value, percent)

    def name(self, parts: list[Token]) -> Name:
        token = parts[0]
        return Name(token[1:-1].replace("``", "`") if token.type == "QUOTED" else str(token))


@cache
def _parser() -> Lark:
    grammar = files("ontology.algebra").joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="line", parser="lalr", lexer="basic", transformer=_Build())
