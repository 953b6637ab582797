"""The greens through the cycle, how full each queue is, and the trials."""

from itertools import accumulate

from ontology.classes.signals.problem import SignalProblem
from ontology.classes.signals.wording import seconds
from ontology.picture import Bar, Bars, Block, Gantt, Lane, LineChart, Picture, Point, Series
from ontology.plan import Plan
from solvers.signals.facts import lane_name, value

_MOST_DRAWN = 24


def picture(problem: SignalProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    lanes: dict[str, Lane] = {}
    for row in plan.tables["greens"]:
        name, start = str(row["junction" if len(problem.junctions) > 1 else "phase"]), value(row, "start_s")
        block = Block(
            start=start,
            end=start + value(row, "green_s"),
            label=seconds(value(row, "green_s")),
            group=str(row["phase"]),
        )
        lanes.setdefault(name, Lane(name=name)).blocks.append(block)
    fullest = sorted(plan.tables["lanes"], key=lambda row: -value(row, "saturation_percent"))[:_MOST_DRAWN]
    bars = [
        Bar(label=lane_name(problem, row), value=value(row, "saturation_percent"), limit=100)
        for row in fullest
    ]
    found: list[Picture] = [
        Gantt(title="Greens, by the second of the cycle", lanes=list(lanes.values()), clock=False),
        Bars(title="Degree of saturation", bars=bars, unit="%"),
    ]
    if rows := plan.tables.get("trials"):
        series = []
        for junction in problem.junctions[:8]:
            best = accumulate((value(row, "delay") for row in rows if row["junction"] == junction.name), min)
            series.append(
                Series(name=junction.name, points=[Point(x=at, y=each) for at, each in enumerate(best, 1)])
            )
        found.append(
            LineChart(title="The least delay so far", x_label="trial", y_label="delay (s)", series=series)
        )
    return found
