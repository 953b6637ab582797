"""The switches of `layout.Model`, which spare a plain problem the work that only richer rules need."""

import math
from typing import Any

from ontology.classes.routing.problem import RoutingProblem
from solvers.routing.engine.layout import COMPANION, MOST_OFFERS, NONE, SINGLE

_TIMED_FORMS = {"duration", "longest", "cost"}
_MANY_WINDOWS = 0.2


def switches(problem: RoutingProblem, record: Any) -> dict[str, Any]:
    places, vehicles = record["places"][: record["nodes"]], record["vehicles"][: record["fleet"]]
    forms, limited = {rule.form for rule in problem.rules}, places["deadline"] < math.inf
    late, resting = places["late_cost"][places["late_cost"] > 0], bool(vehicles["rest"].any())
    paid = vehicles["per_minute"].any() or (vehicles["max_duration"] < math.inf).any()
    spans = bool(paid or len(late) or problem.goal == "longest" or forms & _TIMED_FORMS)
    timed = bool(spans or resting or limited.any())
    trips = vehicles["reloads"].any() or vehicles["underway"].any()
    varying = bool(trips or problem.pairs or places["collects"].any())
    ordered = bool(forms & {"before", "first", "last"} or vehicles["homeward"].any())
    mated, gaps = (places["mate"] != NONE).any(), places["gaps_to"].any()

    # Where an offer's estimate can be wrong.
    returns = places["collects"][places["role"] == SINGLE].any()
    mixed = places["collects"].any() and (places["fetched"].any() or record["measures"] > 1 or returns)
    companions = varying and (places["role"] == COMPANION).any()
    rough = resting or len(late) or trips or mixed or (gaps and spans) or companions
    rough = bool(rough or (mated and (spans or ordered)))
    return {
        "offers": MOST_OFFERS if rough else 1,
        "node_work": 1 + 2 * timed + 3 * spans + 2 * varying + resting * (1 + 2 * spans),
        "late_cost": late.min() if len(late) else 0,
        "timed": timed,
        "windowed": limited[: record["stops"]].mean() > _MANY_WINDOWS,
        "spans": spans,
        "varying": varying,
        "ordered": ordered,
        "kin": mated or bool(forms & {"with", "before"}),
        "rich": bool(rough or spans or varying or ordered or gaps or record["term_count"]),
        "whole": bool(record["term_count"] or vehicles["idle"].any()),
    }
