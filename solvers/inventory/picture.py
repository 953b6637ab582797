"""The orders, and how they did in the periods that were held out."""

from itertools import accumulate

from ontology.classes.inventory import wording
from ontology.classes.inventory.problem import InventoryProblem
from ontology.picture import Bar, Bars, LineChart, Picture, Point, Series
from ontology.plan import Plan, Row

MOST_BARS, MOST_POINTS = 40, 120


def picture(problem: InventoryProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    rows, first, pictures = plan.tables[problem.table], problem.items[0].name, list[Picture]()
    subject = f", for {first}" * (len(problem.items) > 1)
    if tried := [row for row in plan.tables.get("backtest", []) if row["item"] == first][-MOST_POINTS:]:
        single = problem.decision == "single"
        lines = {"sales": "sales", "order": "order", "rule_order": "simple rule"} if single else {}
        series = [
            Series(name=label, points=_points(tried, name, summed=not single))
            for name, label in (lines or {"cost": "policy", "rule_cost": "simple rule"}).items()
        ]
        title = f"{'Orders and sales' if single else 'Cost so far'} in periods that it never saw{subject}"
        pictures.append(
            LineChart(title=title, x_label=problem.span, y_label="units" if single else "cost", series=series)
        )
    if len(rows) > 1:
        name = "reorder_point" if problem.decision in ("reorder", "cover") else "order"
        keys = ["item"] * (len(problem.items) > 1) + ["period"] * (len(rows) > len(problem.items))
        bars = [
            Bar(label=", ".join(str(row[e]) for e in keys), value=max(float(row[name] or 0), 0))
            for row in rows
        ]
        return [Bars(title=wording.LABELS[name].capitalize(), bars=bars[:MOST_BARS]), *pictures]
    shown = {
        "order_up_to": "order up to",
        "order_quantity": "order quantity",
        "reorder_point": "reorder point",
    }
    shown |= {
        "safety_stock": "safety stock",
        "order": "order",
        "demand": "demand",
        "left": "left over",
        "short": "short",
    }
    bars = [
        Bar(label=e, value=max(float(rows[0][name] or 0), 0))
        for name, e in shown.items()
        if rows[0].get(name) is not None
    ]
    return [*pictures, Bars(title="In units", bars=bars)]


def _points(rows: list[Row], name: str, summed: bool) -> list[Point]:
    values = [float(row[name] or 0) for row in rows]
    return [Point(x=at, y=y) for at, y in enumerate(accumulate(values) if summed else values, 1)]
