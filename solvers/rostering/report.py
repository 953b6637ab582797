"""From who works which slot to a plan with its figures."""

from collections.abc import Mapping, Sequence

from ontology.classes.rostering.problem import FAR, RosterProblem, Slot
from ontology.classes.rostering.rules import TIES, days_of
from ontology.classes.shared.rules import Condition
from ontology.phrasing import DAY, clock
from ontology.plan import Plan, Row

Worked = list[tuple[int, int]]
"""The person and the slot of each shift that is worked."""


def by_person(problem: RosterProblem, worked: Worked) -> list[list[int]]:
    found: list[list[int]] = [[] for _ in problem.staff]
    for person, at in sorted(worked):
        found[person].append(at)
    return found


def roles(problem: RosterProblem, worked: Worked) -> list[dict[int, str]]:
    """For each slot, the skill that each of its people fills, so that the most are filled."""
    crews: list[dict[int, str]] = [{} for _ in problem.slots]
    for person, at in sorted(worked):
        crews[at][person] = ""
        _seat(problem, problem.slots[at], crews[at], person, set())
    return crews


def _seat(problem: RosterProblem, slot: Slot, crew: dict[int, str], person: int, tried: set[str]) -> bool:
    """An augmenting path: the person takes a skill, whose holder may move on to another."""
    for skill in (each for each in problem.staff[person].skills if each in slot.needs and each not in tried):
        tried.add(skill)
        holders = [other for other, role in crew.items() if role == skill]
        if len(holders) < slot.needs[skill] or any(
            _seat(problem, slot, crew, other, tried) for other in holders
        ):
            crew[person] = skill
            return True
    return False


def shortages(slot: Slot, crew: Mapping[int, str]) -> dict[str, int]:
    filled = list(crew.values())
    short = {skill: count - filled.count(skill) for skill, count in slot.needs.items() if skill}
    short[""] = slot.people - len(crew) - sum(short.values())
    return {skill: count for skill, count in short.items() if count > 0}


def figures(problem: RosterProblem, worked: Worked) -> dict[str, float]:
    """One for each goal that there is data for, with `uncovered`, `extra` and `penalties`."""
    own, slots = by_person(problem, worked), problem.slots
    short = sum(
        sum(shortages(slot, crew).values()) for slot, crew in zip(slots, roles(problem, worked), strict=True)
    )
    was, now = (
        {(person, slots[at].day): at for person, at in each} for each in (problem.before or (), worked)
    )
    found: dict[str, float] = {
        "fairness": sum(
            _unfair(problem, shares, each) for shares, each in zip(problem.shares, own, strict=True)
        )
        / 60,
        "cost": sum(problem.staff[person].rate * slots[at].minutes / 60 for person, at in worked),
        "staff": sum(map(bool, own)),
        "changes": sum(was.get(day) != now.get(day) for day in was.keys() | now.keys()),
    }
    missed, ruled = misses(problem, worked, found), {rule.name for rule in problem.rules}
    found["preferences"] = sum(missed.values())
    extra = len(worked) + short - sum(slot.people for slot in slots)
    found["asked"] = sum(penalty for name, penalty in missed.items() if name in ruled)
    found |= {"uncovered": short, "extra": extra}
    penalties = found["asked"] * (problem.goal != "preferences")
    kept = {name: round(found[name], 6) for name in [*problem.goals, *problem.stages()]}
    return kept | ({"penalties": round(penalties, 6)} if penalties else {})


def rank(problem: RosterProblem, found: Mapping[str, float]) -> tuple[float, ...]:
    return tuple(
        found[name] + found.get("penalties", 0) * (name == problem.goal) for name in problem.stages()
    )


def _unfair(problem: RosterProblem, shares: Mapping[str, tuple[int, int]], own: Sequence[int]) -> int:
    total = 0
    for kind, (least, most) in shares.items():
        minutes = sum(problem.slots[at].minutes for at in own if kind in problem.kinds(problem.slots[at]))
        outside = max(minutes - most, least - minutes, 0)
        total += outside + max(outside - FAR, 0)
    return total


