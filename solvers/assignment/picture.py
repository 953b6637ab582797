"""Who is where and when, and how full each place is."""

from ontology.classes.assignment.problem import LIMITS, AssignmentProblem, Item
from ontology.classes.assignment.wording import Wording
from ontology.phrasing import plural
from ontology.picture import Bar, Bars, Block, Gantt, Lane, Picture
from ontology.plan import Plan
from solvers.assignment import report
from solvers.assignment.solve import rows_of


def picture(problem: AssignmentProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    placed = dict(rows_of(problem, plan.tables))
    held = report.usage(problem, placed)
    if problem.timed:
        return [_gantt(problem, held, [item for item in problem.items if item.name not in placed])]
    if all(place.limits == {"spaces": 1} for place in problem.places):
        return [_singles(problem, held)]
    return [
        _fill(problem, held, name)
        for name in LIMITS[::-1]
        if any(name in each.limits for each in problem.places)
    ]


def _gantt(problem: AssignmentProblem, held: list[list[Item]], left_out: list[Item]) -> Gantt:
    def blocks(items: list[Item], place: str) -> list[Block]:
        return [
            Block(
                start=start,
                end=end,
                label=item.name,
                group=item.group or item.base,
                look="fixed" if item.frozen else "plain" if place and item.current in ("", place) else "late",
            )
            for item in items
            for start, end in item.spans
        ]

    closures = [rule for rule in problem.rules if rule.form == "closed" and rule.penalty is None]
    times = [time for item in problem.items for span in item.spans for time in span]
    lanes = [
        Lane(
            name=place.name,
            blocks=blocks(items, place.name),
            closed=[
                (max(r.numbers[0], min(times)), min(r.numbers[1], max(times)))
                for r in closures
                if place.name in r.names[0]
            ],
        )
        for place, items in zip(problem.places, held, strict=True)
    ]
    lanes += [Lane(name="left out", blocks=blocks(left_out, ""))] * bool(left_out)
    title = f"{plural(problem.nouns.item).capitalize()} by {problem.nouns.place}"
    return Gantt(title=title, lanes=lanes, first_day=problem.calendar.first, now=problem.now)


def _fill(problem: AssignmentProblem, held: list[list[Item]], limit: str) -> Bars:
    bars = [
        Bar(label=place.name, value=report.taken(problem, at, held[at], limit), limit=place.limits.get(limit))
        for at, place in enumerate(problem.places)
    ]
    subject = "Load" if limit == "capacity" else plural(problem.nouns.item).capitalize()
    return Bars(
        title=f"{subject} by {problem.nouns.place}",
        bars=bars,
        unit=problem.units.load * (limit == "capacity"),
    )


def _singles(problem: AssignmentProblem, held: list[list[Item]]) -> Bars:
    """Where each place takes one item, what each pair adds to the goal."""
    name = next(
        (goal for goal in (problem.goal, *problem.goals) if goal in ("cost", "distance", "score")), "load"
    )
    bars = [
        Bar(label=f"{item.name}: {problem.places[at].name}", value=report.amounts(problem, item, at)[name])
        for at, items in enumerate(held)
        for item in items
    ]
    return Bars(
        title=f"{name.capitalize()} of each {problem.nouns.item}", bars=bars, unit=Wording(problem).unit(name)
    )
