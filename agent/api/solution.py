"""Check, solve and explain from Python, with no model. Each function loads what it needs."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import PrivateAttr

from agent.api.draft import Changes, Draft
from agent.api.results import Answer, Checked, Outcome
from ontology.instance import Instance
from ontology.queries import ByHand, Decision, Diagnose, Limits, Query, Why

if TYPE_CHECKING:
    from agent.api.asking import Decided
    from agent.api.posed import Posed
    from agent.simulating import Function

Stated = Draft | Mapping[str, Any] | Instance | str | os.PathLike[str]
"""A draft, an instance, either as a dictionary, or the path of a file that `optalk solve` takes."""


class Solution(Outcome):
    """A checked plan. No question changes it."""

    _decided: "Decided" = PrivateAttr()

    @classmethod
    def of(cls, decided: "Decided") -> "Solution":
        solution = cls(**dict(decided.outcome()))
        solution._decided = decided
        return solution

    @property
    def instance(self) -> Instance:
        return self._decided.posed.instance.model_copy(deep=True)

    def explain(self, *names: str) -> Answer:
        """The facts about the things named, or else all of them and what can be asked."""
        return self._decided.overview(names)

    def what_if(self, **changes: Any) -> Answer:
        """Takes a draft's keys, such as `values`, `tables`, `cells` and `rules`."""
        return self._decided.what_if(Changes.of(changes))

    def why(self, kind: str, *names: str, value: float | None = None) -> Answer:
        """The price of the opposite of the plan's choice on this decision, or the rules that forbid it."""
        return self.ask(Why(decision=Decision(kind=kind, names=list(names), value=value)))

    def by_hand(self, kind: str, *names: str, value: float | None = None) -> Answer:
        """The plan with this decision made and nothing else changed, checked and priced."""
        return self.ask(ByHand(decision=Decision(kind=kind, names=list(names), value=value)))

    def limits(self, *requirements: str) -> Answer:
        """What holds the result back, and what one more unit is worth."""
        return self.ask(Limits(requirements=list(requirements)))

    def diagnose(self) -> Answer:
        """Why there is no full plan, and the repairs that give one."""
        return self.ask(Diagnose())

    def verify(self, plan: Any) -> Answer:
        """Check a table of decisions by the same rules, and compare it with this plan."""
        return self._decided.verify(plan)

    def sweep(
        self, key: str, values: Iterable[Any], *, workers: int = 1, cluster: str | None = None
    ) -> Answer:
        """Solve for each value, in `workers` local processes or on a Dask `cluster`."""
        from agent.solver import Local
        from solvers.executors import choose_executor

        solver = self._decided.solver
        if workers > 1 or cluster:
            solver = Local(choose_executor(workers, cluster), home=getattr(solver, "home", None))
        return replace(self._decided, solver=solver).sweep(key, values)

    def ask(self, query: Query) -> Answer:
        return self._decided.ask(query)

    def export(self, folder: str | os.PathLike[str], *, overwrite: bool = False) -> list[Path]:
        """Write what `--out` writes, and return the files."""
        from agent.export import export
        from agent.report import Handover
        from ontology.saved import Saved

        saved = Saved(instance=self._decided.posed.instance, plan=self._decided.plan)
        handover = Handover(saved, self.explanation, self.reading, self.assumptions, self.unused)
        return export(handover, Path(folder).expanduser(), (lambda _: True) if overwrite else None)


def check(problem: Stated) -> Checked:
    """How the problem is read, and its gaps. Raises InputError for what cannot be read."""
    return _posed(problem).checked


def solve(
    problem: Stated,
    *,
    server: str | None = None,
    simulator: "Function | None" = None,
    measure: "Function | None" = None,
    runs: int | None = None,
) -> Solution:
    """Raises NeedsInput while there are gaps. With the URL of a `server`, the data goes there.

    A `simulator` runs the trials that a plan asks for, and `measure` takes its real measurements, at most
    `runs` times. If one raises, so does this, and the error's `instance` holds the results before that.
    """
    from agent.api.asking import Decided
    from agent.settings import load_settings
    from agent.simulating import Attached, simulated
    from agent.solver import LOCAL, choose_solver

    solver = choose_solver(load_settings(server=server)) if server else LOCAL
    posed = _posed(problem)
    if attached := Attached(simulator, measure, runs):
        series = simulated(posed.whole(), attached)
        if series.fault:
            vars(series.fault)["instance"] = series.instance
            raise series.fault
        posed = posed.after(series.edits)
    return Solution.of(Decided.solve(posed, solver))


def verify(problem: Stated, plan: Any) -> Answer:
    """Check a table of decisions against the problem, and price it. Nothing is solved."""
    from agent.api.asking import NO_PLAN, Decided

    return Decided(_posed(problem), NO_PLAN).verify(plan)


def _posed(problem: Stated) -> "Posed":
    from agent.api.posed import Posed, as_instance
    from agent.lookups.desk import UsersDesk
    from agent.settings import load_settings
    from agent.solving import read_instance

    if isinstance(problem, str | os.PathLike):
        return Posed.of(read_instance([Path(problem).expanduser()], None, []))
    if isinstance(problem, Mapping) and ("problem_class" in problem or "instance" in problem):
        return Posed.of(as_instance(problem))
    if isinstance(problem, Instance):
        return Posed.of(problem)
    return Posed.of(Draft.of(problem), desk=UsersDesk.of(load_settings()).supposing())
