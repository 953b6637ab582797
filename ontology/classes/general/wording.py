"""Algebra as it is said to someone who does not read algebra."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from ontology.algebra import Case, Comparison, Sense, Tree, names_in
from ontology.algebra.declarations import Variable
from ontology.algebra.indexed import Value, shown
from ontology.algebra.render import Notation
from ontology.algebra.tree import (
    Call,
    Choice,
    Column,
    Each,
    Listing,
    Logic,
    Loop,
    Name,
    Number,
    Sum,
    Text,
    is_condition,
)
from ontology.instance import Objective, Rule
from ontology.phrasing import counted, listed, number

MOST_TERMS = 12
SENSES: dict[Sense, str] = {
    "<=": "at most",
    ">=": "at least",
    "=": "exactly",
    "<": "less than",
    ">": "more than",
    "!=": "not",
    "in": "in",
    "not in": "not in",
}
MIRRORED: dict[Sense, Sense] = {"<=": ">=", ">=": "<=", "=": "=", "<": ">", ">": "<"}


_OF_SEVERAL = {
    "sum": "the total of {}",
    "mean": "the average of {}",
    "prod": "the product of {}",
    "max": "the greatest of {}",
    "min": "the least of {}",
    "all": "all of these hold: {}",
    "any": "at least one of these holds: {}",
    "alldifferent": "no two of {} are equal",
}
_PHRASES = {
    "abs": "|{0}|",
    "rank": "{0}",
    "len": "the number of {0}",
    "first": "the first of {0}",
    "last": "the last of {0}",
    "ord": "the position of {0}",
    "prev": "the one before {0}",
    "next": "the one after {0}",
    "prevcyclic": "the one before {0}, wrapping around",
    "nextcyclic": "the one after {0}, wrapping around",
    "given": "{0} is given",
    "rows": "{0}",
    "columns": "the columns of {0}",
    "span": "{0} to {1}",
    "ceil": "({0}, rounded up)",
    "floor": "({0}, rounded down)",
    "tour": "{0} makes one round trip through every place",
    "tiered": "({0}, charged at {2} in tiers that change at {1})",
    "piecewise": "(the value at {0} of straight lines that take {1} to {2})",
}


@dataclass(frozen=True)
class _Plain(Notation):
    times: str = "×"
    indices: Mapping[str, Value] = field(default_factory=dict)

    def number(self, number: Number) -> str:
        return super().number(number) if number.percent else given(number.value)

    def name(self, name: str) -> str:
        return shown(self.indices[name]) if name in self.indices else name

    def write(self, tree: Tree) -> str:
        match tree:
            case Text(text) | Column(text, ""):
                return text
            case Sum(terms) if len(terms) > MOST_TERMS:
                return f"{super().write(Sum(terms[:3]))} … ({counted(len(terms), 'term')} in all)"
            case Listing(items) if len(items) > MOST_TERMS:
                return f"[{self.several(items[:3])} … ({len(items):,} in all)]"
            case Comparison():
                return self._comparison(tree)
            case Logic():
                return self._logic(tree)
            case Choice(test, then, otherwise) if (holds := self._settled(test)) is not None:
                return self.write(then if holds else otherwise)
            case Choice(test, then, otherwise) if is_condition(tree):
                return f"if {self._test(test)}, then {self._test(then)}; otherwise {self._test(otherwise)}"
            case Choice(test, then, otherwise):
                return f"{self.inside(then, 2)} if {self._test(test)}, otherwise {self.inside(otherwise, 0)}"
            case Each(body, loops):
                return f"{self.inside(body, 3)} over {self.loops(loops)}"
            case Call(function, arguments) if function in _OF_SEVERAL:
                parts = [self.inside(each, -1 if len(arguments) == 1 else 3) for each in arguments]
                return _OF_SEVERAL[function].format(listed(parts, MOST_TERMS))
            case Call(function, arguments) if function in _PHRASES:
                return _PHRASES[function].format(*map(self.write, arguments))
        return super().write(tree)

    def tightness(self, tree: Tree) -> int:
        if isinstance(tree, Choice) and (holds := self._settled(tree.test)) is not None:
            return self.tightness(tree.then if holds else tree.otherwise)
        return 4 if isinstance(tree, Call) and tree.function in _OF_SEVERAL else super().tightness(tree)

    def loops(self, loops: Sequence[Loop]) -> str:
        return " and ".join(map(self.loop, loops))

    def loop(self, loop: Loop) -> str:
        names = ", ".join(loop.targets)
        index = (
            "" if names.startswith("\n") else f"({names}) in " if len(loop.targets) > 1 else f"{names} in "
        )
        return index + self.write(loop.source) + (f" where {self._test(loop.test)}" if loop.test else "")

    def _settled(self, test: Tree) -> bool | None:
        """Whether a test such as `t != Jan` holds in this case of a rule, if its indices alone say."""
        match list(test.links()) if isinstance(test, Comparison) else None:
            case [(Name(index), "=" | "!=" as sense, Name() | Text() as member)] if isinstance(
                self.indices.get(index), str
            ):
                return (self.name(index) == self.write(member)) == bool(sense == "=")
        return None

    def _comparison(self, tree: Comparison) -> str:
        links = [subject_first(*link) for link in tree.links()]
        if len(links) == 2 and links[0][0] == links[1][0]:
            limits = " and ".join(f"{SENSES[sense]} {self.inside(right, 3)}" for _, sense, right in links)
            return f"{self.inside(links[0][0], 3)} is {limits}"
        return ", and ".join(
            f"{self.inside(a, 3)} is {SENSES[sense]} {self.inside(b, 3)}" for a, sense, b in links
        )

    def _logic(self, tree: Logic) -> str:
        parts = [f"({self._test(p)})" if isinstance(p, Logic | Choice) else self._test(p) for p in tree.parts]
        match tree.word:
            case "not":
                return f"it is not so that {parts[0]}"
            case "implies":
                return f"if {parts[0]}, then {parts[1]}"
            case "iff":
                return f"{parts[0]} exactly when {parts[1]}"
            case "xor":
                return f"either {parts[0]} or {parts[1]}, but not both"
        return f" {tree.word} ".join(parts)

    def _test(self, tree: Tree) -> str:
        return self.write(tree) + " is yes" * (not is_condition(tree))


def given(value: float) -> str:
    """A number of the user's, with every digit: a rounded one could not be checked."""
    if value and not 1e-6 <= abs(value) < 1e15:
        return repr(value)
    return f"{Decimal(repr(value + 0.0)).normalize():,f}"


