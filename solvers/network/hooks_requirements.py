"""A network's requirements: how each is loosened, how it stands in a plan, and which can hold together."""

import math
from collections.abc import Collection, Iterator

from ontology.classes.network.problem import Cap, Demand, NetworkProblem
from ontology.classes.network.rules import FORMS
from ontology.classes.network.wording import Wording
from ontology.edits import ChangeCells
from ontology.instance import Instance
from ontology.phrasing import counted, listed
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.discrete.limits import (
    Limit,
    Moving,
    cell_limit,
    requirement_hooks,
    rule_limit,
    rules_kept,
    said,
    value_limit,
)
from solvers.hooks import Change, Judge, Slack, Verdict
from solvers.network.account import Moves, account_of
from solvers.network.facts import is_full, standing
from solvers.network.formulation import demand_name, formulate
from solvers.network.parts import TINY, Clock, Part, is_whole
from solvers.network.report import plan_of
from solvers.network.search import SMALL, best

_FEW_DEMANDS = 12
_SECONDS_PER_RUN, _SECONDS_PER_FLOW = 0.01, 3e-5
_OF = {
    "supply": "of supply from",
    "sites": "of capacity at",
    "lanes": "of capacity on",
    "lift": "of lift by",
    "conversions": "of capacity to make at",
}


def limits(instance: Instance, problem: NetworkProblem) -> Iterator[Limit]:
    words = Wording(problem)
    for rule in (rule for rule in problem.rules if rule.penalty is None):
        step = {"at_most": 1, "sends_at_most": 1, "at_least": -1}.get(rule.form)
        yield rule_limit(rule, FORMS, words.rule, step)
    if problem.most_open is not None:
        more = Moving(lambda count: counted(count, f"more {words.site}"))
        yield value_limit(
            instance, "sites.most", f"at most {counted(problem.most_open, words.site)} may open", more
        )
    if problem.fewest_open:
        fewer = Moving(lambda count: f"{counted(count, words.site)} fewer", sign=-1)
        yield value_limit(
            instance, "sites.least", f"at least {counted(problem.fewest_open, words.site)} open", fewer
        )
    yield from (_capacity(instance, problem, cap) for cap in problem.caps())
    yield from (
        _work(instance, problem, each) for each in problem.demands if each.amount and each.penalty is None
    )


def _step(problem: NetworkProblem, cap: Cap) -> float:
    if problem.whole and set(cap.sizes.values()) == {1}:
        return 1
    return min(1, 10.0 ** math.floor(math.log10(cap.most or 1) - 1))


def _capacity(instance: Instance, problem: NetworkProblem, cap: Cap) -> Limit:
    words, (first, *rest) = Wording(problem), cap.about
    what = (
        f"{'of storage at' if cap.at[2] == 'storage' else _OF[cap.at[0]]} {first}"
        + f" ({listed(rest)})" * bool(rest)
    )
    moving = Moving(
        lambda more: f"{words.amount(more * cap.times, cap.unit)} more {what}", step=_step(problem, cap)
    )
    about = [*first.split(" to "), *rest] if cap.at[0] == "lanes" else cap.about
    cell = cell_limit(instance, cap.name, cap.at, words.cap(cap), moving, about)
    return Limit(cell.requirement, lambda more: cell.relax(more / cap.times) if more and cap.times else None)


def _work(instance: Instance, problem: NetworkProblem, demand: Demand) -> Limit:
    words = Wording(problem)
    text = f"the demand of {words.demand(demand)}, {words.amount(demand.amount)}, is met"

    def relax(_: float | None) -> Change | None:
        if len(problem.demands) > _FEW_DEMANDS or problem.goal != "cost":
            return None
        label, where = f"no demand of {words.demand(demand)}", instance.tables["demand"].rows()[demand.row]
        return Change(
            label, [ChangeCells(table="demand", column="quantity", where=where, times=0, source=said(label))]
        )

    return Limit(Requirement(name=demand_name(demand), text=text, about=[demand.place], work=True), relax)


def slack(instance: Instance, problem: NetworkProblem, plan: Plan) -> list[Slack]:
    account, words, found = account_of(problem, plan), Wording(problem), []
    # Each trial is a whole solve.
    tried = len(problem.lanes) * len(problem.products) * len(problem.periods) <= SMALL
    for cap in problem.caps():
        room, trial = (
            cap.most - account.peak(cap)[0],
            max(_step(problem, cap), *(s * problem.whole for s in cap.sizes.values())),
        )
        found.append(
            Slack(cap.name, room, standing(account, cap), is_full(account, cap), trial if tried else None)
        )
    opened = len(account.moves.opened)
    for name, count, sign in (("most", problem.most_open, 1), ("least", problem.fewest_open or None, -1)):
        if count is not None:
            text = f"The plan opens {counted(opened, words.site)}, and the {name} is {count}."
            found.append(Slack(f"sites.{name}", sign * (count - opened), text, count == opened, 1))
    plain = (rule for rule in problem.rules if rule.penalty is None and tried and not rule.numbers)
    found += rules_kept(plain, words.rule)
    for demand, size in account.short.items():
        if demand.penalty is None:
            text = f"The demand of {words.demand(demand)} is short by {words.amount(size)}."
            found.append(Slack(demand_name(demand), -size, text, False, telling=False))
    return found


def judge(instance: Instance, problem: NetworkProblem, proofs: bool) -> Judge:
    """By the least shortfall. Where the relaxation has one, its duals name the requirements at fault."""

    def judged(names: Collection[str]) -> Verdict:
        clock = Clock(instance.config.model_copy(update={"time_limit": None}))
        model = formulate(problem, names, elastic=True)
        needed = {j: 1.0 for demand, j in model.short.items() if demand_name(demand) in names}
        work = _SECONDS_PER_RUN + _SECONDS_PER_FLOW * len(model.flows)
        if problem.most_open is None and not problem.fewest_open:
            switches = {j: float(name not in _closed(problem, names)) for name, j in model.opened.items()}
        else:
            switches = {}
        outcome = Part(model.aimed(needed), fixed=switches).run(clock)
        if outcome.values is None:
            return Verdict(False if outcome.verdict == "infeasible" else None, work=work)
        if (short := sum(outcome.values[j] for j in needed)) > 100 * TINY:
            rows, duals = model.program.rows, outcome.duals or {}
            core = {rows[at].name for at, dual in duals.items() if at < len(rows) and abs(dual) > TINY}
            core |= {rule.name for rule in problem.rules if rule.form == "close"}
            reason = f"They leave a shortfall of at least {Wording(problem).amount(short)}."
            return Verdict(False, core.intersection(names) if duals else None, reason, work=work)
        if model.choices or (model.opened and not switches) or not is_whole(model, outcome.values):
            outcome, work = best(model.bounded(dict.fromkeys(needed, 0)).aimed({}), clock), 5 * work
        if outcome.values is None:
            return Verdict(False if outcome.verdict == "infeasible" else None, work=work)
        return Verdict(
            True, tables=plan_of(problem, Moves.of_values(model, outcome.values)).tables, work=work
        )

    return judged


def _closed(problem: NetworkProblem, names: Collection[str]) -> set[str]:
    rules = (rule for rule in problem.rules if rule.form == "close" and rule.name in names)
    return {name for rule in rules for name in rule.names[0]}


REQUIREMENTS = requirement_hooks(limits, judge, slack)
