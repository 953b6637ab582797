"""A roster's requirements: their words, the edits that loosen them, and the room in each."""

from collections.abc import Iterator
from functools import partial

from ontology import rule_forms
from ontology.classes.rostering.problem import LIMITS, Person, Request, RosterProblem
from ontology.classes.rostering.rules import SHAPES, STATEMENTS, clause
from ontology.classes.rostering.schema import worked
from ontology.classes.rostering.wording import loosened, people, quantity, works
from ontology.edits import AddRow, AddRule, Edit
from ontology.instance import Cell, Instance, Rule
from ontology.phrasing import counted, duration, listed
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.discrete.limits import Limit, Moving, cell_limit, rule_limit, said, value_limit
from solvers.hooks import Change, Slack
from solvers.rostering import report
from solvers.rostering.check import Checker
from solvers.rostering.facts import unfilled

COVER, STAFF, REST = "cover", "staff.count", "rest"
_MOST_EDITS = 30


def limit_name(person: Person, limit: str) -> str:
    return f"staff.{person.name}.{limit}" if limit in person.own else f"staff.{limit}"


def limits(instance: Instance, problem: RosterProblem) -> Iterator[Limit]:
    yield Limit(
        Requirement(name=COVER, text="every shift has the people that it needs", work=True),
        lambda _: _less_cover(instance, problem),
    )
    count = Requirement(name=STAFF, text=f"the staff is {people(len(problem.staff))}", step=1)
    yield Limit(count, partial(_more_staff, instance, problem))
    ruled = {rule.name for rule in problem.rules}
    for rule in (rule for rule in problem.rules if rule.penalty is None and rule.form not in STATEMENTS):
        yield rule_limit(rule, SHAPES, partial(clause, problem), {"at_most": 1, "skilled": -1}.get(rule.form))
    yield from _of_people(instance, problem)
    for request in {
        each.name: each for each in problem.requests if each.penalty is None and each.name not in ruled
    }.values():
        about = [problem.staff[request.person].name]
        yield Limit(
            Requirement(name=request.name, text=request.text, about=about), partial(_freed, problem, request)
        )
    if problem.rest:
        moving = Moving(lambda less: f"{duration(less)} less rest between shifts", "min", -1, 30)
        yield value_limit(
            instance, REST, f"there are {duration(problem.rest)} of rest between shifts", moving
        )


def _of_people(instance: Instance, problem: RosterProblem) -> Iterator[Limit]:
    for limit, unit in LIMITS.items():

        def moving(who: str, limit: str = limit, unit: str = unit) -> Moving:
            return Moving(
                lambda by: f"{loosened(limit, by)} for {who}", unit, -1 if limit == "min_hours" else 1
            )

        if usual := [
            each.limits[limit] for each in problem.staff if limit in each.limits and limit not in each.own
        ]:
            yield value_limit(
                instance,
                f"staff.{limit}",
                f"each person works {works(limit, max(usual))}",
                moving("each person"),
            )
        for row, person in enumerate(problem.staff):
            if limit in person.own:
                text = f"{person.name} works {works(limit, person.limits[limit])}"
                yield cell_limit(
                    instance,
                    limit_name(person, limit),
                    ("staff", row, limit),
                    text,
                    moving(person.name),
                    [person.name],
                )


def _freed(problem: RosterProblem, request: Request, amount: float | None) -> Change | None:
    """Only whole days are given back, so that nobody lands on a shift that they never work."""
    days, name = sorted({problem.slots[at].day for at in request.slots}), problem.staff[request.person].name
    if request.wanted or len(request.slots) < sum(slot.day in days for slot in problem.slots):
        return None
    text = rule_forms.written(SHAPES["free"], name, [problem.calendar.cell(day) for day in days])
    label = f"{name} being free to work on {listed([problem.calendar.name(day) for day in days], 3)}"
    return Change(label, [AddRule(rule=Rule(name=f"lifted: {request.text}", text=text))])


def _more_staff(instance: Instance, problem: RosterProblem, count: float | None) -> Change | None:
    """They have the skills that the partial roster lacks, and the highest rate and weekly hours."""
    if count is None or count > _MOST_EDITS:
        return None
    rows = instance.start_tables.get("uncovered", [])
    skills = list(dict.fromkeys(str(row["skill"]) for row in rows if row.get("skill")))
    label = counted(count, "more person") + f" with the skill {listed(skills)}" * bool(skills)
    table = instance.tables["staff"]
    cells: dict[str, Cell] = {"skills": "; ".join(skills)} if skills else {}
    for column in ("rate", "max_hours"):
        if values := [float(cell) for cell in table.columns.get(column, []) if cell is not None]:
            cells[column] = max(values)
    names = [f"new person {len(table) + at + 1}" for at in range(int(count))]
    return Change(
        label, [AddRow(table="staff", cells={"name": name, **cells}, source=said(label)) for name in names]
    )


def _less_cover(instance: Instance, problem: RosterProblem) -> Change | None:
    pairs, edits = (
        worked(problem, instance.start_tables.get("shifts", [])),
        list[Edit](),
    )
    for slot, crew in zip(problem.slots, report.roles(problem, pairs), strict=True):
        short, day = report.shortages(slot, crew), problem.calendar.cell(slot.day)
        texts = [
            rule_forms.written(SHAPES["needs_skill_on"], slot.shift, slot.needs[s] - n, s, day)
            for s, n in short.items()
            if s
        ]
        texts += [rule_forms.written(SHAPES["needs_on"], slot.shift, len(crew), day)] * (
            len(crew) < slot.needs.get("", 0)
        )
        edits += [AddRule(rule=Rule(name=f"less cover: {text}", text=text)) for text in texts]
    label = f"accepting that {listed(unfilled(problem, pairs), 3)}"
    return Change(label, edits) if pairs and 0 < len(edits) <= _MOST_EDITS else None


def slack(instance: Instance, problem: RosterProblem, plan: Plan) -> list[Slack]:
    checker, gaps = Checker(problem, plan), unfilled(problem, worked(problem, plan.tables["shifts"]))
    found = {
        COVER: Slack(
            COVER,
            -plan.figures["uncovered"],
            f"{listed(gaps, 4)}." if gaps else "Every shift is filled.",
            bool(gaps),
        )
    }
    shift = min(slot.minutes for slot in problem.slots) / 60
    for person in problem.staff:
        for limit, room in checker.standing(person).items():
            name, step = limit_name(person, limit), shift if "hours" in limit else 1
            if name not in found or room < found[name].room:
                text = (
                    f"{person.name} is to work {works(limit, person.limits[limit])}, "
                    f"and has {quantity(limit, room)} to spare."
                )
                found[name] = Slack(name, room, text, room < step, step)
    if problem.rest and (rest := checker.shortest_rest()) is not None:
        text = f"The shortest rest is {duration(rest)}, and the least allowed is {duration(problem.rest)}."
        found[REST] = Slack(REST, rest - problem.rest, text, rest < problem.rest + 60, min(problem.rest, 180))
    for rule in (rule for rule in problem.rules if rule.penalty is None and rule.form not in STATEMENTS):
        room = rule.numbers[0] - plan.figures[rule.names[0][0]] if rule.form == "at_most" else 0
        found[rule.name] = Slack(rule.name, room, f"There is a rule that {clause(problem, rule)}.", room < 1)
    return list(found.values())
