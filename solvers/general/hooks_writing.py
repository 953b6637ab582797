"""Lines of algebra that the hooks write: one variable by name, and one case of a rule changed."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ontology.algebra import Case, Comparison, Tree, parse_expression, parse_rule, render
from ontology.algebra.indexed import Value
from ontology.algebra.parse import parse_index
from ontology.algebra.tree import (
    Choice,
    Each,
    Group,
    Logic,
    Loop,
    Name,
    Negation,
    Number,
    Subscript,
    Sum,
    Text,
)
from ontology.classes.general.schema import GeneralProblem


def amount(value: float) -> Tree:
    size = Name("inf") if math.isinf(value) else Number(float(f"{abs(value):.15g}"))
    return size if value >= 0 else Negation(size)


def family_of(problem: GeneralProblem, name: str) -> tuple[str, tuple[Value, ...]] | None:
    """The declaration and the key of an indexed variable."""
    for family in problem.indexed:
        if name.startswith(f"{family}["):
            for key, own in problem.scope.get(family).names.items():
                if own == name:
                    return family, key
    return None


def variable(problem: GeneralProblem, name: str) -> Tree:
    found = family_of(problem, name)
    return Subscript(Name(found[0]), tuple(map(_member, found[1]))) if found else Name(name)


def with_side_moved(text: str, case: Case, side: int, change: float) -> str:
    """The rule with one side of its comparison raised or lowered, in this case only."""
    rule = parse_rule(text)
    body = rule.body if isinstance(rule, Each) else rule
    assert isinstance(body, Comparison)
    sides, sign = list(body.sides), "+" if change > 0 else "-"
    old, extra = sides[side], amount(abs(change))
    if isinstance(rule, Each):
        extra = Choice(_is_case(rule.loops, case.indices), extra, amount(0))
    if isinstance(old, Number) and not isinstance(rule, Each):
        sides[side] = amount(old.value + change)
    else:
        sides[side] = Sum((*(old.terms if isinstance(old, Sum) else [("+", old)]), (sign, extra)))
    body = replace(body, sides=tuple(sides))
    return render(replace(rule, body=body) if isinstance(rule, Each) else body)


def filtered(text: str, case: Case, keep: bool) -> str | None:
    """The rule for only this case, or for all others. None if it has no cases but this."""
    rule = parse_rule(text)
    if not isinstance(rule, Each):
        return None
    test, last = _is_case(rule.loops, case.indices), rule.loops[-1]
    test = test if keep else Logic("not", (test,))
    last = replace(last, test=Logic("and", (last.test, test)) if last.test else test)
    return render(replace(rule, loops=(*rule.loops[:-1], last)))


def limit_for_one(over: str, old: str, indices: Mapping[str, Value], new: float) -> tuple[str, str]:
    """A declaration's indices, each now with a name, and its limit with a new value for one key."""

    def spelt(target: str) -> str:
        return target.replace("\n", "index")

    loops = [replace(loop, targets=tuple(map(spelt, loop.targets))) for loop in parse_index(over)]
    test = _is_case(loops, {spelt(target): value for target, value in indices.items()})
    parts = []
    for loop in loops:
        targets = Group(tuple(map(Name, loop.targets))) if len(loop.targets) > 1 else Name(loop.targets[0])
        kept = f" if {render(loop.test)}" if loop.test else ""
        parts.append(render(Comparison((targets, loop.source), ("in",))) + kept)
    return ", ".join(parts), render(Choice(test, amount(new), parse_expression(old)))


def _is_case(loops: Sequence[Loop], indices: Mapping[str, Value]) -> Tree:
    targets = dict.fromkeys(target for loop in loops for target in loop.targets)
    tests = tuple(Comparison((Name(target), _member(indices[target])), ("=",)) for target in targets)
    return Logic("and", tests) if len(tests) > 1 else tests[0]


def _member(value: Value) -> Tree:
    if isinstance(value, tuple):
        return Group(tuple(map(_member, value)))
    return Text(value) if isinstance(value, str) else amount(value)
