"""What each operator and function makes of numbers, and of amounts that depend on variables."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial, reduce
from itertools import pairwise

from ontology.algebra.indexed import Indexed, Members, Value, distinct, flat, instead, members_of, shown
from ontology.algebra.linear import TESTS, Linear, Term
from ontology.algebra.tables import TableView
from ontology.errors import InputError

LARGEST_SET, LARGEST_TERM = 1_000_000, 2_000_000
SMOOTH = ("exp", "log", "sin", "cos", "tan", "asin", "acos", "atan")

Amount = float | Linear


def amount(value: Value) -> Amount:
    if isinstance(value, (float, Linear)):
        return value
    if isinstance(value, str):
        raise InputError(f'"{value}" is a member, not a number. For its neighbour, use prev(t) or next(t).')
    if isinstance(value, Indexed):
        raise InputError(f"{value.name} needs an index, as in {value.name}[i].")
    raise InputError("a list or a set is not a number. Use one of its items, or sum(...).")


def constant(value: Value) -> float:
    if isinstance(found := amount(value), Linear):
        raise InputError("a variable stands where only data may. Use numbers and parameters there.")
    return found


def linear(value: Value) -> Linear:
    return found if isinstance(found := amount(value), Linear) else Linear(constant=found)


def folded(total: Linear) -> Amount:
    return total if total.varies else total.constant


def term(function: str, *arguments: Value) -> Linear:
    inside = tuple(map(linear, arguments))
    if (size := 1 + sum(each.size for argument in inside for each in argument.terms)) > LARGEST_TERM:
        raise InputError(
            f"written out, it has over {LARGEST_TERM:,} operations, which is the limit. "
            "Use a variable for a definition that others repeat."
        )
    return Linear(terms={Term(function, inside, size=size): 1.0})


def plus(first: Value, second: Value, times: float = 1) -> Amount:
    return folded(Linear().add(amount(first)).add(amount(second), times))


def times(first: Value, second: Value) -> Amount:
    first, second = amount(first), amount(second)
    if not isinstance(first, Linear):
        return folded(Linear().add(second, first)) if isinstance(second, Linear) else first * second
    if not isinstance(second, Linear):
        return folded(Linear().add(first, second))
    for one, other in ((first, second), (second, first)):
        # A price that depends on a condition, times a quantity, is linear in each branch.
        if len(one.terms) == 1 and not (one.coefficients or one.constant):
            [(only, multiple)] = one.terms.items()
            if only.function == "if":
                test, *branches = only.arguments
                return times(multiple, term("if", test, *(times(folded(each), other) for each in branches)))
    return term("*", first, second)


def over(first: Value, second: Value) -> Amount:
    if isinstance(divisor := amount(second), Linear):
        return term("/", first, divisor)
    if not divisor:
        raise InputError("it divides by zero. Correct the divisor.")
    return first / divisor if isinstance(first, float) else times(first, 1 / divisor)


def negated(test: Amount) -> Amount:
    return term("not", test) if isinstance(test, Linear) else float(not test)


def joined(word: str, tests: Sequence[Amount]) -> Amount:
    """ "and" or "or"."""
    decisive = word == "or"
    if any(bool(each) == decisive for each in tests if not isinstance(each, Linear)):
        return float(decisive)
    open_ = [each for each in tests if isinstance(each, Linear)]
    return float(not decisive) if not open_ else open_[0] if len(open_) == 1 else term(word, *open_)


def is_test(value: Linear) -> bool:
    return (only := value.only_term) is not None and only.function in TESTS


def compared(left: Value, sense: str, right: Value) -> Amount:
    if sense in ("in", "not in"):
        return _among(left, right) if sense == "in" else negated(_among(left, right))
    if sense in ("=", "!=") and (isinstance(left, (str, tuple)) or isinstance(right, (str, tuple))):
        flat((left, right))
        return float((left == right) == (sense == "="))
    if sense in ("!=", "<", ">"):
        return negated(compared(left, {"!=": "=", "<": ">=", ">": "<="}[sense], right))
    if isinstance(left, float) and isinstance(right, float):
        beyond = sense != "=" and (left < right) == (sense == "<=")
        return float(beyond or math.isclose(left, right, rel_tol=1e-12))
    if sense == "=":
        return joined("and", [compared(left, "<=", right), compared(left, ">=", right)])
    excess = linear(plus(left, right, -1) if sense == "<=" else plus(right, left, -1))
    return (
        term("<=", excess)
        if excess.varies and math.isfinite(excess.constant)
        else float(excess.constant <= 0)
    )


def _among(item: Value, collection: Value) -> Amount:
    members = members_of(collection, len(item) if isinstance(item, tuple) else 1)
    if isinstance(item, Linear):
        return joined("or", [compared(item, "=", each) for each in members])
    flat([item])
    return float(item in members)


def items(arguments: Sequence[Value]) -> list[Value]:
    """`max(a, b)`, `max([a, b])` and `max(x)` all give the things to be compared."""
    found: list[Value] = []
    for each in arguments:
        found += each.values() if isinstance(each, Indexed) else each if isinstance(each, list) else [each]
    return found


def _total(*arguments: Value) -> Amount:
    total = Linear()
    for each in items(arguments):
        total.add(amount(each))
    return folded(total)


def _extreme(sign: float, *arguments: Value) -> Amount:
    if not (found := [times(sign, each) for each in items(arguments)]):
        raise InputError("there is nothing to take the least or the greatest of. Check the filter.")
    fixed = max((each for each in found if not isinstance(each, Linear)), default=-math.inf)
    open_ = [each for each in found if isinstance(each, Linear)]
    if not open_ or fixed == math.inf:
        return sign * fixed
    return times(sign, term("max", *open_, *[fixed] * (fixed > -math.inf)))


def _power(base: Value, exponent: Value) -> Amount:
    if isinstance(amount(exponent), Linear):
        return _smooth("exp", times(exponent, _smooth("log", base)))
    if not isinstance(amount(base), Linear):
        return math.pow(base, exponent)
    return 1.0 if exponent == 0 else base if exponent == 1 else term("pow", base, exponent)


def _smooth(function: str, value: Value) -> Amount:
    return term(function, value) if isinstance(amount(value), Linear) else getattr(math, function)(value)


def _log(value: Value, base: Value = math.e) -> Amount:
    return over(_smooth("log", value), _smooth("log", base))


def _ceil(value: Value) -> Amount:
    return term("ceil", value) if isinstance(amount(value), Linear) else float(math.ceil(round(value, 9)))


def _floor(value: Value) -> Amount:
    return times(-1.0, _ceil(times(-1.0, value)))


def _tiered(quantity: Value, limits: Value, rates: Value) -> Amount:
    limits, rates = ([constant(each) for each in items([given])] for given in (limits, rates))
    if len(rates) != len(limits) + 1 or any(low >= high for low, high in pairwise(limits)):
        raise InputError("give rising limits and one more rate, as in tiered(x, [100, 500], [9, 8, 7]).")
    steps = zip(limits, pairwise(rates), strict=True)
    rises = [times(new - old, _extreme(1.0, 0.0, plus(quantity, at, -1))) for at, (old, new) in steps]
    return _total(times(rates[0], quantity), *rises)


def _piecewise(quantity: Value, xs: Value, ys: Value) -> Amount:
    xs, ys = ([constant(each) for each in items([given])] for given in (xs, ys))
    if not 2 <= len(xs) == len(ys) or any(low >= high for low, high in pairwise(xs)):
        raise InputError(
            "give rising points and a value at each, as in piecewise(x, [0, 5, 9], [0, 40, 60])."
        )
    slopes = [(y1 - y0) / (x1 - x0) for (x0, y0), (x1, y1) in pairwise(zip(xs, ys, strict=True))]
    return plus(_tiered(quantity, xs[1:-1], slopes), ys[0] - slopes[0] * xs[0])


def _all_different(*arguments: Value) -> Amount:
    found = items(arguments)
    return term("alldifferent", *found) if len(found) > 1 else 1.0


def _tour(arcs: Value) -> Linear:
    ends = tuple(arcs.members()) if isinstance(arcs, Indexed) else ()
    if not ends or not all(isinstance(each, tuple) and len(each) == 2 for each in ends):
        raise InputError("a tour takes a binary variable with two indices, by its name alone: tour(x).")
    return Linear(terms={Term("tour", tuple(map(linear, arcs.values())), ends): 1.0})


@lru_cache(maxsize=64)
def _range(start: float, stop: float, step: float) -> Members:
    if not step or not all(each.is_integer() for each in (start, stop, step)):
        raise InputError("a range runs over whole numbers. Give whole ends.")
    if (stop - start) / step > LARGEST_SET:
        raise InputError(f"a range has at most {LARGEST_SET:,} members. Use fewer.")
    return Members(map(float, range(int(start), int(stop), int(step))))


def _python_range(first: Value, stop: Value = None, step: Value = 1.0) -> Members:
    return _range(*map(constant, (0.0, first, step) if stop is None else (first, stop, step)))


def _position(item: Value, collection: Value) -> int:
    members = members_of(collection)
    if not _among(item, members):
        raise InputError(f"{shown(item)} is not in that set. {instead(item, members)}")
    return members.positions[item] if isinstance(members, Members) else members.index(item)


def _neighbour(step: int, wraps: bool, item: Value, collection: Value) -> Value:
    members, position = members_of(collection), _position(item, collection) + step
    if not wraps and not 0 <= position < len(members):
        side, end, word = ("before", "first", "prev") if step < 0 else ("after", "last", "next")
        raise InputError(
            f'nothing comes {side} {shown(item)}. Add "if t != {end}(set)" and give the {end} a rule of its '
            f"own, or use {word}_cyclic(t) to wrap around."
        )
    return members[position % len(members)]


def _table(value: Value) -> TableView:
    if not isinstance(value, TableView):
        raise InputError("only a table has rows and columns. Name one.")
    return value


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "sum": lambda first, *rest: _total(first, *rest),
    "mean": lambda first, *rest: over(_total(first, *rest), float(len(items([first, *rest])))),
    "prod": lambda first, *rest: reduce(times, [1.0, *items([first, *rest])]),
    "max": lambda first, *rest: _extreme(1.0, first, *rest),
    "min": lambda first, *rest: _extreme(-1.0, first, *rest),
    "abs": lambda value: _extreme(1.0, amount(value), times(-1.0, value)),
    "pow": _power,
    "sqrt": lambda value: _power(value, 0.5),
    **{name: partial(_smooth, name) for name in SMOOTH},
    "log": _log,
    "log10": lambda value: _log(value, 10.0),
    "log2": lambda value: _log(value, 2.0),
    "ceil": _ceil,
    "floor": _floor,
    "round": lambda value: _floor(plus(value, 0.5)),
    "mod": lambda value, by: plus(value, times(by, _floor(over(value, constant(by)))), -1),
    "tiered": _tiered,
    "piecewise": _piecewise,
    "alldifferent": _all_different,
    "tour": _tour,
    "span": lambda first, last: _range(constant(first), constant(last) + 1, 1.0),
    "range": _python_range,
    "list": lambda value: distinct(members_of(value)),
    "rows": lambda table: _table(table).members(),
    "columns": lambda table: _table(table).across,
    "len": lambda value: float(len(members_of(value))),
    "first": lambda value: members_of(value)[0],
    "last": lambda value: members_of(value)[-1],
    "ord": lambda item, among: _position(item, among) + 1.0,
    "rank": lambda item, among: _position(item, among) + 1.0 if isinstance(item, str) else item,
    "prev": partial(_neighbour, -1, False),
    "next": partial(_neighbour, 1, False),
    "prevcyclic": partial(_neighbour, -1, True),
    "nextcyclic": partial(_neighbour, 1, True),
    # The scope evaluates these itself. They stand here for their names and numbers of arguments.
    "all": lambda first, *rest: None,
    "any": lambda first, *rest: None,
    "given": lambda value: None,
}
