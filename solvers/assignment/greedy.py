"""A first plan: what can stay does, and each other item takes the cheapest place that still has room."""

import numpy as np

from solvers.assignment.options import Homes, Options
from solvers.discrete.spans import crowds, overlap


def greedy(options: Options, start: Homes) -> Homes:
    """It keeps every limit, but of the rules that tie items together only those that part them."""
    problem, filling, costs = options.problem, _Filling(options), options.blended()
    choices = options.mask.sum(axis=1)
    scarce = options.mask.shape[1] / 3 if problem.timed else 0

    def urgency(at: int) -> tuple[float, ...]:
        item = problem.items[at]
        first = (not item.frozen, at not in options.required, -item.importance, choices[at] > scarce)
        return (*first, item.spans[0][0], choices[at], -item.load)

    order = sorted(range(len(problem.items)), key=urgency)
    for at in sorted(order, key=lambda at: start[at] is None and at not in options.required):
        wanted = [] if (place := start[at]) is None or not options.mask[at, place] else [place]
        if not filling.put(at, wanted) and at in options.required:
            filling.put(at, np.flatnonzero(options.mask[at]).tolist())
    for at in (at for at in order if filling.homes[at] is None):
        places = np.flatnonzero(options.mask[at])
        filling.put(at, places[np.argsort(costs[at, places], kind="stable")].tolist())
    return filling.homes


class _Filling:
    def __init__(self, options: Options) -> None:
        problem = self._problem = options.problem
        self._loads, self._left = options.room[0], list(options.room[1])
        self.homes: Homes = [None] * len(problem.items)
        self._held: list[list[int]] = [[] for _ in problem.places]
        self._apart = {at: list(copies) for copies in options.copies for at in copies}
        self._beside = [list(place.neighbours) for place in problem.places]
        for rule in (rule for rule in options.hard if rule.form in ("not_with", "next_to")):
            known = options.item_at if rule.form == "not_with" else options.place_at
            first, second = (known[names[0]] for names in rule.names)
            for one, other in ((first, second), (second, first)):
                (self._apart.setdefault(one, []) if rule.form == "not_with" else self._beside[one]).append(
                    other
                )

    def put(self, at: int, places: list[int]) -> bool:
        """On the first that takes it."""
        if (place := next((each for each in places if self._fits(at, each)), None)) is None:
            return False
        self.homes[at] = place
        self._held[place].append(at)
        if (left := self._left[place]) is not None:
            self._left[place] = left - self._loads[at, place]
        return True

    def _fits(self, at: int, place: int) -> bool:
        items, buffer, held = self._problem.items, self._problem.buffer, self._held[place]
        item, limits, left = items[at], self._problem.places[place].limits, self._left[place]
        if len(held) >= limits.get("most", np.inf) or (left is not None and self._loads[at, place] > left):
            return False
        if len(held) >= (spaces := limits.get("spaces", np.inf)):
            if not self._problem.timed:
                return False
            met = {each: items[each].spans for each in held if overlap(item.spans, items[each].spans, buffer)}
            if len(met) >= spaces and any(
                at in crowd and len(crowd) > spaces for _, crowd in crowds({**met, at: item.spans}, buffer)
            ):
                return False
        if item.wide and any(
            items[each].wide and overlap(item.spans, items[each].spans)
            for other in self._beside[place]
            for each in self._held[other]
        ):
            return False
        return all(self.homes[other] != place for other in self._apart.get(at, ()))
