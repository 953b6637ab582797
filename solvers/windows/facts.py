"""What can be said of a window, or of why there is none."""

import statistics

from ontology.classes.windows.log import numbers
from ontology.classes.windows.problem import LEAST_RECORDS, Column, Limit, WindowsProblem
from ontology.classes.windows.wording import exact, limited, names, spoken
from ontology.phrasing import counted, listed, number
from ontology.plan import Fact, Plan, Row
from solvers.windows.report import window_in
from solvers.windows.scoring import LEAST_INSIDE, Window, within

METHOD = (
    "A record is in spec when every quality measure meets its limits. Records that lack a measure are left "
    "out, "
    "and so are duplicates.",
    "Information-gain trees are grown on the records that are fitted to. Each leaf that beats the base "
    "rate is "
    "turned into ranges, which are refined one at a time on a grid of round numbers.",
    "A window is scored over all the records in it, by the lower bound of their pass rate, less a toll for "
    "each "
    "variable. No range is narrower than control can hold.",
    "One window is chosen before the held-out records are looked at. It is recommended only if the lower "
    "end of "
    "Wilson's 95% interval for its pass rate there is above their base rate. In time order the interval is "
    "widened for the likeness of neighbouring records.",
)
APART, WEAK = 0.5, 15
"""In standard deviations, and in points of pass rate."""


