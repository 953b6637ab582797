"""What the Markov class tells `solvers.explain`."""

from functools import partial

from ontology.classes.markov import wording
from ontology.classes.markov.problem import FORMS, MarkovProblem
from ontology.plan import Fact, Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_shape
from solvers.hooks import Change, Decisions, Hooks, Measure, Plans
from solvers.markov.facts import changes
from solvers.markov.hooks_today import read
from solvers.markov.solve import price


def kinds(problem: MarkovProblem, plan: Plan) -> list[DecisionKind]:
    slots = [
        Slot(label="state", names=problem.states),
        Slot(label="action", names=sorted({*problem.actions})),
    ]
    return [DecisionKind(name="do", label="an action is chosen in a state", slots=slots)]


def holds(problem: MarkovProblem, plan: Plan, decision: Decision) -> bool:
    state, action = decision.names
    return plan.tables["policy"][problem.states.index(state)]["action"] == action


def pin(problem: MarkovProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    return [by_shape(FORMS, wording.clause, "do" if wanted else "avoid", [[name] for name in decision.names])]


def differences(problem: MarkovProblem, before: Plan, after: Plan) -> list[Fact]:
    return [Fact(role="decision", text=changes(before, after))]


def measures(problem: MarkovProblem) -> dict[str, Measure]:
    worth = partial(wording.worth, problem)
    noun = "cost" if problem.costs else "reward"
    # One label for all horizons, so that a what-if can compare them.
    own = f"the expected {noun} over the horizon" if problem.horizon else wording.objective(problem)
    return {
        "objective": Measure(own, worth, unit=problem.currency),
        "mean_value": Measure(f"the {noun} from an average starting state", worth, unit=problem.currency),
    }


def rank(problem: MarkovProblem, plan: Plan) -> tuple[float, ...]:
    return 0, -problem.sign * (plan.objective or 0), -problem.sign * plan.figures["mean_value"]


HOOKS = Hooks(
    decisions=Decisions(kinds, holds, pin),
    plans=Plans(price, read=read, differences=differences, measures=measures, rank=rank),
)
