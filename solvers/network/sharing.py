"""Who goes short, where not all the demand can be met.

Each priority is served before the next. Within one, the shares are max-min fair, by progressive filling
(Bertsekas and Gallager, 1992): the worst share is made as good as it can be, then the next worst, and so on.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from ontology.classes.network.problem import Demand
from solvers.general.engine import Outcome
from solvers.general.program import Column, Row
from solvers.network.formulation import Model
from solvers.network.parts import TINY, Clock, Part
from solvers.network.search import best


class _NoPlan(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


def rationed(model: Model, clock: Clock) -> tuple[Model, Outcome]:
    """The model with each shortfall held down, and its best plan. `model` is elastic."""
    full = model.bounded(dict.fromkeys(model.short.values(), 0))
    if (outcome := best(full, clock)).verdict != "infeasible":
        return full, outcome
    problem, needs = model.problem, [demand for demand in model.short if demand.amount]
    ranks = [
        [each for each in needs if each.priority == rank] for rank in sorted({e.priority for e in needs})
    ]
    decides = bool(model.choices) or problem.most_open is not None
    try:
        model = _decided(model, ranks, clock) if decides else model
        for demands in ranks:
            shares = _filled(model, demands, clock) if problem.goal == "fair" else {}
            model = _fullest(model, demands, shares, clock)
    except _NoPlan as failure:
        return model, failure.outcome
    outcome = best(model, clock)
    # The shares are the fairest only for the decisions that were made first.
    return model, replace(outcome, verdict="local", bound=None) if decides and outcome.values else outcome


def earliest(model: Model, outcome: Outcome, clock: Clock) -> Outcome:
    """Of the plans that cost no more, one that delivers soonest."""
    waits = {j: period - demand.first for j, (demand, period) in model.served.items()}
    if outcome.values is None or not any(waits.values()):
        return outcome
    values, switches = outcome.values, {j: round(outcome.values[j]) for j in model.opened.values()}
    costs = {j: each.cost for j, each in enumerate(model.program.columns) if each.cost and j not in switches}
    held = Row(costs, -math.inf, math.fsum(cost * values[j] for j, cost in costs.items()) * (1 + 1e-12))
    return replace(outcome, values=best(model.bounded(switches, [held]).aimed(waits), clock).values or values)


def _values(outcome: Outcome) -> list[float]:
    if outcome.values is None:
        raise _NoPlan(outcome)
    return outcome.values


def _with_worst(model: Model, demands: Sequence[Demand], others: float = 0) -> Model:
    """It minimises its last column, the worst share that is short, and `others` times each such share."""
    aimed = model.aimed({model.short[each]: others / each.amount for each in demands})
    worst = len(aimed.program.columns)
    aimed.program.columns.append(Column(0, 1, cost=max(each.amount for each in demands)))
    aimed.program.rows.extend(Row({model.short[e]: 1, worst: -e.amount}, -math.inf, 0) for e in demands)
    return aimed


def _filled(model: Model, demands: Sequence[Demand], clock: Clock) -> dict[int, float]:
    """The fair shortfall of each, by its column. Whoever has a dual is held back at the present level."""
    found: dict[int, float] = {}
    while demands:
        outcome = Part(_with_worst(model.bounded(found), demands)).run(clock)
        worst, duals = _values(outcome)[-1], outcome.duals or {}
        rows = enumerate(demands, len(model.program.rows))
        stuck = [each for row, each in rows if abs(duals.get(row, 0)) > TINY and worst > TINY] or demands
        found |= {model.short[each]: each.amount * min(worst * (1 + 1e-10), 1) for each in stuck}
        demands = [each for each in demands if model.short[each] not in found]
    return found


def _fullest(model: Model, demands: Sequence[Demand], shares: dict[int, float], clock: Clock) -> Model:
    """Delivers all that it can beyond the fair shares, which whole units round down."""
    if shares and not (model.problem.whole and any(each > TINY for each in shares.values())):
        return model.bounded(shares)
    total, slack = {model.short[each]: 1.0 for each in demands}, 0
    while True:
        rounded = model.bounded({j: math.ceil(each - 1e-6) + slack for j, each in shares.items()})
        outcome = best(rounded.aimed(total), clock)
        if outcome.verdict != "infeasible" or not shares or slack > max(each.amount for each in demands):
            break
        slack = 2 * slack + 1
    short = sum(_values(outcome)[j] for j in total)
    return rounded.bounded(
        {}, [Row(total, -math.inf, round(short) if model.problem.whole else short * (1 + 1e-10))]
    )


def _decided(model: Model, ranks: Sequence[Sequence[Demand]], clock: Clock) -> Model:
    """With the sites and sources that suit each priority in turn."""
    held, values = model, list[float]()
    for demands in ranks:
        aimed = _with_worst(held, demands, others=min(each.amount for each in demands) / len(demands))
        values = _values(Part(aimed, switching=True, choosing=True).run(clock))
        held = held.bounded({model.short[each]: values[model.short[each]] + TINY for each in demands})
    part = Part(model, choosing=True).settled(values)
    closed = [column for column, level in part.fixed.items() if not level]
    return replace(model.bounded(dict.fromkeys([*part.shut, *closed], 0)), choices=[])
