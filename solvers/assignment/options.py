"""Which places each item may take, and what each pair adds to each figure, as arrays."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ontology.classes.assignment.problem import AssignmentProblem, Item, Place
from ontology.classes.shared.names import key
from ontology.classes.shared.rules import Condition
from solvers.discrete.sat import scale_of
from solvers.discrete.spans import overlap

Array = np.ndarray[Any, Any]
Homes = list[int | None]
"""The place of each item."""
LINEAR = ("cost", "distance", "score", "load", "placed", "overflow", "changes")
_LARGEST_SUM = 1e10


def obstacle(problem: AssignmentProblem, item: Item, place: Place) -> str:
    """The requirement that keeps the item off the place whatever else happens, or ""."""
    if item.size and place.size and item.size.rank > place.size.rank:
        return "sizes"
    if (place.kinds and set(place.kinds).isdisjoint(item.kinds)) or (
        place.groups and key(item.group) not in map(key, place.groups)
    ):
        return "kinds"
    if problem.needs_met and not set(item.needs) <= set(place.offers):
        return "needs"
    kept = [feature for feature in problem.reserved if feature in place.offers]
    return f"reserved.{kept[0]}" if kept and set(kept).isdisjoint(item.needs) else ""


class Options:
    def __init__(self, problem: AssignmentProblem) -> None:
        self.problem, self.shape = problem, (len(problem.items), len(problem.places))
        self.item_at = {item.name: at for at, item in enumerate(problem.items)}
        self.place_at = {place.name: at for at, place in enumerate(problem.places)}
        self.hard = [rule for rule in problem.rules if rule.penalty is None]
        self.required = {
            self.item_at[name]
            for rule in self.hard
            if rule.form in ("on", "place", "with")
            for name in rule.items
        }
        self.exact = True
        """Whether no number had to be rounded."""
        self._scaled: dict[str, tuple[Array, float]] = {}
        self.mask = self._allowed()

    @cached_property
    def entangled(self) -> bool:
        """Whether a rule ties items together, or has a price."""
        simple = ("on", "not_on", "do_not_use", "closed", "place")
        return any(rule.penalty is not None or rule.form not in simple for rule in self.problem.rules)

    @cached_property
    def copies(self) -> list[list[int]]:
        rows: dict[str, list[int]] = {}
        for at, item in enumerate(self.problem.items):
            rows.setdefault(item.base, []).append(at)
        return [each for each in rows.values() if len(each) > 1]

    @cached_property
    def loads(self) -> Array:
        return self._spread(
            [item.load for item in self.problem.items], [item.loads for item in self.problem.items]
        )

    @cached_property
    def room(self) -> tuple[Array, list[int | None]]:
        """Loads and capacities as whole numbers, rounded toward safety."""
        limits = [place.limits.get("capacity") for place in self.problem.places]
        scale = scale_of([*np.unique(self.loads).tolist(), *filter(None, limits)])
        loads = np.ceil(self.loads * scale - 1e-7)
        self.exact &= bool(np.allclose(loads, self.loads * scale, rtol=0, atol=1e-6))
        return loads.astype(np.int64), [None if most is None else int(most * scale + 1e-7) for most in limits]

    def scaled(self, figure: str) -> tuple[Array, float]:
        """Whole numbers for each pair, and how many of them make one unit of the figure."""
        if figure not in self._scaled:
            values = np.broadcast_to(self._values(figure), self.shape) * self.mask
            scale = float(scale_of(np.unique(values).tolist()))
            while scale * np.abs(values).max(axis=1).sum() > _LARGEST_SUM:
                scale /= 10
            whole = np.rint(values * scale)
            self.exact &= bool(np.allclose(whole, values * scale, rtol=0, atol=1e-6))
            weight = sum(item.weight for item in self.problem.items) if figure == "distance" else 1
            self._scaled[figure] = whole.astype(np.int64), scale * (weight or 1)
        return self._scaled[figure]

    def closed(self, rule: Condition) -> list[int]:
        """The items that are there during a closure."""
        span = (rule.numbers[0], rule.numbers[1])
        return [at for at, item in enumerate(self.problem.items) if overlap(item.spans, [span])]

    def _values(self, figure: str) -> Array:
        items, places = self.problem.items, self.problem.places
        match figure:
            case "cost":
                own = self._spread([0] * len(items), [item.costs or {} for item in items])
                return own + [place.cost for place in places] + self.loads * [place.rate for place in places]  # type: ignore[no-any-return]
            case "distance":
                rows = {name: np.array(row) for name, row in self.problem.distances.items()}
                return np.array([item.weight * rows[item.destination] for item in items])
            case "score":
                return self._spread([0] * len(items), [item.scores for item in items])
            case "overflow":
                return np.array([float(place.overflow) for place in places])
            case "changes":
                stays = [
                    {self.place_at[item.current]: 0.0} if item.current in self.place_at else {}
                    for item in items
                ]
                return self._spread([float(bool(item.current)) for item in items], stays)
            case "left_out":
                return np.array([[-float(item.importance)] for item in items])
        return self.loads if figure in ("load", "balance") else np.ones(self.shape)

    def _spread(self, usual: Sequence[float], own: Sequence[dict[int, float]]) -> Array:
        values = np.repeat(np.array(usual, dtype=float)[:, None], self.shape[1], axis=1)
        for at, cells in enumerate(own):
            values[at, list(cells)] = list(cells.values())
        return values

    def _allowed(self) -> Array:
        problem, mask = self.problem, np.zeros(self.shape, dtype=bool)
        spare, rows = np.array([place.spare for place in problem.places]), dict[object, list[bool]]()
        grouped = any(place.groups for place in problem.places)
        for at, item in enumerate(problem.items):
            kind = (item.size and item.size.rank, tuple(item.kinds), tuple(item.needs), item.group * grouped)
            if kind not in rows:
                rows[kind] = [not obstacle(problem, item, place) for place in problem.places]
            mask[at] = rows[kind]
            for listed in (item.allowed, item.costs):
                if listed is not None:
                    mask[at] &= self._only(list(listed)) | spare
            if item.frozen:
                mask[at] = self._only([self.place_at[item.current]])
        for rule in self.hard:
            if rule.form in ("on", "not_on", "do_not_use", "closed"):
                named = self._only([self.place_at[name] for name in rule.names[-1]])
                which = (
                    self.closed(rule)
                    if rule.form == "closed"
                    else [self.item_at[name] for name in rule.items]
                )
                mask[slice(None) if rule.form == "do_not_use" else which] &= (
                    named if rule.form == "on" else ~named
                )
        mask &= [0 not in (each.limits.get("spaces"), each.limits.get("most")) for each in problem.places]
        return mask

    def _only(self, places: list[int]) -> Array:
        row = np.zeros(self.shape[1], dtype=bool)
        row[places] = True
        return row

    def blended(self) -> Array:
        """One cost for each pair that follows the stages roughly. Being placed is not in it."""
        total = np.zeros(self.shape)
        for stage in self.problem.stages()[1:]:
            values = sum(
                (times * self.scaled(name)[0] for name, times in stage.items() if name in LINEAR),
                np.zeros(self.shape),
            )
            total = total * (2 * np.abs(values).max() + 1) + values
        return total