def computed(value: float) -> str:
    return number(value, 4)


def said(tree: Tree, indices: Mapping[str, Value] | None = None) -> str:
    """As "tables + chairs is at most 200", with members for these indices. A long sum is cut short."""
    plain = _Plain(indices=indices or {})
    if isinstance(tree, Each) and is_condition(tree):
        return f"For each {plain.loops(tree.loops)}: {plain.write(tree.body)}"
    return plain.write(tree)


def said_loops(loops: Sequence[Loop]) -> str:
    return _Plain().loops(loops)


def subject_first(left: Tree, sense: Sense, right: Tree) -> tuple[Tree, Sense, Tree]:
    """Turn `10 <= x` into `x >= 10`."""
    turned = sense in MIRRORED and not names_in(left) and names_in(right)
    return (right, MIRRORED[sense], left) if turned else (left, sense, right)


def quoted(line: Rule | Objective) -> str:
    """The user's words in brackets, to follow a line, or nothing."""
    return f" (“{line.words.strip()}”)" if line.words.strip() else ""


def cited(rule: Rule, case: Case | str = "") -> str:
    """A rule, or one case of it, as the subject of a sentence."""
    words = rule.words.strip().rstrip(".") or rule.name
    members = (case if isinstance(case, str) else case.name)[len(rule.name) + 1 : -1]
    return f"“{words}”" + f" for {members.replace(',', ', ')}" * bool(members)


def labelled(variable: Variable) -> str:
    meaning = variable.meaning.strip()
    adds_nothing = "[" in variable.name or meaning.casefold() in (
        "",
        variable.name.casefold(),
        variable.name.replace("_", " "),
    )
    return variable.name if adds_nothing else f"{variable.name} ({meaning})"
