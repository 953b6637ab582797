"""A control problem's limits: how each is loosened, how it stands in a plan, and which can hold together."""

from collections.abc import Collection
from dataclasses import replace

from ontology import rule_forms
from ontology.classes.control.problem import FORMS, ControlProblem, Equations, Furnace, Limit
from ontology.classes.control.wording import clause, reading
from ontology.edits import AddRule, DropRule
from ontology.instance import Instance, Rule
from ontology.picture import round_step
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.control.solve import solve
from solvers.hooks import Change, Judge, Requirements, Slack, Verdict


def requirements(instance: Instance, problem: ControlProblem) -> list[Requirement]:
    if isinstance(problem, Equations):
        rules = {bound.rule.name: bound.rule for bound in problem.bounds}
        return [Requirement(name=name, text=rule.text, words=rule.words) for name, rule in rules.items()]
    return [
        Requirement(
            name=each.name,
            text=clause(problem, each),
            words=each.words,
            about=[each.column],
            step=_step(problem, each),
        )
        for each in sorted(
            problem.limits,
            key=lambda each: (each.kind in ("least", "most"), problem.named[each.column].settable),
        )
    ]


def _step(problem: Furnace, limit: Limit) -> float:
    return round_step(problem.named[limit.column].span / 1000)


def relax(
    instance: Instance, problem: ControlProblem, wanted: Requirement, amount: float | None
) -> Change | None:
    """A limit of a furnace is loosened by a later rule for its column, which replaces it."""
    if isinstance(problem, Equations):
        return Change(f"no rule that {wanted.text}", [DropRule(name=wanted.name)])
    limit = next((each for each in problem.limits if each.name == wanted.name), None)
    if limit is None or amount is None:
        return None
    moved = amount / problem.period_steps(limit.period) * (-1 if limit.kind.endswith("least") else 1)
    looser = replace(limit, value=limit.value + moved, assumed=False)
    if (
        limit.kind.endswith("least")
        and problem.named[limit.column].settable
        and looser.value < 0 <= limit.value
    ):
        return None  # a heater cannot be less than off
    if (
        problem.named[limit.column].unit == "%"
        and limit.kind.endswith("most")
        and looser.value > 100 >= limit.value
    ):
        return None
    return replace(ruled(problem, looser), label=f"the looser limit that {clause(problem, looser)}")


def ruled(problem: Furnace, limit: Limit) -> Change:
    form = f"change_{limit.period}" if limit.kind == "change" else limit.kind
    text = rule_forms.written(FORMS[form], limit.column, limit.value * problem.period_steps(limit.period))
    return Change(clause(problem, limit), [AddRule(rule=Rule(name=text.replace('"', ""), text=text))])


def judge(instance: Instance, problem: ControlProblem, proofs: bool) -> Judge:
    def verdict(names: Collection[str]) -> Verdict:
        if isinstance(problem, Equations):
            plan = solve(
                replace(problem, bounds=[each for each in problem.bounds if each.rule.name in names]),
                instance.config,
            )
        else:
            plan = solve(
                replace(problem, limits=[each for each in problem.limits if each.name in names]),
                instance.config,
            )
        return Verdict(
            plan.exists or (False if plan.status == "infeasible" else None),
            tables=plan.tables or None,
            work=0.15,
        )

    return verdict


def slack(instance: Instance, problem: ControlProblem, plan: Plan) -> list[Slack]:
    if isinstance(problem, Equations):
        return []
    from solvers.control.furnace import rooms

    found = []
    for limit, room, margin in rooms(problem, plan):
        signal, room = problem.named[limit.column], room * problem.period_steps(limit.period)
        binding = room <= margin * problem.period_steps(limit.period) + 1e-4 * signal.span
        text = (
            f"The limit that {clause(problem, limit)} has {reading(signal, max(room, 0))} to spare at the "
            f"nearest."
        )
        found.append(Slack(limit.name, room, text, binding, 10 * _step(problem, limit)))
    return found


REQUIREMENTS = Requirements(requirements, relax, judge, slack=slack)
