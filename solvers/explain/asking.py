"""The way in: what can be asked, and the asking."""

from ontology.errors import InputError
from ontology.instance import Instance, Objective
from ontology.plan import Plan
from ontology.queries import DecisionKind, Finding, Query, Requirement
from solvers import running
from solvers.registry import problem_class


def answer(query: Query, instance: Instance, plan: Plan) -> Finding:
    """All its solves share one child process. Raises InputError if the query does not fit the instance."""
    raise InputError(f'The {instance.problem_class} class cannot answer "{query.ask}".')


def decision_kinds(instance: Instance, plan: Plan) -> list[DecisionKind]:
    """What `Why` and `ByHand` can be asked about."""
    hooks = problem_class(instance.problem_class).hooks.decisions
    return hooks.kinds(running.typed(instance), plan) if hooks else []


def requirements(instance: Instance) -> list[Requirement]:
    """What `Limits` and `Soften` can be asked about."""
    hooks = problem_class(instance.problem_class).hooks.requirements
    return hooks.listed(instance) if hooks else []


def goals(instance: Instance) -> list[Objective]:
    """Some objectives for `Priorities` and `Curve`. A class that takes algebra takes any expression too."""
    hooks = problem_class(instance.problem_class).hooks.goals
    return hooks.offered(running.typed(instance)) if hooks else []
