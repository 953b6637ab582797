"""Finds the places: by a flow where that is exact, and otherwise by CP-SAT and a search beside it."""

import random
from dataclasses import dataclass

import numpy as np

from ontology.classes.assignment.problem import sign
from ontology.classes.assignment.wording import Wording
from ontology.instance import Config
from solvers import progress
from solvers.assignment import report
from solvers.assignment.flow import by_flow, is_flow
from solvers.assignment.formulation import Formulation
from solvers.assignment.greedy import greedy
from solvers.assignment.options import LINEAR, Homes, Options
from solvers.discrete.parts import improve, run_part
from solvers.discrete.sat import Search

WORK = 10
SMALL, LARGE = 300, 60_000
"""Numbers of pairs. Up to the first CP-SAT needs no help, and beyond the second it sees only parts."""
_FEW = 2_500
"""Up to so many pairs, a proof is likely enough to be tried first."""
_PART, _WORK_PER_ITEM, _WORK_PER_PART = 400, 1e-5, 0.1


@dataclass
class Found:
    """`proved` with no homes means that there is no plan."""

    homes: Homes | None = None
    proved: bool = False
    bound: float | None = None


class Finder:
    def __init__(self, options: Options, config: Config) -> None:
        self._options, self._problem, self._pairs = options, options.problem, int(options.mask.sum())
        self._annealing = self._pairs > SMALL and self._only_capacities()
        if self._annealing:
            from solvers.assignment.knapsacks import exercise
            from solvers.compiled import ahead

            ahead(exercise)
        self.search, self._found = Search(config, WORK), Found()
        self._rank: tuple[float, ...] = (np.inf,)

    def find(self, start: Homes) -> Found:
        if is_flow(self._options) and (outcome := by_flow(self._options))[0]:
            return Found(outcome[1], proved=True)
        current = [self._options.place_at.get(item.current) for item in self._problem.items]
        first = greedy(self._options, current if any(item.current for item in self._problem.items) else start)
        self._offer(first)
        self._offer(greedy(self._options, start))
        if self._annealing:
            self._anneal(0.03)
        if self._pairs <= _FEW or self._annealing or self._found.homes is None:
            self._whole(first, 1 if self._pairs <= SMALL or self._found.homes is None else 0.25)
        if not self._found.proved and self._annealing:
            self._anneal(0.9)
        if not self._found.proved and self._found.homes:
            reserve = 0.4 if _FEW < self._pairs <= 3 * _FEW and not self._annealing else 0
            improve(self.search, self._attempt, _PART, len(self._problem.items), reserve)
        if not self._found.proved and self._pairs <= LARGE:
            self._whole(first, 1)
        return self._found

    def _only_capacities(self) -> bool:
        problem, options = self._problem, self._options
        return (
            not (problem.timed or options.entangled or options.copies)
            and problem.goal in LINEAR
            and len(problem.places) > 1
            and all(place.limits.keys() <= {"capacity"} and not place.neighbours for place in problem.places)
            and bool(options.mask.any(axis=1).all())
        )

    def _offer(self, homes: Homes | None) -> bool:
        """Takes a plan that keeps the rules and is no worse. True if it is better."""
        if homes is None:
            return False
        placed = report.named(self._problem, homes)
        figures = report.figures(self._problem, placed)
        if any(not report.holds(self._problem, rule, placed, figures) for rule in self._options.hard):
            return False
        rank, before = report.rank(self._problem, figures, placed), self._rank
        if rank <= before:
            self._found.homes, self._rank = homes, rank
            progress.improved(
                figures[self._problem.goal], Wording(self._problem).unit(self._problem.goal), rank
            )
        return rank < before

    def _anneal(self, share: float) -> None:
        from solvers.assignment.knapsacks import annealed

        if self.search.can_go_on():
            self._offer(annealed(self._options, self.search, share))

    def _whole(self, guess: Homes, share: float) -> None:
        if not self.search.can_go_on():
            return
        options, homes = self._options, self._found.homes
        free = {at: np.flatnonzero(row).tolist() for at, row in enumerate(options.mask)}
        model = Formulation(options, free, guess, full=homes is not None and None not in homes)
        stages, weights, per_unit = model.minimise()
        model.start_from(homes or guess)
        outcome = self.search.run(model.model, share, num_workers=1, linearization_level=2)
        self._found.proved = outcome.proved
        if outcome.values is None or outcome.bound is None:
            return
        self._offer(model.homes(outcome.values))
        if self._found.homes == model.homes(outcome.values) or len(stages) == 2:
            before = sum(
                weight * outcome.values.value(term)
                for term, weight in zip(stages[:-1], weights, strict=False)
            )
            least, value = (
                (outcome.bound - before - model.tail) / weights[-1],
                outcome.values.value(stages[-1]),
            )
            # While an earlier stage is open, the bound is far off and says nothing.
            if value - least < abs(value):
                self._found.bound = sign(self._problem.goal) * least / per_unit

    def _attempt(self, draw: random.Random, size: float) -> tuple[bool, bool]:
        homes = self._found.homes or []
        free = self._part(homes, draw, size)
        model = Formulation(self._options, free, homes, full=all(homes[at] is not None for at in free))
        model.minimise()
        model.start_from(homes)
        outcome = run_part(self.search, model.model, _WORK_PER_PART)
        self.search.work_left -= _WORK_PER_ITEM * len(homes)
        return outcome.values is not None and self._offer(model.homes(outcome.values)), outcome.proved

    def _part(self, homes: Homes, draw: random.Random, size: float) -> dict[int, list[int]]:
        """Some places, and their items around one time."""
        items, places, mask = self._problem.items, self._problem.places, self._options.mask
        stranded = [
            at for at, home in enumerate(homes) if (home is None or places[home].overflow) and mask[at].any()
        ]
        seed = draw.choice(stranded) if stranded and draw.random() < 0.4 else draw.randrange(len(items))
        own = np.flatnonzero(mask[seed]).tolist()
        count = draw.randint(3, max(int(size**0.5), 3))
        chosen = set(draw.sample(own, min(count - 1, len(own)))) | ({homes[seed]} - {None})
        chosen |= set(draw.sample(range(len(places)), min(max(count - len(chosen), 1), len(places))))
        near = sorted(
            (at for at, home in enumerate(homes) if home is None or home in chosen),
            key=lambda at: (at != seed, abs(items[at].spans[0][0] - items[seed].spans[0][0]) + draw.random()),
        )
        listed, free = sorted(place for place in chosen if place is not None), dict[int, list[int]]()
        for at in near:
            free[at] = [place for place in listed if mask[at, place]]
            if (size := size - len(free[at])) < 0:
                break
        return free
