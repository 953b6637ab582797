"""What may be said about a move."""

from ontology.classes.control import saved
from ontology.classes.control.problem import ControlProblem, Equations, Furnace, Signal
from ontology.classes.control.wording import clause, lasting, reading
from ontology.phrasing import counted, listed, number
from ontology.plan import Fact, Plan

METHOD = (
    "The model table gives each zone's next temperature as a weighted sum of links, a constant and "
    "softplus units. "
    "Link 0 of a column is its present value, and each later link moves the pace of the way to the one "
    "before it.",
    "Each zone's offset, the weighted mean of the model's last 16 one-step errors, is added in every step.",
    "The cost of a step is each zone's squared distance from its target, plus the square of each change of "
    "a setting, "
    "as a share of its range in the log, times the smoothness and the zones' mean range. The objective is "
    "its mean.",
    "Overshoot is counted above the highest target or, for a zone that starts above that limit, below the "
    "lowest.",
    "A known model's cost is added up over the steps, and its limits hold for each input and each later "
    "state.",
)
_ADVICE = "This is advice: Optalk drives no equipment."


def series(plan: Plan, name: str) -> list[float]:
    return [float(row[name] or 0) for row in plan.tables["horizon"]]


def facts(problem: ControlProblem, plan: Plan) -> list[Fact]:
    if isinstance(problem, Equations):
        return _known(problem, plan)
    if plan.abstains:
        text = (
            "No move is advised: on the part of the log that it had not seen, the model predicts no better "
            "than a guess "
            "that ignores the heaters. A log in which each heater is stepped up and down by itself would "
            "help."
        )
        return [Fact(role="decision", text=text)]
    if not plan.exists:
        return [
            Fact(role="decision", text="No settings were found that keep every limit in the learned model.")
        ]
    moves = [
        f"{each.name} to {reading(each, plan.figures[each.name])} (now {reading(each, each.now)})"
        for each in problem.dials
    ]
    again = f"Make only this move, and ask again in {lasting(problem, 1)} with the new readings."
    found = [
        Fact(
            role="decision",
            text=f"Set {listed(moves, 16)}. {again} {_ADVICE}",
            names=[each.name for each in problem.dials],
        )
    ]
    role = "decision" if len(problem.zones) <= 4 else "detail"
    found += [
        Fact.model_validate({"role": role, "text": _course(problem, plan, zone), "names": [zone.name]})
        for zone in problem.zones
    ]
    if beyond := [name for name, each in problem.named.items() if _leaves(each, plan)]:
        text = f"The plan takes {listed(beyond)} beyond what the log has seen, where the model is less sure."
        found.append(Fact(role="decision", text=text, names=beyond))
    found.append(Fact(role="decision", text=_convexity(plan)))
    for limit in (each for each in problem.limits if problem.named[each.column].settable):
        signal, first = problem.named[limit.column], plan.figures[limit.column]
        if (
            abs((abs(first - signal.now) if limit.kind == "change" else first) - limit.value)
            < 1e-5 * signal.span
        ):
            found.append(
                Fact(
                    role="limit",
                    text=f"The move is held by the limit that {clause(problem, limit)}.",
                    names=[limit.column],
                )
            )
    for zone, row in zip(problem.zones, plan.tables["zones"], strict=True):
        offset = float(row["offset"] or 0)
        text = (
            f"{zone.name} has lately run {number(abs(offset), 3)} a step "
            f"{'above' if offset > 0 else 'below'} the model, which the plan allows for."
        )
        found += [Fact(role="detail", text=text, names=[zone.name])] * bool(offset)
    return found


def _course(problem: Furnace, plan: Plan, zone: Signal) -> str:
    values, whole = series(plan, zone.name), lasting(problem, problem.horizon)
    ending = (
        f"{zone.name} is predicted to go from {reading(zone, zone.now)} to {reading(zone, values[-1])} in "
        f"{whole}"
    )
    if not zone.targets:
        return f"{ending}."
    near, short = zone.span / 200, zone.targets[-1] - values[-1]
    if abs(short) > near:
        return f"{ending}, still {reading(zone, abs(short))} {'below' if short > 0 else 'above'} its target."
    away = [
        at + 1
        for at, (value, target) in enumerate(zip(values, zone.targets, strict=True))
        if abs(value - target) > near
    ]
    when = f"after {lasting(problem, away[-1] + 1)}" if away else "throughout"
    peak = f", with a peak of {reading(zone, max(values))}" * (zone.now < zone.targets[-1])
    return f"{ending}, within {reading(zone, near)} of its target {when}{peak}."


def _leaves(signal: Signal, plan: Plan) -> bool:
    values = series(plan, signal.name) if signal.name in plan.tables["horizon"][0] else [signal.now]
    return max(max(values) - signal.most, signal.least - min(values)) > signal.span / 20


def _convexity(plan: Plan) -> str:
    if saved.is_network(plan.tables["model"]):
        return (
            "In the network a zone's shortfall from any temperature is convex in the settings, but the "
            "squared error and "
            "the upper and ramp limits are not, so this plan is only the best one nearby."
        )
    lead = "With the linear model the problem is convex, and this plan is the best"
    if plan.optimal:
        return f"{lead} for that model."
    return f"{lead} that keeps a margin from the limits" + (
        ", with settings that run straight between points." if plan.bound is None else "."
    )


def _known(problem: Equations, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return [
            Fact(
                role="decision",
                text="No move is advised." if plan.abstains else "No inputs keep every limit.",
            )
        ]
    moves = listed([f"{name} = {number(plan.figures[name], 4)}" for name in problem.inputs], 16)
    states = listed(
        [f"next {name} = {number(series(plan, f'next {name}')[0], 4)}" for name in problem.start], 20
    )
    cost = number(plan.objective or 0, 4)
    over = f" over {counted(problem.horizon, 'step')}. Make only this first move, and then ask again" * (
        problem.horizon > 1
    )
    found = [
        Fact(
            role="decision",
            text=f"Choose {moves}. That gives {states}, and a cost of {cost}{over}.",
            names=problem.inputs,
        )
    ]
    text = "The model is linear and the cost is convex, so no other choice costs less."
    return found + [Fact(role="decision", text=text)] * plan.optimal + [Fact(role="detail", text=_ADVICE)]
