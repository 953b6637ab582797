"""What may be said about orders and policies."""

from collections.abc import Iterator

from ontology.classes.inventory import wording
from ontology.classes.inventory.problem import InventoryProblem, Item
from ontology.phrasing import counted, listed, number
from ontology.plan import Fact, Plan, Row
from solvers.inventory.solve import unseen

MOST_SAID, MOST_DETAILS = 8, 500
METHOD = (
    "A single order stocks up to the quantile under / (under + over), of what a unit short and a unit left "
    "lose.",
    "Under a policy, each period has a review, then arrivals, then the demand, and then costs on what is "
    "left or short.",
    "The reorder point counts the stock on hand and on order, less backorders. An order is placed at it or "
    "below.",
    "The demands of different periods are independent. A service level is the chance that stock lasts for "
    "a cycle.",
    "From a history, the root of the sales is regressed on what was known before each period.",
    "A period that sold out counts as a demand of at least its sales.",
)


def facts(problem: InventoryProblem, plan: Plan) -> list[Fact]:
    if plan.abstains:
        subject = listed([item.name for item in unseen(problem)]) if problem.items[1:] else "It"
        text = (
            f"{subject} sold out in nearly every period, so the sales do not show how high the demand "
            f"goes. Stock more for a few "
            "weeks, until some is often left over, and ask again."
        )
        return [Fact(role="decision", text=text)]
    if not plan.exists:
        return [
            Fact(role="decision", text="There is no such order. Raise the limit, or lower the service level.")
        ]
    rows = [row for row in plan.tables[problem.table] if problem.decision != "lots" or row["order"]]
    texts = [f"The plan has {counted(len(rows) - MOST_SAID, 'more row')}."] * (len(rows) > MOST_SAID)
    texts += _totals(problem, plan)
    totals = [Fact(role="decision", text=text) for text in texts]
    return orders(problem, rows) + totals + _reasons(problem, rows)


def orders(problem: InventoryProblem, rows: list[Row]) -> list[Fact]:
    items = {item.name: item for item in problem.items}
    return [
        Fact(
            role="decision" if at < MOST_SAID else "detail",
            text=f"{row['item']}: " * (len(items) > 1) + _decided(problem, items[str(row["item"])], row),
            names=[str(row[name]) for name in ("item", "period") if name in row],
        )
        for at, row in enumerate(rows[:MOST_DETAILS])
    ]


def _said(row: Row, name: str, digits: int = 2) -> str:
    return number(round(float(row.get(name) or 0), 6), digits)


def _decided(problem: InventoryProblem, item: Item, row: Row) -> str:
    order = _said(row, "order")
    if problem.decision == "lots":
        placed = (
            f", placing it {'in ' * (row['placed'] != 'before the start')}{row['placed']}"
            if item.lead
            else ""
        )
        return f"Order {order} for {row['period']}{placed}."
    if problem.decision == "single":
        text = f"Order {order}" + (f" for {row['period']}" if "period" in row else "")
        text += f" ({_said(row, 'whole_order')} in whole units)" * (
            "whole_order" in row and _said(row, "whole_order") != order
        )
        text += f", to have {_said(row, 'stock')}" * (row["stock"] != row["order"])
        return f"{text}. That meets all the demand with a chance of {_said(row, 'service', 1)}%."
    point = f"When stock on hand and on order is {_said(row, 'reorder_point')} or less"
    if item.lost and float(row["reorder_point"] or 0) < 0:
        text = "Keep no stock of it."
    elif problem.decision == "cover" and item.review:
        text = (
            f"Every {wording.time(problem, item, item.review).removeprefix('1 ')}, order up to "
            f"{_said(row, 'order_up_to')}."
        )
    elif "order_up_to" in row:
        text = f"{point}, order up to {_said(row, 'order_up_to')}."
    else:
        text = f"{point}, " + (
            f"order {_said(row, 'order_quantity')}." if "order_quantity" in row else "reorder."
        )
    if row.get("safety_stock") and problem.aim != "safety_stock":
        text += f" The safety stock is {_said(row, 'safety_stock')}."
    return text + ("" if row["order"] is None else f" Today, order {order if row['order'] else 'nothing'}.")


def _totals(problem: InventoryProblem, plan: Plan) -> list[str]:
    figures, value, rows = plan.figures, plan.objective or 0, plan.tables[problem.table]
    amount = wording.money(problem, value) if problem.aim in ("cost", "profit") else number(value)
    proof = ", which is proved to be the best" * (plan.optimal and not problem.items[0].pins)
    texts = [f"T{wording.objective(problem)[1:]} is {amount}{proof * (problem.aim in ('cost', 'profit'))}."]
    if "lot_for_lot_cost" in figures:
        texts.append(
            f"Ordering each period's need alone would cost "
            f"{wording.money(problem, figures['lot_for_lot_cost'])}."
        )
    if "cost_at_mean" in rows[0]:
        extra = sum(float(row.get("cost_at_mean") or 0) - float(row.get("cost") or 0) for row in rows)
        texts += [f"Stocking just the mean demand would lose {wording.money(problem, extra)} more."] * (
            extra > 1e-6
        )
    if problem.decision == "reorder":
        texts.append(
            f"On average {number(figures['stock'])} are in stock, there are {number(figures['orders'])} "
            f"orders a "
            f"{problem.span}, and {number(figures['service'], 1)}% of periods end with no shortage."
        )
    if "sold_out" in figures:
        periods = sum(len(item.history.sales) for item in problem.items if item.history)
        texts.append(
            f"Sales were cut off by a stock-out in {figures['sold_out']:,.0f} of {periods:,} periods. "
            "Each counts as a demand of at least what was sold."
        )
    if problem.table == "policy" and all(item.on_hand is None for item in problem.items):
        texts.append("Say how many are in stock, to get today's order.")
    return texts


def _reasons(problem: InventoryProblem, rows: list[Row]) -> list[Fact]:
    """Of several orders, they wait until an item is asked about."""
    if problem.decision != "single":
        return []
    items, first = {item.name: item for item in problem.items}, {row["item"]: row for row in reversed(rows)}
    return [
        Fact(role="detail" if rows[1:] else "limit", text=text, names=[name])
        for name, item in items.items()
        for text in _balance(problem, item, first[name])
    ]


def _balance(problem: InventoryProblem, item: Item, row: Row) -> Iterator[str]:
    if (over := item.over) and (under := item.under or 0) > 0:
        yield (
            f"A unit short loses {wording.money(problem, under)} and a unit left over "
            f"{wording.money(problem, over)}, "
            f"so it pays to cover the demand {number(100 * under / (under + over), 1)}% of the time."
        )
    subject = f" for {item.name}" * (len(problem.items) > 1)
    basis = f", from {row['based_on']}" if "based_on" in row else ""
    yield (
        f"The expected demand{subject} is {_said(row, 'demand')}{basis}. "
        f"On average {_said(row, 'left')} are left over and {_said(row, 'short')} short."
    )
