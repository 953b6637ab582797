"""Large neighbourhood search (Shaw, 1998): a part of the plan is solved again while the rest stands."""

import random
from collections.abc import Callable
from typing import Any

from solvers.discrete.sat import Outcome, Search

_WORK_PER_VARIABLE = 1e-5
_QUICK: dict[str, Any] = {"cp_model_probing_level": 0, "symmetry_level": 0, "max_presolve_iterations": 1}
Attempt = Callable[[random.Random, float], tuple[bool, bool]]
"""Solves a part of about so many variables. Says whether the plan got better, and the part was proved."""


def run_part(search: Search, model: Any, most_work: float) -> Outcome:
    """Building the model counts as work too."""
    outcome = search.run(model, most_work=most_work, num_workers=1, linearization_level=2, **_QUICK)
    search.work_left -= _WORK_PER_VARIABLE * (len(model.proto.variables) + len(model.proto.constraints))
    return outcome


def improve(search: Search, attempt: Attempt, size: float, patience: int, reserve: float = 0) -> None:
    """Until `patience` attempts in a row gain nothing, or only `reserve` of the allowance is left.

    Parts grow while they are proved to hold nothing better, and shrink when they are too hard.
    """
    draw, timed, idle = random.Random(search.config.seed), bool(search.config.time_limit), 0
    work, seconds, least, most = (
        search.work_left * reserve,
        search.seconds_left * reserve,
        size / 5,
        size * 12,
    )
    while search.can_go_on() and (search.seconds_left > seconds if timed else search.work_left > work):
        better, proved = attempt(draw, size)
        size = min(size * (1 if better else 1.05), most) if proved else max(size * 0.85, least)
        if (idle := 0 if better else idle + 1) >= patience * (1 + 4 * timed):
            return
