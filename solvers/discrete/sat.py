"""Runs of CP-SAT that share one allowance of work, or the user's time limit."""

import math
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ortools.sat.python import cp_model

from ontology.instance import Config
from ontology.plan import Plan
from solvers import progress
from solvers.children import SolverError
from solvers.hooks import Judge, Tables, Verdict

WORKERS = 2
BACKSTOP_SECONDS = 50
_QUICK_WORK, _JUDGE_WORK = 0.3, 2
_WORK_PER_CONSTRAINT = 4e-6
_TOO_LARGE = "The numbers are too large for the solver together. Round them, or give them in larger units."

Values = Any
"""A solver, or a callback, that has `value` and `boolean_value`."""


@dataclass(frozen=True)
class Outcome:
    """`values` is None without a solution. `proved` then means infeasible, and otherwise optimal."""

    values: Values | None = None
    proved: bool = False
    objective: float = 0
    bound: float | None = None


class Search:
    """`work` is the class's default effort, in CP-SAT's deterministic seconds. The clock starts here."""

    def __init__(self, config: Config, work: float) -> None:
        self.config, self.work_left = config, work * config.effort
        self._seconds = config.time_limit or BACKSTOP_SECONDS * max(config.effort, 1)
        self._deadline = time.monotonic() + self._seconds
        self.backstop_fired = False

    @property
    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def can_go_on(self) -> bool:
        if not self.config.time_limit and self.work_left > 0 and not self.seconds_left:
            self.backstop_fired = True
        has_work = bool(self.config.time_limit) or self.work_left > 0
        return has_work and self.seconds_left > 0 and not progress.stopping()

    def run(
        self,
        model: Any,
        share: float = 1,
        found: Callable[[Values], None] | None = None,
        most_work: float | None = None,
        **parameters: Any,
    ) -> Outcome:
        """It takes `share` of what is left, or `most_work`. `found` sees each solution, to tell `progress`.

        Without a time limit several workers take turns, so that the result repeats on any number of cores.
        """
        if not self.can_go_on():
            return Outcome()
        timed, workers = bool(self.config.time_limit), parameters.get("num_workers", WORKERS)
        settings = {"num_workers": workers, "interleave_search": workers > 1 and not timed}
        settings |= {
            "random_seed": self.config.seed,
            "max_time_in_seconds": self.seconds_left * (share if timed else 1),
        }
        if work := most_work or (0 if timed else self.work_left * share):
            settings["max_deterministic_time"] = work
        solver = configured(settings | parameters)
        with progress.on_stop(solver.stop_search):
            status = solver.solve(model, _Callback(found) if found else None)
        self.backstop_fired |= not (timed or self.seconds_left)
        self.work_left -= solver.deterministic_time
        if status == cp_model.MODEL_INVALID:
            raise SolverError(_TOO_LARGE)
        if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return Outcome(
                solver, status == cp_model.OPTIMAL, solver.objective_value, solver.best_objective_bound
            )
        return Outcome(proved=status == cp_model.INFEASIBLE)

    def noted(self, plan: Plan) -> Plan:
        """The plan, with a note if the wall-clock backstop fired."""
        if self.backstop_fired and not plan.optimal:
            plan.notes.append(
                f"The search was stopped after {self._seconds:.0f} s, before its usual amount of work was "
                "done, so another run may give a different plan."
            )
        return plan


class _Callback(cp_model.CpSolverSolutionCallback):  # type: ignore[misc]
    def __init__(self, found: Callable[[Values], None]) -> None:
        super().__init__()
        self._found = found

    def on_solution_callback(self) -> None:
        self._found(self)


def configured(parameters: Mapping[str, Any]) -> Any:
    """A solver that leaves Ctrl-C to `progress`."""
    solver = cp_model.CpSolver()
    for name, value in {"catch_sigint_signal": False, **parameters}.items():
        if isinstance(value, list):
            getattr(solver.parameters, name).extend(value)
        else:
            setattr(solver.parameters, name, value)
    return solver


def hint(model: Any, values: Iterable[tuple[Any, int]]) -> None:
    """Replaces the model's hints."""
    model.clear_hints()
    for variable, value in values:
        model.add_hint(variable, int(value))


def hint_all(model: Any, outcome: Outcome) -> None:
    """Hints a whole solution, which the next run then starts from at once."""
    model.clear_hints()
    solution = list(outcome.values.response_proto.solution) if outcome.values else []
    model.proto.solution_hint.vars.extend(range(len(solution)))
    model.proto.solution_hint.values.extend(solution)


def scale_of(values: Iterable[float], finest: int = 10_000) -> int:
    """The least power of ten, up to `finest`, that makes every value whole."""
    scale = 1
    for value in set(values):
        while scale < finest and abs(value * scale - round(value * scale)) > 1e-7:
            scale *= 10
    return scale


class Switches:
    """A literal for each requirement, by name, in a model that is built to be judged. Otherwise none."""

    def __init__(self, model: Any, judged: bool) -> None:
        self.model, self.judged = model, judged
        self.literals: dict[str, Any] = {}

    def of(self, name: str) -> list[Any]:
        """For `only_enforce_if`."""
        if self.judged and name not in self.literals:
            self.literals[name] = self.model.new_bool_var("")
        return [self.literals[name]] if self.judged else []


def judge(switches: Switches, tables: Callable[[Values], Tables], proofs: bool = True) -> Judge:
    """Assumptions give a core, but they hinder presolve. So where they fail, the switches are fixed."""
    size = _WORK_PER_CONSTRAINT * len(switches.model.proto.constraints)
    assuming = proofs

    def tried(names: Collection[str], assumed: bool) -> Verdict:
        model, kept = (
            switches.model.clone(),
            {lit.index: name for name, lit in switches.literals.items() if name in names},
        )
        model.clear_objective()
        model.add_bool_and([~lit for lit in switches.literals.values() if lit.index not in kept])
        (model.add_assumptions if assumed else model.add_bool_and)(
            [switches.literals[n] for n in kept.values()]
        )
        work = _QUICK_WORK if assumed else _JUDGE_WORK
        limits = {"max_deterministic_time": work, "max_time_in_seconds": BACKSTOP_SECONDS / 4}
        solver = configured({"num_workers": 1, "linearization_level": 2, **limits})
        status = solver.solve(model)
        spent = 0.01 + size + solver.deterministic_time
        if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return Verdict(True, tables=tables(solver), work=spent)
        if status != cp_model.INFEASIBLE:
            return Verdict(None, work=spent)
        core = [kept[index] for index in solver.sufficient_assumptions_for_infeasibility()] if assumed else []
        return Verdict(False, core=core or None, work=spent)

    def judged(names: Collection[str]) -> Verdict:
        nonlocal assuming
        if assuming and (verdict := tried(names, assumed=True)).possible is not None:
            return verdict
        assuming = False
        return tried(names, assumed=False)

    return judged


def in_order(spans: Sequence[int], needed: int, largest: int = 2**56) -> list[int]:
    """Weights under which each term outweighs all after it. Only the first `needed` are sure to get one."""
    for count in range(len(spans), needed - 1, -1):
        weights = [math.prod(span + 1 for span in spans[at + 1 : count]) for at in range(count)]
        if weights[0] * (spans[0] + 1) <= largest:
            return weights
    raise SolverError(_TOO_LARGE)
