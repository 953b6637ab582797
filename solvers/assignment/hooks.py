"""What assignment tells `solvers.explain`."""

from functools import partial

from ontology.classes.assignment.problem import AssignmentProblem, sign
from ontology.classes.assignment.wording import Wording
from ontology.instance import Instance
from ontology.phrasing import number
from ontology.plan import Plan
from solvers.assignment import hooks_requirements, report, solve
from solvers.discrete.goals import Aim, Scores
from solvers.discrete.limits import requirement_hooks
from solvers.discrete.placing import Placing, Things
from solvers.hooks import Hooks, Judge, Measure, Plans


def _judge(instance: Instance, problem: AssignmentProblem, proofs: bool) -> Judge:
    # Here, so that registering the class loads neither the engine nor numpy.
    from solvers.assignment import hooks_judge

    return hooks_judge.Judge(instance, problem)


def _things(problem: AssignmentProblem) -> Things:
    shared = problem.timed or any(place.limits != {"spaces": 1} for place in problem.places)
    items, places = ([each.name for each in things] for things in (problem.items, problem.places))
    return Things(problem.nouns, items, places, problem.rules, shared)


def _aims(problem: AssignmentProblem) -> dict[str, Aim]:
    words, counts = Wording(problem), ("placed", "overflow", "changes", "places")
    return {
        goal: Aim(
            goal,
            Measure(words.label(goal), partial(words.figure, goal), goal in counts, words.unit(goal)),
            sign(goal) < 0,
        )
        for goal in problem.goals
        if goal != "placed" or goal == problem.goal
    }


def _rank(problem: AssignmentProblem, plan: Plan) -> tuple[float, ...]:
    return report.rank(problem, plan.figures, _PLACING.homes(plan.tables))


_PLACING = Placing(_things, "assignments")
_SCORES: Scores[AssignmentProblem] = Scores(
    _aims,
    lambda problem: problem.goal,
    lambda problem: {"left_out": Measure(Wording(problem).label("left_out"), number, True)},
    lambda problem: bool(problem.wishes),
)
HOOKS = Hooks(
    requirement_hooks(hooks_requirements.limits, _judge, hooks_requirements.slack),
    _PLACING.hooks(),
    Plans(solve.price, solve.solve_from, _PLACING.read, _PLACING.differences, _SCORES.measures, _rank),
    _SCORES.hooks(),
)
