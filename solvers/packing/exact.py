"""A small problem for CP-SAT, which can prove what the bounds cannot."""

import math
from typing import Any

import numpy as np
from ortools.sat.python import cp_model

from ontology.instance import Config
from solvers.discrete.sat import Search
from solvers.packing.formulation import Load, Sorts

LARGEST = 1_500
"""Sorts times bins."""


def slots(sorts: Sorts, ceiling: float) -> list[int]:
    """The type of each bin that a plan under `ceiling` could use."""
    found = []
    for kind, (stock, price) in enumerate(zip(sorts.stocks.tolist(), sorts.prices.tolist(), strict=True)):
        affordable = math.ceil(ceiling / price - 1e-9) - 1 if price and ceiling < math.inf else stock
        found += [kind] * min(stock, affordable, int(sorts.counts @ sorts.allowed[:, kind]))
    return found


def cheaper(sorts: Sorts, ceiling: float, config: Config, work: float) -> tuple[list[Load] | None, bool]:
    """The best full plan under `ceiling` that it finds, and whether there is proved to be no better."""
    model, kinds = cp_model.CpModel(), slots(sorts, ceiling)
    used = [model.new_bool_var("") for _ in kinds]
    held = [_bin(model, sorts, kind, on) for kind, on in zip(kinds, used, strict=True)]
    for sort, count in enumerate(sorts.counts.tolist()):
        model.add(cp_model.LinearExpr.sum([each[sort] for each in held if sort in each]) == count)
    for at in range(1, len(kinds)):
        if kinds[at] == kinds[at - 1]:
            model.add_implication(used[at], used[at - 1])
    cost = cp_model.LinearExpr.weighted_sum(used, [round(sorts.prices[kind] / sorts.step) for kind in kinds])
    if ceiling < math.inf:
        model.add(cost < round(ceiling / sorts.step))
    model.minimize(cost)
    outcome = Search(config, work).run(model, num_workers=1)
    if not (values := outcome.values):
        return None, outcome.proved
    loads = [{sort: count for sort, each in own.items() if (count := values.value(each))} for own in held]
    return [(kind, own) for kind, own in zip(kinds, loads, strict=True) if own], outcome.proved


def _bin(model: Any, sorts: Sorts, kind: int, used: Any) -> dict[int, Any]:
    held, camps = {}, dict[int, list[int]]()
    for sort in np.flatnonzero(sorts.allowed[:, kind]).tolist():
        held[sort] = model.new_int_var(0, int(sorts.counts[sort]), "")
        model.add(held[sort] == 0).only_enforce_if(~used)
        camps.setdefault(int(sorts.camps[sort]), []).append(sort)
    for sizes, room in zip(sorts.sizes.T.tolist(), sorts.rooms[kind].tolist(), strict=True):
        model.add(sum(sizes[sort] * count for sort, count in held.items()) <= room * used)
    present = {camp: model.new_bool_var("") for camp in camps if sorts.clashes[camp].any()}
    for camp, there in present.items():
        pieces = sum(held[sort] for sort in camps[camp])
        model.add(pieces <= (1 if sorts.clashes[camp, camp] else int(sorts.counts.sum())) * there)
        for other in (other for other in present if other < camp and sorts.clashes[camp, other]):
            model.add_bool_or(~there, ~present[other])
    return held
