"""What a declaration comes to: a set, a number, or a family with a value for each key."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from ontology.algebra.binding import Binder, Indices
from ontology.algebra.definitions import Definition
from ontology.algebra.functions import LARGEST_SET
from ontology.algebra.indexed import (
    Indexed,
    Key,
    Members,
    Missing,
    Value,
    distinct,
    flat,
    instead,
    members_of,
    named,
    shown,
)
from ontology.algebra.linear import Linear
from ontology.algebra.tables import ColumnView, TableView
from ontology.algebra.tree import Column, Group, Listing, Loop, Name, Pairs, Tree, names_in
from ontology.errors import InputError
from ontology.phrasing import counted, listed

if TYPE_CHECKING:
    from ontology.algebra.scope import Scope

MOST_VARIABLES = 2_000_000
Env = dict[str, Value]


class Family(Indexed):
    """`envs` has each key, with the indices that give it."""

    def __init__(self, name: str, envs: dict[Key, Env]) -> None:
        self.name, self.envs = name, envs

    @cached_property
    def axes(self) -> list[Members]:
        return [distinct(parts) for parts in zip(*self.envs, strict=False)]

    @cached_property
    def _members(self) -> Members:
        return Members(key if len(key) > 1 else key[0] for key in self.envs)

    def members(self, width: int = 1) -> Members:
        return self._members

    def absent(self, key: Key) -> InputError:
        if self.envs and len(key) != len(self.axes):
            return InputError(
                f"{named(self.name, key)} has the wrong number of indices. Give {len(self.axes)}."
            )
        for part, axis in zip(key, self.axes, strict=False):
            if part in axis:
                continue
            remedy = instead(part, axis)
            if isinstance(part, float) and (part + 1 in axis or part - 1 in axis):
                remedy += (
                    ' At the edge, filter the rule ("if t > 1") and give that period a rule of its own, '
                    "or choose: (stock[t-1] if t > 1 else opening)."
                )
            return Missing(
                f"{named(self.name, key)} does not exist: {shown(part)} is not in its set. {remedy}"
            )
        return self.unvalued(key)

    def unvalued(self, key: Key) -> Missing:
        return Missing(
            f'{named(self.name, key)} has no value. Give one, add "default 0" to {self.name}, '
            "or leave it out with a filter."
        )


class Variables(Family):
    def __init__(self, name: str, envs: dict[Key, Env], indices: Indices) -> None:
        super().__init__(name, envs)
        self.indices = indices
        self.names = {key: named(name, key) for key in envs}

    def name_at(self, key: Key) -> str | None:
        """None for a combination of members that the declaration leaves out, which counts as 0."""
        name = self.names.get(key)
        if name is None and self.envs and not (len(key) == len(self.axes) and self._sparse.issuperset(key)):
            raise self.absent(key)
        return name

    def at(self, key: Key) -> Value:
        return 0.0 if (name := self.name_at(key)) is None else Linear({name: 1.0})

    @cached_property
    def _sparse(self) -> set[Value]:
        full = len(self.envs) == math.prod(map(len, self.axes))
        return set() if full else {each for axis in self.axes for each in axis}


class Listed(Family):
    """Values that a line spells out, or that a table holds."""

    def __init__(
        self, name: str, envs: dict[Key, Env], source: dict[Key, Value] | Indexed, default: Value
    ) -> None:
        super().__init__(name, envs)
        self.source, self.default = source, default

    def at(self, key: Key) -> Value:
        try:
            if key not in self.envs:
                raise self.absent(key)
            if isinstance(self.source, Indexed):
                return self.source.at(key)
            if key not in self.source:
                raise self.unvalued(key)
            return self.source[key]
        except Missing:
            if self.default is None or (key not in self.envs and self._is_full):
                raise
            return self.default

    @cached_property
    def _is_full(self) -> bool:
        """Whether a key outside it is a slip, such as period 0, and not a gap in sparse data."""
        return any(self.envs.values()) and len(self.envs) == math.prod(map(len, self.axes))


class Formula(Family):
    """Each value is worked out when it is first wanted, so it may rest on an earlier one."""

    def __init__(self, name: str, envs: dict[Key, Env], body: Tree, default: Value, scope: "Scope") -> None:
        super().__init__(name, envs)
        self.body, self.default, self.scope = body, default, scope
        self._values: dict[Key, Value] = {}

    def at(self, key: Key) -> Value:
        if key not in self._values:
            if key not in self.envs:
                raise self.absent(key)
            try:
                self._values[key] = self.scope.evaluate(self.body, self.envs[key])
            except Missing:
                if self.default is None:
                    raise
                self._values[key] = self.default
        return self._values[key]


def defined(definition: Definition, scope: "Scope") -> Value:
    if definition.body is None:
        _refuse_many_variables(scope)
    name, binder = definition.name, Binder(scope, definition.name)
    loops, indices = binder.loops(definition.loops, {})
    envs = _envs(name, loops, scope) if loops else {}
    if definition.body is None:
        family = Variables(name, envs, indices)
        scope.expanded.update(family.names.values())
        scope.binary.update(family.names.values() if definition.kind == "binary" else ())
        return family
    spelt_out = definition.kind == "set" and isinstance(definition.body, Listing | Group | Pairs)
    body = (binder.listed if spelt_out else binder.bind)(definition.body, indices)
    default = scope.evaluate(scope.bind(definition.default), {}) if definition.default else None
    if indices.keys() & set(names_in(body)):
        return Formula(name, envs, body, default, scope)
    value = scope.evaluate(body, {})
    if not loops and not isinstance(value, dict):
        return distinct(members_of(value)) if definition.kind == "set" else value
    if not isinstance(value, dict | list | Indexed):
        return Formula(name, envs, body, default, scope)
    if scope.varies(body):
        raise InputError(f"{name} lists variables. Write it as {name}[i in set] = an expression in i.")
    if isinstance(value, Indexed):
        family_of = Listed(name, envs, value, default)
        family_of.source = _keyed(value, family_of, loops, scope)
        return family_of
    return _spelt_out(name, envs, value, default, _axes(loops, scope))


def entries(name: str, loops: Sequence[Loop], scope: "Scope") -> Iterator[Env]:
    """The passes of a declaration or a rule. With no filter, too many are refused at once."""
    if _size(loops, scope) > LARGEST_SET:
        raise _too_large(name)
    for count, env in enumerate(scope.passes(loops, {})):
        if count == LARGEST_SET:
            raise _too_large(name)
        yield env


def _size(loops: Sequence[Loop], scope: "Scope") -> int:
    """0 where only running the loops would tell."""
    axes = {} if any(loop.test for loop in loops) else _axes(loops, scope)
    return math.prod(map(len, axes.values())) if axes else 0


def _envs(name: str, loops: Sequence[Loop], scope: "Scope") -> dict[Key, Env]:
    targets = [target for loop in loops for target in loop.targets]
    return {
        flat([env[target] for target in targets]): {target: env[target] for target in targets}
        for env in entries(name, loops, scope)
    }


def _refuse_many_variables(scope: "Scope") -> None:
    """The first family to be worked out counts them all. A declaration's own faults are told in its turn."""
    total = len(scope.expanded)
    if not scope.counted:
        scope.counted = True
        for each in (each for each in scope.declared.values() if each.body is None and each.loops):
            with suppress(InputError):
                size = _size(Binder(scope, each.name).loops(each.loops, {})[0], scope)
                total += size if size <= LARGEST_SET else 0
            if total > MOST_VARIABLES:
                break
    if total > MOST_VARIABLES:
        scope.counted = False
        raise InputError(
            f"the model has over {MOST_VARIABLES:,} variables, which is the limit. Use smaller sets."
        )


