"""A window as a plan: its ranges, and how it did on the records that were held out."""

import statistics
from collections.abc import Sequence
from contextlib import suppress

from ontology.classes.windows.log import numbers, usual
from ontology.classes.windows.problem import LEAST_RECORDS, Column, Limit, WindowsProblem
from ontology.classes.windows.wording import spoken
from ontology.phrasing import counted, listed
from ontology.plan import Evidence, Plan, Row
from solvers.hooks import Tables
from solvers.learning.intervals import share_interval
from solvers.windows.scoring import LEAST_INSIDE, Scoring, Window, in_spec, within
from solvers.windows.trial import trial


def window_in(rows: Sequence[Row]) -> Window:
    return {
        str(row["variable"]): Limit(words=tuple(str(row["values"]).split(" | ")))
        if row.get("values")
        else Limit(float(row["low"] or 0), float(row["high"] or 0))
        for row in rows
    }


def price(problem: WindowsProblem, tables: Tables) -> Plan:
    window, method = (
        window_in(tables.get("window", [])),
        [row["method"] for row in tables.get("units", [])[:1]],
    )
    if not all(map(problem.setting, window)) or method != [problem.method] * bool(problem.stages):
        return Plan(
            status="not_found", abstains=True, notes=["That window is for other settings or another method."]
        )
    links = {each.name for each in problem.links}
    asked = [
        row for row in tables.get("connections", []) if row["variable"] in links and row["asked"] == "yes"
    ]
    return plan_of(problem, window, window_in(asked))


def plan_of(
    problem: WindowsProblem,
    window: Window,
    asked: Window | None = None,
    others: Sequence[Window] = (),
    seed: int = 0,
) -> Plan:
    """It abstains unless the held-out records bear the window out."""
    passed = in_spec(problem, problem.measures)
    figures = _figures(problem, window, passed) if window and len(problem) >= LEAST_RECORDS else {}
    figures |= {"records": len(problem), "records_in_spec": sum(passed)}
    evidence = [_evidence(problem, figures)] if "pass_rate" in figures else []
    rows = [_row(each, window[each.name]) for each in problem.settings if each.name in window]
    if not _borne_out(problem, figures):
        tables = {"unconfirmed": rows} if rows else {}
        return Plan(status="not_found", abstains=True, tables=tables, figures=figures, evidence=evidence)
    runs, needed = trial(problem, window, figures, seed)
    tables = {
        "window": rows,
        "effects": [_effect(problem, window, str(row["variable"]), passed) for row in rows],
        "units": [_unit(problem, stage, window) for stage in problem.stages],
        "connections": [
            row for each in problem.links for row in _link(problem, each, window, asked or {}, passed)
        ],
        "alternatives": _alternatives(problem, others, passed),
        "trial": runs,
    }
    return Plan(
        status="solved",
        tables={name: rows for name, rows in tables.items() if rows},
        figures=figures | needed,
        objective=figures["pass_rate"],
        evidence=evidence,
    )


def _borne_out(problem: WindowsProblem, figures: dict[str, float]) -> bool:
    enough = figures.get("held_out_inside", 0) >= LEAST_INSIDE
    return enough and figures["lift_lower_bound"] > 0 and figures["pass_rate"] >= (problem.pass_rate or 0)


def _rate(passed: Sequence[bool], among: Sequence[bool]) -> float | None:
    found = [each for each, counts in zip(passed, among, strict=True) if counts]
    return round(100 * statistics.fmean(found), 2) if found else None


def _figures(problem: WindowsProblem, window: Window, passed: list[bool]) -> dict[str, float]:
    inside, cut = within(problem, window), problem.fitting
    if not passed[cut:]:
        return {}
    rate, base, found = _rate(passed[cut:], inside[cut:]), round(100 * statistics.fmean(passed[cut:]), 2), {}
    if rate is not None:
        worth = _independent(problem, inside, passed)
        low, high = (round(100 * end, 2) for end in share_interval(worth * rate / 100, worth))
        found = {"pass_rate": rate, "pass_rate_low": low, "pass_rate_high": high, "base_rate": base}
        found |= {"lift": round(rate - base, 2), "lift_lower_bound": round(low - base, 2)}
    hits = sum(a and b for a, b in zip(inside[:cut], passed, strict=False))
    free = sum(each.name in window and not (each.limit or each.wanted) for each in problem.settings)
    score = Scoring(problem, statistics.fmean(passed[:cut]), problem.pass_rate).of(
        sum(inside[:cut]), hits, free
    )
    return found | {
        "base_rate": base,
        "coverage": round(100 * statistics.fmean(inside), 2),
        "fit_pass_rate": _rate(passed[:cut], inside[:cut]) or 0,
        "held_out": len(problem) - cut,
        "held_out_inside": sum(inside[cut:]),
        "variables": len(window),
        "score": round(100 * score, 3),
    }


