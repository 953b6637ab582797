"""The syntax tree. It keeps a line as it was written, and knows nothing of what the names mean."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

Sense = Literal["<=", ">=", "=", "<", ">", "!=", "in", "not in"]
LIMITS = ("<=", ">=", "=", "<", ">")
"""The senses that have a slack."""
CONDITIONS = ("all", "any", "alldifferent", "tour", "given")
"""The functions that are true or false."""


@dataclass(frozen=True, slots=True)
class Number:
    """Never negative. "30%" has the value 0.3."""

    value: float
    percent: bool = False


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Text:
    """A member of a set."""

    text: str


@dataclass(frozen=True, slots=True)
class Column:
    table: str
    name: str


@dataclass(frozen=True, slots=True)
class Subscript:
    base: "Tree"
    indices: tuple["Tree", ...]


@dataclass(frozen=True, slots=True)
class Negation:
    operand: "Tree"


@dataclass(frozen=True, slots=True)
class Sum:
    """Two or more terms, each after "+" or "-". The first is after "+"."""

    terms: tuple[tuple[str, "Tree"], ...]


@dataclass(frozen=True, slots=True)
class Product:
    """Two or more factors, each after "*" or "/". The first is after "*"."""

    factors: tuple[tuple[str, "Tree"], ...]


@dataclass(frozen=True, slots=True)
class Call:
    """A function under its usual name. `a^b` is "pow", `a % b` is "mod" and `a..b` is "span"."""

    function: str
    arguments: tuple["Tree", ...]


@dataclass(frozen=True, slots=True)
class Listing:
    items: tuple["Tree", ...]


@dataclass(frozen=True, slots=True)
class Group:
    """A member with several parts, such as the arc `(a, b)`."""

    items: tuple["Tree", ...]


@dataclass(frozen=True, slots=True)
class Pairs:
    """`{north: 3, south: 4}`."""

    pairs: tuple[tuple["Tree", "Tree"], ...]


@dataclass(frozen=True, slots=True)
class Loop:
    """`for targets in source if test`."""

    targets: tuple[str, ...]
    source: "Tree"
    test: "Tree | None" = None
    join: "tuple[Tree, Tree] | None" = field(default=None, kw_only=True)
    """Two sides of an equation in the test, if the source can be grouped by the first once and for all."""


@dataclass(frozen=True, slots=True)
class Each:
    """The body, once for each pass of the loops. As a whole line, it is a rule for all."""

    body: "Tree"
    loops: tuple[Loop, ...]


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two or more sides, with a sense between each pair of neighbours."""

    sides: tuple["Tree", ...]
    senses: tuple[Sense, ...]

    def links(self) -> list[tuple["Tree", Sense, "Tree"]]:
        """`10 <= x <= 40` has two links: `10 <= x` and `x <= 40`."""
        pairs = zip(pairwise(self.sides), self.senses, strict=True)
        return [(left, sense, right) for (left, right), sense in pairs]


@dataclass(frozen=True, slots=True)
class Logic:
    """ "not" has one part; "implies", "iff" and "xor" have two; "and" and "or" have two or more."""

    word: str
    parts: tuple["Tree", ...]


@dataclass(frozen=True, slots=True)
class Choice:
    test: "Tree"
    then: "Tree"
    otherwise: "Tree"


Tree = (
    Number
    | Name
    | Text
    | Column
    | Subscript
    | Negation
    | Sum
    | Product
    | Call
    | Listing
    | Group
    | Pairs
    | Each
    | Comparison
    | Logic
    | Choice
)
Expression = Tree


def is_condition(tree: Tree) -> bool:
    match tree:
        case Each(body):
            return is_condition(body)
        case Choice(_, then, otherwise):
            return is_condition(then) and is_condition(otherwise)
        case Call(function):
            return function in CONDITIONS
    return isinstance(tree, Comparison | Logic)


def is_limit(tree: Tree) -> bool:
    """Whether it is a plain comparison, or a chain of them."""
    return isinstance(tree, Comparison) and all(sense in LIMITS for sense in tree.senses)


def names_in(tree: Tree | Loop) -> list[str]:
    """Each name once, in the order of first appearance, without the indices that it binds itself."""
    found = list(nodes(tree))
    bound = {target for node in found if isinstance(node, Loop) for target in node.targets}
    names = (
        node.name if isinstance(node, Name) else node.table
        for node in found
        if isinstance(node, Name | Column)
    )
    return [name for name in dict.fromkeys(names) if name not in bound]


def numbers_in(tree: Tree) -> list[float]:
    """Every number in order, repeats included and without its sign."""
    return [node.value for node in nodes(tree) if isinstance(node, Number)]


def nodes(tree: Tree | Loop) -> Iterator[Tree | Loop]:
    """Every node, each before its children."""
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, Number | Name):
            waiting += reversed(children(node))


def children(node: Tree | Loop) -> list[Any]:
    found: list[Any] = []
    rebuilt(node, lambda child: found.append(child))
    return found


def rebuilt(node: Any, change: Callable[[Any], Any]) -> Any:
    """A node of the same kind, with each child changed."""

    def changed(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(map(changed, part))
        return change(part) if hasattr(part, "__match_args__") else part

    return type(node)(*(changed(getattr(node, name)) for name in node.__match_args__))
