"""A packing problem in whole numbers, with the pieces that are alike in every way gathered into sorts."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ontology.classes.packing.problem import BinType, Item, PackingProblem
from ontology.errors import InputError

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Load = tuple[int, dict[int, int]]
"""A bin: its type, and how many it holds of each sort."""
MOST_SORTS_APART = 10_000
_DECIMALS, _LARGEST = 6, 10**13


@dataclass(frozen=True)
class Sorts:
    sizes: Ints
    """By sort and measure."""
    counts: Ints
    rooms: Ints
    """By type of bin and measure."""
    stocks: Ints
    prices: Floats
    allowed: Flags
    """By sort and type of bin."""
    camps: Ints
    clashes: Flags
    """By the camps of two sorts."""
    pieces: list[list[dict[str, int]]]
    """For each sort, what each of its pieces is made of: one of an item, or items that are kept together."""
    exact: bool
    """False where sizes were rounded up, so that nothing can be proved."""

    @property
    def bulks(self) -> Floats:
        """How much of the largest bin each sort takes, in the measure in which it takes the most."""
        return np.asarray((self.sizes / self.rooms.max(axis=0).clip(1)).max(axis=1).clip(1e-9), np.float64)

    @property
    def step(self) -> float:
        """Two plans' costs differ by a multiple of this."""
        scaled = np.round(self.prices * 10**_DECIMALS).astype(np.int64)
        return math.gcd(*scaled.tolist()) / 10**_DECIMALS or 1

    def cost(self, loads: list[Load]) -> float:
        return math.fsum(self.prices[kind] for kind, _ in loads)

    def left(self, loads: list[Load]) -> Ints:
        left = self.counts.copy()
        for _, held in loads:
            for sort, count in held.items():
                left[sort] -= count
        return left

    def rank(self, loads: list[Load]) -> tuple[float, float]:
        """The bulk that is left out, and the cost."""
        return round(float(self.left(loads) @ self.bulks), 12), round(self.cost(loads), 6)

    def rounded_up(self, bound: float) -> float:
        return round(math.ceil(bound / self.step - 1e-6) * self.step, 6)


def formulate(problem: PackingProblem) -> Sorts:
    sides = list(_sides(problem))
    tags: dict[str, set[int]] = {item.name: set() for item in problem.items}
    for at, side in enumerate(sides):
        for name in side:
            tags[name].add(at)
    sizes, rooms, exact = _scaled(problem)
    barred, found = _barred(problem), dict[tuple[object, ...], list[dict[str, int]]]()
    for bundle, times in _bundles(problem):
        size = tuple(
            sum(count * sizes[item.name][at] for item, count in bundle.items()) for at in range(len(rooms[0]))
        )
        own = frozenset().union(*(tags[item.name] for item in bundle))
        kinds = {item.kind for item in bundle} - {""}
        sound = len(kinds) < 2 and not _clashes_within(bundle, tags)
        allowed = tuple(
            sound
            and all(a <= b for a, b in zip(size, room, strict=True))
            and all(_admits(kind, item, barred) for item in bundle)
            for kind, room in zip(problem.bins, rooms, strict=True)
        )
        piece = {item.name: count for item, count in bundle.items()}
        found.setdefault((size, allowed, (own, min(kinds, default=""))), []).extend([piece] * times)
    camps = {camp: at for at, camp in enumerate(dict.fromkeys(key[2] for key in found))}
    total = sum(map(len, found.values()))
    return Sorts(
        sizes=np.array([key[0] for key in found], np.int64).reshape(len(found), len(rooms[0])),
        counts=np.array([len(each) for each in found.values()], np.int64),
        rooms=np.array(rooms, np.int64),
        stocks=np.array([total if e.count is None else min(e.count, total) for e in problem.bins], np.int64),
        prices=np.array([problem.price(each) for each in problem.bins], float),
        allowed=np.array([key[1] for key in found], bool).reshape(len(found), len(rooms)),
        camps=np.array([camps[key[2]] for key in found], np.int64),
        clashes=_clashes(list(camps)),  # type: ignore[arg-type]
        pieces=list(found.values()),
        exact=exact,
    )


def _sides(problem: PackingProblem) -> Iterator[set[str]]:
    """Two for each separation, one after the other."""
    for each in problem.separations:
        yield from (problem.members([each.first]), problem.members([each.second]))
    for rule in problem.rules:
        if rule.form == "apart":
            yield from map(problem.members, rule.names)
        elif rule.form == "all_apart":
            for pair in list(combinations(rule.names[0], 2)) or [(rule.names[0][0],) * 2]:
                yield from (problem.members([name]) for name in pair)


