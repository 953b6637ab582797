"""Works lines out against the data: loops are run, and what is left is a `Linear` in the variables."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from ontology.algebra import functions, tree
from ontology.algebra.binding import CONSTANTS, Binder
from ontology.algebra.definitions import Definition, listed_members
from ontology.algebra.families import Env, defined
from ontology.algebra.functions import FUNCTIONS, Amount, amount, folded, joined, negated
from ontology.algebra.indexed import Indexed, Missing, Value, flat, member, members_of, shown
from ontology.algebra.linear import Linear
from ontology.algebra.render import excerpt, render
from ontology.algebra.tables import TableView
from ontology.algebra.tree import Loop, Name, Tree, names_in
from ontology.errors import InputError

MOST_PASSES = 50_000_000
_PASSES = ""
"""Under this key an environment counts the passes of the loops around it."""


class Scope:
    """What the names in a line may mean. `variables` are those without an index."""

    def __init__(
        self,
        variables: Collection[str],
        parameters: Mapping[str, float] | None = None,
        declared: Mapping[str, Definition] | None = None,
        tables: Mapping[str, TableView] | None = None,
    ) -> None:
        self.variables, self.parameters = variables, parameters or {}
        self.declared, self.tables = declared or {}, tables or {}
        self.binary: set[str] = set()
        self.expanded: set[str] = set()
        """Names such as `ship[north,a]`, of the indexed variables that have been worked out."""
        self.limiting: set[str] = set()
        """The names in the limits of the variables that have been read."""
        self.counted = False
        """Whether the declared variables have been found to be within their limit."""
        self._values: dict[str, Value] = {}
        self._pending: list[str] = []
        self._groups: dict[int, tuple[Loop, dict[Value, list[Value]]]] = {}

    @cached_property
    def members(self) -> set[str]:
        """Every word that is a member of some set or table."""
        words = {word for each in self.declared.values() for word in listed_members(each, self.parameters)}
        for view in self.tables.values():
            words.update(map(view.header, view.cells))
            words.update(cell for cells in view.cells.values() for cell in cells if isinstance(cell, str))
        return words

    def known(self) -> list[str]:
        return [*self.variables, *self.parameters, *self.declared, *self.tables]

    def knows(self, name: str) -> bool:
        if name in self.variables or name in self.parameters or name in self.declared or name in self.tables:
            return True
        if (family := name.partition("[")[0]) in self.declared:
            self.get(family)
        return name in self.expanded

    def mentioned(self, line: Tree | Loop) -> list[str]:
        """The names in a line that is not yet bound, where `batch.size` may be a parameter."""
        dotted = [f"{node.table}.{node.name}" for node in tree.nodes(line) if isinstance(node, tree.Column)]
        return names_in(line) + dotted

    def varies(self, line: Tree, seen: tuple[str, ...] = ()) -> bool:
        """Whether it depends on a variable."""
        for name in names_in(line):
            found = self.declared.get(name)
            if name in self.variables or name in self.expanded or (found and found.body is None):
                return True
            body = found.body if found and found.kind != "set" and name not in seen else None
            if body and self.varies(body, (*seen, name)):
                return True
        return False

    def bind(self, line: Tree) -> Tree:
        """The line with its names settled, as `evaluate` takes it. Raises InputError."""
        return Binder(self).bind(line, {})

    def amount(self, line: Tree) -> Linear:
        """Any expression, multiplied out. Raises InputError."""
        return functions.linear(self.evaluate(self.bind(line), {}))

    def linear(self, line: Tree) -> Linear:
        """Like `amount`, but it refuses what is not linear."""
        if (found := self.amount(line)).terms:
            raise InputError(f"{excerpt(render(line))} is not linear. Multiply a variable only by a number.")
        return found

    def difference(self, left: Tree, right: Tree) -> Linear:
        return Linear().add(self.linear(left)).add(self.linear(right), -1)

    def get(self, name: str) -> Value:
        if name in self._values:
            return self._values[name]
        if name in self.parameters:
            return float(self.parameters[name])
        if name in self.variables or name in self.expanded:
            return Linear({name: 1.0})
        if name not in self.declared:
            return self.tables[name] if name in self.tables else CONSTANTS[name]
        if name in self._pending:
            raise InputError(f"{name} is defined by itself. Define it from other names.")
        self._pending.append(name)
        try:
            self._values[name] = defined(self.declared[name], self)
        finally:
            self._pending.pop()
        return self._values[name]

    def evaluate(self, line: Tree, env: Env) -> Value:
        return _METHODS[type(line)](self, line, env)

    def passes(self, loops: Sequence[Loop], env: Env) -> Iterator[Env]:
        """The indices at each pass. The dictionary is reused, so copy it to keep it."""
        loop, rest = loops[0], loops[1:]
        members, inner = self._source(loop, env), dict(env)
        inner[_PASSES] = env.get(_PASSES, 1) * len(members)
        if inner[_PASSES] > MOST_PASSES:
            raise InputError(f"its loops come to over {MOST_PASSES:,} passes. Use smaller sets.")
        for each in members:
            _assign(loop, each, inner)
            if loop.test is None or self._keeps(loop.test, inner):
                if rest:
                    yield from self.passes(rest, inner)
                else:
                    yield inner

    def test(self, line: Tree, env: Env) -> Amount:
        """1 or 0 if the data decide it, and otherwise a term."""
        if isinstance(line, tree.Each):
            return joined("and", [self.test(line.body, inner) for inner in self.passes(line.loops, env)])
        return self._as_test(self.evaluate(line, env), line)

    def _as_test(self, value: Value, line: Tree) -> Amount:
        if not isinstance(value := amount(value), Linear):
            return float(bool(value))
        if functions.is_test(value):
            return value
        if value.terms or value.constant or not self.binary.issuperset(value.coefficients):
            raise InputError(
                f"{excerpt(render(line))} is not binary, so it is no condition. Compare it, as in x > 0."
            )
        return functions.compared(value, ">=", 1.0)

    def _keeps(self, test: Tree, env: Env) -> bool:
        if isinstance(found := self.test(test, env), Linear):
            raise InputError(
                f"the filter {excerpt(render(test))} depends on a variable. Filter by data only, "
                'and write "if ... then ..." for a condition on variables.'
            )
        return bool(found)

    def _source(self, loop: Loop, env: Env) -> Sequence[Value]:
        if loop.join and id(loop) in self._groups:
            return self._groups[id(loop)][1].get(self.evaluate(loop.join[1], env), [])
        members = members_of(self.evaluate(loop.source, env), len(loop.targets))
        if not loop.join or self.varies(loop.join[0]):
            return members
        groups: dict[Value, list[Value]] = defaultdict(list)
        inner: Env = {}
        for each in members:
            _assign(loop, each, inner)
            flat([key := self.evaluate(loop.join[0], inner)])
            groups[key].append(each)
        self._groups[id(loop)] = loop, groups
        return self._source(loop, env)

    def _name(self, node: tree.Name, env: Env) -> Value:
        return env[node.name] if node.name in env else self.get(node.name)

    def _column(self, node: tree.Column, env: Env) -> Value:
        view = self.tables[node.table]
        return view.column(node.name) if node.name else view

    def _subscript(self, node: tree.Subscript, env: Env) -> Value:
        base = self.evaluate(node.base, env)
        key = flat(
            [
                env[n.name] if type(n) is Name and n.name in env else self.evaluate(n, env)
                for n in node.indices
            ]
        )
        if isinstance(base, Indexed):
            return base.at(key)
        if isinstance(node.base, tree.Name) and node.base.name in self.tables:
            return self.tables[node.base.name].at(key)
        name = render(node.base)
        raise InputError(
            f"{excerpt(render(node))}: {name} has no index. Declare it as {name}[set]. In a set, "
            "use first(set), last(set), prev(t) or next(t); for the parts of a pair, for (i, j) in set."
        )

    def _sum(self, node: tree.Sum, env: Env) -> Amount:
        total = Linear()
        for sign, term in node.terms:
            total.add(amount(self.evaluate(term, env)), 1 if sign == "+" else -1)
        return folded(total)

    def _product(self, node: tree.Product, env: Env) -> Value:
        result = self.evaluate(node.factors[0][1], env)
        for sign, factor in node.factors[1:]:
            result = (functions.times if sign == "*" else functions.over)(result, self.evaluate(factor, env))
        return result

    def _call(self, node: tree.Call, env: Env) -> Value:
        if node.function == "given":
            try:
                self.evaluate(node.arguments[0], env)
            except Missing:
                return 0.0
            return 1.0
        if (
            node.function == "sum"
            and len(node.arguments) == 1
            and isinstance(each := node.arguments[0], tree.Each)
        ):
            return self._total(node, each, env)
        arguments = [self.evaluate(each, env) for each in node.arguments]
        if node.function in ("all", "any"):
            tests = [self._as_test(each, node) for each in functions.items(arguments)]
            return joined("and" if node.function == "all" else "or", tests)
        try:
            return FUNCTIONS[node.function](*arguments)
        except (ValueError, OverflowError, IndexError):
            raise InputError(f"{excerpt(render(node))} has no value for this data. Check it.") from None
        except InputError as error:
            raise InputError(f"{excerpt(render(node))}: {error}") from None

    def _total(self, node: tree.Call, each: tree.Each, env: Env) -> Amount:
        """Term by term, since a list of them all could fill the memory."""
        total = Linear()
        for inner in self.passes(each.loops, env):
            term = self.evaluate(each.body, inner)
            try:
                total.add(amount(term))
            except InputError as error:
                raise InputError(f"{excerpt(render(node))}: {error}") from None
        return folded(total)

    def _pairs(self, node: tree.Pairs, env: Env) -> Value:
        found = {}
        for key, value in node.pairs:
            if (parts := flat([self.evaluate(key, env)])) in found:
                raise InputError(f"{excerpt(render(key))} is given twice. Keep one value.")
            found[parts] = self.evaluate(value, env)
        return found

    def _comparison(self, node: tree.Comparison, env: Env) -> Amount:
        sides = [self.evaluate(side, env) for side in node.sides]
        tests = [functions.compared(sides[n], sense, sides[n + 1]) for n, sense in enumerate(node.senses)]
        return tests[0] if len(tests) == 1 else joined("and", tests)

    def _logic(self, node: tree.Logic, env: Env) -> Amount:
        word, tests = "or" if node.word == "implies" else node.word, list[Amount]()
        for part in node.parts:
            test = self.test(part, env)
            tests.append(negated(test) if node.word == "implies" and not tests else test)
            # What follows may be out of range, as in "t > 1 and x[t - 1] > 0".
            if (word, tests[-1]) in (("and", 0), ("or", 1)):
                return tests[-1]
        if word in ("and", "or"):
            return joined(word, tests)
        if word == "not":
            return negated(tests[0])
        first, second = tests[0], negated(tests[1]) if word == "xor" else tests[1]
        return joined("and", [joined("or", [negated(first), second]), joined("or", [first, negated(second)])])

    def _choice(self, node: tree.Choice, env: Env) -> Value:
        if not isinstance(test := self.test(node.test, env), Linear):
            return self.evaluate(node.then if test else node.otherwise, env)
        if not tree.is_condition(node):
            return functions.term(
                "if", test, self.evaluate(node.then, env), self.evaluate(node.otherwise, env)
            )
        then, otherwise = self.test(node.then, env), self.test(node.otherwise, env)
        return joined("and", [joined("or", [negated(test), then]), joined("or", [test, otherwise])])


def _assign(loop: Loop, each: Value, env: Env) -> None:
    if len(loop.targets) == 1:
        env[loop.targets[0]] = each
    elif isinstance(each, tuple | list) and len(each) == len(loop.targets):
        env.update(zip(loop.targets, each, strict=True))
    else:
        raise InputError(
            f"{shown(each)} in {excerpt(render(loop.source))} does not have {len(loop.targets)} parts. "
            'For every pair of members, write "for i in set for j in set".'
        )


_METHODS: dict[type, Callable[[Scope, Any, Env], Value]] = {
    tree.Number: lambda scope, node, env: node.value,
    tree.Text: lambda scope, node, env: member(node.text),
    tree.Name: Scope._name,
    tree.Column: Scope._column,
    tree.Subscript: Scope._subscript,
    tree.Negation: lambda scope, node, env: functions.times(-1.0, scope.evaluate(node.operand, env)),
    tree.Sum: Scope._sum,
    tree.Product: Scope._product,
    tree.Call: Scope._call,
    tree.Listing: lambda scope, node, env: [scope.evaluate(each, env) for each in node.items],
    tree.Group: lambda scope, node, env: tuple(scope.evaluate(each, env) for each in node.items),
    tree.Pairs: Scope._pairs,
    tree.Each: lambda scope, node, env: [
        scope.evaluate(node.body, at) for at in scope.passes(node.loops, env)
    ],
    tree.Comparison: Scope._comparison,
    tree.Logic: Scope._logic,
    tree.Choice: Scope._choice,
}
