"""The CP-SAT model of a roster: a literal for each person and slot."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ortools.sat.python import cp_model

from ontology.classes.rostering.problem import FAR, Person, RosterProblem
from ontology.classes.rostering.rules import TIES, days_of
from ontology.classes.shared.rules import Condition
from solvers.discrete.sat import Switches, Values, hint, scale_of
from solvers.discrete.spans import crowds
from solvers.rostering.hooks_requirements import COVER, REST, STAFF, limit_name
from solvers.rostering.report import Worked

_sum = cp_model.LinearExpr.weighted_sum


@dataclass(frozen=True)
class Part:
    """The people and days that may change in a roster."""

    people: Collection[int]
    days: range
    worked: Worked


class Formulation:
    """A model that is `judged` has a switch on each requirement."""

    def __init__(self, problem: RosterProblem, judged: bool = False, part: Part | None = None) -> None:
        self._problem, self.model = problem, cp_model.CpModel()
        self.switches = Switches(self.model, judged)
        self._part = part = part or Part(range(len(problem.staff)), range(problem.days), [])
        # Those outside the part add a constant to each figure, which only a cap or a general wish needs.
        capped = any(
            rule.form == "at_most" or (rule.penalty and rule.form in ("not_after", "keep"))
            for rule in problem.rules
        )
        self._counted = range(len(problem.staff)) if capped else sorted(part.people)
        self._never, always = self.model.new_constant(0), self.model.new_constant(1)
        self._on = [[self._never] * len(problem.slots) for _ in problem.staff]
        self._free = [
            (person, at)
            for person in sorted(part.people)
            for at, slot in enumerate(problem.slots)
            if slot.day in part.days
        ]
        for person, at in part.worked:
            self._on[person][at] = always
        for person, at in self._free:
            self._on[person][at] = self.model.new_bool_var("")
        self._days = [
            [at for at, slot in enumerate(problem.slots) if slot.day == day] for day in range(problem.days)
        ]
        self._missed: list[tuple[float, Any]] = []
        self._penalties: list[tuple[float, Any]] = []
        self._figures: dict[str, tuple[Any, float]] = {}
        self.exact = True
        """Whether no number had to be rounded."""
        self._short = self._cover()
        self._rest()
        for at in sorted(part.people):
            self._weeks(problem.staff[at], self._on[at])
            self._runs(problem.staff[at], self._on[at])
            self._weekends(problem.staff[at], self._on[at])
        self._requests()
        for rule in sorted(
            (rule for rule in problem.rules if rule.form in TIES),
            key=lambda rule: rule.names[0] == ["preferences"],
        ):
            self._rule(rule)

    def stage(self, name: str) -> tuple[Any, float]:
        """A figure as a whole number, and how many of that make one unit. The goal's has the penalties.

        In a part, and for `extra`, it may be off by a constant.
        """
        term, per_unit = self._figure(name)
        if name == self._problem.goal != "preferences" and self._penalties:
            more, scale = self._weighted([(penalty * per_unit, each) for penalty, each in self._penalties])
            return term * scale + more, per_unit * scale
        return term, per_unit

    def start_from(self, worked: Worked) -> None:
        taken = set(worked)
        hint(self.model, ((self._on[person][at], (person, at) in taken) for person, at in self._free))

    def worked(self, values: Values) -> Worked:
        taken = [(person, at) for person, at in self._free if values.boolean_value(self._on[person][at])]
        return sorted({*self._part.worked} - {*self._free} | {*taken})

    def _cover(self) -> list[Any]:
        """The places that stay unfilled in each slot."""
        model, staff, found = self.model, self._problem.staff, []
        for at, slot in enumerate(self._problem.slots):
            if slot.day not in self._part.days:
                continue
            crew = [
                (person, on) for person, on in zip(staff, self._on, strict=True) if on[at] is not self._never
            ]
            skills = [skill for skill, count in slot.needs.items() if skill and count]
            fills: dict[str, list[Any]] = {skill: [] for skill in skills}
            for person, on in crew:
                own = [skill for skill in skills if skill in person.skills]
                roles = [on[at]] if len(own) == 1 else [model.new_bool_var("") for _ in own]
                if len(own) > 1:
                    model.add(sum(roles) <= on[at])
                for skill, role in zip(own, roles, strict=True):
                    fills[skill].append(role)
            short, lacking = (
                model.new_int_var(0, slot.people, ""),
                [model.new_int_var(0, slot.needs[s], "") for s in skills],
            )
            for skill, lack in zip(skills, lacking, strict=True):
                model.add(sum(fills[skill]) + lack >= slot.needs[skill])
            model.add(short >= sum(lacking))
            model.add(sum(on[at] for _, on in crew) + short >= slot.people)
            if self.switches.judged:
                model.add(short == 0).only_enforce_if([*self.switches.of(COVER), *self.switches.of(STAFF)])
            found.append(short)
        return found

    def _rest(self) -> None:
        spans = {at: [(slot.start, slot.end)] for at, slot in enumerate(self._problem.slots)}
        always = [
            *self._days,
            *(crowd for _, crowd in crowds(spans, 0 if self.switches.judged else self._problem.rest)),
        ]
        resting = [
            crowd
            for _, crowd in crowds(spans, self._problem.rest)
            if self.switches.judged and self._problem.rest
        ]
        near = {at for at, slot in enumerate(self._problem.slots) if slot.day in self._part.days}
        always = [crowd for crowd in always if len(crowd) > 1 and near.intersection(crowd)]
        for on in (self._on[at] for at in sorted(self._part.people)):
            for crowd in always:
                self.model.add_at_most_one(on[at] for at in crowd)
            for crowd in resting:
                self.model.add(sum(on[at] for at in crowd) <= 1).only_enforce_if(self.switches.of(REST))

    def _limit(self, person: Person, limit: str, constraint: Any) -> None:
        self.model.add(constraint).only_enforce_if(self.switches.of(limit_name(person, limit)))

    def _minutes(self, on: Sequence[Any], slots: Iterable[int]) -> Any:
        own = list(slots)
        return _sum([on[at] for at in own], [self._problem.slots[at].minutes for at in own])

    def _weeks(self, person: Person, on: Sequence[Any]) -> None:
        for week in (week for week in self._problem.weeks() if {*week} & {*self._part.days}):
            slots = [at for day in week for at in self._days[day]]
            if "max_hours" in person.limits:
                self._limit(
                    person,
                    "max_hours",
                    self._minutes(on, slots) <= int(60 * person.limits["max_hours"] + 1e-6),
                )
            if least := self._problem.least_minutes(person, week):
                self._limit(person, "min_hours", self._minutes(on, slots) >= least)
            if "max_shifts" in person.limits:
                self._limit(
                    person, "max_shifts", sum(on[at] for at in slots) <= int(person.limits["max_shifts"])
                )

    def _runs(self, person: Person, on: Sequence[Any]) -> None:
        for limit in sorted({"max_days", "max_nights"} & person.limits.keys()):
            most = int(person.limits[limit])
            days = [
                [on[at] for at in day if limit == "max_days" or self._problem.slots[at].night]
                for day in self._days
            ]
            for first in range(
                max(self._part.days[0] - most, 0), min(self._part.days.stop, len(days) - most)
            ):
                if all(run := days[first : first + most + 1]):
                    self._limit(person, limit, sum(each for day in run for each in day) <= most)

    def _weekends(self, person: Person, on: Sequence[Any]) -> None:
        if "max_weekends" in person.limits:
            weekends: dict[int, list[Any]] = {}
            for each, slot in zip(on, self._problem.slots, strict=True):
                if (weekend := self._problem.weekend(slot)) is not None:
                    weekends.setdefault(weekend, []).append(each)
            self._limit(
                person,
                "max_weekends",
                sum(map(self._any, weekends.values())) <= int(person.limits["max_weekends"]),
            )

    def _any(self, literals: Collection[Any]) -> Any:
        found = self.model.new_bool_var("")
        self.model.add_max_equality(found, [0, *literals])
        return found

    def _requests(self) -> None:
        ruled = {rule.name for rule in self._problem.rules}
        for request in (each for each in self._problem.requests if each.person in self._counted):
            literals = [self._on[request.person][at] for at in request.slots]
            if request.penalty is None:
                kept = (
                    self.model.add_bool_or(literals)
                    if request.wanted
                    else self.model.add_bool_and([~each for each in literals])
                )
                kept.only_enforce_if(self.switches.of(request.name))
                continue
            self._missed.append(
                (request.penalty, 1 - self._any(literals) if request.wanted else sum(literals))
            )
            self._penalties += self._missed[-1:] * (request.name in ruled)

    def _rule(self, rule: Condition) -> None:
        when = self.switches.of(rule.name) if rule.penalty is None else [self.model.new_bool_var("")]
        if rule.penalty is not None:
            self._missed.append((rule.penalty, 1 - when[0]))
            self._penalties.append(self._missed[-1])
        for constraint in self._demands(rule):
            self.model.add(constraint).only_enforce_if(when)

    def _demands(self, rule: Condition) -> list[Any]:
        problem, first, last = self._problem, rule.names[0][0], rule.names[-1][0]
        rows = {person.name: on for person, on in zip(problem.staff, self._on, strict=True)}
        match rule.form:
            case "with":
                return [one <= other for one, other in zip(rows[first], rows[last], strict=True)]
            case "not_with":
                return [one + other <= 1 for one, other in zip(rows[first], rows[last], strict=True)]
            case "not_after":
                known = {(slot.day, slot.shift): at for at, slot in enumerate(problem.slots)}
                pairs = [
                    (at, known[day + 1, first])
                    for (day, shift), at in known.items()
                    if shift == last and (day + 1, first) in known
                ]
                return [on[a] + on[b] <= 1 for on in (self._on[at] for at in self._counted) for a, b in pairs]
            case "skilled":
                able = [rows[person.name] for person in problem.staff if first in person.skills]
                return [
                    sum(on[at] for on in able) >= int(rule.numbers[0]) for at in range(len(problem.slots))
                ]
            case "keep":
                before, kept = (
                    set(problem.before or ()),
                    [at for day in self._days[: days_of(problem, rule)[-1] + 1] for at in day],
                )
                return [
                    self._on[person][at] == int((person, at) in before)
                    for person in self._counted
                    for at in kept
                ]
        term, per_unit = self._figure(first)
        return [term <= math.floor(rule.numbers[0] * per_unit + 1e-4)]

    def _figure(self, name: str) -> tuple[Any, float]:
        if name not in self._figures:
            self._figures[name] = self._built(name)
        return self._figures[name]

    def _built(self, name: str) -> tuple[Any, float]:
        problem, every = self._problem, range(len(self._problem.slots))
        rows = {at: self._on[at] for at in self._counted}
        match name:
            case "uncovered":
                return sum(self._short), 1
            case "extra":
                return sum(self._on[person][at] for person, at in self._free) + sum(self._short), 1
            case "preferences":
                return self._weighted(self._missed)
            case "asked":
                return self._weighted(self._penalties)
            case "cost":
                term, scale = self._weighted(
                    [(problem.staff[at].rate, self._minutes(on, every)) for at, on in rows.items()]
                )
                return term, 60 * scale
            case "staff":
                return sum(map(self._any, rows.values())), 1
            case "changes":
                before = {(person, problem.slots[at].day): at for person, at in problem.before or ()}
                days = [
                    (on, day, before.get((person, at)))
                    for person, on in rows.items()
                    for at, day in enumerate(self._days)
                ]
                return sum(
                    sum(on[at] for at in day) if was is None else 1 - on[was] for on, day, was in days
                ), 1
        return self._unevenness()

    def _weighted(self, terms: Sequence[tuple[float, Any]]) -> tuple[Any, int]:
        scale = scale_of(weight for weight, _ in terms)
        self.exact &= all(abs(weight * scale - round(weight * scale)) < 1e-6 for weight, _ in terms)
        return sum(round(weight * scale) * term for weight, term in terms), scale

    def _unevenness(self) -> tuple[Any, float]:
        """In steps of the shifts' common divisor, so that the solver can round its bounds."""
        slots, terms = self._problem.slots, []
        step = math.gcd(FAR, *(slot.minutes for slot in slots))
        for shares, on in ((self._problem.shares[at], self._on[at]) for at in self._counted):
            for kind, (least, most) in shares.items():
                own = [at for at, slot in enumerate(slots) if kind in self._problem.kinds(slot)]
                steps = [slots[at].minutes // step for at in own]
                total, outside = (
                    _sum([on[at] for at in own], steps),
                    self.model.new_int_var(0, 2 * (sum(steps) + least // step), ""),
                )
                for beyond in (total - most // step, least // step - total):
                    self.model.add(outside >= beyond)
                    self.model.add(outside >= 2 * beyond - FAR // step)
                terms.append(outside)
        return sum(terms), 60 / step
