"""Each person's shifts and hours."""

from ontology.classes.rostering.problem import RosterProblem
from ontology.classes.rostering.schema import worked
from ontology.phrasing import DAY
from ontology.picture import Bar, Bars, Block, Gantt, Lane, Picture
from ontology.plan import Plan
from solvers.rostering import report


def picture(problem: RosterProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    pairs, lanes, bars = worked(problem, plan.tables["shifts"]), [], []
    for person, own in zip(problem.staff, report.by_person(problem, pairs), strict=True):
        slots = [problem.slots[at] for at in own]
        blocks = [Block(start=slot.start, end=slot.end, label=slot.shift, group=slot.shift) for slot in slots]
        lanes.append(
            Lane(
                name=person.name, blocks=blocks, closed=[(DAY * day, DAY * (day + 1)) for day in person.leave]
            )
        )
        most = person.limits.get("max_hours")
        bars.append(
            Bar(
                label=person.name,
                value=report.totals(problem, slots)["hours"],
                limit=most and most * len(problem.weeks()),
            )
        )
    if gaps := [
        Block(start=slot.start, end=slot.end, label=slot.shift, look="late")
        for slot, crew in zip(problem.slots, report.roles(problem, pairs), strict=True)
        if report.shortages(slot, crew)
    ]:
        lanes.append(Lane(name="unfilled", blocks=gaps))
    return [
        Gantt(title="Shifts by person", lanes=lanes, first_day=problem.calendar.first),
        Bars(title="Hours by person", bars=bars, unit="h"),
    ]
