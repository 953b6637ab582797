"""One run of HiGHS through OR-Tools MathOpt. This is the only file that knows the engine."""

import ctypes
import math
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from ontology.instance import Config
from solvers.general.program import Program

NODES = 50_000
ITERATIONS = 1_000_000
BACKSTOP_SECONDS = 60
GAP = 1e-9
_LARGEST_COUNT = 2**31 - 1
_LONGEST_SECONDS = 1e9

Verdict = Literal["optimal", "infeasible", "no_optimum", "out_of_work", "out_of_time", "failed"]


@dataclass(frozen=True)
class Outcome:
    """The verdict "no_optimum" means infeasible or unbounded, without saying which."""

    verdict: Verdict
    values: list[float] | None = None
    bound: float | None = None


class Engine:
    """Runs share one deadline. Each has the full allowance of work."""

    def __init__(self, config: Config) -> None:
        # Imported here so that registering the class loads no engine, and loading is not solving time.
        from ortools.math_opt.python import mathopt

        self._mathopt = mathopt
        self._config = config
        self.seconds = min(config.time_limit or BACKSTOP_SECONDS * max(1, config.effort), _LONGEST_SECONDS)
        self._deadline = time.monotonic() + self.seconds

    def run(self, program: Program, grace: float = 0) -> Outcome:
        """`grace` is the seconds allowed even when the deadline has passed."""
        if _plainly_infeasible(program):
            return Outcome("infeasible")
        cost_scale = _scale(column.cost for column in program.columns)
        model, variables = self._model(program, cost_scale)
        parameters = self._parameters(program, max(self._deadline - time.monotonic(), grace))
        try:
            with _silenced():
                result = self._mathopt.solve(model, self._mathopt.SolverType.HIGHS, params=parameters)
        except (AttributeError, RuntimeError, ValueError):  # MathOpt's error translation raises the first
            return Outcome("failed")
        bound = result.termination.objective_bounds.dual_bound / cost_scale
        return Outcome(
            _verdict(result.termination),
            result.variable_values(variables) if result.has_primal_feasible_solution() else None,
            bound if math.isfinite(bound) else None,
        )

    def _model(self, program: Program, cost_scale: float) -> tuple[Any, list[Any]]:
        model = self._mathopt.Model()
        variables = []
        for column in program.columns:
            variables.append(model.add_variable(lb=column.lower, ub=column.upper, is_integer=column.whole))
            model.objective.set_linear_coefficient(variables[-1], column.cost * cost_scale)
        for row in program.rows:
            if row.coefficients:
                scale = _scale(row.coefficients.values())
                constraint = model.add_linear_constraint(lb=row.lower * scale, ub=row.upper * scale)
                for position, coefficient in row.coefficients.items():
                    constraint.set_coefficient(variables[position], coefficient * scale)
        return model, variables

    def _parameters(self, program: Program, seconds: float) -> Any:
        parameters = self._mathopt.SolveParameters(
            time_limit=timedelta(seconds=seconds),
            random_seed=self._config.seed,
            relative_gap_tolerance=GAP,
            absolute_gap_tolerance=GAP,
        )
        # By default 0.000001 counts as whole, which lets `x <= 1000000 * open` through with open at 0.
        parameters.highs.double_options["mip_feasibility_tolerance"] = 1e-8
        parameters.highs.double_options["small_matrix_value"] = 1e-12
        if self._config.time_limit is None:
            allowance = (NODES if program.has_whole else ITERATIONS) * self._config.effort
            limit = math.ceil(min(allowance, _LARGEST_COUNT))
            setattr(parameters, "node_limit" if program.has_whole else "iteration_limit", limit)
        return parameters


def _plainly_infeasible(program: Program) -> bool:
    """MathOpt raises an error for crossed limits, and a row of no variables needs no tolerance."""
    return any(column.lower > column.upper for column in program.columns) or any(
        not row.coefficients and not row.lower <= 0 <= row.upper for row in program.rows
    )


def _scale(coefficients: Iterable[float]) -> float:
    """Tolerances are absolute, so lift a line of small numbers to about 1, by an exact power of two."""
    largest = max(map(abs, coefficients), default=0)
    return 2.0 ** min(-math.floor(math.log2(largest)), 60) if 0 < largest < 1 else 1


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
