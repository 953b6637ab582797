"""Checks a roster against the problem as it was stated. It shares no logic with the search."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from ontology.classes.rostering.problem import FAR, Person, Request, RosterProblem, Slot
from ontology.classes.rostering.rules import TIES, clause, days_of
from ontology.classes.rostering.wording import quantity, slot_name, works
from ontology.classes.shared.rules import Condition
from ontology.phrasing import duration, number
from ontology.plan import Plan


def check(problem: RosterProblem, plan: Plan) -> list[str]:
    return Checker(problem, plan).faults() if plan.exists else []


class Checker:
    def __init__(self, problem: RosterProblem, plan: Plan) -> None:
        self._problem, self._plan, self._faults = problem, plan, list[str]()
        known = {(problem.calendar.cell(slot.day), slot.shift): at for at, slot in enumerate(problem.slots)}
        staff = {person.name: person for person in problem.staff}
        self._own: dict[str, list[int]] = {name: [] for name in staff}
        self._roles: list[list[str]] = [[] for _ in problem.slots]
        for row in plan.tables.get("shifts", []):
            name, day, shift, role = (
                str(row.get(column) or "") for column in ("person", "day", "shift", "role")
            )
            if name not in staff or (at := known.get((day, shift))) is None:
                self._faults.append(f"{name} works {shift} on {day}, and there is no such person or shift.")
                continue
            if role and role not in staff[name].skills:
                self._faults.append(f"{name} fills {role} on {day}, without that skill.")
            self._own[name].append(at)
            self._roles[at].append(role)
        self._figures = self._counted()

    def faults(self) -> list[str]:
        problem, found = self._problem, list(self._faults)
        for person in problem.staff:
            found += self._rests(person)
            for limit, value in self.standing(person).items():
                if value < 0:
                    said = f"{person.name} is to work {works(limit, person.limits[limit])}"
                    found.append(
                        f"{said}, and is {quantity(limit, -value)} {'short' if 'min' in limit else 'over'}."
                    )
        texts = [each.text for each in problem.requests if each.penalty is None and self._missed(each)]
        texts += [
            clause(problem, rule)
            for rule in problem.rules
            if rule.form in TIES and rule.penalty is None and not self._kept(rule)
        ]
        found += [f"The roster breaks this: {text}." for text in dict.fromkeys(texts)]
        return found or list(self._misreported())

    def standing(self, person: Person) -> dict[str, float]:
        """The room in each of the person's limits, where it is least."""
        problem, slots = self._problem, self._slots(person)
        weeks = [(week, [slot for slot in slots if slot.day in week]) for week in problem.weeks()]
        reached = {
            "max_hours": max(sum(slot.minutes for slot in own) for _, own in weeks) / 60,
            "max_shifts": max(len(own) for _, own in weeks),
            "max_days": _longest_run(slot.day for slot in slots),
            "max_nights": _longest_run(slot.day for slot in slots if slot.night),
            "max_weekends": len({problem.weekend(slot) for slot in slots} - {None}),
        }
        spare = (
            min(
                sum(slot.minutes for slot in own) - problem.least_minutes(person, week) for week, own in weeks
            )
            / 60
        )
        return {
            name: round(most - reached[name] if name in reached else spare, 6)
            for name, most in person.limits.items()
        }

    def shortest_rest(self) -> float | None:
        rests = (b.start - a.end for person in self._problem.staff for a, b in pairwise(self._slots(person)))
        return min(rests, default=None)

    def _slots(self, person: Person) -> list[Slot]:
        return sorted((self._problem.slots[at] for at in self._own[person.name]), key=lambda slot: slot.start)

    def _rests(self, person: Person) -> Iterator[str]:
        problem = self._problem
        for first, second in pairwise(self._slots(person)):
            both = f"{slot_name(problem, first)} and {slot_name(problem, second)}"
            if first.day == second.day or second.start < first.end:
                yield f"{person.name} works both {both}."
            elif second.start - first.end < problem.rest:
                yield (
                    f"{person.name} has {duration(second.start - first.end)} "
                    f"between {both}, and needs {duration(problem.rest)}."
                )

    def _missed(self, request: Request) -> int:
        count = sum(at in request.slots for at in self._own[self._problem.staff[request.person].name])
        return int(count == 0) if request.wanted else count

    def _kept(self, rule: Condition) -> bool:
        problem, first, last = self._problem, rule.names[0][0], rule.names[-1][0]
        if rule.form in ("with", "not_with"):
            return all((at in self._own[last]) == (rule.form == "with") for at in self._own[first])
        if rule.form == "not_after":
            pairs = (pair for person in problem.staff for pair in pairwise(self._slots(person)))
            return all((a.shift, b.shift, a.day + 1) != (last, first, b.day) for a, b in pairs)
        if rule.form == "skilled":
            counts = Counter(
                at for person in problem.staff if first in person.skills for at in self._own[person.name]
            )
            return min(counts[at] for at in range(len(problem.slots))) >= rule.numbers[0]
        if rule.form == "keep":
            return min((day for _, day in self._changed()), default=math.inf) > days_of(problem, rule)[-1]
        return self._figures[first] <= rule.numbers[0] + 1e-5

    def _changed(self) -> set[tuple[str, int]]:
        problem = self._problem
        was = {(problem.staff[person].name, at) for person, at in problem.before or ()}
        now = {(name, at) for name, own in self._own.items() for at in own}
        return {(name, problem.slots[at].day) for name, at in was ^ now}

    def _counted(self) -> dict[str, float]:
        problem, short, outside = self._problem, 0, 0
        for slot, roles in zip(problem.slots, self._roles, strict=True):
            lacking = sum(max(count - roles.count(skill), 0) for skill, count in slot.needs.items() if skill)
            short += max(lacking, slot.people - len(roles))
        for person, shares in zip(problem.staff, problem.shares, strict=True):
            minutes = Counter[str]()
            for slot in self._slots(person):
                minutes.update(dict.fromkeys(problem.kinds(slot), slot.minutes))
            gaps = [
                abs(minutes[kind] - min(max(minutes[kind], low), high))
                for kind, (low, high) in shares.items()
            ]
            outside += sum(gap if gap <= FAR else 2 * gap - FAR for gap in gaps)
        self._figures = {
            "uncovered": short,
            "extra": sum(map(len, self._roles)) - sum(slot.people for slot in problem.slots) + short,
            "fairness": outside / 60,
            "cost": sum(
                person.rate * sum(slot.minutes for slot in self._slots(person)) for person in problem.staff
            )
            / 60,
            "staff": sum(bool(own) for own in self._own.values()),
            "changes": len(self._changed()),
        }
        ruled = {rule.name for rule in problem.rules}
        wishes = [
            (each.name in ruled, each.penalty * self._missed(each))
            for each in problem.requests
            if each.penalty
        ]
        wishes += [
            (True, rule.penalty)
            for rule in problem.rules
            if rule.form in TIES and rule.penalty and not self._kept(rule)
        ]
        self._figures["asked"] = sum(cost for said, cost in wishes if said)
        penalties = 0 if problem.goal == "preferences" else self._figures["asked"]
        return self._figures | {"preferences": sum(cost for _, cost in wishes), "penalties": penalties}

    def _misreported(self) -> Iterator[str]:
        plan, true = self._plan, self._figures
        true = true | {"objective": true[self._problem.goal] + true["penalties"]}
        for name, said in {**plan.figures, "objective": plan.objective}.items():
            if (
                said is None
                or name not in true
                or not math.isclose(said, true[name], rel_tol=1e-9, abs_tol=1e-5)
            ):
                yield f"The plan gives {name} as {said}, and it is {number(true.get(name, 0), 6)}."
        listed = sum(float(row.get("short") or 0) for row in plan.tables.get("uncovered", []))
        if listed != true["uncovered"] or bool(listed) != (plan.status == "partial"):
            yield f"The roster leaves {true['uncovered']} unfilled, and does not say so rightly."
        grid = {
            (row["person"], day): shift
            for row in plan.tables.get("roster", [])
            for day, shift in row.items()
            if shift and day != "person"
        }
        name_of = self._problem.calendar.name
        if grid != {
            (person.name, name_of(slot.day)): slot.shift
            for person in self._problem.staff
            for slot in self._slots(person)
        }:
            yield "The roster's grid differs from its list of shifts."


def _longest_run(days: Iterable[int]) -> int:
    runs = groupby(enumerate(sorted(set(days))), key=lambda pair: pair[1] - pair[0])
    return max((len(list(run)) for _, run in runs), default=0)
