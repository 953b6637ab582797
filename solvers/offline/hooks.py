"""What policies from logs tell `solvers.explain`."""

from functools import partial

from ontology import rule_forms
from ontology.classes.offline.problem import FORMS, OfflineProblem
from ontology.classes.offline.wording import where, worth
from ontology.classes.shared.names import label
from ontology.instance import Config
from ontology.phrasing import counted, number
from ontology.plan import Fact, Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_rule
from solvers.hooks import Change, Decisions, Hooks, Measure, Plans, Tables
from solvers.offline.facts import MOST_SAID, advice
from solvers.offline.solve import solve


def kinds(problem: OfflineProblem, plan: Plan) -> list[DecisionKind]:
    slot = Slot(label="action", names=[*map(label, problem.actions.levels)])
    if problem.actions.words:
        return [DecisionKind(name="do", label="an action is taken today", slots=[slot])]
    return [DecisionKind(name="do", label="an amount is chosen today", number=problem.actions.header)]


def _action(decision: Decision) -> str:
    return decision.names[0] if decision.names else label(decision.value)


def holds(problem: OfflineProblem, plan: Plan, decision: Decision) -> bool:
    return any(row["action"] == problem.actions.level(_action(decision)) for row in plan.tables["today"])


def pin(problem: OfflineProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    text = rule_forms.written(FORMS["do" if wanted else "avoid"], _action(decision))
    clause = f"{problem.actions.header} is{' not' * (not wanted)} {_action(decision)} in today's state"
    return [by_rule(clause, text)]


def price(problem: OfflineProblem, tables: Tables) -> Plan:
    """Another policy may have seen the held-out episodes, so they could not judge it."""
    if (plan := solve(problem, Config())).tables.get("policy") == tables.get("policy"):
        return plan
    return Plan(
        status="not_found", notes=["Only the policy that is learned from this log can be judged by it."]
    )


def differences(problem: OfflineProblem, before: Plan, after: Plan) -> list[Fact]:
    was = {where(row): row["action"] for row in before.tables["policy"]}
    moved = [row for row in after.tables["policy"] if was.get(where(row)) != row["action"]]
    shown = "; ".join(f"{row['action']} with {where(row)}" for row in moved[:MOST_SAID])
    texts = [f"Today, with {advice(problem, row)}" for row in after.tables["today"][:MOST_SAID]]
    texts.append(
        f"The action changes in {counted(len(moved), 'state')}, such as to {shown}."
        if moved
        else "The policy stays as it is."
    )
    return [Fact(role="decision", text=text) for text in texts]


def measures(problem: OfflineProblem) -> dict[str, Measure]:
    noun, side = ("cost", "upper") if problem.costs else ("reward", "lower")
    amounts = {
        "objective": f"the estimated discounted {noun}",
        "value": f"the estimated discounted {noun}",
        "value_bound": f"its {side} bound",
        "logged_value": f"the logged policy's discounted {noun} within the rules",
        "logged_bound": f"the logged policy's {side} bound",
        "gain": "the gain over the logged policy",
        "gain_bound": "the lower bound of the gain",
    }
    counts = {
        "changed_states": "the number of states with a learned action",
        "states": "the number of states",
        "held_out_episodes": "the number of held-out episodes",
        "held_out_sites": "the number of held-out sites",
    }
    return {
        name: Measure(text, partial(worth, problem), unit=problem.unit) for name, text in amounts.items()
    } | {name: Measure(text, number, whole=True) for name, text in counts.items()}


def rank(problem: OfflineProblem, plan: Plan) -> tuple[float, ...]:
    return 0, -problem.sign * (plan.objective or 0)


HOOKS = Hooks(
    decisions=Decisions(kinds, holds, pin),
    plans=Plans(price, differences=differences, measures=measures, rank=rank),
)
