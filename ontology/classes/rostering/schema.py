"""An instance, in whatever units the user spoke, as a RosterProblem."""

import math
from collections import Counter

from ontology.classes.rostering import slots
from ontology.classes.rostering.problem import LIMITS, MOST_CHOICES, VOCABULARY, Goal, Person, RosterProblem
from ontology.classes.rostering.requests import Requests
from ontology.classes.rostering.rules import days_of, rules
from ontology.classes.shared.names import Index, lists, refuse_unknown, unique_names
from ontology.classes.shared.values import column, parameter, whole
from ontology.errors import InputError
from ontology.instance import Instance, Table

_USUAL_WEEK = 40


def schema(instance: Instance) -> RosterProblem:
    refuse_unknown(instance, VOCABULARY)
    table, shifts = instance.tables.get("staff"), slots.shift_index(instance)
    if not (table and shifts.names):
        raise InputError(
            "A roster needs a staff table, and a shifts table or a cover table. Add what is missing."
        )
    calendar, days = slots.horizon(instance)
    if len(table) * days * len(shifts.names) > MOST_CHOICES:
        raise InputError(
            f"People, days and shifts multiply to over {MOST_CHOICES:,}. "
            "Plan fewer weeks, or one team at a time."
        )
    problem = RosterProblem(
        staff=_staff(instance, table),
        slots=slots.slots(instance, calendar, days, shifts),
        calendar=calendar,
        days=days,
        rest=parameter(instance, "rest", "min") or 0,
        money=table.units.get("rate", ""),
    )
    staff = Index.of(table, "person")
    problem.rules = rules(problem, instance, staff, shifts)
    _restate_cover(problem)
    problem.requests = Requests(problem, instance, staff, shifts).every()
    problem.before = _before(problem, instance)
    problem.shares = _shares(problem)
    problem.goals = _goals(problem, table)
    problem.goal = _goal(problem, instance)
    return problem


def _staff(instance: Instance, table: Table) -> list[Person]:
    if table.per.get("rate", "h") != "h":
        raise InputError(f"{table.origin}: the rate is per {table.per['rate']}. Give it per hour.")
    usual = {
        name: most
        for name, unit in LIMITS.items()
        if (most := parameter(instance, f"staff.{name}", unit)) is not None
    }
    cells = {name: column(table, name, unit) for name, unit in LIMITS.items()}
    roles, skills, rates, found = lists(table, "role"), lists(table, "skills"), column(table, "rate"), []
    for row, name in enumerate(unique_names(table)):
        own = {limit: most for limit in LIMITS if (most := cells[limit][row]) is not None}
        limits = {limit: round(most, 6) for limit, most in (usual | own).items()}
        for limit in limits.keys() - {"max_hours", "min_hours"}:
            whole(limits[limit], f"{name}, {limit}", least=0)
        if "min_hours" in usual and "min_hours" not in own and "max_hours" in own:
            limits["min_hours"] = min(limits["min_hours"], own["max_hours"])
        held = list(dict.fromkeys(roles[row] + skills[row]))
        found.append(Person(name=name, skills=held, rate=rates[row] or 0, limits=limits, own=list(own)))
    return found


def _restate_cover(problem: RosterProblem) -> None:
    """What was said about the cover replaces what the tables hold. A shift that needs nobody is not run."""
    for rule in (rule for rule in problem.rules if rule.form.startswith("needs")):
        days, skill = days_of(problem, rule), rule.names[1][0] if "skill" in rule.form else ""
        for slot in (slot for slot in problem.slots if slot.day in days and slot.shift in rule.names[0]):
            slot.needs = slot.needs | {skill: int(rule.numbers[0])} if skill or rule.numbers[0] else {}
    problem.slots = [slot for slot in problem.slots if slot.people]
    if not problem.slots:
        raise InputError("No shift needs anybody. Say how many people each needs.")