def facts(problem: WindowsProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return [Fact(role="decision", text=text) for text in _no_window(problem, plan)]
    window, figures = window_in(plan.tables["window"]), plan.figures
    said = [f"Keep {ranges(window)}."] if not problem.stages else [_unit(row) for row in plan.tables["units"]]
    said += [_link(row) for row in plan.tables.get("connections", [])]
    said += [
        f"In the records, {figures['coverage']:.0f}% of running was in this window.",
        "This is an association in past records, and no proof that these settings cause the result.",
        f"To confirm it, make {figures['trial_runs']:.0f} runs spread over the window, in random order "
        f"with as "
        f"many at your usual settings, as the table “trial” lists. It stands if at least "
        f"{figures['trial_passes']:.0f} of them are in spec and the usual runs do worse.",
    ]
    if problem.pass_rate and figures["pass_rate_low"] < problem.pass_rate:
        said.append(
            f"The records are too few to be sure that the pass rate is {number(problem.pass_rate)}% or more."
        )
    limits = [*_confounders(problem, window), *_ends(plan), *_widths(problem, window), *_others(plan)]
    return [
        *(Fact(role="decision", text=text) for text in said),
        *(Fact(role="limit", text=text) for text in limits),
        *_details(problem, plan, window),
    ]


def ranges(window: Window) -> str:
    return listed([f"{name} {_at(limit)}" for name, limit in window.items()], 30)


def _at(limit: Limit) -> str:
    return "at " * (bool(limit.words) or limit.low == limit.high) + spoken(limit)


def _unit(row: Row) -> str:
    if row["ranges"] == "as usual":
        return f"No setting of {row['unit']} needs a range."
    return f"In {row['unit']}, keep {row['ranges']}."


def _link(row: Row) -> str:
    ((name, limit),) = window_in([row]).items()
    lead = f"{row['unit']} should give {row['feeds']} {name} {_at(limit)}"
    if row["asked"] == "no":
        lead = f"the good records in the window had {name} {_at(limit)}"
    return (
        f"Between the units, {lead}. That held in {row['met_in_window']:.0f}% of the held-out records in the "
        f"window, and in {row['met_overall']:.0f}% of them all."
    )


def _no_window(problem: WindowsProblem, plan: Plan) -> list[str]:
    figures, lead = plan.figures, "The records cannot support a window"
    passes, count = figures.get("records_in_spec", 0), len(problem)
    if count < LEAST_RECORDS:
        where = f" with {limited([*problem.held, *problem.settings])}" * bool(
            limited([*problem.held, *problem.settings])
        )
        return [f"{lead}: it takes {LEAST_RECORDS} to fit one and test it, and there are {count}{where}."]
    if passes == count:
        return [
            f"All {count:,} records have {limited(problem.measures)}, so no range stands out. Try a "
            f"tighter spec."
        ]
    if not passes:
        spans = listed([_span(each) for each in problem.measures if numbers(each.cells)])
        return [
            f"{lead}: none has {limited(problem.measures)}.",
            *[f"In them, {spans}. Check the spec and its unit."] * bool(spans),
        ]
    more = "More records, other variables or a planned trial that moves the settings on purpose would help."
    if "unconfirmed" not in plan.tables or "held_out" not in figures:
        return [
            f"{lead}: {passes:,.0f} of {count:,} are in spec, and no range of {names(problem.settings)} "
            f"does clearly better.",
            more,
        ]
    found = (
        f"The best candidate, {ranges(window_in(plan.tables['unconfirmed']))}, passes "
        f"{figures['fit_pass_rate']:.0f}% of the time where it was fitted"
    )
    if figures["held_out_inside"] < LEAST_INSIDE:
        few = figures["held_out_inside"]
        why = (
            f"only {counted(few, 'held-out record')} can test it" if few else "no held-out record lies in it"
        )
        why += ", as the process has since run elsewhere" * bool(problem.order)
    elif figures["lift_lower_bound"] > 0:
        why = (
            f"on held-out records it passes {figures['pass_rate']:.0f}%, short of the "
            f"{number(problem.pass_rate or 0)}% that you asked for"
        )
    else:
        why = "on held-out records it does no better than chance could explain"
    return [f"{lead}.", f"{found}, but {why}. I do not recommend it.", more]


def _span(column: Column) -> str:
    values = numbers(column.cells)
    return f"{column.name} runs from {exact(min(values))} to {exact(max(values))}"


def _confounders(problem: WindowsProblem, window: Window) -> list[str]:
    inside, found = within(problem, window), []
    for column in problem.observed:
        own, rest = (
            numbers([c for c, at in zip(column.cells, inside, strict=True) if at == side])
            for side in (True, False)
        )
        if own and rest:
            mean, apart = statistics.fmean(own + rest), statistics.fmean(own) - statistics.fmean(rest)
            if abs(apart) > APART * statistics.fmean((each - mean) ** 2 for each in own + rest) ** 0.5 > 0:
                found.append(f"{column.name} is {'higher' if apart > 0 else 'lower'}")
    return [f"Inside the window, {listed(found)}. You do not set that, and it may be the real cause."] * bool(
        found
    )


def _ends(plan: Plan) -> list[str]:
    found = []
    for row in plan.tables["effects"]:
        for end in ("low", "high") if "records_low_end" in row else ():
            rate, count = float(row[f"pass_rate_{end}_end"] or 0), float(row[f"records_{end}_end"] or 0)
            third = f"The {end}est third of the range of {row['variable']}"
            if count < LEAST_INSIDE:
                found.append(f"{third} holds {counted(count, 'record')}, so little is known there.")
            elif rate < float(row["pass_rate_inside"] or 0) - WEAK:
                found.append(
                    f"{third} is a weak part of the window: {rate:.0f}% of its {count:,.0f} records are in "
                    f"spec."
                )
    return found[:2]


def _widths(problem: WindowsProblem, window: Window) -> list[str]:
    tight = [
        each
        for each in problem.settings
        if each.name in window and window[each.name].high - window[each.name].low < 1.2 * each.narrowest
    ]
    return [f"Control can only just hold the range of {names(tight)}."] * bool(tight)


def _others(plan: Plan) -> list[str]:
    return [
        f"Another window is {row['ranges']}, with {row['pass_rate']:.0f}% of its held-out records in spec."
        for row in plan.tables.get("alternatives", [])
    ]


def _details(problem: WindowsProblem, plan: Plan, window: Window) -> list[Fact]:
    texts = {
        each.name: f"{each.name} needs no range: limiting it adds too little. Run it as usual."
        for each in problem.settings
        if each.name not in window
    }
    texts |= {
        str(
            row["variable"]
        ): f"With {row['variable']} in its range, {row['pass_rate_inside']:.0f}% of all records are "
        f"in spec, and with it alone outside, {row['pass_rate_outside']:.0f}%."
        for row in plan.tables["effects"]
        if row["pass_rate_outside"] is not None
    }
    return [Fact(role="detail", text=text, names=[name]) for name, text in texts.items()]
