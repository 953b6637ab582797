"""Decide a general model, and claim no more than was proved."""

import math
from dataclasses import replace

from ontology.classes.general.schema import GeneralProblem
from ontology.instance import Config
from ontology.phrasing import number
from ontology.plan import Plan
from solvers.general.engine import Engine, Outcome
from solvers.general.program import Column, Program, build
from solvers.general.ray import improving_ray
from solvers.general.report import plan_of, unbounded_plan

POLISH_SECONDS = 5


def solve(problem: GeneralProblem, config: Config) -> Plan:
    program, engine = build(problem), Engine(config)
    if ray := improving_ray(program, engine):
        # Any plan at all can be improved for ever, so all that is left to learn is whether there is one.
        outcome = engine.run(_costless(program))
        if outcome.values is not None:
            return unbounded_plan(problem, ray)
    else:
        outcome = engine.run(program)
    if outcome.verdict == "no_optimum" and not ray:
        outcome = _feasibility(program, engine)
    if outcome.verdict == "infeasible":
        return Plan(status="infeasible")
    notes = _notes(outcome, config, engine)
    if outcome.values is None:
        return Plan(status="not_found", notes=notes)
    values = _polished(program, outcome.values, engine)
    # The proof was about the engine's values. It covers ours only if rounding them cost nothing.
    proved = outcome.verdict == "optimal" and _costs_no_more(program, values, outcome.values)
    return plan_of(problem, values, outcome.bound, proved, notes)


def _feasibility(program: Program, engine: Engine) -> Outcome:
    """With no ray to show for it, a feasible program that is said to have no optimum is a failure."""
    outcome = engine.run(_costless(program))
    return outcome if outcome.values is None else Outcome("failed")


def _costless(program: Program) -> Program:
    return Program([replace(column, cost=0) for column in program.columns], program.rows)


def _polished(program: Program, values: list[float], engine: Engine) -> list[float]:
    """Round the whole values, and solve again for the others so that they fit the rounded ones."""
    pairs = list(zip(program.columns, values, strict=True))
    if program.has_whole and not all(column.whole for column in program.columns):
        fixed = [Column(round(v), round(v), cost=each.cost) if each.whole else each for each, v in pairs]
        again = engine.run(Program(fixed, program.rows), grace=POLISH_SECONDS)
        if again.verdict == "optimal" and again.values is not None:
            pairs = list(zip(program.columns, again.values, strict=True))
    return [round(v) if each.whole else min(max(v, each.lower), each.upper) for each, v in pairs]


def _costs_no_more(program: Program, values: list[float], proved: list[float]) -> bool:
    size = math.fsum(abs(each.cost * value) for each, value in zip(program.columns, proved, strict=True))
    return program.cost(values) <= program.cost(proved) + 1e-7 * max(1, size)


def _notes(outcome: Outcome, config: Config, engine: Engine) -> list[str]:
    seconds = number(engine.seconds)
    match outcome.verdict:
        case "out_of_time" if config.time_limit is None:
            return [
                f"The wall-clock backstop stopped the search after {seconds} s, so another run may differ. "
                "Set a time limit to search for longer."
            ]
        case "out_of_time":
            return [f"The search stopped at the time limit of {seconds} s."]
        case "out_of_work":
            return ["The search used up its effort. Raise the effort or set a time limit to search further."]
        case "failed":
            return ["The solver ran into numerical trouble. Try units that bring the numbers nearer to 1."]
        case _:
            return []
