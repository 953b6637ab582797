"""Decides a network, and claims no more than was proved."""

from dataclasses import replace

from ontology.classes.network.problem import NetworkProblem
from ontology.classes.network.rules import FORMS
from ontology.classes.network.wording import Wording
from ontology.classes.shared.rules import Condition
from ontology.instance import Config, Rule
from ontology.phrasing import counted, number, plural
from ontology.plan import Plan, Row
from solvers.general.engine import Outcome
from solvers.network.account import Moves, account_of
from solvers.network.check import check
from solvers.network.formulation import formulate
from solvers.network.parts import Clock
from solvers.network.report import plan_of, rank
from solvers.network.search import best
from solvers.network.sharing import earliest, rationed

LOSS_WORK = 100_000
"""The lanes, products and periods of all the losses that are tried, multiplied out, at an effort of 1."""
MOST_LOSSES = 60


def solve(problem: NetworkProblem, config: Config) -> Plan:
    clock = Clock(config)
    plan = _solved(problem, clock, promptly=True)
    if problem.losses and plan.exists:
        _add_losses(problem, plan, clock)
    if clock.ran_out and config.time_limit:
        plan.notes.append(f"The search stopped at the time limit of {number(clock.seconds)} s.")
    elif clock.ran_out:
        plan.notes.append(
            f"The wall-clock backstop of {number(clock.seconds)} s cut the search short, so another run may "
            "differ. Set a time limit to search for longer."
        )
    return plan


def _solved(problem: NetworkProblem, clock: Clock, promptly: bool = False) -> Plan:
    model = formulate(problem, elastic=problem.goal != "cost")
    model, outcome = (model, best(model, clock)) if problem.goal == "cost" else rationed(model, clock)
    outcome = earliest(model, outcome, clock) if promptly else outcome
    if outcome.values is None:
        return Plan(
            status="infeasible" if outcome.verdict == "infeasible" else "not_found", notes=_notes(outcome)
        )
    plan = plan_of(problem, Moves.of_values(model, outcome.values))
    plan.optimal, plan.notes = outcome.verdict == "optimal", _notes(outcome)
    if plan.optimal or (outcome.bound is not None and plan.status == "solved"):
        plan.bound = (
            plan.objective if plan.optimal else round(min(outcome.bound or 0, plan.objective or 0), 6)
        )
    return plan


def _notes(outcome: Outcome) -> list[str]:
    notes = {
        "out_of_work": "The search used up its effort. Raise it, or set a time limit, to search further.",
        "failed": "The solver ran into numerical trouble. Try units that bring the numbers nearer to 1.",
    }
    return [notes[outcome.verdict]] if outcome.verdict in notes else []


def _add_losses(problem: NetworkProblem, plan: Plan, clock: Clock) -> None:
    """Each lane and site in use is taken away in turn, the busiest first, and all is planned again."""
    said, moves = Wording(problem), account_of(problem, plan).moves
    loads: dict[tuple[str, ...], float] = {}
    for (lane, _, _), size in moves.flows.items():
        for lost in [(lane.origin,), (lane.origin, lane.destination)][
            : 2 * (lane.origin != lane.destination)
        ]:
            loads[lost] = loads.get(lost, 0) + size
    size = len(problem.lanes) * len(problem.products) * len(problem.periods)
    count = max(1, int(clock.config.effort * min(MOST_LOSSES, LOSS_WORK / size)))
    found = []
    for lost in sorted(loads, key=lambda each: -loads[each])[:count]:
        other = _without(problem, lost)
        after = _solved(other, clock)
        if clock.ran_out:
            break
        if after.status == "infeasible" or (after.exists and not check(other, after)):
            row: Row = {"lost": " to ".join(lost), "kind": said.lane if lost[1:] else said.site}
            found.append(
                (rank(other, after) if after.exists else (2.0,), row | _effect(problem, plan, after))
            )
    plan.tables["losses"] = [row for _, row in sorted(found, key=lambda each: each[0], reverse=True)]
    if len(found) < len(loads):
        things = f"{plural(said.lane)} and {plural(said.site)}"
        plan.notes.append(
            f"Of the {len(loads):,} {things} in use, {counted(len(found), 'loss')} could be tried."
        )


def _without(problem: NetworkProblem, lost: tuple[str, ...]) -> NetworkProblem:
    form = "no_lane" if lost[1:] else "close"
    rule = Condition(Rule(name="the loss", text=FORMS[form]), form, [[name] for name in lost], [])
    kept = [each for each in problem.rules if each.form != "open" or lost[1:] or lost[0] not in each.names[0]]
    goal = "most" if problem.goal == "cost" else problem.goal
    return replace(problem, rules=[*kept, rule], goal=goal, losses=False)


def _effect(problem: NetworkProblem, before: Plan, after: Plan) -> Row:
    if not after.exists:
        return {"effect": "no plan keeps the rules"}
    was, now = (account_of(problem, each).short for each in (before, after))
    worse = [
        level
        for level in sorted({each.priority for each in problem.demands})
        if sum(now.get(e, 0) - was.get(e, 0) for e in problem.demands if e.priority == level) > 1e-6
    ]
    row: Row = {
        "short": after.figures["short"],
        "more_short": round(after.figures["short"] - before.figures["short"], 6),
    }
    if len({each.priority for each in problem.demands}) > 1:
        row["first_priority_hit"] = next(iter(worse), None)
    name = "cost" if problem.priced else "haulage"
    return row | {
        name: after.objective,
        f"more_{name}": round((after.objective or 0) - (before.objective or 0), 6),
    }
