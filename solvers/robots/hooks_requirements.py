"""A fleet's requirements: how each is dropped, how it stands in a plan, and which can hold together."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ontology.classes.robots.faults import faults, told
from ontology.classes.robots.problem import FORMS, RobotsProblem
from ontology.classes.robots.wording import Wording
from ontology.classes.shared.names import called
from ontology.edits import Edit, SetValue
from ontology.instance import Instance
from ontology.phrasing import listed
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.discrete.limits import Limit, leaving_out, requirement_hooks, rule_limit, rules_kept
from solvers.hooks import Change, Judge, Slack, Verdict
from solvers.robots.facts import JAMMED
from solvers.robots.report import plan_of

EVERYTHING = "work"
_JUDGE_PATIENCE, _JUDGE_WORK = 0.2, 1.0


def limits(instance: Instance, problem: RobotsProblem) -> Iterator[Limit]:
    yield from (rule_limit(rule, FORMS, Wording(problem).rule) for rule in problem.rules)
    text = "every task is carried" if problem.tasks else "every goal is reached"
    yield Limit(
        Requirement(name=EVERYTHING, text=text, work=True), lambda _: _without_faults(instance, problem)
    )


def _without_faults(instance: Instance, problem: RobotsProblem) -> Change | None:
    found, edits, names = faults(problem), list[Edit](), list[str]()
    for table in dict.fromkeys(each.table for each in found):
        rows = list(dict.fromkeys(row for each in found if each.table == table for row in each.rows))
        if not (own := leaving_out(instance, table, rows, problem.rules, FORMS)):
            return None
        edits, names = edits + own, names + [called(row, table.removesuffix("s")) for row in rows]
        if table == "robots" and (given := instance.parameters.get("robots")):
            fewer = given.model_copy(update={"value": float(len(problem.robots) - len(rows))})
            edits.append(SetValue(name="robots", to=fewer))
    return Change(f"leaving out {listed(names)}", edits) if edits else None


def judge(instance: Instance, problem: RobotsProblem, proofs: bool) -> Judge:
    def judged(names: Collection[str]) -> Verdict:
        if EVERYTHING not in names:
            return Verdict(True)
        loose = replace(problem, rules=[rule for rule in problem.rules if rule.name in names])
        if found := faults(loose):
            return Verdict(False, reason=told(found), work=0.05)
        if not loose.moving:
            return Verdict(True, tables=plan_of(loose, {}).tables)
        if loose.rules == problem.rules and (instance.config.time_limit or not problem.rules):
            return Verdict(None)  # the solve has just tried this, for as long as it was allowed
        from solvers.robots.engine import Engine  # loads numba

        config = instance.config.model_copy(update={"time_limit": None, "effort": 0.1})
        engine = Engine(loose, config).run(patience=_JUDGE_PATIENCE, any_will_do=True)
        if trips := engine.trips():
            return Verdict(True, tables=plan_of(loose, trips).tables, work=_JUDGE_WORK)
        return (
            Verdict(False, reason=JAMMED, work=_JUDGE_WORK)
            if engine.impossible
            else Verdict(None, work=_JUDGE_WORK)
        )

    return judged


def slack(instance: Instance, problem: RobotsProblem, plan: Plan) -> list[Slack]:
    return rules_kept(problem.rules, Wording(problem).rule)


REQUIREMENTS = requirement_hooks(limits, judge, slack)
