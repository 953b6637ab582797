"""A Gantt chart, and how busy each resource is."""

from collections import defaultdict

from ontology.classes.scheduling.frozen import slots
from ontology.classes.scheduling.problem import SchedulingProblem
from ontology.classes.scheduling.times import without
from ontology.classes.scheduling.wording import Wording
from ontology.picture import Bar, Bars, Block, Gantt, Lane, Picture
from ontology.plan import Plan
from solvers.scheduling.loads import loads
from solvers.scheduling.report import end_of
from solvers.scheduling.timetable import Timetable


def picture(problem: SchedulingProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    say, placed, timetable = Wording(problem), slots(problem, plan.tables), Timetable(problem)
    late = {at for due in problem.dues for at in due.tasks if placed[at].end > due.time}
    jobs, end = {task.job for task in problem.tasks}, end_of(list(placed), placed)
    blocks: dict[str, list[Block]] = defaultdict(list, {name: [] for name in problem.resources})
    for at, slot in placed.items():
        task = problem.tasks[at]
        block = Block(start=0, end=0, label=task.name, group=task.job if len(jobs) > 1 else task.name)
        block.look = "fixed" if at in problem.frozen else "late" if at in late else "plain"
        for start, finish in without([(slot.start, slot.end)], slot.pauses):
            for name in timetable.held(at, slot.machine) or ("other work",):
                blocks[name].append(block.model_copy(update={"start": start, "end": finish}))

    def lane(name: str) -> Lane:
        windows = timetable.windows((name,) * (name in problem.resources))
        closed = [] if windows is None else without([(0, end)], windows)
        return Lane(name=say.resource(name), blocks=blocks[name], closed=[*closed])

    gantt = Gantt(
        title="Who does what when",
        lanes=[lane(name) for name in blocks if blocks[name]],
        clock=not problem.words.plain,
        first_day=problem.words.calendar.first,
        now=problem.now if problem.frozen else None,
    )
    bars = [
        Bar(label=say.resource(each.name), value=round(each.share), limit=100)
        for each in loads(problem, placed)
    ]
    return [gantt, *[Bars(title="Share of open time in use", bars=bars, unit="%")] * bool(bars)]
