"""What may be said about a roster."""

from collections.abc import Iterator

from ontology.classes.rostering.problem import WEEK, RosterProblem
from ontology.classes.rostering.rules import clause
from ontology.classes.rostering.schema import worked
from ontology.classes.rostering.wording import LABELS, figure, people, slot_name, works
from ontology.phrasing import counted, listed, number
from ontology.plan import Fact, Plan
from ontology.tables.days import WEEKDAYS
from solvers.rostering import report
from solvers.rostering.check import Checker
from solvers.rostering.report import Worked

_MOST_SAID = 5
METHOD = (
    "A person works at most one shift a day. A shift belongs to the day on which it starts.",
    "A person fills one skill on a shift. A number with no skill is the shift's total.",
    "Weeks are runs of seven days from the first. Nothing is known of the days before it.",
    "A night is a shift that takes in 03:00. Each day of leave takes a fifth off the week's least hours.",
    "All, night and weekend hours are each shared by weekly hours among those who can work them. A share is "
    "rounded down and up to whole shifts. Time outside that counts once, and beyond 8 h twice.",
    "Filling every shift comes first, then few changes, then no shift beyond the cover, and then the goal.",
)


def facts(problem: RosterProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        text = (
            "No roster keeps the rules."
            if plan.status == "infeasible"
            else "No roster was found that keeps the rules."
        )
        return [Fact(role="decision", text=text)]
    pairs = worked(problem, plan.tables["shifts"])
    return [
        *(Fact(role="decision", text=text) for text in _decisions(problem, plan, pairs)),
        *_limits(problem, plan),
        *_details(problem, pairs),
    ]


def unfilled(problem: RosterProblem, pairs: Worked) -> list[str]:
    return [
        f"{slot_name(problem, slot)} lacks {people(count)}" + f" with the skill {skill}" * bool(skill)
        for slot, crew in zip(problem.slots, report.roles(problem, pairs), strict=True)
        for skill, count in report.shortages(slot, crew).items()
    ]


def changes(problem: RosterProblem, before: Worked, after: Worked) -> str:
    was, now = (
        {(problem.slots[at].day, person): problem.slots[at].shift for person, at in each}
        for each in (before, after)
    )
    moves = [
        f"{problem.staff[person].name} on {problem.calendar.name(day)} from "
        f"{was.get((day, person), 'off')} to {now.get((day, person), 'off')}"
        for day, person in sorted(was.keys() | now.keys())
        if was.get((day, person)) != now.get((day, person))
    ]
    return (
        f"There {'is' if len(moves) == 1 else 'are'} "
        f"{counted(len(moves), 'change')}: {listed(moves, _MOST_SAID)}."
        if moves
        else "No shift changes."
    )


def _decisions(problem: RosterProblem, plan: Plan, pairs: Worked) -> Iterator[str]:
    needed, goal, short = sum(slot.people for slot in problem.slots), problem.goal, plan.figures["uncovered"]
    filled = f"{needed - short:,.0f} of" if short else "all"
    result = f"{LABELS[goal]} is {figure(problem, goal, plan.figures[goal])}"
    yield (
        f"The roster fills {filled} {counted(needed, 'place')} on "
        f"shifts with {people(plan.figures['staff'])}, and {result}."
    )
    if plan.status == "solved":
        yield (
            "It is proved that no roster does better on that."
            if plan.optimal
            else "It is the best found, and is not proved best."
        )
    if short:
        yield f"{listed(unfilled(problem, pairs), _MOST_SAID)}."
    if extra := plan.figures["extra"]:
        yield f"It has {counted(extra, 'shift')} more than the cover asks for."
    if problem.before is not None:
        yield changes(problem, problem.before, pairs)
    texts = {each.name: each.text for each in problem.requests} | {
        rule.name: clause(problem, rule) for rule in problem.rules
    }
    if missed := [texts[name] for name in report.misses(problem, pairs, plan.figures)]:
        yield f"These wishes are not met in full: {listed(missed, _MOST_SAID)}."


def _limits(problem: RosterProblem, plan: Plan) -> Iterator[Fact]:
    ranges = []
    for column in ("hours", "nights", "weekend_shifts"):
        values = [float(row[column] or 0) for row in plan.tables["staff"]]
        if max(values):
            span = " to ".join(dict.fromkeys(map(number, (min(values), max(values)))))
            ranges.append(f"{span} {column.replace('_', ' ')}")
    if ranges:
        yield Fact(role="limit", text=f"Each person has {listed(ranges)}.")
    for goal in (each for each in ("cost", "fairness") if each in problem.goals and each != problem.goal):
        yield Fact(
            role="limit", text=f"{LABELS[goal].capitalize()} is {figure(problem, goal, plan.figures[goal])}."
        )
    checker, reached = Checker(problem, plan), dict[str, list[str]]()
    for person in problem.staff:
        for limit, room in checker.standing(person).items():
            if room <= 0 < person.limits[limit]:
                reached.setdefault(works(limit, person.limits[limit]), []).append(person.name)
    for text, names in reached.items():
        yield Fact(
            role="limit", text=f"The limit of {text} is reached by {listed(names, _MOST_SAID)}.", names=names
        )


def _details(problem: RosterProblem, pairs: Worked) -> Iterator[Fact]:
    for person, own in zip(problem.staff, report.by_person(problem, pairs), strict=True):
        slots = [problem.slots[at] for at in own]
        shifts = listed([slot_name(problem, slot) for slot in slots], 31)
        text = (
            f"works {number(report.totals(problem, slots)['hours'])} h: {shifts}" if own else "has no shift"
        )
        yield Fact(role="detail", text=f"{person.name} {text}.", names=[person.name])
    for slot, crew in zip(problem.slots, report.roles(problem, pairs), strict=True):
        names = [problem.staff[person].name + f" ({role})" * bool(role) for person, role in crew.items()]
        text = f"{slot_name(problem, slot)} has {listed(names, 30) or 'nobody'}."
        yield Fact(role="detail", text=text, names=[slot.shift, *day_names(problem, slot.day)])


def day_names(problem: RosterProblem, day: int) -> list[str]:
    """As people call it: "5 Jan" and, where there is only one, "Tuesday"."""
    calendar, name = problem.calendar, problem.calendar.name(day)
    if not calendar.first:
        return [name]
    return [name.partition(" ")[2], *[WEEKDAYS[calendar.weekday_of(day) or 0]] * (problem.days <= WEEK)]
