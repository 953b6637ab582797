"""Tells a declaration, a rule and an objective apart, and cuts each into the parts that are stored."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from lark import Token

from ontology.algebra.build import number_of, spelt
from ontology.algebra.declarations import NO_LIMIT, Row
from ontology.algebra.definitions import DEFINITIONS, VARIABLES
from ontology.algebra.parse import parse_index, parse_value, tokens
from ontology.algebra.render import excerpt
from ontology.algebra.tree import Call, Listing, Negation, Number, Tree
from ontology.errors import InputError
from ontology.instance import Cell, Objective, Rule

_NAME = r"[^\W\d]\w*"
_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*'|`[^`\n]*`)|#(.*)""")
_DECLARING = re.compile(
    r"(sets?|param(?:eter)?s?|data|let|def(?:ine)?|expr(?:ession)?|var(?:iable)?s?|int(?:eger)?|whole|binary)"
    r"\s+(?!(?:and|or|if|in|for|implies|iff)\b)(?=[^\W\d]|[-\d.]+\s*<=\s*[^\W\d])"
)
_GOAL = re.compile(
    rf"(?:(?:objective|goal)\s*:?\s*)?(min|max)(?:imi[sz]e\b\s*:?|\s*:|\s+(?![(<>=]))\s*(?:{_NAME}\s*[:=](?!=))?(.+)",
    re.IGNORECASE | re.DOTALL,
)
_LABEL = re.compile(
    r"(?:(?:subject to|s\.t\.|constraint(?=\s+\w+\s*[:\[{]))\s*:?\s*)?"
    rf"(?:(?!(?:for|forall|if)\b)({_NAME}(?: \w+)*)\s*(?:[\[{{]([^\[\]{{}}]*)[\]}}])?\s*:)?\s*(.*)",
    re.DOTALL,
)
_PENALTY = re.compile(r"(?<=[\w)\]%])[\s,]+penalty\s+([0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?)$")
_KINDS = {
    **dict.fromkeys(["whole", "integer", "int"], "whole"),
    **dict.fromkeys(["binary", "bin", "bool", "boolean"], "binary"),
    **dict.fromkeys(["continuous", "real", "float", "nonneg", "nonnegative"], ""),
}
_FREE = ("free", "unrestricted")
_OPENERS, _CLOSERS = ("LPAR", "LSQB", "LBRACE"), ("RPAR", "RSQB", "RBRACE")


@dataclass(frozen=True)
class Declaration:
    """A row for the table `variables` or `definitions`."""

    table: str
    cells: Row

    @property
    def name(self) -> str:
        return str(self.cells["name"])


Statement = Declaration | Rule | Objective


def parse_statement(text: str, words: str = "") -> list[Statement]:
    """Several only for `var x, y`. A rule with no label has the name "". Raises InputError."""
    text, comment = uncommented(text)
    if declaring := _DECLARING.match(text):
        word, rest = declaring[1], text[declaring.end() :]
        meaning: Row = {"meaning": comment or words} if comment or 0 < len(words.split()) <= 8 else {}
        if word.startswith("var") or word in _KINDS:
            rows = _variables(rest, _KINDS.get(word, ""))
            return [Declaration(VARIABLES, row | (meaning if len(rows) == 1 else {})) for row in rows]
        kind = "set" if word.startswith("set") else "param" if word.startswith(("par", "data")) else "let"
        return [Declaration(DEFINITIONS, _definition(rest, kind) | meaning)]
    if goal := _GOAL.fullmatch(text):
        sense = "minimise" if goal[1].lower() == "min" else "maximise"
        return [
            Objective.model_validate({"sense": sense, "text": goal[2].strip(), "words": words or comment})
        ]
    labelled = _LABEL.fullmatch(text)
    assert labelled
    line, penalty = labelled[3], None
    if soft := _PENALTY.search(line):
        line, penalty = line[: soft.start()], number_of(soft[1]).value
    if labelled[2] and re.search(r"\bin\b", labelled[2]):
        line = f"for {labelled[2]}: {line}"
    return [Rule(name=labelled[1] or "", text=line, words=words or comment, penalty=penalty)]


def uncommented(text: str) -> tuple[str, str]:
    """The statement, and what follows #."""
    comment = " ".join(found[2].strip() for found in _COMMENT.finditer(text) if found[2])
    return _COMMENT.sub(lambda found: found[1] or "", text).strip().rstrip(";").rstrip(), comment


def declared_name(text: str) -> str:
    """The name that a statement declares, even if the rest cannot be read."""
    declaring = _DECLARING.match(text := text.strip())
    return name[0] if declaring and (name := re.search(_NAME, text[declaring.end() :])) else ""


def number_in(tree: Tree) -> float | None:
    """Its value, if it is a number and nothing else."""
    if isinstance(tree, Negation) and isinstance(tree.operand, Number):
        return -tree.operand.value
    return tree.value if isinstance(tree, Number) else None


def _pieces(text: str) -> Iterator[tuple[str, int, int]]:
    """The type, start and end of each token outside brackets. What brackets enclose is one, "GROUP"."""
    depth, start = 0, 0
    token: Token
    for token in tokens(text):
        if not depth:
            start = token.start_pos or 0
        depth += (token.type in _OPENERS) - (token.type in _CLOSERS)
        if depth < 0:
            break
        if not depth:
            yield "GROUP" if token.type in _CLOSERS else token.type, start, token.end_pos or 0
    if depth:
        raise InputError(f"{excerpt(text)} has a bracket that is not paired. Close each one that opens.")