def _before(problem: RosterProblem, instance: Instance) -> list[tuple[int, int]] | None:
    """A starting plan is the one to stay near only after an event. Otherwise it merely speeds the search."""
    keeps = any(rule.form == "keep" for rule in problem.rules)
    few = instance.parameters.get("few_changes")
    if not instance.start:
        if keeps:
            raise InputError(
                "A rule keeps part of the earlier roster, and there is none yet. Make one first."
            )
        return None
    said = few and few.value and not (few.source and few.source.kind == "default")
    return worked(problem, instance.start.tables.get("shifts", [])) if said or keeps else None


def worked(problem: RosterProblem, rows: list[dict[str, int | float | str | None]]) -> list[tuple[int, int]]:
    """The person and slot of each row, where the problem still has both."""
    staff = {person.name: at for at, person in enumerate(problem.staff)}
    known = {(problem.calendar.cell(slot.day), slot.shift): at for at, slot in enumerate(problem.slots)}
    pairs = (
        (staff.get(str(row.get("person"))), known.get((str(row.get("day")), str(row.get("shift")))))
        for row in rows
    )
    return [(person, slot) for person, slot in pairs if person is not None and slot is not None]


def _shares(problem: RosterProblem) -> list[dict[str, tuple[int, int]]]:
    """Each kind of time goes by weekly hours to those who can work it, in whole shifts down and up."""
    barred: list[set[int]] = [set() for _ in problem.staff]
    for request in (each for each in problem.requests if each.penalty is None and not each.wanted):
        barred[request.person].update(request.slots)
    shares: list[dict[str, tuple[int, int]]] = [{} for _ in problem.staff]
    for kind in ("all", "night", "weekend"):
        own = {at: slot for at, slot in enumerate(problem.slots) if kind in problem.kinds(slot)}
        weights = [
            person.limits.get("max_hours", _USUAL_WEEK)
            * sum(problem.presence(person, week) for week in problem.weeks())
            * any(at not in closed and _can_fill(person, slot.needs, slot.people) for at, slot in own.items())
            for person, closed in zip(problem.staff, barred, strict=True)
        ]
        if not sum(weights):
            continue
        step = Counter(slot.minutes for slot in own.values()).most_common(1)[0][0]
        total = sum(slot.minutes * slot.people for slot in own.values())
        for share, weight in zip(shares, weights, strict=True):
            shifts = round(total * weight / sum(weights) / step, 9)
            share[kind] = (step * math.floor(shifts), step * math.ceil(shifts))
    return shares


def _can_fill(person: Person, needs: dict[str, int], people: int) -> bool:
    skilled = {skill: count for skill, count in needs.items() if skill and count}
    return sum(skilled.values()) < people or any(skill in skilled for skill in person.skills)


def _goals(problem: RosterProblem, table: Table) -> list[Goal]:
    penalties = [each.penalty for each in problem.requests] + [each.penalty for each in problem.rules]
    known: dict[Goal, bool] = {
        "preferences": any(penalty is not None for penalty in penalties),
        "fairness": True,
        "cost": "rate" in table.columns,
        "staff": True,
        "changes": problem.before is not None,
    }
    goals = [goal for goal, has_data in known.items() if has_data]
    for rule in problem.rules:
        if rule.form == "at_most" and rule.names[0][0] not in goals:
            raise InputError(f'Rule "{rule.name}" limits {rule.names[0][0]}, for which there is no data.')
        if rule.form == "at_most" and rule.penalty is not None and rule.names[0][0] == "preferences":
            raise InputError(f'Rule "{rule.name}" limits the wishes missed, so it cannot be a wish itself.')
    return goals


def _goal(problem: RosterProblem, instance: Instance) -> Goal:
    if instance.objective is None:
        return problem.goals[0]
    sense, text = instance.objective.sense, instance.objective.text
    for goal in problem.goals:
        if goal == text and sense == "minimise":
            return goal
    raise InputError(
        f'The tables hold nothing by which to {sense} "{text}". Choose from: {", ".join(problem.goals)}.'
    )
