"""Finds a roster with CP-SAT: a small one whole, and a large one a few people at a time."""

import math
import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ontology.classes.rostering.problem import WEEK, RosterProblem
from ontology.classes.rostering.wording import unit
from ontology.instance import Config
from solvers import progress
from solvers.discrete.parts import improve, run_part
from solvers.discrete.sat import Search, hint_all
from solvers.rostering import report
from solvers.rostering.formulation import Formulation, Part
from solvers.rostering.report import Worked

WORK = 8
SMALL = 1_500
"""Choices of a person for a slot. Up to so many, the whole is tried first."""
_PART, _WORK_PER_PART, _RATIO = 250, 0.05, 12


@dataclass
class Found:
    """`proved` with no roster means that there is none."""

    worked: Worked | None = None
    proved: bool = False
    bound: float | None = None


class Finder:
    def __init__(self, problem: RosterProblem, config: Config) -> None:
        self._problem, self.search, self._found = problem, Search(config, WORK), Found()
        self._rank: tuple[float, ...] = (math.inf,)
        self._size = len(problem.staff) * len(problem.slots)

    def find(self, start: Worked) -> Found:
        problem, found, start = self._problem, self._found, self._problem.before or start
        if self._size > SMALL:
            self._offer(self._built(start))
        settled = found.worked is None and self._whole(start, 0.6)
        if found.worked is not None and not settled:
            improve(self.search, self._attempt, _PART, patience=3 * len(problem.staff))
        if found.worked is not None and not any(self._rank[: problem.stages().index(problem.goal) + 1]):
            found.proved = True
        return found

    def _offer(self, worked: Worked | None) -> bool:
        """Takes a roster that is no worse. True if it is better."""
        if worked is None:
            return False
        figures = report.figures(self._problem, worked)
        rank, before = report.rank(self._problem, figures), self._rank
        if rank <= before:
            self._found.worked, self._rank = worked, rank
            progress.improved(figures[self._problem.goal], unit(self._problem, self._problem.goal), rank)
        return rank < before

    def _whole(self, start: Worked, share: float) -> bool:
        """Each figure is held at its best while the next is lowered. True if all were proved."""
        problem, found, model = self._problem, self._found, Formulation(self._problem)
        stages, proved = {name: model.stage(name) for name in problem.stages()}, True
        if start:
            model.start_from(start)
        for name, (term, per_unit) in stages.items():
            model.model.minimize(term)
            outcome = self.search.run(model.model, share, num_workers=1, linearization_level=2)
            if outcome.values is None and found.worked is None and not outcome.proved:
                outcome = self.search.run(model.model, stop_after_first_solution=True)
            proved &= outcome.proved
            if outcome.values is None:
                found.proved |= proved
                return proved
            self._offer(model.worked(outcome.values))
            if name == problem.goal and model.exact and outcome.bound is not None:
                found.proved, found.bound = (
                    proved,
                    outcome.bound / per_unit if proved or self._is_full() else None,
                )
            if not proved:
                return False
            model.model.add(term <= round(outcome.objective))
            hint_all(model.model, outcome)
        return True

    def _is_full(self) -> bool:
        return not any(self._rank[: self._problem.stages().index(self._problem.goal)])

    def _built(self, start: Worked) -> Worked | None:
        """A few people at a time. From nothing they take fair shares, so that the last have work left too."""
        problem, worked = self._problem, start
        if (
            any(rule.penalty is None and rule.form in ("skilled", "at_most") for rule in problem.rules)
            and not start
        ):
            return None
        stages = problem.stages() if start else ["extra", "fairness", "preferences", "uncovered"]
        order = sorted(range(len(problem.staff)), key=lambda at: -len(problem.staff[at].skills))
        count = max(_PART // len(problem.slots), 1)
        for first in range(0, len(order), count):
            part = Part(self._with_partners(order[first : first + count]), range(problem.days), worked)
            tries = (self._solved(part, stages, times * _WORK_PER_PART)[0] for times in (1, 10))
            if (solved := next((each for each in tries if each is not None), None)) is None:
                return None
            worked = solved
        return worked

    def _attempt(self, draw: random.Random, size: float) -> tuple[bool, bool]:
        problem, worked = self._problem, self._found.worked or []
        length = min(draw.choice([3, WEEK, WEEK, 2 * WEEK, problem.days]), problem.days)
        crews = report.roles(problem, worked) if self._rank[0] else []
        short = [
            slot.day for slot, crew in zip(problem.slots, crews, strict=False) if report.shortages(slot, crew)
        ]
        middle = draw.choice(short) if short and draw.random() < 0.7 else draw.randrange(problem.days)
        first = min(max(middle - draw.randrange(length), 0), problem.days - length)
        count = round(size * problem.days / length / len(problem.slots))
        people = draw.sample(range(len(problem.staff)), min(max(count, 2), len(problem.staff)))
        part = Part(self._with_partners(people), range(first, first + length), worked)
        solved, proved = self._solved(part, problem.stages(), _WORK_PER_PART)
        return self._offer(solved), proved

    def _solved(self, part: Part, stages: Sequence[str], most_work: float) -> tuple[Worked | None, bool]:
        """Weights that kept the order strictly would slow the solver, and `_offer` keeps it anyway."""
        model, problem = Formulation(self._problem, part=part), self._problem
        hours = max(slot.minutes for slot in problem.slots) / 60
        usual = {"fairness": hours, "cost": hours * max(person.rate for person in problem.staff)}
        terms = [
            (term, max(per_unit * usual.get(name, 1), 1))
            for name in stages
            for term, per_unit in [model.stage(name)]
        ]
        largest = max(step for _, step in terms)
        model.model.minimize(
            sum(round(_RATIO**at * largest / step) * term for at, (term, step) in enumerate(terms[::-1]))
        )
        model.start_from(part.worked)
        outcome = run_part(self.search, model.model, most_work)
        return None if outcome.values is None else model.worked(outcome.values), outcome.proved

    def _with_partners(self, people: Collection[int]) -> set[int]:
        """Those who work together can only move together."""
        staff, names = self._problem.staff, {self._problem.staff[at].name for at in people}
        pairs = [{*rule.names[0], *rule.names[1]} for rule in self._problem.rules if rule.form == "with"]
        names.update(*(pair for pair in pairs if pair & names))
        return {at for at, person in enumerate(staff) if person.name in names}