def _head(text: str) -> tuple[Row, str]:
    """The name and index at the start of a declaration, and the rest. A closing "for" gives the index."""
    pieces = list(_pieces(text))
    if not pieces or pieces[0][0] != "NAME":
        raise InputError(f"{excerpt(text)} does not start with a name. Write letters, digits and _.")
    end, groups = pieces[0][2], []
    row: Row = {"name": text[pieces[0][1] : end]}
    for kind, start, stop in pieces[1:]:
        if kind != "GROUP":
            break
        groups.append(text[start + 1 : stop - 1].strip())
        end = stop
    over, rest = ", ".join(groups), text[end:]
    if loop := next((piece for piece in pieces if piece[0] == "_FOR"), None):
        if not over:
            return row, rest
        written, over, rest = re.findall(r"\w+", over), text[loop[2] :].strip(), text[end : loop[1]]
        over = re.sub(rf"^({_NAME}(?:\s*,\s*{_NAME})+)(?=\s+in\b)", r"(\1)", over)
        if written != [target for each in parse_index(over) for target in each.targets]:
            raise InputError(f"Put the sets in the brackets, as in {row['name']}[i in plants, j in markets].")
    return row | ({"over": over} if over else {}), rest.rstrip(" ,")


def _definition(text: str, kind: str) -> Row:
    row, rest = _head(text)
    for piece, start, end in _pieces(rest):
        if piece == "NAME" and rest[start:end] == "default":
            before, (default, sign, after) = rest[:start].strip(" ,"), rest[end:].lstrip(" =").partition("=")
            row["default"], rest = default.strip(" :"), before + sign + after
            break
    if not (value_of := re.fullmatch(r"\s*:?=\s*(.+)", rest, re.DOTALL)):
        raise InputError(f'{row["name"]} has no value. Write "{kind} {row["name"]} = ..." with the data.')
    value = value_of[1].strip()
    bare_list = any(piece == "COMMA" for piece, _, _ in _pieces(value)) and kind == "set"
    return row | {"kind": kind, "value": f"[{value}]" if bare_list else value}


def _variables(text: str, kind: str) -> list[Row]:
    lower = re.match(r"([-\d.]+)\s*<=\s*", text)
    rows, text = list[Row](), text[lower.end() :] if lower else text
    while True:
        row, text = _head(text)
        rows.append(row)
        more = re.match(rf"\s*,\s*(?=({_NAME}))", text)
        if not more or more[1] in (*_KINDS, *_FREE, "in"):
            break
        text = text[more.end() :]
    cells: Row = {"kind": kind or "continuous"} | ({"lower": _bound(lower[1])} if lower else {})
    attributes = _attributes(text)
    for word, value in attributes:
        if word in (">=", ">", "="):
            cells["lower"] = _bound(value)
        if word in ("<=", "<", "="):
            cells["upper"] = _bound(value)
        if word in _FREE:
            cells.setdefault("lower", NO_LIMIT)
        elif word == "in":
            cells |= _domain(value)
        elif _KINDS.get(word):
            cells["kind"] = _KINDS[word]
    strict = any(word in ("<", ">") for word, _ in attributes)
    if strict and cells["kind"] != "continuous":
        raise InputError(f"Write the limits of {rows[0]['name']} with >= and <=.")
    return [row | cells for row in rows]


def _attributes(text: str) -> list[tuple[str, str]]:
    """Each kind, and each comparison or "in" with the text that follows it."""
    found: list[tuple[str, str]] = []
    opened = None
    for kind, start, end in _pieces(text):
        word = spelt(text[start:end]) if kind in ("COMPARE", "IN") else text[start:end].lower()
        if kind in ("COMPARE", "IN") or word in (*_KINDS, *_FREE):
            found.append((word, ""))
            opened = end if kind in ("COMPARE", "IN") else None
        elif kind in ("COMMA", "COLON", "AND"):
            opened = None
        elif opened is None:
            raise InputError(
                f'"{text[start:end]}" is out of place. Write var x[i in set] integer >= 0, <= limit[i]. '
                "The kinds are integer, binary and continuous; free removes the lower limit of 0."
            )
        else:
            found[-1] = found[-1][0], text[opened:end].strip()
    return found


def _bound(text: str) -> Cell:
    if re.fullmatch(r"[-+]?\s*(?:math\.)?inf(?:inity)?", text, re.IGNORECASE):
        return NO_LIMIT
    value = number_in(parse_value(text))
    return text if value is None or math.isinf(value) else value


def _domain(text: str) -> Row:
    """`in 1..9`, `in {0, 1}` or `in [0, 40]`."""
    tree = parse_value(text)
    if isinstance(tree, Call) and tree.function == "span":
        lower, upper = re.split(r"\.\.\.?", text, maxsplit=1)
        return {"kind": "whole", "lower": _bound(lower.strip()), "upper": _bound(upper.strip())}
    if re.fullmatch(r"\{\s*0\s*,\s*1\s*\}", text):
        return {"kind": "binary"}
    if isinstance(tree, Listing) and len(tree.items) == 2 and text.startswith("["):
        comma = next(start for kind, start, _ in _pieces(text[1:-1]) if kind == "COMMA") + 1
        return {"lower": _bound(text[1:comma].strip()), "upper": _bound(text[comma + 1 : -1].strip())}
    raise InputError(
        f'{excerpt(text)} is not a range. Declare the variable, then write the rule "x in {text}".'
    )