def _clashes(camps: list[tuple[frozenset[int], str]]) -> Flags:
    if len(camps) > MOST_SORTS_APART:
        raise InputError(
            f"Over {MOST_SORTS_APART:,} items have separations of their own. Put them in groups."
        )
    kinds = np.array([kind for _, kind in camps], str)
    _, codes = np.unique(kinds, return_inverse=True)
    clashes: Flags = (codes[:, None] != codes) & (kinds != "") & (kinds != "")[:, None]
    holders: dict[int, list[int]] = {}
    for at, (own, _) in enumerate(camps):
        for side in own:
            holders.setdefault(side, []).append(at)
    for side, members in holders.items():
        clashes[np.ix_(members, holders.get(side ^ 1, []))] = True
    return clashes


def _clashes_within(bundle: dict[Item, int], tags: dict[str, set[int]]) -> bool:
    pairs = [*combinations(bundle, 2), *((item, item) for item, count in bundle.items() if count > 1)]
    return any(side ^ 1 in tags[b.name] for a, b in pairs for side in tags[a.name])


def _bundles(problem: PackingProblem) -> Iterator[tuple[dict[Item, int], int]]:
    """What goes into a bin as one, and how many such there are."""
    groups: list[set[str]] = []
    for rule in (rule for rule in problem.rules if rule.form == "together"):
        names = problem.members(rule.names[0])
        groups = [each for each in groups if not each & names] + [
            names.union(*(e for e in groups if e & names))
        ]
    bound = set[str]().union(*groups)
    yield from (({item: 1}, item.count) for item in problem.items if item.count and item.name not in bound)
    for names in groups:
        if bundle := {item: item.count for item in problem.items if item.count and item.name in names}:
            yield bundle, 1


def _barred(problem: PackingProblem) -> dict[str, set[str]]:
    """By type of bin, the items that the rules keep out of it."""
    barred: dict[str, set[str]] = {kind.name: set() for kind in problem.bins}
    for rule, (name, items) in ((rule, each) for rule in problem.rules for each in barred.items()):
        if rule.form == "unused" and name in rule.names[0]:
            items.update(item.name for item in problem.items)
        elif rule.form in ("only_in", "not_in") and (name in rule.names[1]) == (rule.form == "not_in"):
            items.update(problem.members(rule.names[0]))
    return barred


def _admits(kind: BinType, item: Item, barred: dict[str, set[str]]) -> bool:
    alike = not (kind.kind and item.kind) or kind.kind == item.kind
    return alike and kind.count != 0 and item.name not in barred[kind.name]


def _scaled(problem: PackingProblem) -> tuple[dict[str, list[int]], list[list[int]], bool]:
    """A piece is longer by one cut, and so is a bin. The count of pieces is one more measure."""
    items, exact = problem.items, True
    columns: list[tuple[list[float], list[float | None]]] = []
    for at in range(len(problem.measures)):
        kerf, trim = problem.lost(at)
        limits = [
            None if (most := kind.capacities[at]) is None else max(most + kerf - trim, 0)
            for kind in problem.bins
        ]
        columns.append(([item.sizes[at] + kerf for item in items], limits))
    if any(kind.most_items is not None for kind in problem.bins):
        columns.append(([1] * len(items), [kind.most_items for kind in problem.bins]))
    sizes, rooms = [], []
    for own, limits in columns:
        most = max(
            1, sum(size * item.count for size, item in zip(own, items, strict=True)), *filter(None, limits)
        )
        scales = [10.0**power for power in range(-6, _DECIMALS + 1) if most * 10.0**power < _LARGEST]
        fitting = [
            s for s in scales if all(math.isclose(e * s, round(e * s), rel_tol=1e-12) for e in set(own))
        ]
        scale, exact = next(iter(fitting), scales[-1]), exact and bool(fitting)
        whole = [round(each * scale) if fitting else math.ceil(each * scale) for each in own]
        unit, total = (
            math.gcd(*whole) or 1,
            sum(size * item.count for size, item in zip(whole, items, strict=True)),
        )
        sizes.append([each // unit for each in whole])
        rooms.append([(total if e is None else math.floor(e * scale * (1 + 1e-12))) // unit for e in limits])
    by_item = {item.name: list(each) for item, each in zip(items, zip(*sizes, strict=True), strict=True)}
    return by_item, [list(each) for each in zip(*rooms, strict=True)], exact
