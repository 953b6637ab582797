"""What may be said about the next trials and the recommendations."""

from collections.abc import Iterator

from ontology.classes.experiments.problem import ExperimentsProblem
from ontology.classes.experiments.wording import design, exact, limit_text, rough, span
from ontology.phrasing import listed, number
from ontology.plan import Fact, Plan, Row
from solvers.experiments.tables import (
    AVERAGE,
    BEST,
    CAUTIOUS,
    EXTRAPOLATES,
    FORECASTS,
    INPUTS,
    KEYS,
    MEASURE,
    NEXT,
    QUANTITY,
    RECOMMENDED,
    TRIAL,
)

MOST_SAID = 4
METHOD = (
    "Each outcome has a Gaussian process with a Matérn 5/2 kernel, a length for each setting, and noise.",
    "The first trials only spread out. Later ones maximise expected improvement, times the chance of keeping "
    "the limits on measured outcomes.",
    "Trials that are open, or earlier in a batch, count as having come out as forecast.",
    "From the log alone, the cautious design has the best lower 95% bound, and sampled designs are drawn "
    "from "
    "a kernel density that is conditioned on a good outcome.",
    "With uncertain inputs, a simulation and a real measurement are compared by value of information per "
    "cost.",
    "Rules on settings are checked. A forecast, and so a limit on a measured outcome, is never certain.",
)
_WAYS = {CAUTIOUS: "By a cautious surrogate", AVERAGE: "Averaged over the uncertain inputs, the best so far"}


def facts(problem: ExperimentsProblem, plan: Plan) -> list[Fact]:
    if plan.abstains:
        said = ["The log cannot support a recommendation.", *_best(problem, plan)]
    elif not plan.exists:
        lead = "No settings can" if plan.status == "infeasible" else "I found no settings that"
        said = [f"{lead} keep their ranges and the rules that link them."]
    else:
        said = [*_asked(problem, plan), *_recommended(problem, plan), *_best(problem, plan)]
    return [
        *(Fact(role="decision", text=text) for text in said),
        *(Fact(role="limit", text=text) for text in _limits(problem, plan)),
        *_details(problem, plan),
    ]


def _forecast(plan: Plan, name: object) -> str:
    parts = [
        "{} {} (95%: {} to {})".format(
            row["outcome"], *(rough(float(row[e] or 0)) for e in ("expected", "low", "high"))
        )
        for row in plan.tables.get(FORECASTS, [])
        if row["of"] == name
    ]
    return f" Expect {listed(parts, 9)}." * bool(parts)


def _asked(problem: ExperimentsProblem, plan: Plan) -> Iterator[str]:
    rows, figures = plan.tables.get(NEXT, []), plan.figures
    verb = "Simulate" if problem.uncertain else "Run"
    for row in rows[:MOST_SAID]:
        yield f"{verb} trial {row[TRIAL]} with {design(problem, row)}.{_forecast(plan, row[TRIAL])}"
    if rows[MOST_SAID:]:
        yield f"The table has the other {len(rows) - MOST_SAID}."
    for row in plan.tables.get(MEASURE, []):
        yield f"Take one more real measurement of {row[QUANTITY]}."
    if "value_of_measurement" in figures:
        real, simulated = (rough(figures[f"value_of_{each}"]) for each in ("measurement", "simulation"))
        rival = "the best simulation" if problem.budget is None else "the budget's last simulation about"
        yield f"For its cost, a measurement is worth {real} of {problem.outcome}, and {rival} {simulated}."
    tried = [each.values for each in problem.trials]
    if again := [str(row[TRIAL]) for row in rows if any(each.items() <= row.items() for each in tried)]:
        yield f"Trial {listed(again)} repeats earlier settings, as no new ones promise more."


def _recommended(problem: ExperimentsProblem, plan: Plan) -> Iterator[str]:
    rows = plan.tables.get(RECOMMENDED, [])
    for row in rows[:2]:
        name = row[KEYS[RECOMMENDED]]
        way = _WAYS.get(str(name), "Sampled from designs like the best in the log")
        yield f"{way}: {design(problem, row)}.{_forecast(plan, name)}"
    for row in (each for each in rows if each.get(EXTRAPOLATES, "no") != "no"):
        yield f"The design “{row[KEYS[RECOMMENDED]]}” extrapolates: {row[EXTRAPOLATES]}."
    if rows and all(row.get(EXTRAPOLATES) == "no" for row in rows) and not problem.uncertain:
        yield "No recommendation lies beyond what the log covers."
    for setting, row in zip(problem.uncertain, plan.tables.get(INPUTS, []), strict=False):
        low, high = float(row["low"] or 0), float(row["high"] or 0)
        text = (
            f"{setting.name} is about {rough(float(row['estimate'] or 0))} (95%: {rough(low)} to "
            f"{rough(high)})"
        )
        beyond = low < setting.low or high > setting.high
        yield text + f", which extrapolates, as it is simulated only {span(setting)}" * beyond + "."


def _best(problem: ExperimentsProblem, plan: Plan) -> Iterator[str]:
    within = " within the limits" * bool(problem.limits)
    for row in plan.tables.get(BEST, []):
        result = f"{problem.outcome} {exact(row[problem.outcome] or 0)}"
        yield f"The best so far{within} is trial {row[TRIAL]}, with {result} at {design(problem, row)}."
    if problem.limits and problem.done and BEST not in plan.tables:
        yield f"No trial so far has {listed([limit_text(each) for each in problem.limits])}."


def _limits(problem: ExperimentsProblem, plan: Plan) -> Iterator[str]:
    first: Row = next((plan.tables[each][0] for each in (RECOMMENDED, NEXT) if each in plan.tables), {})
    if "chance_percent" in plan.figures:
        aims = [limit_text(each) for each in problem.limits] + ["no failure"] * ("failed" in plan.figures)
        chance = number(min(plan.figures["chance_percent"], 99), 0)
        yield f"For the first, the chance of {listed(aims)} is {chance}%."
    ends = [
        each.name
        for each in problem.decided
        if not each.levels and each.low < each.high and first.get(each.name) in (each.low, each.high)
    ]
    if ends and ("expected_improvement" in plan.figures or RECOMMENDED in plan.tables):
        yield f"The first takes {listed(ends)} to the end of the range, so a wider range may hold better."
    if RECOMMENDED in plan.tables and not problem.uncertain:
        yield "These are forecasts from the log, and none has been confirmed by a trial."
    if NEXT in plan.tables and not problem.uncertain:
        yield f'Tell me the result, as in "trial {first[TRIAL]} gave ...", or hand over the grown log.'


def _details(problem: ExperimentsProblem, plan: Plan) -> Iterator[Fact]:
    for table, key in KEYS.items():
        for row in plan.tables.get(table, []):
            text = f"{key.capitalize()} {row[key]} has {design(problem, row)}.{_forecast(plan, row[key])}"
            yield Fact(role="detail", text=text, names=[str(row[key])])
    for each in problem.settings:
        yield Fact(role="detail", text=f"{each.name} is {span(each)}.", names=[each.name])
    if "noise" in plan.figures:
        text = f"Repeats of a trial would differ in {problem.outcome} with a standard deviation of "
        yield Fact(role="detail", text=f"{text}{rough(plan.figures['noise'])}.", names=["noise"])
