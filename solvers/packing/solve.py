"""Decides a packing problem, and claims no more than was proved."""

import math
from collections import Counter
from typing import TYPE_CHECKING

from ontology.classes.packing.problem import PackingProblem
from ontology.instance import Config
from ontology.plan import Plan
from solvers import progress
from solvers.packing.report import Bin, plan_of

if TYPE_CHECKING:
    from solvers.packing.engine import Engine


def solve(problem: PackingProblem, config: Config) -> Plan:
    from solvers.packing.engine import Engine  # loads numba
    from solvers.packing.formulation import formulate

    engine = Engine(
        formulate(problem), config, show=lambda left, cost: progress.improved(cost, rank=(left, cost))
    ).run()
    plan = plan_of(problem, bins_of(problem, engine))
    if engine.sorts.exact and plan.status == "solved" and engine.bound < math.inf:
        plan.optimal = engine.done
        plan.bound = plan.objective if plan.optimal else engine.bound
    if not plan.optimal:
        plan.notes += engine.budget.notes
    return plan


def bins_of(problem: PackingProblem, engine: "Engine") -> list[Bin]:
    """Each is of the cheapest and smallest type that is to spare and takes its load."""
    sorts, bins = engine.sorts, []
    pieces, spare = [iter(each) for each in sorts.pieces], sorts.stocks.tolist()
    order = sorted(
        range(len(spare)), key=lambda at: (sorts.prices[at], problem.bins[at].cost or 0, *sorts.rooms[at])
    )
    for kind, _ in engine.loads:
        spare[kind] -= 1
    for kind, held in sorted(engine.loads, key=lambda load: (load[0], sorted(load[1].items()))):
        load = sum(count * sorts.sizes[sort] for sort, count in held.items())
        spare[kind] += 1
        kind = next(
            at
            for at in order
            if spare[at] and (load <= sorts.rooms[at]).all() and sorts.allowed[list(held), at].all()
        )
        spare[kind] -= 1
        contents: Counter[str] = Counter()
        for piece in (next(pieces[sort]) for sort, count in sorted(held.items()) for _ in range(count)):
            contents.update(piece)
        bins.append(Bin(problem.bins[kind], contents))
    return bins