def misses(problem: RosterProblem, worked: Worked, found: Mapping[str, float]) -> dict[str, float]:
    """By name, the penalty of each wish that is missed."""
    own, missed = [set(each) for each in by_person(problem, worked)], dict[str, float]()
    for request in problem.requests:
        met = len(own[request.person].intersection(request.slots))
        if request.penalty and (count := int(not met) if request.wanted else met):
            missed[request.name] = missed.get(request.name, 0) + count * request.penalty
    for rule in problem.rules:
        if rule.form in TIES and rule.penalty and not _holds(problem, rule, own, found):
            missed[rule.name] = rule.penalty
    return missed


def _holds(
    problem: RosterProblem, rule: Condition, own: Sequence[set[int]], found: Mapping[str, float]
) -> bool:
    slots, first, last = problem.slots, rule.names[0][0], rule.names[-1][0]
    rows = {person.name: each for person, each in zip(problem.staff, own, strict=True)}
    match rule.form:
        case "with":
            return rows[first] <= rows[last]
        case "not_with":
            return rows[first].isdisjoint(rows[last])
        case "not_after":
            days = [{(slots[at].day, slots[at].shift) for at in each} for each in own]
            return not any(shift == last and (day + 1, first) in each for each in days for day, shift in each)
        case "skilled":
            able = [rows[person.name] for person in problem.staff if first in person.skills]
            return all(sum(at in each for each in able) >= rule.numbers[0] for at in range(len(slots)))
        case "keep":
            moved = {(person, at) for person, each in enumerate(own) for at in each} ^ set(
                problem.before or ()
            )
            return all(slots[at].day > days_of(problem, rule)[-1] for _, at in moved)
    return found[first] <= rule.numbers[0] + 1e-6


def report(problem: RosterProblem, worked: Worked, strays: Sequence[Row] = ()) -> Plan:
    """`strays` are rows for shifts that are not run. The checker then says so."""
    worked, cell = sorted(set(worked), key=lambda pair: pair[::-1]), problem.calendar.cell
    crews, found = roles(problem, worked), figures(problem, worked)
    uncovered: list[Row] = [
        {"day": cell(slot.day), "shift": slot.shift, "skill": skill or None, "short": count}
        for slot, crew in zip(problem.slots, crews, strict=True)
        for skill, count in shortages(slot, crew).items()
    ]
    own = [[problem.slots[at] for at in each] for each in by_person(problem, worked)]
    days: Row = dict.fromkeys(map(problem.calendar.name, range(problem.days)))
    tables: dict[str, list[Row]] = {
        "roster": [
            {"person": person.name, **days, **{problem.calendar.name(slot.day): slot.shift for slot in slots}}
            for person, slots in zip(problem.staff, own, strict=True)
        ],
        "shifts": [*(_row(problem, person, at, crews[at][person]) for person, at in worked), *strays],
        "staff": [
            {"person": person.name, **totals(problem, slots)}
            for person, slots in zip(problem.staff, own, strict=True)
        ],
    }
    return Plan(
        status="partial" if uncovered else "solved",
        tables=tables | ({"uncovered": uncovered} if uncovered else {}),
        figures=found,
        objective=round(found[problem.goal] + found.get("penalties", 0), 6),
    )


def totals(problem: RosterProblem, slots: Sequence[Slot]) -> dict[str, float]:
    return {
        "shifts": len(slots),
        "hours": round(sum(slot.minutes for slot in slots) / 60, 2),
        "nights": sum(slot.night for slot in slots),
        "weekend_shifts": sum(problem.weekend(slot) is not None for slot in slots),
    }


def _row(problem: RosterProblem, person: int, at: int, role: str) -> Row:
    slot = problem.slots[at]
    row: Row = {
        "day": problem.calendar.cell(slot.day),
        "shift": slot.shift,
        "person": problem.staff[person].name,
    }
    row |= {
        "start": clock(slot.start % DAY),
        "end": clock(slot.end % DAY),
        "hours": round(slot.minutes / 60, 2),
    }
    return row | ({"role": role} if role else {})
