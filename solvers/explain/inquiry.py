"""Tests of which requirements can hold together, within a bound on the work that they take."""

import time
from collections.abc import Collection
from functools import partial

from solvers.explain.case import Case
from solvers.hooks import Judge, Verdict

ALLOWANCE = 10
"""Work, in the rough seconds that a verdict counts, at an effort of 1."""
BACKSTOP_SECONDS = 45
_SECONDS_PER_CELL = 3e-6
_SECONDS_PER_SOLVE = 0.1


class Inquiry:
    def __init__(self, effort: float) -> None:
        effort = max(effort, 1)
        self.left = ALLOWANCE * effort
        self._deadline = time.monotonic() + BACKSTOP_SECONDS * effort
        self.backstop_fired = False

    def out_of_time(self) -> bool:
        self.backstop_fired = time.monotonic() > self._deadline
        return self.backstop_fired

    def can_go_on(self, reserve: float = 0) -> bool:
        return self.left > reserve and not self.out_of_time()

    def charge(self, case: Case, passes: int = 1) -> None:
        """Count the work of going through an instance, as reading it or checking a plan does."""
        tables = case.instance.tables.values()
        self.left -= passes * _SECONDS_PER_CELL * sum(len(table) * len(table.columns) for table in tables)

    def judge(self, case: Case, proofs: bool = True) -> Judge:
        """It stops deciding when the work is used up."""
        hooks = case.needs(case.hooks.requirements, "name its requirements")
        decide = (
            hooks.judge(case.instance, case.problem, proofs) if hooks.judge else partial(_by_solving, case)
        )
        self.charge(case)
        known: dict[frozenset[str], Verdict] = {}

        def judged(names: Collection[str]) -> Verdict:
            if (key := frozenset(names)) not in known:
                if not self.can_go_on():
                    return Verdict(None)
                known[key] = decide(key)
                self.left -= known[key].work
            return known[key]

        return judged


def _by_solving(case: Case, names: Collection[str]) -> Verdict:
    hooks = case.needs(case.hooks.requirements, "name its requirements")
    others = [each for name, each in case.requirements.items() if name not in names]
    changes = [hooks.relax(case.instance, case.problem, each, None) for each in others]
    plan = case.after(edit for change in changes if change for edit in change.edits).solved()
    if plan.status in ("solved", "unbounded"):
        return Verdict(True, tables=plan.tables if plan.exists else None, work=_SECONDS_PER_SOLVE)
    proved = plan.status == "infeasible" and all(changes)
    return Verdict(False if proved else None, work=_SECONDS_PER_SOLVE)
