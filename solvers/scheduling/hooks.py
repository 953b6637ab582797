"""What scheduling tells `solvers.explain`."""

from functools import partial

from ontology.classes.scheduling.problem import SchedulingProblem
from ontology.classes.scheduling.wording import Wording
from solvers.discrete.goals import Aim, Scores
from solvers.discrete.limits import requirement_hooks
from solvers.hooks import Decisions, Hooks, Measure, Plans
from solvers.scheduling import facts, hooks_decisions, hooks_requirements, hooks_today, report, solve


def _aims(problem: SchedulingProblem) -> dict[str, Aim]:
    say = Wording(problem)
    return {
        goal: Aim(
            say.key(goal),
            Measure(
                say.goal(goal), partial(say.figure, goal), goal != "lateness", "min" * (say.key(goal) != goal)
            ),
        )
        for goal in report.goals_of(problem)
    }


_SCORES = Scores[SchedulingProblem](
    _aims, lambda problem: problem.goal, ties=lambda problem: [*map(Wording(problem).key, problem.goals[1:])]
)
HOOKS = Hooks(
    requirement_hooks(hooks_requirements.limits, hooks_requirements.judge, hooks_requirements.slack),
    Decisions(hooks_decisions.kinds, hooks_decisions.holds, hooks_decisions.pin, hooks_decisions.move),
    Plans(
        report.price, solve.solve_from, hooks_today.read, facts.differences, _SCORES.measures, _SCORES.rank
    ),
    _SCORES.hooks(),
)
