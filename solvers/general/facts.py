"""What may be said about a plan of a general model."""

from collections.abc import Iterator

from ontology.algebra import names_in
from ontology.algebra.indexed import flat, shown
from ontology.classes.general.schema import GeneralProblem
from ontology.classes.general.wording import computed, labelled, quoted, said
from ontology.phrasing import counted, listed
from ontology.plan import Fact, Plan
from solvers.general.limits import Standing, limits, standings

MOST_VALUES = 12
MOST_BREACHES = 5
MOST_DETAILS = 2_000
"""Of values, and of rules. Past it, those that are not 0, and those with the least to spare."""
METHOD = (
    "A variable is at least 0, has no upper limit and may be a fraction, unless it is declared otherwise.",
    "Every rule must hold, unless it has a penalty, by which each unit of breach worsens the objective.",
    "A number in front of a name multiplies it.",
)


def facts(problem: GeneralProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return [Fact(role="decision", text=text) for text in _without_a_plan(problem, plan)]
    values = {str(row["name"]): float(row["value"] or 0) for row in plan.tables["variables"]}
    rules = standings(problem, values)
    told = (
        sorted(values, key=lambda name: not values[name])[:MOST_DETAILS]
        if len(values) > MOST_DETAILS
        else values
    )
    closest = (
        sorted(rules, key=lambda each: each.slack)[:MOST_DETAILS] if len(rules) > MOST_DETAILS else rules
    )
    return [
        *_rounds(problem, values),
        *(_by_meaning(problem, values) if problem.objective.says else [_choice(problem, values)]),
        Fact(role="decision", text=_result(problem, plan)),
        *_breaches(rules),
        *limits(problem, values, rules),
        *(
            Fact(
                role="detail",
                text=f"{labelled(problem.variables[name])} is {computed(values[name])}.",
                names=[name],
            )
            for name in told
        ),
        *(_detail(standing) for standing in closest),
    ]


def _without_a_plan(problem: GeneralProblem, plan: Plan) -> Iterator[str]:
    if plan.status == "infeasible":
        whole = " in whole numbers" if any(each.whole for each in problem.variables.values()) else ""
        yield f"No plan{whole} meets all the rules and limits at once: this is proved."
    elif plan.status == "unbounded":
        way = "large" if problem.objective.sense == "maximise" else "small"
        goal = said(problem.objective.tree)
        yield f"There is no best plan: the rules can be met with {goal} as {way} as you like."
        rows = plan.tables.get("unlimited", [])
        moves = [
            f"{listed(names)} can {verb}"
            for direction, verb in (("up", "grow"), ("down", "fall"))
            if (names := [str(row["name"]) for row in rows if row["direction"] == direction])
        ]
        if moves:
            together = " together" if len(rows) > 1 else ""
            yield f"{' and '.join(moves)}{together} without limit, so a rule may be missing."
    else:
        yield "The search stopped before it found a plan. It is not known whether there is one."


def _rounds(problem: GeneralProblem, values: dict[str, float]) -> Iterator[Fact]:
    for _, case in problem.cases:
        if (term := case.left.only_term) and term.function == "tour":
            arcs = zip(term.arcs, term.arguments, strict=True)
            following = dict(ends for ends, arc in arcs if any(values[name] for name in arc.coefficients))
            places = [term.arcs[0][0]]
            for _ in following:
                places.append(following.get(places[-1], places[-1]))
            yield Fact(role="decision", text=f"The round trip is {' → '.join(map(shown, places))}.")


def _by_meaning(problem: GeneralProblem, values: dict[str, float]) -> Iterator[Fact]:
    """A domain's variables are said by their meanings and members, since the user never named them."""
    if single := {name: values[name] for name in problem.scope.variables}:
        yield _choice(problem, single)
    for name in problem.indexed:
        used = {key: values[each] for key, each in problem.scope.get(name).names.items() if values[each]}
        parts = [
            f"{' '.join(map(shown, key))} {computed(used[key])}"
            for key in sorted(used, key=lambda k: -used[k])
        ]
        meaning = problem.scope.declared[name].meaning or name
        text = f"{meaning[0].upper()}{meaning[1:]}: {listed(parts, MOST_VALUES) or 'none'}."
        yield Fact(
            role="decision", text=text, names=[shown(part) for key in [*used][:MOST_VALUES] for part in key]
        )


def _choice(problem: GeneralProblem, values: dict[str, float]) -> Fact:
    def settings(names: list[str]) -> list[str]:
        return [f"{labelled(problem.variables[name])} = {computed(values[name])}" for name in names]

    if len(values) <= MOST_VALUES and not (problem.indexed and 0 in values.values()):
        return Fact(
            role="decision", text=f"Choose {listed(settings([*values]), MOST_VALUES)}.", names=[*values]
        )
    used = [name for name, value in values.items() if value]
    if not used:
        text = f"All {counted(len(values), 'quantity')} are 0."
    elif len(used) <= MOST_VALUES:
        text = f"Choose {listed(settings(used), MOST_VALUES)}, and 0 for the rest."
    else:
        count, used = len(used), sorted(used, key=lambda name: -abs(values[name]))[:5]
        text = f"Of {counted(len(values), 'quantity')}, {count:,} are not 0, led by {listed(settings(used))}."
    return Fact(role="decision", text=text, names=used)


def _result(problem: GeneralProblem, plan: Plan) -> str:
    maximise = problem.objective.sense == "maximise"
    goal = problem.objective
    text = f"The objective, {goal.says or said(goal.tree)}, comes to {computed(plan.objective or 0)}"
    if penalty := plan.figures.get("penalty"):
        text += f" with {computed(penalty)} in penalties {'taken off' if maximise else 'added'}"
    if plan.optimal:
        return f"{text}, which is optimal: no plan gives {'more' if maximise else 'less'}."
    if plan.bound is None:
        return f"{text}; a better plan may exist."
    beyond = "above" if maximise else "below"
    return f"{text}; a better plan may exist, but none {beyond} {computed(plan.bound)}."


def _breaches(rules: list[Standing]) -> Iterator[Fact]:
    broken = [each for each in rules if each.rule.penalty is not None and each.slack < 0]
    broken.sort(key=lambda each: each.slack * (each.rule.penalty or 0))
    for each in broken[:MOST_BREACHES]:
        cost = computed(-each.slack * (each.rule.penalty or 0))
        text = f"{each.subject} is missed by {computed(-each.slack)}, at a cost of {cost}."
        yield Fact(role="decision", text=text, names=[each.rule.name])
    if rest := len(broken[MOST_BREACHES:]):
        yield Fact(role="decision", text=f"The plan also misses {counted(rest, 'other soft rule')}.")


def _detail(standing: Standing) -> Fact:
    rule, case, slack = standing.rule, standing.case, standing.slack
    margin = (
        f"missed by {computed(-slack)}"
        if slack < 0
        else f"{computed(slack) if slack else 'nothing'} to spare"
    )
    subject = standing.subject if rule.says else case.name
    return Fact(
        role="detail",
        text=f"In {subject}{quoted(rule)}, {standing.comparison}" + f": {margin}" * case.is_limit + ".",
        names=[rule.name, *map(shown, flat(case.indices.values())), *names_in(case.written)],
    )
