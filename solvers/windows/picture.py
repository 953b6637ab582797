"""The ranges against what is usually run, the records around the window, and the evidence."""

from ontology.classes.windows.log import usual
from ontology.classes.windows.problem import Column, WindowsProblem
from ontology.classes.windows.wording import exact
from ontology.picture import Bar, Bars, Box, Drawing, Picture, Point, span
from ontology.plan import Plan
from solvers.windows.report import window_in
from solvers.windows.scoring import Window, in_spec

WIDE, HIGH, ROW, MARK, MOST_MARKS = 100, 56, 12, 0.7, 1500


def picture(problem: WindowsProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    window = window_in(plan.tables["window"])
    ranged = [each for each in problem.settings if each.name in window and not each.worded]
    outside = {row["variable"]: float(row["pass_rate_outside"] or 0) for row in plan.tables["effects"]}
    rates = {"All": "base_rate", "In the window": "pass_rate", "In the window, lower bound": "pass_rate_low"}
    bars = [Bar(label=label, value=plan.figures[name], limit=100) for label, name in rates.items()]
    found: list[Picture] = [_ranges(ranged, window)] if ranged else []
    if ranged[1:]:
        found.append(_records(problem, window, *sorted(ranged, key=lambda each: outside[each.name])[:2]))
    return [*found, Bars(title="Held-out records in spec", bars=bars, unit="%")]


def _ends(column: Column, window: Window) -> tuple[float, float]:
    return span([*usual(column.cells), window[column.name].low, window[column.name].high])


def _ranges(columns: list[Column], window: Window) -> Drawing:
    drawing = Drawing(title="The window within the range of the records")
    for at, column in enumerate(columns):
        (low, high), limit, y = _ends(column, window), window[column.name], -at * ROW
        scale, text = WIDE / (high - low), f"{column.name}: {exact(limit.low)} to {exact(limit.high)}"
        drawing.boxes += [
            Box(x=0, y=y, width=WIDE, height=5, look="frame"),
            Box(
                x=(limit.low - low) * scale,
                y=y + 1,
                width=max((limit.high - limit.low) * scale, 1),
                height=3,
                tip=text,
            ),
        ]
        drawing.captions += [
            Point(x=WIDE / 2, y=y + 7.5, label=text),
            Point(x=-7, y=y + 2.5, label=f"{low:,.5g}"),
            Point(x=WIDE + 7, y=y + 2.5, label=f"{high:,.5g}"),
        ]
    return drawing


def _records(problem: WindowsProblem, window: Window, across: Column, up: Column) -> Drawing:
    (left, right), (bottom, top) = _ends(across, window), _ends(up, window)

    def place(x: float, y: float) -> tuple[float, float]:
        return WIDE * (x - left) / (right - left), HIGH * (y - bottom) / (top - bottom)

    records = list(zip(across.cells, up.cells, in_spec(problem, problem.measures), strict=True))
    marks = [
        Box(x=x - MARK / 2, y=y - MARK / 2, width=MARK, height=MARK, group="in spec" if good else "off spec")
        for a, b, good in sorted(records[:: len(records) // MOST_MARKS + 1], key=lambda each: not each[2])
        if isinstance(a, float) and isinstance(b, float) and left <= a <= right and bottom <= b <= top
        for x, y in [place(a, b)]
    ]
    one, two = window[across.name], window[up.name]
    (x, y), (far, high) = place(one.low, two.low), place(one.high, two.high)
    return Drawing(
        title=f"The records and the window, by {across.name} and {up.name}",
        boxes=[*marks, Box(x=x, y=y, width=far - x, height=high - y, look="frame", tip="the window")],
        captions=[
            Point(x=WIDE / 2, y=-3, label=f"across: {across.name}, {left:,.5g} to {right:,.5g}"),
            Point(x=WIDE / 2, y=HIGH + 3, label=f"up: {up.name}, {bottom:,.5g} to {top:,.5g}"),
        ],
    )
