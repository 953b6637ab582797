"""A query answered in this process, which is the solving child or a worker."""

from collections.abc import Callable
from typing import Any

from ontology.instance import Instance
from ontology.plan import Plan
from ontology.queries import Finding, Query
from solvers.explain import alternatives, diagnosis, limits, own_plans, scenarios, softening, tradeoffs
from solvers.explain.case import Case

_ANSWERS: dict[str, Callable[[Any, Case, Plan], Finding]] = {
    "what_if": scenarios.what_if,
    "compare": scenarios.compare,
    "sweep": scenarios.sweep,
    "why": alternatives.why,
    "by_hand": own_plans.by_hand,
    "today": own_plans.today,
    "diagnose": lambda _, case, plan: diagnosis.diagnose(case, plan),
    "limits": limits.limits,
    "soften": softening.soften,
    "priorities": tradeoffs.priorities,
    "curve": tradeoffs.curve,
}


def answer_here(query: Query, instance: Instance, plan: Plan) -> Finding:
    case = Case(instance)
    return _ANSWERS[query.ask](query, case, case.verified(plan))
