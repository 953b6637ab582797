"""Settles what each name in a line refers to, before anything is worked out."""

import inspect
import math
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from ontology.algebra.functions import FUNCTIONS
from ontology.algebra.indexed import member, nearest
from ontology.algebra.render import excerpt, render
from ontology.algebra.tree import (
    Call,
    Column,
    Comparison,
    Each,
    Group,
    Listing,
    Logic,
    Loop,
    Name,
    Number,
    Pairs,
    Subscript,
    Text,
    Tree,
    names_in,
    rebuilt,
)
from ontology.errors import InputError
from ontology.phrasing import listed

if TYPE_CHECKING:
    from ontology.algebra.scope import Scope

CONSTANTS = {
    **dict.fromkeys(["inf", "Inf", "infinity", "Infinity"], math.inf),
    **dict.fromkeys(["true", "True"], 1.0),
    **dict.fromkeys(["false", "False"], 0.0),
    **dict.fromkeys(["none", "None", "null"], math.nan),
    "pi": math.pi,
    "π": math.pi,
}
_ORDERED = ("prev", "next", "prevcyclic", "nextcyclic", "ord")

Indices = Mapping[str, Tree | None]
"""The indices that are bound, each with its set if it has one to itself."""


class Binder:
    """Turns bare members into `Text`, and names the set in `prev(t)`. Raises InputError for unknown names."""

    def __init__(self, scope: "Scope", defining: str = "") -> None:
        self.scope, self.defining = scope, defining

    def bind(self, tree: Tree, indices: Indices) -> Tree:
        match tree:
            case Number():
                return tree
            case Name(name):
                return self._name(name, indices)
            case Column(table, name):
                return self._column(table, name)
            case Subscript(base, parts):
                return Subscript(self.bind(base, indices), tuple(self.member(p, indices) for p in parts))
            case Pairs(pairs):
                return Pairs(tuple((self.listed(k, indices), self.bind(v, indices)) for k, v in pairs))
            case Each(body, loops):
                loops, inner = self.loops(loops, indices)
                return Each(self.bind(body, inner), loops)
            case Call():
                return self._call(tree, indices)
            case Comparison():
                return self._comparison(tree, indices)
        return cast(Tree, rebuilt(tree, lambda child: self.bind(child, indices)))

    def loops(self, loops: tuple[Loop, ...], indices: Indices) -> tuple[tuple[Loop, ...], Indices]:
        bound = []
        for loop in loops:
            source, outer = self.member(loop.source, indices, whole=True), indices
            loop = _sliced(loop, indices)
            indices = {**indices, **dict.fromkeys(loop.targets, source if len(loop.targets) == 1 else None)}
            test = self.bind(loop.test, indices) if loop.test else None
            loop = Loop(loop.targets, source, test)
            bound.append(replace(loop, join=_join(loop, outer)))
        return tuple(bound), indices

    def member(self, tree: Tree, indices: Indices, whole: bool = False) -> Tree:
        """Where a member is expected, it wins over anything of the same name that is not a number."""
        if isinstance(tree, Listing | Group):
            return cast(Tree, rebuilt(tree, lambda item: self.member(item, indices)))
        if whole or (isinstance(tree, Name) and tree.name in self.scope.parameters):
            return self.bind(tree, indices)
        return self.listed(tree, indices)

    def listed(self, tree: Tree, indices: Indices) -> Tree:
        """Where members are first named, every bare word is one."""
        if isinstance(tree, Listing | Group | Pairs):
            return cast(Tree, rebuilt(tree, lambda item: self.listed(item, indices)))
        if isinstance(tree, Name) and tree.name not in indices and tree.name in self.scope.members:
            return Text(tree.name)
        return self.bind(tree, indices)

    def _name(self, name: str, indices: Indices) -> Tree:
        if name == self.defining and name in self.scope.tables:  # param cost[P, M] = cost
            return Column(name, "")
        if name in indices or self.scope.knows(name):
            return Name(name)
        if name in self.scope.members:
            return Text(name)
        if name in CONSTANTS:
            return Name(name)
        known = self.scope.known()
        if near := nearest(name, [*known, *indices], 60) if len(name) > 1 else nearest(name, known, 100):
            remedy = f"Did you mean {render(Name(near))}?"
        elif near := nearest(name, self.scope.members):
            remedy = f'Did you mean "{near}"?'
        elif len(name) == 1 and (self.scope.declared or self.scope.tables):
            remedy = f'If it is an index, bind it with "{name} in set". Otherwise declare it.'
        elif known:
            remedy = f"Use {listed([render(Name(each)) for each in known], word='or')}, or declare it."
        else:
            remedy = "Add it as a variable."
        raise InputError(f"{excerpt(name)} is not a known name. {remedy}")

    def _column(self, table: str, name: str) -> Tree:
        if f"{table}.{name}" in self.scope.parameters:
            return Name(f"{table}.{name}")
        if table not in self.scope.tables:
            remedy = (
                f"Use {listed([*self.scope.tables], word='or')}." if self.scope.tables else "There are none."
            )
            raise InputError(f"{excerpt(table)} is not a table. {remedy} A cell is table.column[row].")
        return Column(table, self.scope.tables[table].column(name).column)

    def _call(self, call: Call, indices: Indices) -> Tree:
        function, arguments = call.function, call.arguments
        if function not in FUNCTIONS:
            near = nearest(function, self.scope.known(), 90)
            remedy = (
                f"Write {near}[...] for an index, or {near} * (...) for a product."
                if near
                else "Use sum, min, max, abs, sqrt, exp, log, sin, floor, ceil, len, tiered or piecewise."
            )
            raise InputError(f"{excerpt(function)} is not a function. {remedy}")
        match call:
            # Anywhere else, an e that nothing declares is more likely a slip.
            case Call("pow", (Name("e"), exponent)) if "e" not in indices and not self.scope.knows("e"):
                return Call("exp", (self.bind(exponent, indices),))
            case Call("rows" | "columns", (Name(table),)) if table in self.scope.tables:
                return Call(function, (Column(table, ""),))
        bound = [self.bind(each, indices) for each in arguments]
        if function in _ORDERED and len(bound) == 1:
            if (source := _set_of(bound[0], indices)) is None:
                raise InputError(f"{excerpt(render(call))} needs its set, as in {function}(t, periods).")
            bound.append(source)
        try:
            inspect.signature(FUNCTIONS[function]).bind(*bound)
        except TypeError:
            raise InputError(f"{excerpt(render(call))} has too many or too few arguments.") from None
        return Call(function, tuple(bound))

    def _comparison(self, tree: Comparison, indices: Indices) -> Tree:
        about_members = any(isinstance(side, Name) and side.name in indices for side in tree.sides)
        sides = [
            self.member(side, indices, whole=sense in ("in", "not in"))
            if about_members and not self.scope.varies(side)
            else self.bind(side, indices)
            for side, sense in zip(tree.sides, ("=", *tree.senses), strict=True)
        ]
        for text in (side.text for side in sides if isinstance(side, Text)):
            known = self.scope.members
            if isinstance(member(text), str) and text not in known and (near := nearest(text, known, 85)):
                raise InputError(f'"{text}" is in no set or table. Did you mean "{near}"?')
        # Members that are words are in the order of their set, so that Feb comes before Apr.
        source = next(filter(None, (_set_of(side, indices) for side in sides)), None)
        ordering = all(sense in ("<", "<=", ">", ">=") for sense in tree.senses)
        if ordering and source and not (isinstance(source, Call) and source.function in ("span", "range")):
            sides = [Call("rank", (side, source)) for side in sides]
        return Comparison(tuple(sides), tree.senses)


