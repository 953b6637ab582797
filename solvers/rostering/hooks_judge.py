"""Decides whether some of a roster's requirements can hold together: by counting, or by CP-SAT."""

from collections.abc import Collection, Iterator
from functools import cached_property

from ontology.classes.rostering.problem import RosterProblem
from ontology.classes.rostering.schema import worked
from ontology.classes.rostering.wording import people, slot_name
from ontology.instance import Instance
from ontology.phrasing import listed, number
from solvers import hooks
from solvers.discrete import sat
from solvers.hooks import Verdict
from solvers.rostering.formulation import Formulation
from solvers.rostering.hooks_requirements import COVER, STAFF, limit_name
from solvers.rostering.report import report

_WORK = 0.01


class Judge:
    def __init__(self, instance: Instance, problem: RosterProblem, proofs: bool) -> None:
        self._problem, self._proofs = problem, proofs
        self._start = worked(problem, instance.start_tables.get("shifts", []))
        self._skills = ["", *dict.fromkeys(skill for slot in problem.slots for skill in slot.needs if skill)]

    def __call__(self, names: Collection[str]) -> Verdict:
        if COVER in names and STAFF in names:
            for reason, core in self._shortages(names):
                return Verdict(False, {COVER, STAFF, *core}, reason, work=_WORK)
        return self._by_search(names)

    @cached_property
    def _by_search(self) -> hooks.Judge:
        model = Formulation(self._problem, judged=True)
        if self._start:
            model.start_from(self._start)
        return sat.judge(
            model.switches, lambda values: report(self._problem, model.worked(values)).tables, self._proofs
        )

    def _shortages(self, names: Collection[str]) -> Iterator[tuple[str, list[str]]]:
        """Each with the requirements that it rests on. A shift's come first, then a day's and a week's."""
        problem = self._problem
        barred = {
            (each.person, at): each.name
            for each in problem.requests
            if each.name in names and not each.wanted
            for at in each.slots
        }
        groups = [(slot_name(problem, slot), [at]) for at, slot in enumerate(problem.slots)]
        groups += [
            (problem.calendar.name(day), [at for at, s in enumerate(problem.slots) if s.day == day])
            for day in range(problem.days)
        ]
        for skill in self._skills:
            able = [at for at, person in enumerate(problem.staff) if not skill or skill in person.skills]
            needs, kind = (
                [s.needs.get(skill, 0) if skill else s.people for s in problem.slots],
                f" with the skill {skill}" * bool(skill),
            )
            for when, slots in groups:
                away = [person for person in able if all((person, at) in barred for at in slots if needs[at])]
                free = [problem.staff[person].name for person in able if person not in away]
                if (needed := sum(needs[at] for at in slots)) > len(free):
                    there = f"only {listed(free)} can" if free else "nobody can"
                    yield (
                        f"{when} needs {people(needed)}{kind}, and {there} work then.",
                        [barred[p, at] for p in away for at in slots if needs[at]],
                    )
            limits = [limit_name(problem.staff[person], "max_hours") for person in able]
            if all(name in names for name in limits):
                most = sum(problem.staff[person].limits["max_hours"] for person in able)
                for week in problem.weeks():
                    hours = (
                        sum(
                            count * slot.minutes
                            for count, slot in zip(needs, problem.slots, strict=True)
                            if slot.day in week
                        )
                        / 60
                    )
                    if hours > most + 1e-6:
                        subject = f"The week from {problem.calendar.name(week[0])} needs {number(hours)} h"
                        yield (
                            f"{subject}, and the {people(len(able))}{kind} can give {number(most)} h.",
                            limits,
                        )
