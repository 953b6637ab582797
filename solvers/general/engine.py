"""One run through OR-Tools MathOpt: of HiGHS, or of SCIP where there are products or indicators."""

import ctypes
import math
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from ontology.instance import Config
from solvers.general.program import Program
from solvers.general.protocol import model_of, scale_of

NODES = 50_000
ITERATIONS = 1_000_000
BACKSTOP_SECONDS = 60
GAP = 1e-9
CURVED_NODES = 5_000
CURVED_GAP = 1e-6
_LARGEST_COUNT = 2**31 - 1
_LONGEST_SECONDS = 1e9

Verdict = Literal[
    "optimal",
    "infeasible",
    "unbounded",
    "no_optimum",
    "local",
    "runaway",
    "out_of_work",
    "out_of_time",
    "failed",
]


@dataclass(frozen=True)
class Outcome:
    """The verdict "no_optimum" means infeasible or unbounded, without saying which.

    "local" is the end of a search that proves nothing, and "runaway" of one whose values grew without end.
    """

    verdict: Verdict
    values: list[float] | None = None
    bound: float | None = None
    duals: dict[int, float] | None = None
    """By row, for a linear program."""
    ray: list[float] | None = None


class Engine:
    """Runs share one deadline. Each has the full allowance of work."""

    def __init__(self, config: Config, seconds: float | None = None) -> None:
        """`seconds` replaces the time limit or the backstop."""
        # Imported here so that registering the class loads no engine, and loading is not solving time.
        from ortools.math_opt.python import mathopt

        self._mathopt = mathopt
        self.config = config
        self.seconds = min(config.time_limit or BACKSTOP_SECONDS * max(1, config.effort), _LONGEST_SECONDS)
        self._deadline = time.monotonic() + (self.seconds if seconds is None else min(seconds, self.seconds))

    def run(self, program: Program, grace: float = 0) -> Outcome:
        """`grace` is the seconds allowed even when the deadline has passed."""
        if _plainly_infeasible(program):
            return Outcome("infeasible")
        cost_scale = scale_of(column.cost for column in program.columns)
        model = self._mathopt.Model.from_model_proto(model_of(program, cost_scale))
        scip = program.curved or program.switched
        parameters = self._parameters(program, scip, max(self.seconds_left, grace))
        solver = self._mathopt.SolverType.GSCIP if scip else self._mathopt.SolverType.HIGHS
        result = self._result(model, solver, parameters)
        if result is None and not (scip or program.has_whole):
            # The simplex method gives up on some infeasible programs that the barrier method decides.
            parameters.lp_algorithm, parameters.iteration_limit = self._mathopt.LPAlgorithm.BARRIER, None
            result = self._result(model, solver, parameters)
        if result is None:
            return Outcome("failed")
        bound, verdict = (
            result.termination.objective_bounds.dual_bound / cost_scale,
            _verdict(result.termination),
        )
        values, duals = None, None
        if result.has_primal_feasible_solution():
            found = {variable.id: value for variable, value in result.variable_values().items()}
            values = [found[position] for position in range(len(program.columns))]
        if verdict == "optimal" and not (scip or program.has_whole) and result.has_dual_feasible_solution():
            duals = {
                row.id: dual * scale_of(program.rows[row.id].coefficients.values()) / cost_scale
                for row, dual in result.dual_values().items()
            }
        return Outcome(verdict, values, bound if abs(bound) < 1e19 else None, duals)

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def _result(self, model: Any, solver: Any, parameters: Any) -> Any:
        try:
            with _silenced():
                return self._mathopt.solve(model, solver, params=parameters)
        except (AttributeError, RuntimeError, ValueError):  # MathOpt's error translation raises the first
            return None

    def _parameters(self, program: Program, scip: bool, seconds: float) -> Any:
        curved, branches = program.curved, scip or program.has_whole
        parameters = self._mathopt.SolveParameters(
            time_limit=timedelta(seconds=seconds),
            random_seed=self.config.seed,
            relative_gap_tolerance=CURVED_GAP if curved else GAP,
            absolute_gap_tolerance=GAP,
        )
        # By default 0.000001 counts as whole, which lets `x <= 1000000 * open` through with open at 0.
        parameters.highs.double_options["mip_feasibility_tolerance"] = 1e-8
        parameters.highs.double_options["small_matrix_value"] = 1e-12
        parameters.gscip.real_params["numerics/feastol"] = 1e-7 if curved else 1e-8
        if self.config.time_limit is None:
            allowance = (CURVED_NODES if curved else NODES if branches else ITERATIONS) * self.config.effort
            limit = math.ceil(min(allowance, _LARGEST_COUNT))
            setattr(parameters, "node_limit" if branches else "iteration_limit", limit)
        return parameters


def _plainly_infeasible(program: Program) -> bool:
    """MathOpt raises an error for crossed limits, and a row of no variables needs no tolerance."""
    return any(column.lower > column.upper for column in program.columns) or any(
        not (row.coefficients or row.products or row.when or row.lower <= 0 <= row.upper)
        for row in program.rows
    )


def _verdict(termination: Any) -> Verdict:
    match termination.reason.name:
        case "OPTIMAL":
            return "optimal"
        case "INFEASIBLE":
            return "infeasible"
        case "UNBOUNDED" | "INFEASIBLE_OR_UNBOUNDED":
            return "no_optimum"
        case "FEASIBLE" | "NO_SOLUTION_FOUND":
            return "out_of_time" if termination.limit.name == "TIME" else "out_of_work"
        case _:
            return "failed"


@contextmanager
def _silenced() -> Iterator[None]:
    """HiGHS prints some debugging lines from C even with its output off, which would corrupt `--json`."""
    kept = os.dup(1)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 1)
        yield
    finally:
        if sys.platform != "win32":
            ctypes.CDLL(None).fflush(None)
        os.dup2(kept, 1)
        os.close(kept)
