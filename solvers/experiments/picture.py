"""The results, trial by trial."""

from itertools import accumulate

from ontology.classes.experiments.problem import ExperimentsProblem
from ontology.picture import LineChart, Picture, Point, Series
from ontology.plan import Plan

MOST_POINTS = 300


def picture(problem: ExperimentsProblem, plan: Plan) -> list[Picture]:
    """Each result in order, and the best so far among those that keep the limits."""
    points = [Point(x=at, y=each.results[problem.outcome]) for at, each in enumerate(problem.done, 1)]
    kept = [
        point
        for point, trial in zip(points, problem.done, strict=True)
        if all(
            e.outcome in trial.results and e.low <= trial.results[e.outcome] <= e.high for e in problem.limits
        )
    ]
    records = accumulate(kept, lambda best, new: Point(x=new.x, y=max(best.y, new.y, key=problem.merit)))
    every = len(points) // MOST_POINTS + 1
    series = [Series(name="each trial", points=points[::every])]
    series += [Series(name="best so far", points=list(records)[::-every][::-1])] * bool(
        kept and not problem.uncertain
    )
    chart = LineChart(
        title=f"{problem.outcome} by trial", x_label="trial", y_label=problem.outcome, series=series
    )
    return [chart] if len(points) > 1 else []
