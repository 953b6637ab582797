"""The temperatures and the settings, or the state and the inputs, over the horizon."""

from ontology.classes.control.problem import ControlProblem, Equations, Furnace
from ontology.picture import LineChart, Picture, Point, Series
from ontology.plan import Plan
from solvers.control.facts import series


def picture(problem: ControlProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    timed = isinstance(problem, Furnace) and problem.history.timed
    size = problem.history.step / 60 if isinstance(problem, Furnace) and timed else 1

    def line(name: str, values: list[float], first: int = 0) -> Series:
        return Series(
            name=name, points=[Point(x=size * at, y=value) for at, value in enumerate(values, first)]
        )

    if isinstance(problem, Equations):
        states = [line(name, [value, *series(plan, f"next {name}")]) for name, value in problem.start.items()]
        inputs = [line(name, [*series(plan, name), series(plan, name)[-1]]) for name in problem.inputs]
        return [
            LineChart(
                title="The state and the inputs",
                x_label="steps from now",
                y_label="value",
                series=states + inputs,
            )
        ]
    past = problem.recent[-1 - problem.horizon // 3 :]
    before = {name: [row[at] for row in past] for at, name in enumerate(problem.named)}
    zones = [
        line(zone.name, before[zone.name] + series(plan, zone.name), 1 - len(past)) for zone in problem.zones
    ]
    aims = {tuple(zone.targets): zone.name for zone in problem.zones if zone.targets}
    zones += [line("target" + f" of {name}" * (len(aims) > 1), list(each), 1) for each, name in aims.items()]
    dials = [
        line(each.name, before[each.name][:-1] + series(plan, each.name), 1 - len(past))
        for each in problem.dials
    ]
    across = f"{'minutes' if timed else 'steps'} from now"
    return [
        LineChart(
            title="Temperatures, logged and predicted",
            x_label=across,
            y_label=problem.zones[0].unit or "temperature",
            series=zones,
        ),
        LineChart(
            title="Settings, logged and planned",
            x_label=across,
            y_label=problem.dials[0].unit or "setting",
            series=dials,
        ),
    ]