def _independent(problem: WindowsProblem, inside: list[bool], passed: list[bool]) -> float:
    """How many independent records those inside are worth. Replicates count once, and hours in a row less."""
    rows = [at for at in range(problem.fitting, len(problem)) if inside[at]]
    count, likeness = len({problem.groups[at] for at in rows}), 0.0
    if problem.order:
        means = {
            side: (_rate(passed, [each == side for each in inside]) or 0) / 100 for side in (True, False)
        }
        errors = [each - means[side] for each, side in zip(passed, inside, strict=True)]
        with suppress(statistics.StatisticsError):
            likeness = max(statistics.correlation(errors[:-1], errors[1:]), 0)
    # Errors that fade by that factor from each record to the next.
    shared = carried = 0.0
    for earlier, later in zip(rows, rows[1:], strict=False):  # noqa: RUF007
        carried = (carried + 1) * likeness ** (later - earlier)
        shared += carried
    return count / (1 + 2 * shared / len(rows))


def _evidence(problem: WindowsProblem, figures: dict[str, float]) -> Evidence:
    rate, low, high, base = (
        figures[name] for name in ("pass_rate", "pass_rate_low", "pass_rate_high", "base_rate")
    )
    text = (
        f"The window holds {figures['held_out_inside']:,.0f} of the {'latest ' * bool(problem.order)}"
        f"{counted(figures['held_out'], 'record')}, which it was not fitted to. Of those, {rate:.0f}% are "
        f"in spec "
        f"(95% interval {low:.0f}% to {high:.0f}%), against {base:.0f}% of all the held-out records."
    )
    return Evidence(name="pass_rate", text=text, value=rate, low=low, high=high, baseline=base)


def _row(column: Column, limit: Limit) -> Row:
    row: Row = {"unit": column.stage} if column.stage else {}
    if limit.words:
        return row | {"variable": column.name, "values": " | ".join(limit.words)}
    low, high = usual(column.cells)
    row |= {"variable": column.name, "low": limit.low, "high": limit.high}
    middle = float(f"{(limit.low + limit.high) / 2:.10g}")
    return row | {"aim": middle, "narrowest": column.narrowest, "usual_low": low, "usual_high": high}


def _effect(problem: WindowsProblem, window: Window, name: str, passed: list[bool]) -> Row:
    """Over all the records: the pass rate outside this one range, and in the third at each of its ends."""
    rest = {other: each for other, each in window.items() if other != name}
    limit, inside = window[name], within(problem, window)
    beyond = [a and not b for a, b in zip(within(problem, rest), inside, strict=True)]
    row: Row = {
        "variable": name,
        "pass_rate_inside": _rate(passed, inside),
        "pass_rate_outside": _rate(passed, beyond),
    }
    third = (limit.high - limit.low) / 3
    for end, low in () if limit.words else (("low", limit.low), ("high", limit.high - third)):
        part = within(problem, rest | {name: Limit(low - 1e-9 * third, low + third * (1 + 1e-9))})
        row |= {f"pass_rate_{end}_end": _rate(passed, part), f"records_{end}_end": sum(part)}
    return row


def _unit(problem: WindowsProblem, stage: str, window: Window) -> Row:
    own = [
        f"{e.name} {spoken(window[e.name])}"
        for e in problem.settings
        if e.stage == stage and e.name in window
    ]
    return {"unit": stage, "ranges": listed(own, 30) or "as usual", "method": problem.method}


def _link(
    problem: WindowsProblem, link: Column, window: Window, asked: Window, passed: list[bool]
) -> list[Row]:
    """The range that was asked of it, or else that of the records in the window that were in spec."""
    inside, cut = within(problem, window), problem.fitting
    good = [cell for cell, a, b in zip(link.cells[:cut], inside, passed, strict=False) if a and b]
    if not (link.name in asked or numbers(good)):
        return []
    limit = asked.get(link.name) or Limit(*usual(good))
    met = within(problem, {link.name: limit})[cut:]
    row = {name: cell for name, cell in _row(link, limit).items() if name not in ("aim", "narrowest")}
    return [
        row
        | {
            "feeds": problem.stages[problem.stages.index(link.stage) + 1],
            "asked": "yes" if link.name in asked else "no",
        }
        | {"met_in_window": _rate(met, inside[cut:]), "met_overall": _rate(met, [True] * len(met))}
    ]


def _alternatives(problem: WindowsProblem, windows: Sequence[Window], passed: list[bool]) -> list[Row]:
    judged = [(window, _figures(problem, window, passed)) for window in windows]
    return [
        {"ranges": listed([f"{name} {spoken(limit)}" for name, limit in window.items()], 30)}
        | {name: figures[name] for name in ("pass_rate", "pass_rate_low", "coverage")}
        for window, figures in judged
        if _borne_out(problem, figures)
    ]
