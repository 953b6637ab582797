"""Decide a program whose rows are linear, and claim no more than was proved."""

import math
from dataclasses import replace

from solvers.general.engine import Engine, Outcome
from solvers.general.program import Column, Program
from solvers.general.ray import improving_ray, keeps

POLISH_SECONDS = 5
MOST_SPLITS = 7
"""How many switches deep a program is split before the user is asked for a limit."""


class NeedsLimit(Exception):
    def __init__(self, ray: list[float], rule: str) -> None:
        self.ray, self.rule = ray, rule


def search(program: Program, engine: Engine, depth: int = 0) -> Outcome:
    if ray := improving_ray(program, engine):
        if row := next((row for row in program.rows if row.when and not keeps(row, ray)), None):
            # An engine cannot be trusted where only switched rows keep the cost from falling for ever.
            if depth == MOST_SPLITS:
                raise NeedsLimit(ray, row.name)
            assert row.when
            halves = (_fixed(program, {row.when[0]: value}) for value in (0, 1))
            return _better(program, *(search(half, engine, depth + 1) for half in halves))
        # Any plan at all can be improved for ever, so all that is left to learn is whether there is one.
        outcome = engine.run(_costless(program))
        return outcome if outcome.values is None else Outcome("unbounded", ray=ray)
    outcome = engine.run(program)
    if outcome.verdict == "no_optimum":
        # With no ray to show for it, a feasible program that is said to have no optimum is a failure.
        outcome = engine.run(_costless(program))
        return outcome if outcome.values is None else Outcome("failed")
    if outcome.values is None:
        return outcome
    values = _polished(program, outcome.values, engine)
    # The proof was about the engine's values. It covers ours only if rounding them cost nothing.
    if outcome.verdict == "optimal" and not costs_no_more(program, values, outcome.values, 1e-7):
        return Outcome("local", values, outcome.bound)
    return replace(outcome, values=values)


def costs_no_more(program: Program, values: list[float], proved: list[float], tolerance: float) -> bool:
    size = math.fsum(abs(each.cost * value) for each, value in zip(program.columns, proved, strict=True))
    return program.cost(values) <= program.cost(proved) + tolerance * max(1, size)


def within_limits(program: Program, values: list[float]) -> list[float]:
    pairs = zip(program.columns, values, strict=True)
    return [round(value) if each.whole else min(max(value, each.lower), each.upper) for each, value in pairs]


def _better(program: Program, *halves: Outcome) -> Outcome:
    if unbounded := [each for each in halves if each.verdict == "unbounded"]:
        return unbounded[0]
    best = min(halves, key=lambda each: math.inf if each.values is None else program.cost(each.values))
    unsettled = [each.verdict for each in halves if each.verdict not in ("optimal", "infeasible")]
    return Outcome(unsettled[0] if unsettled else best.verdict, best.values)


def _costless(program: Program) -> Program:
    return Program([replace(column, cost=0) for column in program.columns], program.rows)


def _fixed(program: Program, values: dict[int, int]) -> Program:
    columns = [
        Column(max(values[j], each.lower), min(values[j], each.upper), cost=each.cost)
        if j in values
        else each
        for j, each in enumerate(program.columns)
    ]
    rows = [
        replace(row, when=None) if row.when and row.when[0] in values else row
        for row in program.rows
        if not row.when or values.get(*row.when) == row.when[1]
    ]
    return Program(columns, rows)


def _polished(program: Program, values: list[float], engine: Engine) -> list[float]:
    """Round the whole values, and solve again for the others so that they fit the rounded ones."""
    whole = {j: round(value) for j, value in enumerate(values) if program.columns[j].whole}
    if 0 < len(whole) < len(values):
        again = engine.run(_fixed(program, whole), grace=POLISH_SECONDS)
        if again.verdict == "optimal" and again.values is not None:
            values = again.values
    return within_limits(program, values)
