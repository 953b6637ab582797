"""A declaration as it is parsed from its row of the table `definitions` or `variables`."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from ontology.algebra.tree import Group, Listing, Loop, Name, Pairs, Text, Tree, nodes

VARIABLES, DEFINITIONS = "variables", "definitions"


@dataclass(frozen=True)
class Definition:
    """An indexed variable has the kind "var" or "binary", and no body."""

    name: str
    kind: str
    loops: tuple[Loop, ...] = ()
    body: Tree | None = None
    default: Tree | None = None
    meaning: str = ""


def listed_members(definition: Definition, parameters: Container[str]) -> Iterator[str]:
    """The words that it names as members: those in a set's list, an index's list, or before a colon."""
    lists: list[Tree] = [loop.source for loop in definition.loops if isinstance(loop.source, Listing)]
    for node in nodes(definition.body) if definition.body else ():
        if isinstance(node, Text):
            yield node.text
        elif isinstance(node, Pairs):
            lists += [key for key, _ in node.pairs]
    if definition.kind == "set" and isinstance(definition.body, Listing | Group | Pairs):
        lists.append(definition.body)
    for each in lists:
        words = _words(each)
        # In [S, A, T] every word is a member, but in [1, T] the parameter is meant.
        yield from words if any(word not in parameters for word in words) else ()


def _words(tree: Tree) -> list[str]:
    match tree:
        case Name(word) | Text(word):
            return [word]
        case Listing(items) | Group(items):
            return [word for item in items for word in _words(item)]
        case Pairs(pairs):
            return [word for pair in pairs for item in pair for word in _words(item)]
    return []
