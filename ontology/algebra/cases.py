"""A rule, worked out into one comparison for each pass of its loops."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ontology.algebra.families import Env, entries
from ontology.algebra.functions import linear
from ontology.algebra.indexed import flat, named, shown
from ontology.algebra.linear import Linear
from ontology.algebra.scope import Scope
from ontology.algebra.tree import Comparison, Each, Sense, Tree, is_limit
from ontology.collecting import uncollected
from ontology.errors import InputError

# The engine refuses a larger coefficient, and silently reads a larger limit as no limit.
LARGEST_COEFFICIENT = 1e15
LARGEST_LIMIT = 1e20


@dataclass(frozen=True, slots=True)
class Case:
    """A condition that is no plain comparison has its truth, 1 or 0, on the left, and "=" 1."""

    name: str
    """The rule's, with the members that its loops have reached: `supply[north]`."""
    left: Linear
    sense: Sense
    right: Linear
    written: Tree
    """The one comparison, or the condition."""
    indices: Env

    @property
    def is_limit(self) -> bool:
        return is_limit(self.written)

    @property
    def difference(self) -> Linear:
        return Linear().add(self.left).add(self.right, -1)


def cases_of(name: str, rule: Tree, scope: Scope) -> list[Case]:
    """`rule` is bound. Raises InputError."""
    loops, body = (rule.loops, rule.body) if isinstance(rule, Each) else ((), rule)
    targets = [target for loop in loops for target in loop.targets]
    links = []
    if isinstance(body, Comparison) and is_limit(body):
        links = [Comparison((left, right), (sense,)) for left, sense, right in body.links()]
    cases: list[Case] = []
    with guarded():
        for env in entries("the rule", loops, scope) if loops else [{}]:
            indices = {target: env[target] for target in targets}
            try:
                label = named(name, flat(indices.values())) if loops else name
                if not links:
                    truth = linear(scope.test(body, env))
                    cases.append(Case(label, in_range(truth), "=", Linear(constant=1.0), body, indices))
                for link in links:
                    left, right = (linear(scope.evaluate(side, env)) for side in link.sides)
                    if not _limits_nothing(left, link.senses[0], right):
                        cases.append(
                            Case(label, in_range(left), link.senses[0], in_range(right), link, indices)
                        )
            except InputError as error:
                where = ", ".join(f"{target} = {shown(value)}" for target, value in indices.items())
                raise InputError(f"for {where}, {error}" if where else str(error)) from None
    return cases


def in_range(amount: Linear) -> Linear:
    for name, coefficient in amount.coefficients.items():
        if not abs(coefficient) < LARGEST_COEFFICIENT:
            remedy = "Use larger units." if math.isfinite(coefficient) else "Leave it out with a filter."
            raise InputError(f'"{name}" is multiplied by {LARGEST_COEFFICIENT:g} or more. {remedy}')
    if not abs(amount.constant) < LARGEST_LIMIT:
        raise InputError(
            f"its numbers come to {LARGEST_LIMIT:g} or more, which is too large. Use larger units."
        )
    for term, multiple in amount.terms.items():
        in_range(Linear({term.function: multiple}))
        for argument in term.arguments:
            in_range(argument)
    return amount


@contextmanager
def guarded() -> Iterator[None]:
    """For working lines out."""
    try:
        with uncollected():
            yield
    except RecursionError:
        raise InputError(
            "a definition rests on itself, or on too long a chain. Use a variable for it."
        ) from None


def _limits_nothing(left: Linear, sense: Sense, right: Linear) -> bool:
    """As `x <= inf` does."""
    low, high = (left, right) if sense in ("<=", "<") else (right, left)
    return sense != "=" and (high.constant == math.inf or low.constant == -math.inf)
