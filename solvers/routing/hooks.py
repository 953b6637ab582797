"""What routing tells `solvers.explain`."""

from ontology.classes.routing.problem import RoutingProblem
from ontology.instance import Instance
from ontology.plan import Plan
from solvers.hooks import Decisions, Goals, Hooks, Judge, Plans, Requirements, Slack
from solvers.routing import (
    hooks_decisions,
    hooks_plans,
    hooks_relax,
    hooks_requirements,
    hooks_today,
    pricing,
    solve,
)


def _judge(instance: Instance, problem: RoutingProblem, proofs: bool) -> Judge:
    # Here and below, so that registering the class loads neither the engine nor numpy.
    from solvers.routing import hooks_judge

    return hooks_judge.Judge(instance, problem, proofs)


def _slack(instance: Instance, problem: RoutingProblem, plan: Plan) -> list[Slack]:
    from solvers.routing.hooks_slack import slack

    return slack(instance, problem, plan)


HOOKS = Hooks(
    Requirements(hooks_requirements.requirements, hooks_relax.relax, judge=_judge, slack=_slack),
    Decisions(hooks_decisions.kinds, hooks_decisions.holds, hooks_decisions.pin, hooks_decisions.move),
    Plans(
        pricing.price,
        solve.solve_from,
        hooks_today.read,
        hooks_plans.differences,
        hooks_plans.measures,
        hooks_plans.rank,
    ),
    Goals(hooks_plans.offered, hooks_plans.value, hooks_plans.measure, hooks_plans.cap),
)
