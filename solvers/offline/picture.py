"""The policy beside the usual actions, and what each change gains."""

from ontology.classes.offline.problem import OfflineProblem
from ontology.classes.offline.wording import where
from ontology.picture import Bar, Bars, LineChart, Picture, Point, Series
from ontology.plan import Plan
from solvers.offline.facts import changes

MOST_BARS = 12


def picture(problem: OfflineProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    policy, (scale, *more), found = plan.tables["policy"], problem.scales, list[Picture]()
    if not (more or scale.words or problem.actions.words or problem.planned[1:]):
        places = dict(zip(scale.levels, scale.lows or scale.levels, strict=True))
        series = [
            Series(
                name=name,
                points=[
                    Point(x=float(places[row[scale.column] or 0]), y=float(row[key] or 0)) for row in policy
                ],
            )
            for name, key in (("policy", "action"), ("usual", "usual_action"))
            if key in policy[0]
        ]
        found.append(
            LineChart(title="The policy", x_label=scale.header, y_label=problem.actions.header, series=series)
        )
    if not problem.saved:
        bars = [
            Bar(label=f"{where(row)}: {row['action']}", value=float(row["estimated_gain"] or 0))
            for row in changes(plan)[:MOST_BARS]
        ]
        found.append(
            Bars(title="Estimated gain each time, over acting as logged", bars=bars, unit=problem.unit)
        )
    return found
