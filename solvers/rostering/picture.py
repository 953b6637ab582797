"""For the report: each person's shifts, their hours, and what the model means."""

from ontology.classes.rostering.problem import RosterProblem
from ontology.classes.rostering.schema import worked
from ontology.phrasing import DAY
from ontology.picture import Bar, Bars, Block, Gantt, Lane, Picture
from ontology.plan import Plan
from solvers.rostering import report

METHOD = (
    "A person works at most one shift a day. A shift belongs to the day on which it starts.",
    "A person fills one skill on a shift. A number with no skill is the shift's total.",
    "Weeks are runs of seven days from the first. Nothing is known of the days before it.",
    "A night is a shift that takes in 03:00. Each day of leave takes a fifth off the week's least hours.",
    "All, night and weekend hours are each shared by weekly hours among those who can work them. A share is "
    "rounded down and up to whole shifts. Time outside that counts once, and beyond 8 h twice.",
    "Filling every shift comes first, then few changes, then no shift beyond the cover, and then the goal.",
)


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