def _too_large(name: str) -> InputError:
    return InputError(f"{name} has over {LARGEST_SET:,} entries, which is the limit. Use smaller sets.")


def _axes(loops: Sequence[Loop], scope: "Scope") -> dict[int, Sequence[Value]]:
    """Each loop's members, by where they start in a key. Nothing if one set depends on another's index."""
    targets = {target for loop in loops for target in loop.targets}
    if any(targets.intersection(names_in(loop.source)) for loop in loops):
        return {}
    axes, start = {}, 0
    for loop in loops:
        axes[start] = members_of(scope.evaluate(loop.source, {}), len(loop.targets))
        start += len(flat(axes[start][:1])) or 1
    return axes


def _spelt_out(
    name: str, envs: dict[Key, Env], value: Value, default: Value, axes: dict[int, Sequence[Value]]
) -> Listed:
    def spread(part: Value, key: Key) -> Iterator[tuple[Key, Value]]:
        if isinstance(part, dict):
            for more, each in part.items():
                yield from spread(each, key + more)
        elif isinstance(part, list | tuple) and len(key) in axes:
            if len(part) != len(axis := axes[len(key)]):
                raise InputError(
                    f"{named(name, key) if key else name} lists {counted(len(part), 'value')} "
                    f"for the {len(axis)} members {listed([shown(each) for each in axis])}. Give one each."
                )
            for more, each in zip(axis, part, strict=True):
                yield from spread(each, key + flat([more]))
        elif not (isinstance(part, float) and math.isnan(part)):
            yield key, part

    values = dict(spread(value, ()))
    family = Listed(name, envs or {key: {} for key in values}, values, default)
    for key in values:
        if len(key) != len(family.axes):
            raise InputError(f"{name} has {len(family.axes)} indices. Nest its list, or its keys, as deep.")
        for start, axis in axes.items() if key not in envs else ():
            part = key[start : start + len(flat(axis[:1]))]
            if part and (each := part if len(part) > 1 else part[0]) not in axis:
                raise InputError(
                    f"{name} has a value for {shown(each)}, not in its set. {instead(each, axis)}"
                )
    return family


def _keyed(source: Indexed, family: Listed, loops: Sequence[Loop], scope: "Scope") -> Indexed:
    """A column, to be looked up by the columns that hold the members of the family's sets."""
    view = source.view if isinstance(source, ColumnView) else source
    if not isinstance(view, TableView) or (not view.key and next(iter(family.envs), None) in view.rows(())):
        return source
    keys = list(view.leading(len(family.axes) - 1))
    if isinstance(source, ColumnView):
        keys = [name for loop in loops if (name := _column_behind(loop.source, view, scope))]
        if len(set(keys)) != len(family.axes):
            keys = []
            for axis in family.axes:
                free = [name for name in view.cells if name != source.column and name not in keys]
                keys += [name for name in free if any(cell in axis for cell in view.cells[name])][:1] or free[
                    :1
                ]
        source = ColumnView(view, source.column, tuple(keys))
    # A default would otherwise stand in, unseen, for a row whose name is misspelt.
    for name, axis in zip(keys, family.axes, strict=False) if family.default is not None else ():
        for row, cell in enumerate(view.cells[name]):
            if cell not in axis:
                problem = f'"{shown(cell)}" is not in the set of {family.name}. {instead(cell, axis)}'
                raise InputError(f"{view.place(row, name)}: {problem}")
    return source


def _column_behind(source: Tree | None, view: TableView, scope: "Scope") -> str | None:
    if isinstance(source, Name) and source.name in scope.declared:
        source = scope.declared[source.name].body
    if isinstance(source, Column) and source.table == view.name and source.name:
        return view.column(source.name).column
    return None
