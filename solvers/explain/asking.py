"""The way in: what can be asked, and the asking."""

from functools import partial

from ontology.instance import Instance, Objective
from ontology.plan import Plan
from ontology.queries import DecisionKind, Finding, Query, Requirement, Scenario, Sweep
from solvers.children import in_child
from solvers.executors import Executor
from solvers.explain.answering import answer_here
from solvers.explain.case import Case
from solvers.explain.scenarios import planned


def answer(query: Query, instance: Instance, plan: Plan, executor: Executor | None = None) -> Finding:
    """All its solves share one child process, unless an executor is given for those of a sweep.

    Raises InputError if the query does not fit the instance.
    """
    if executor and isinstance(query, Sweep):
        query = query.model_copy(update={"scenarios": executor.map(partial(_solved, plan), query.scenarios)})
    return in_child(answer_here, query, instance, plan)


def decision_kinds(instance: Instance, plan: Plan) -> list[DecisionKind]:
    """What `Why` and `ByHand` can be asked about."""
    case = Case(instance)
    return case.hooks.decisions.kinds(case.problem, plan) if case.hooks.decisions else []


def requirements(instance: Instance) -> list[Requirement]:
    """What `Limits` and `Soften` can be asked about."""
    return list(Case(instance).requirements.values())


def goals(instance: Instance) -> list[Objective]:
    """Some objectives for `Priorities` and `Curve`. A class that takes algebra takes any expression too."""
    case = Case(instance)
    return case.hooks.goals.offered(case.problem) if case.hooks.goals else []


def _solved(start: Plan, scenario: Scenario) -> Scenario:
    return scenario.model_copy(update={"plan": in_child(_planned, scenario, start)})


def _planned(scenario: Scenario, start: Plan) -> Plan:
    return planned(scenario, Case(scenario.instance), start)
