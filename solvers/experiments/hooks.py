"""What experiments tell `solvers.explain`."""

from ontology.classes.experiments.problem import ExperimentsProblem
from ontology.classes.experiments.wording import exact, rough
from ontology.phrasing import listed, number
from ontology.plan import Fact, Plan
from solvers.experiments.hooks_requirements import REQUIREMENTS, first_design
from solvers.experiments.solve import price
from solvers.experiments.tables import MEASURE, NEXT
from solvers.hooks import Hooks, Measure, Plans


def measures(problem: ExperimentsProblem) -> dict[str, Measure]:
    return {
        "objective": Measure(f"the expected {problem.outcome}", rough),
        "chance_percent": Measure(
            "the chance of keeping the limits", lambda value: f"{number(value, 0)}%", unit="%"
        ),
        "best_so_far": Measure(f"the best {problem.outcome} so far", rough),
        "held_out_error": Measure("the surrogate's error on held-out trials", rough),
        "value_of_simulation": Measure("the worth of a simulation for its cost", rough),
        "value_of_measurement": Measure("the worth of a measurement for its cost", rough),
    }


def rank(problem: ExperimentsProblem, plan: Plan) -> tuple[float, ...]:
    return (0, 0 if plan.objective is None else -problem.merit(plan.objective))


def differences(problem: ExperimentsProblem, before: Plan, after: Plan) -> list[Fact]:
    (_, old), (subject, new) = first_design(before), first_design(after)
    moves = [
        f"{name} goes from {exact(old[name] or 0)} to {exact(new[name] or 0)}"
        for name in (each.name for each in problem.settings)
        if name in old and name in new and old[name] != new[name]
    ]
    texts = [f"In {subject}, {listed(moves, 12)}." if moves else f"The settings of {subject} are the same."]
    texts *= bool(old and new)
    if (MEASURE in before.tables) != (MEASURE in after.tables):
        texts.append(
            f"The next step is {'now' if MEASURE in after.tables else 'no longer'} a real measurement."
        )
    if (was := len(before.tables.get(NEXT, []))) != (now := len(after.tables.get(NEXT, []))):
        texts.append(f"The number of trials to run goes from {was} to {now}.")
    return [Fact(role="decision", text=text) for text in texts]


HOOKS = Hooks[ExperimentsProblem](
    requirements=REQUIREMENTS,
    plans=Plans(price=price, differences=differences, measures=measures, rank=rank),
)
