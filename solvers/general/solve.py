"""Decide a general model, and claim no more than was proved."""

from dataclasses import replace

from ontology.classes.general.schema import GeneralProblem
from ontology.errors import InputError
from ontology.instance import Config
from ontology.phrasing import listed, number
from ontology.plan import Plan
from solvers.general.builder import MARGIN
from solvers.general.engine import Engine, Outcome
from solvers.general.formulation import build
from solvers.general.linear_search import NeedsLimit, search
from solvers.general.program import Program
from solvers.general.report import plan_of, unbounded_plan

_MARGIN_NOTE = (
    "With fractions allowed, “more than”, “less than” and “not equal” in a condition, and a divisor's "
    f"distance from 0, are taken to mean by about {MARGIN:g} or more."
)


def solve(problem: GeneralProblem, config: Config) -> Plan:
    program, engine = build(problem), Engine(config)
    outcome = _searched(problem, program, engine)
    if outcome.ray:
        return unbounded_plan(problem, outcome.ray)
    if outcome.verdict == "infeasible":
        return Plan(status="infeasible", notes=[_MARGIN_NOTE] * bool(program.margins))
    notes = _notes(outcome, program, engine)
    if outcome.values is None:
        return Plan(status="not_found", notes=notes)
    if any(abs(form.at(outcome.values) + margin) < margin / 10 for form, margin in program.margins):
        # A smaller margin might do better, so there may be no best plan at all.
        outcome = replace(outcome, verdict="local", bound=None)
        notes.append(f"{_MARGIN_NOTE} The plan comes that close.")
    duals = None
    if outcome.duals is not None:
        duals = [None if row is None else outcome.duals.get(row, 0.0) for row in program.case_rows]
    bound = None if outcome.bound is None else outcome.bound + program.constant
    assert outcome.values
    return plan_of(problem, outcome.values, bound, outcome.verdict == "optimal", notes, duals)


def _searched(problem: GeneralProblem, program: Program, engine: Engine) -> Outcome:
    if program.curved:
        from solvers.general.curved_search import curved_search  # loads SciPy

        return curved_search(program, engine)
    try:
        return search(program, engine)
    except NeedsLimit as need:
        rows = [row for row in program.rows if row.name == need.rule]
        open_ = [
            name
            for position, (name, each) in enumerate(problem.variables.items())
            if None in (each.lower, each.upper)
            and (need.ray[position] or any(position in row.coefficients for row in rows))
        ]
        raise InputError(
            f"{need.rule} cannot be decided while {listed(open_, word='or') or 'a variable'} has no limit. "
            "Give the most (and the least) that it can be."
        ) from None


def _notes(outcome: Outcome, program: Program, engine: Engine) -> list[str]:
    seconds = number(engine.seconds)
    match outcome.verdict:
        case "out_of_time" if engine.config.time_limit is None:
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
        case "runaway":
            return ["The objective kept improving as the values grew without end, so a limit may be missing."]
        case "local" if program.curved and outcome.values is None:
            return ["No start led to a plan that meets the rules. Limits on the variables may help."]
        case "local" if program.curved:
            return ["This is a local optimum, the best from several starts. It is not proved to be the best."]
        case _:
            return []
