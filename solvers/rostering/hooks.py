"""What rostering tells `solvers.explain`."""

from functools import partial

from ontology.classes.rostering.problem import RosterProblem
from ontology.classes.rostering.schema import worked
from ontology.classes.rostering.wording import LABELS, figure, unit
from ontology.instance import Instance
from ontology.phrasing import number
from ontology.plan import Fact, Plan
from solvers.discrete.goals import Aim, Scores
from solvers.discrete.limits import requirement_hooks
from solvers.hooks import Decisions, Hooks, Judge, Measure, Plans
from solvers.rostering import facts, hooks_decisions, hooks_requirements, hooks_today, report, solve


def _judge(instance: Instance, problem: RosterProblem, proofs: bool) -> Judge:
    from solvers.rostering import hooks_judge  # so that registering the class loads no engine

    return hooks_judge.Judge(instance, problem, proofs)


def _aims(problem: RosterProblem) -> dict[str, Aim]:
    return {
        goal: Aim(
            goal,
            Measure(
                LABELS[goal],
                partial(figure, problem, goal),
                goal in ("staff", "changes"),
                unit(problem, goal),
            ),
        )
        for goal in problem.goals
    }


def _differences(problem: RosterProblem, before: Plan, after: Plan) -> list[Fact]:
    was, now = (worked(problem, plan.tables["shifts"]) for plan in (before, after))
    return [Fact(role="decision", text=facts.changes(problem, was, now))]


_SCORES: Scores[RosterProblem] = Scores(
    _aims,
    lambda problem: problem.goal,
    lambda problem: {"uncovered": Measure(LABELS["uncovered"], number, True)},
    lambda problem: problem.goal != "preferences" and any(rule.penalty for rule in problem.rules),
)
HOOKS = Hooks(
    requirement_hooks(hooks_requirements.limits, _judge, hooks_requirements.slack),
    Decisions(hooks_decisions.kinds, hooks_decisions.holds, hooks_decisions.pin, hooks_decisions.move),
    Plans(
        solve.price,
        solve.solve_from,
        hooks_today.read,
        _differences,
        _SCORES.measures,
        lambda problem, plan: report.rank(problem, plan.figures),
    ),
    _SCORES.hooks(),
)
