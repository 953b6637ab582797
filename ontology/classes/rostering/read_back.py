"""A roster's problem in plain words."""

from collections.abc import Iterator

from ontology.classes.rostering.problem import LIMITS, RosterProblem
from ontology.classes.rostering.rules import clause
from ontology.classes.rostering.wording import LABELS, people, quantity, works
from ontology.classes.shared.rules import sentence
from ontology.phrasing import DAY, clock, counted, duration, listed


def read_back(problem: RosterProblem) -> list[str]:
    ends = " to ".join(dict.fromkeys(problem.calendar.name(day) for day in (0, problem.days - 1)))
    aims = [LABELS[name] for name in problem.stages() if name not in ("uncovered", "asked", "extra")]
    return [
        f"{people(len(problem.staff))} over {counted(problem.days, 'day')}, {ends}",
        *_shifts(problem),
        *_limits(problem),
        *_requests(problem),
        *(sentence(rule, clause(problem, rule)) for rule in problem.rules),
        f"Goal: fill every shift; then minimise {'; then '.join(aims)}",
    ]


def _shifts(problem: RosterProblem) -> Iterator[str]:
    for name in dict.fromkeys(slot.shift for slot in problem.slots):
        own = [slot for slot in problem.slots if slot.shift == name]
        times = listed(
            list(dict.fromkeys(f"{clock(slot.start % DAY)} to {clock(slot.end % DAY)}" for slot in own)),
            3,
            "or",
        )
        least, most = min(slot.people for slot in own), max(slot.people for slot in own)
        skills = list(
            dict.fromkeys(skill for slot in own for skill, count in slot.needs.items() if skill and count)
        )
        yield (
            f"{name}, {times}: {f'{least} to ' * (least < most)}{people(most)} on {counted(len(own), 'day')}"
            + f", with cover by skill ({listed(skills)})" * bool(skills)
        )


def _limits(problem: RosterProblem) -> Iterator[str]:
    yield "One shift a day" + f", with {duration(problem.rest)} of rest between shifts" * bool(problem.rest)
    for limit in LIMITS:
        holders = [person for person in problem.staff if limit in person.limits]
        if values := sorted({person.limits[limit] for person in holders}):
            who = (
                "Each person"
                if len(holders) == len(problem.staff)
                else f"Each of {listed([each.name for each in holders], 3)}"
            )
            yield (
                f"{who} works {works(limit, values[-1])}"
                + f" (down to {quantity(limit, values[0])} for some)" * (len(values) > 1)
            )


def _requests(problem: RosterProblem) -> Iterator[str]:
    ruled = {rule.name for rule in problem.rules}
    for lead, hard in (("From the tables", True), ("Wishes from the tables", False)):
        own = (
            each.text
            for each in problem.requests
            if each.name not in ruled and (each.penalty is None) == hard
        )
        if texts := list(dict.fromkeys(own)):
            yield f"{lead}: {'; '.join(texts[:4])}" + f"; and {len(texts) - 4:,} more" * (len(texts) > 4)
