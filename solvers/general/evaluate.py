"""The checker's reading of a line: its syntax tree, at a plan's values. The solver never uses it.

It runs its own loops and does its own arithmetic. From the problem it takes only data: the members of
sets, the values of parameters, and the names of indexed variables.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from ontology.algebra import tree
from ontology.algebra.binding import Binder
from ontology.algebra.families import Formula, Variables
from ontology.algebra.indexed import Indexed, Missing, Value, flat, member, members_of
from ontology.algebra.tree import Loop, Tree
from ontology.classes.general.schema import GeneralProblem
from solvers.general import arithmetic
from solvers.general.arithmetic import OF_NUMBERS, OF_SEVERAL, Reading, holds, opposite, read

ABSOLUTE = 1e-6
RELATIVE = 1e-9
_STEPS = {"prev": -1, "next": 1, "prevcyclic": -1, "nextcyclic": 1}

Env = Mapping[str, Value]


class Evaluator:
    def __init__(self, problem: GeneralProblem, values: Mapping[str, float]) -> None:
        self.scope, self.variables, self.values = problem.scope, problem.variables, values
        self.fractions = 0
        """Rises whenever a value is used that need not be whole."""
        self._varying = {
            name
            for name, each in self.scope.declared.items()
            if each.body and self.scope.varies(tree.Name(name))
        }
        self._defined: dict[tuple[str, Any], tuple[Value, bool]] = {}
        self._groups: dict[int, tuple[Loop, dict[Value, list[Value]]]] = {}

    def number(self, node: Tree, env: Env) -> Reading:
        return read(_METHODS[type(node)](self, node, env))

    def value(self, node: Tree, env: Env) -> Value:
        return _METHODS[type(node)](self, node, env)

    def plain(self, node: Tree, env: Env) -> Value:
        return _plain(_METHODS[type(node)](self, node, env))

    def is_true(self, node: Tree, env: Env) -> bool:
        return bool(self.plain(node, env))

    def passes(self, loops: Sequence[Loop], env: Env) -> Iterator[Env]:
        if not loops:
            yield env
            return
        loop = loops[0]
        for each in self._candidates(loop, env):
            inner = {**env, **_indices(loop, each)}
            if loop.test is None or self.is_true(loop.test, inner):
                yield from self.passes(loops[1:], inner) if len(loops) > 1 else (inner,)

    def _candidates(self, loop: Loop, env: Env) -> Sequence[Value]:
        if not loop.join or id(loop) not in self._groups:
            members = members_of(self.plain(loop.source, env), len(loop.targets))
            if not loop.join:
                return members
            groups: dict[Value, list[Value]] = {}
            self._groups[id(loop)] = loop, groups
            for each in members:
                groups.setdefault(self.plain(loop.join[0], _indices(loop, each)), []).append(each)
        return self._groups[id(loop)][1].get(self.plain(loop.join[1], env), [])

    def _variable(self, name: str) -> Reading:
        value = self.values[name]
        if self.variables[name].kind != "continuous":
            return read(value)
        self.fractions += 1
        return Reading(value, ABSOLUTE + RELATIVE * abs(value))

    def _definition(self, name: str, key: Any, body: Callable[[], Value]) -> Value:
        if (name, key) not in self._defined:
            before = self.fractions
            self._defined[name, key] = body(), self.fractions > before
        value, fractional = self._defined[name, key]
        self.fractions += fractional
        return value

    def _entry(self, family: Indexed, key: Any) -> Value:
        if isinstance(family, Variables):
            return 0.0 if (name := family.name_at(key)) is None else self._variable(name)
        if isinstance(family, Formula) and family.name in self._varying:
            if key not in family.envs:
                raise family.absent(key)
            return self._definition(family.name, key, lambda: self.value(family.body, family.envs[key]))
        return family.at(key)

    def _spread(self, value: Value) -> list[Value]:
        if isinstance(value, Variables | Formula):
            return [self._entry(value, key) for key in value.envs]
        return value.values() if isinstance(value, Indexed) else value if isinstance(value, list) else [value]

    def _name(self, node: tree.Name, env: Env) -> Value:
        name = node.name
        if name in env:
            return env[name]
        if name in self.variables:
            return self._variable(name)
        if name in self._varying and not (definition := self.scope.declared[name]).loops and definition.body:
            body = definition.body
            return self._definition(
                name, None, lambda: self.value(Binder(self.scope, name).bind(body, {}), {})
            )
        return self.scope.get(name)

    def _subscript(self, node: tree.Subscript, env: Env) -> Value:
        family = self.value(node.base, env)
        if not isinstance(family, Indexed) and isinstance(node.base, tree.Name):
            family = self.scope.tables[node.base.name]
        key = [
            env[n.name] if type(n) is tree.Name and n.name in env else self.plain(n, env)
            for n in node.indices
        ]
        return self._entry(family, flat(key))

    def _sum(self, node: tree.Sum, env: Env) -> Reading:
        parts = [(sign, self.number(term, env)) for sign, term in node.terms]
        return arithmetic.total([part if sign == "+" else opposite(part) for sign, part in parts])

    def _product(self, node: tree.Product, env: Env) -> Reading:
        result = self.number(node.factors[0][1], env)
        for sign, factor in node.factors[1:]:
            result = (arithmetic.times if sign == "*" else arithmetic.over)(result, self.number(factor, env))
        return result

    def _comparison(self, node: tree.Comparison, env: Env) -> float:
        sides = [self.value(side, env) for side in node.sides]
        return float(all(_compares(sides[n], sense, sides[n + 1]) for n, sense in enumerate(node.senses)))

    def _logic(self, node: tree.Logic, env: Env) -> float:
        truths = (self.is_true(part, env) for part in node.parts)
        match node.word:
            case "and" | "or":
                return float(all(truths) if node.word == "and" else any(truths))
            case "not":
                return float(not next(truths))
            case "implies":
                return float(not next(truths) or next(truths))
        return float((next(truths) == next(truths)) == (node.word == "iff"))

    def _call(self, node: tree.Call, env: Env) -> Value:
        function = node.function
        try:
            arguments = [self.value(each, env) for each in node.arguments]
        except Missing:
            if function != "given":
                raise
            return 0.0
        if function in OF_SEVERAL:
            return OF_SEVERAL[function]([read(part) for each in arguments for part in self._spread(each)])
        if function in ("tiered", "piecewise"):
            lists = ([read(part) for part in self._spread(each)] for each in arguments[1:])
            return OF_NUMBERS[function](read(arguments[0]), *lists)
        if function in OF_NUMBERS:
            return OF_NUMBERS[function](*map(read, arguments))
        if function == "tour":
            return float(_one_round(dict(zip(arguments[0].envs, self._spread(arguments[0]), strict=True))))
        return 1.0 if function == "given" else _of_sets(function, [_plain(each) for each in arguments])


def _plain(value: Value) -> Value:
    if isinstance(value, Reading):
        return float(value.value)
    return [_plain(each) for each in value] if type(value) is list else value


def _indices(loop: Loop, each: Value) -> dict[str, Value]:
    return dict(zip(loop.targets, each, strict=True)) if len(loop.targets) > 1 else {loop.targets[0]: each}


def _compares(left: Value, sense: str, right: Value) -> bool:
    numeric = isinstance(left, Reading | float)
    if sense in ("in", "not in"):
        members = members_of(_plain(right), len(left) if type(left) is tuple else 1)
        among = _plain(left) in members or (
            isinstance(left, Reading) and any(_compares(left, "=", m) for m in members)
        )
        return among == (sense == "in")
    if numeric and isinstance(right, Reading | float):
        return holds(read(left), sense, read(right))
    return bool(left == right) == (sense == "=")


def _one_round(arcs: Mapping[Any, Reading]) -> bool:
    places = {place for ends in arcs for place in ends}
    driven = [ends for ends, chosen in arcs.items() if chosen.value]
    if any(sorted(map(str, (ends[side] for ends in driven))) != sorted(map(str, places)) for side in (0, 1)):
        return False
    following, place, reached = dict(driven), driven[0][0], set()
    for _ in places:
        reached.add(place := following[place])
    return reached == places


def _of_sets(function: str, arguments: list[Value]) -> Value:
    first = arguments[0]
    if function in ("span", "range"):
        ends = [int(each) for each in arguments]
        return [float(n) for n in (range(ends[0], ends[1] + 1) if function == "span" else range(*ends))]
    if function == "columns":
        return first.across
    if function == "rank" and not isinstance(first, str):
        return first
    members = members_of(arguments[-1])
    match function:
        case "rows" | "list":
            return list(dict.fromkeys(members))
        case "len":
            return float(len(members))
        case "first" | "last":
            return members[0 if function == "first" else -1]
        case "ord" | "rank":
            return members.index(first) + 1.0
    return members[(members.index(first) + _STEPS[function]) % len(members)]


def _column(evaluator: Evaluator, node: tree.Column, env: Env) -> Value:
    table = evaluator.scope.tables[node.table]
    return table.column(node.name) if node.name else table


_METHODS: dict[type, Callable[[Evaluator, Any, Env], Value]] = {
    tree.Number: lambda self, node, env: node.value,
    tree.Text: lambda self, node, env: member(node.text),
    tree.Name: Evaluator._name,
    tree.Column: _column,
    tree.Subscript: Evaluator._subscript,
    tree.Negation: lambda self, node, env: opposite(self.number(node.operand, env)),
    tree.Sum: Evaluator._sum,
    tree.Product: Evaluator._product,
    tree.Call: Evaluator._call,
    tree.Listing: lambda self, node, env: [self.value(each, env) for each in node.items],
    tree.Group: lambda self, node, env: tuple(self.plain(each, env) for each in node.items),
    tree.Pairs: lambda self, node, env: {self.plain(key, env): None for key, _ in node.pairs},
    tree.Each: lambda self, node, env: [self.value(node.body, at) for at in self.passes(node.loops, env)],
    tree.Comparison: Evaluator._comparison,
    tree.Logic: Evaluator._logic,
    tree.Choice: lambda self, node, env: self.value(
        node.then if self.is_true(node.test, env) else node.otherwise, env
    ),
}