def _set_of(tree: Tree, indices: Indices) -> Tree | None:
    if isinstance(tree, Call) and tree.function in _ORDERED[:-1]:
        return tree.arguments[1]
    return indices.get(tree.name) if isinstance(tree, Name) else None


def _sliced(loop: Loop, indices: Indices) -> Loop:
    """With i bound already, `for (i, j) in arcs` runs over the arcs that leave i, as in AMPL."""
    fixed = [name for name in loop.targets if name in indices]
    if len(fixed) in (0, len(loop.targets)):
        return loop
    tests = [Comparison((Name(f"{name}′"), Name(name)), ("=",)) for name in fixed]
    parts = (*tests, *filter(None, [loop.test]))
    targets = tuple(f"{name}′" if name in fixed else name for name in loop.targets)
    return Loop(targets, loop.source, Logic("and", parts) if len(parts) > 1 else parts[0])


def _join(loop: Loop, outer: Indices) -> tuple[Tree, Tree] | None:
    """Without it, `for (i, j) in arcs if i = p` would run through all the arcs for every p."""
    test = loop.test
    while isinstance(test, Logic) and test.word == "and":
        test = test.parts[0]
    if not isinstance(test, Comparison) or test.senses != ("=",) or outer.keys() & set(names_in(loop.source)):
        return None
    for own, other in (test.sides, test.sides[::-1]):
        borrowed = (outer.keys() - set(loop.targets)) & set(names_in(own))
        from_outside = isinstance(other, Name) and other.name in outer and other.name not in loop.targets
        if from_outside and isinstance(own, Name | Subscript) and not borrowed:
            return own, other
    return None
