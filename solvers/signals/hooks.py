"""What signal timing tells `solvers.explain`."""

from ontology import rule_forms
from ontology.classes.signals.compass import BOUND
from ontology.classes.signals.problem import FORMS, SignalProblem
from ontology.classes.signals.wording import phase_name, seconds
from ontology.phrasing import listed, number
from ontology.plan import Fact, Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_rule
from solvers.hooks import Change, Decisions, Hooks, Measure, Plans
from solvers.signals.hooks_requirements import REQUIREMENTS
from solvers.signals.hooks_today import read
from solvers.signals.report import price, timings_in

_MORE = 3
"""The seconds that "more" and "less" mean."""


def _phases(problem: SignalProblem) -> dict[str, tuple[int, int]]:
    return {
        phase_name(problem, junction, index): (at, index)
        for at, junction in enumerate(problem.junctions)
        for index in range(len(junction.phases))
    }


def _called(problem: SignalProblem) -> dict[str, tuple[int, int]]:
    """At a lone junction, a phase also goes by the traffic that runs only in it."""
    found: dict[str, set[int]] = {}
    for each in problem.junctions[0].movements if len(problem.junctions) == 1 else ():
        if each.heading is not None:
            for way in (BOUND[each.heading], ("north-south", "east-west")[each.heading % 2]):
                name = way if each.turn == "through" else f"{way} {each.turn}"
                found.setdefault(name, set()).update(each.phases)
    own = _phases(problem)
    taken = {name.lower() for name in own}
    return own | {name: (0, min(ats)) for name, ats in found.items() if len(ats) == 1 and name not in taken}


def kinds(problem: SignalProblem, plan: Plan) -> list[DecisionKind]:
    slots = [Slot(label="phase", names=list(_called(problem)))]
    return [
        DecisionKind(name="more", label="a phase gets more green", slots=slots),
        DecisionKind(name="less", label="a phase gets less green", slots=slots),
        DecisionKind(
            name="green", label="a phase gets so many seconds of green", slots=slots, number="seconds"
        ),
    ]


def holds(problem: SignalProblem, plan: Plan, decision: Decision) -> bool:
    at, index = _called(problem)[decision.names[0]]
    return timings_in(problem, plan.tables)[at][index] == decision.value


def pin(problem: SignalProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    at, index = _called(problem)[decision.names[0]]
    junction, green = problem.junctions[at], timings_in(problem, plan.tables)[at][index]
    more, less = ("least", "at least", green + _MORE), ("most", "at most", max(green - _MORE, 0))
    ways = {"more": [more], "less": [less], "green": [("exactly", "exactly", decision.value or 0)]}
    changes = []
    for form, words, value in ways[decision.kind] if wanted else [more, less]:
        clause = f"{decision.names[0]} gets {words} {seconds(value)} of green"
        text = rule_forms.written(FORMS[form], [junction.name, junction.phases[index].name], value)
        changes.append(by_rule(clause, text))
    return changes


def differences(problem: SignalProblem, before: Plan, after: Plan) -> list[Fact]:
    was, now = (timings_in(problem, plan.tables) for plan in (before, after))
    moved = sorted(
        _phases(problem).items(), key=lambda e: -abs(now[e[1][0]][e[1][1]] - was[e[1][0]][e[1][1]])
    )
    texts = [
        f"from {number(was[at][index])} to {seconds(now[at][index])} for {name}"
        for name, (at, index) in moved
        if was[at][index] != now[at][index]
    ]
    return [Fact(role="decision", text=f"The green goes {listed(texts, 4)}.")] * bool(texts)


def measures(problem: SignalProblem) -> dict[str, Measure]:
    times = {
        "objective": "the mean delay",
        "delay_s": "the mean delay",
        "cycle_s": "the cycle",
        "sumo_delay_s": "the mean delay in SUMO",
        "webster_delay_s": "the delay with Webster's split",
        "today_delay_s": "the delay with today's timing",
        "sumo_webster_delay_s": "the delay in SUMO with Webster's split",
        "sumo_today_delay_s": "the delay in SUMO with today's timing",
    }
    shares = {
        "saturation_percent": "the highest degree of saturation",
        "prior_error_percent": "the prior's error on unseen trials",
    }
    return {name: Measure(text, seconds, unit="s") for name, text in times.items()} | {
        name: Measure(text, lambda value: f"{number(round(value, 1))}%", unit="%")
        for name, text in shares.items()
    }


HOOKS = Hooks(
    REQUIREMENTS,
    Decisions(kinds, holds, pin),
    Plans(price, read=read, differences=differences, measures=measures),
)
