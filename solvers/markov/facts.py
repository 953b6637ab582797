"""What may be said about a policy."""

from collections.abc import Sequence

from ontology.classes.markov import wording
from ontology.classes.markov.problem import NOTHING, MarkovProblem
from ontology.phrasing import counted, listed
from ontology.plan import Fact, Plan, Row

MOST_DETAILS = 500
METHOD = (
    "An action's reward is its expected reward, over the states that may follow, less its expected cost.",
    "It is earned at the start of the period, and the next period counts for the discount factor of this "
    "one.",
    "A state with no rows ends the process. It earns its own reward and its final value, once.",
    "The residual is the most by which any value misses Bellman's optimality equation.",
    "For the long-run average, a value is relative: only differences between states mean something.",
)


def facts(problem: MarkovProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return [Fact(role="decision", text="No policy was found.")]
    rows = plan.tables["policy"][: len(problem.states)]
    start, value = rows[problem.start], wording.worth(problem, plan.objective or 0)
    texts = [
        f"In {_state(start)}, choose {start['action']}. From there {wording.objective(problem)} is {value}.",
        f"The policy{' in the first period' * bool(problem.horizon)}: {_summary(rows)}.",
        *_later(problem, plan),
        _certificate(problem, plan),
    ]
    if (myopic := plan.figures.get("myopic")) is not None:
        now = "costs least" if problem.costs else "earns most"
        texts.append(f"Always choosing what {now} right now would give {wording.worth(problem, myopic)}.")
    details = [
        Fact(role="detail", text=_detail(problem, row), names=[str(row["state"])])
        for row in rows[:MOST_DETAILS]
    ]
    return [*(Fact(role="decision", text=text) for text in texts), *details]


def _state(row: Row) -> str:
    return wording.states([str(row["state"])])


def by_action(rows: Sequence[Row]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for row in rows:
        found.setdefault(str(row["action"]), []).append(str(row["state"]))
    return found


def _summary(rows: Sequence[Row]) -> str:
    groups = [
        f"{action} in {wording.states(names) if len(names) <= 6 else counted(len(names), 'state')}"
        for action, names in by_action(rows).items()
        if action != NOTHING
    ]
    return (
        "; ".join(groups[:8]) + f"; and {len(groups) - 8:,} more actions" * (len(groups) > 8) or "no choice"
    )


def _later(problem: MarkovProblem, plan: Plan) -> list[str]:
    rows, size = plan.tables["policy"], len(problem.states)
    changed = next((row for at, row in enumerate(rows) if row["action"] != rows[at % size]["action"]), None)
    if not changed:
        return ["It is the same in every period."] * (problem.horizon > 1)
    return [f"It first changes in period {changed['period']}, to {changed['action']} in {_state(changed)}."]


def _certificate(problem: MarkovProblem, plan: Plan) -> str:
    text = f"The Bellman residual is {plan.figures['residual']:.2g}"
    if problem.criterion == "discounted":
        text += f", so no value is further than {plan.figures['error_bound']:.2g} from the best possible"
    return text + ("." if not plan.optimal else ". The policy is proved best, from every state.")


def _detail(problem: MarkovProblem, row: Row) -> str:
    value = wording.worth(problem, float(row["value"] or 0))
    text = (
        f"In {_state(row)} the action is {row['action']}, with a {'relative ' * ('average' in row)}value "
        f"of {value}"
    )
    if row["margin"] is None or float(row["margin"]) < 0:
        return f"{text}."
    return (
        f"{text}. Choosing {row['next_best']} once would lose {wording.worth(problem, float(row['margin']))}."
    )


def changes(before: Plan, after: Plan) -> str:
    was = {(row.get("period"), row["state"]): row["action"] for row in before.tables["policy"]}
    moved = [
        f"from {old} to {row['action']} in {_state(row)}"
        for row in after.tables["policy"]
        if row.get("period") in (None, 1)
        and (old := was.get((1, row["state"]), was.get((None, row["state"]), row["action"]))) != row["action"]
    ]
    return (
        f"The action changes {listed(moved)}." if moved else "Today's action stays the same in every state."
    )
