"""From text to a tree, or to an error short enough to be handed to a language model for repair."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, cast

from lark import Lark, Token, UnexpectedCharacters, UnexpectedToken

from ontology.algebra.build import Build
from ontology.algebra.render import excerpt
from ontology.algebra.tree import Comparison, Each, Loop, Tree, children, is_condition
from ontology.errors import InputError

MAX_LENGTH = 2_000_000
MAX_DEPTH = 30

_NESTING = re.compile(r"[\^%>:{→⇒↔⇔¬]|\*\*|//|\b(?:if|not|mod|iff|implies|for)\b")
"""What can deepen a tree without a bracket."""
_CLOSERS = {"RPAR": ")", "RSQB": "]", "RBRACE": "}"}
_REMEDIES = {
    "`": "Put a backquote at each end of the name.",
    '"': "Put a quote at each end of the member.",
    "'": "Put a quote at each end of the member.",
    "|": "Write abs(x) for a size, and len(set) for a count.",
    "!": 'Write "not" or !=.',
    ";": "Write one statement a line.",
    "²": "Write a square as x^2.",
}


def parse_rule(text: str) -> Tree:
    """Read a comparison or another condition. Raises InputError."""
    line = parse_value(text)
    if not is_condition(line):
        raise InputError(f"{excerpt(text)} has no comparison. Add <=, >= or = and a limit.")
    return line


def parse_expression(text: str) -> Tree:
    """Read an amount, such as an objective. Raises InputError."""
    line = parse_value(text)
    if isinstance(line, Comparison):
        raise InputError(f"{excerpt(text)} has a comparison ({line.senses[0]}). Give only the expression.")
    if isinstance(line, Each):
        raise InputError(f'{excerpt(text)} has a "for" outside a sum. Write sum(... for i in set).')
    return line


def parse_value(text: str) -> Tree:
    """Read anything: a condition, an amount, a set or a list. Raises InputError."""
    return cast(Tree, _parse(text, "line"))


def parse_index(text: str) -> tuple[Loop, ...]:
    """Read what stands between a declaration's brackets. Raises InputError."""
    return cast(tuple[Loop, ...], _parse(text, "index"))


def tokens(text: str) -> list[Token]:
    """Raises InputError."""
    _refuse_oversized(text)
    try:
        return list(_parser().lex(text))
    except UnexpectedCharacters as error:
        raise _stray(text, error) from None


@lru_cache(maxsize=1024)
def _parse(text: str, start: str) -> Any:
    """Trees never change, and a what-if or a repair keeps all but a line or two of its model."""
    _refuse_oversized(text)
    if not text.strip():
        raise InputError("The line is empty. Write algebra such as 3*x + y.")
    try:
        tree: Any = _parser().parse(text, start)
    except UnexpectedCharacters as error:
        raise _stray(text, error) from None
    except UnexpectedToken as error:
        raise _misplaced(text, error) from None
    except RecursionError:
        raise _too_deep(text) from None
    if len(_NESTING.findall(text)) > MAX_DEPTH:
        level = list(tree) if isinstance(tree, tuple) else [tree]
        for _ in range(3 * MAX_DEPTH):
            level = [child for node in level for child in children(node)]
        if level:
            raise _too_deep(text)
    return tree


def _too_deep(text: str) -> InputError:
    return InputError(f"{excerpt(text)} nests too deep. Split it into several lines.")


def _refuse_oversized(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise InputError(f"{excerpt(text)} has {len(text):,} characters. Keep a line to {MAX_LENGTH:,}.")
    depth = 0
    for mark in re.finditer(r"""`[^`]*`|"[^"]*"|'[^']*'|“[^”]*”|([(\[{])|([)\]}])""", text):
        depth += bool(mark[1]) - bool(mark[2])
        if depth > MAX_DEPTH:
            raise _error(text, mark.start(), f"parentheses nest over {MAX_DEPTH} deep. Multiply some out.")


def _stray(text: str, error: UnexpectedCharacters) -> InputError:
    remedy = _REMEDIES.get(error.char, "Write plain numbers, with no unit or currency sign.")
    return _error(text, error.pos_in_stream, f'"{error.char}" is not allowed. {remedy}')


def _misplaced(text: str, error: UnexpectedToken) -> InputError:
    token, accepted = error.token, error.accepts or error.expected
    wants_value = "NAME" in accepted and "TIMES" not in accepted
    closer = next((mark for name, mark in _CLOSERS.items() if name in accepted), None)
    if token.type == "$END":
        remedy = f'Add the missing "{closer}".' if closer else "Finish it."
        remedy = "Add a number or a name." if wants_value else remedy
        return InputError(f"{excerpt(text, len(text))} ends too early. {remedy}")
    if token.type == "_DOTS":
        problem = "is out of place. Write a range as 1..n."
    elif (text[: token.start_pos].rstrip().endswith(",") and not wants_value) or token.type == "COMMA":
        problem = "is out of place. Write numbers as 1200 or 0.5, and one rule a line."
    elif token.type == "COLON":
        problem = 'is out of place. Write a filter with "if", and a part of a set as 2..6.'
    elif wants_value:
        problem = "needs a number or a name before it. If it is a member, put it in quotes."
    elif token.type in _CLOSERS:
        problem = f'needs "{closer}" before it.' if closer else "closes nothing. Remove it."
    elif token.type in ("NAME", "NUMBER", "QUOTED", "TEXT", "LPAR"):
        problem = "needs + - * or / before it. A name is one word, and a member of several goes in quotes."
    else:
        problem = "is out of place. Write a sum as sum(x[i] for i in set if condition)."
    return _error(text, token.start_pos, f"{excerpt(token)} {problem}")


def _error(text: str, position: int | None, problem: str) -> InputError:
    return InputError(f"{excerpt(text, position or 0)}, character {(position or 0) + 1}: {problem}")


@cache
def _parser() -> Lark:
    grammar = files("ontology.algebra").joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, start=["line", "index"], parser="lalr", lexer="basic", transformer=Build())
