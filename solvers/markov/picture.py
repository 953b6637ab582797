"""Each state's value and action."""

from ontology.classes.markov.problem import MarkovProblem
from ontology.picture import Bar, Bars, LineChart, Picture, Point, Series
from ontology.plan import Plan
from solvers.markov.facts import by_action

MOST_BARS, MOST_POINTS = 30, 300


def picture(problem: MarkovProblem, plan: Plan) -> list[Picture]:
    rows = plan.tables["policy"][: len(problem.states)]
    title = (
        f"{'Relative' if problem.criterion == 'average' else 'Expected'} "
        f"{'cost' if problem.costs else 'reward'}"
    )
    values = [float(row["value"] or 0) for row in rows]
    if len(rows) <= MOST_BARS:
        least, named = min(0, *values), [f"{row['state']}: {row['action']}" for row in rows]
        bars = [Bar(label=label, value=value - least) for label, value in zip(named, values, strict=True)]
        title += " from each state" + ", above the lowest" * (least < 0)
        return [Bars(title=title, bars=bars, unit=problem.currency)]
    points = [Point(x=at + 1, y=values[at]) for at in range(0, len(rows), -(-len(rows) // MOST_POINTS))]
    counts = [Bar(label=action, value=len(names)) for action, names in by_action(rows).items()]
    return [
        Bars(title="States in which each action is chosen", bars=counts[:MOST_BARS]),
        LineChart(
            title=f"{title} from each state",
            x_label="state, in the order of the table",
            y_label=title.lower(),
            series=[Series(points=points)],
        ),
    ]
