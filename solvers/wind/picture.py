"""The layout, its wake losses, and the fit to measurements."""

import math

from ontology.classes.wind.problem import WindProblem
from ontology.classes.wind.shapes import Shape
from ontology.picture import Area, Bar, Bars, Drawing, LineChart, Picture, Point, Series
from ontology.plan import Plan
from solvers.wind.facts import value
from solvers.wind.report import spots_in


def picture(problem: WindProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    areas = [Area(points=points) for parcel in problem.parcels for points in _outlines(parcel)]
    areas += [
        Area(points=points, label=zone.name * (at == 0), look="blocked")
        for zone in problem.zones
        for at, points in enumerate(_outlines(zone))
    ]
    dots = [Point(x=x, y=y, label=name) for name, (x, y) in spots_in(plan.tables).items()]
    bars = [
        Bar(label=str(row["turbine"]), value=value(row, "wake_loss_percent"))
        for row in plan.tables["turbines"]
    ]
    pictures: list[Picture] = [
        Drawing(title="Layout, with north up", areas=areas, dots=dots, unit="m"),
        Bars(title="Wake loss of each turbine", bars=bars, unit="%"),
    ]
    charts = {
        "directions": (
            "Wind and wake loss by direction",
            "%",
            {"share_percent": "share of the year", "wake_loss_percent": "wake loss"},
        ),
        "fit": (
            "The fit, on held-out directions",
            "farm efficiency",
            {"measured": "measured", "held_out": "fitted", "stock": "stock"},
        ),
    }
    for table, (title, unit, names) in charts.items():
        if len(rows := plan.tables.get(table, [])) > 1:
            series = [
                Series(
                    name=name, points=[Point(x=value(row, "direction"), y=value(row, key)) for row in rows]
                )
                for key, name in names.items()
            ]
            pictures.append(
                LineChart(title=title, x_label="wind from (degrees)", y_label=unit, series=series)
            )
    return pictures


def _outlines(shape: Shape) -> list[list[Point]]:
    """A polygon, and a rounded strip for the distance that is kept from each edge."""
    found = [[Point(x=x, y=y) for x, y in shape.points]] * shape.closed
    steps = 32 if len(shape.points) == 1 else 6
    for start, end in shape.edges if shape.radius else ():
        first = math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2
        turns = [
            (spot, first + math.pi * (half + at / steps))
            for half, spot in enumerate((start, end))
            for at in range(steps + 1)
        ]
        found.append(
            [
                Point(x=x + shape.radius * math.cos(turn), y=y + shape.radius * math.sin(turn))
                for (x, y), turn in turns
            ]
        )
    return found
