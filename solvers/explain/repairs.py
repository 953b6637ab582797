"""The smallest changes that give a full plan. Each is solved and checked before it is offered."""

import math
from collections import Counter
from collections.abc import Collection, Sequence

from ontology.errors import InputError
from ontology.phrasing import listed
from ontology.queries import Repair, Requirement
from solvers.explain.case import Case, starting
from solvers.explain.inquiry import Inquiry
from solvers.explain.shrinking import shrunk
from solvers.hooks import Change, Judge, Tables, Verdict

MOST_REPAIRS, _MOST_TRIED, _MOST_AT_ONCE = 4, 8, 30
_FRESH_CHOICES = 25
_POLISH = 0.1
_LEAP, _MOST_STEPS, _NEAR_ENOUGH = 4, 2**40, 0.01


class Repairer:
    """Requirements in `fixed` are never loosened."""

    def __init__(self, case: Case, inquiry: Inquiry, judge: Judge, fixed: Collection[str] = ()) -> None:
        self._case, self._inquiry, self._judge, self._fixed = case, inquiry, judge, fixed
        self._hooks = case.needs(case.hooks.requirements, "name its requirements")

    def repairs(self, suspects: Sequence[str]) -> list[Repair]:
        """Each loosens one suspect or, where none is enough alone, several requirements together."""
        known = [self._case.requirements[name] for name in suspects if name not in self._fixed]
        limits = [each for each in known if not each.work][:_MOST_TRIED]
        found: list[Repair] = []
        for count, requirement in enumerate(limits):
            share = 1 / min(len(limits) - count, MOST_REPAIRS)
            if len(found) < MOST_REPAIRS and (repair := self.alone(requirement, share)):
                found.append(repair)
        if not found and (repair := self._together()):
            found.append(repair)
        start = self._case.instance.start
        for requirement in known:
            if requirement.work and (change := self._relaxed(self._case, requirement, None)):
                found += filter(None, [self._verified([change], start.tables if start else None)])
        return found

    def alone(self, requirement: Requirement, share: float = 1) -> Repair | None:
        others = [name for name in self._case.requirements if name != requirement.name]
        found = self._loosened(self._case, self._judge, requirement, others, share)
        return self._verified([found[0]], found[1]) if found else None

    def _set_aside(self) -> list[Requirement]:
        """Few requirements without which there is a plan: those that hit every conflict met so far."""
        every = self._case.requirements
        conflicts: list[list[Requirement]] = []
        aside: list[Requirement] = []

        def kept() -> list[str]:
            return [name for name in every if name not in {each.name for each in aside}]

        while (verdict := self._judge(kept())).possible is False and len(aside) < _MOST_AT_ONCE:
            core = [every[name] for name in shrunk(kept(), verdict, self._judge).names]
            conflicts.append([each for each in core if not each.work and each.name not in self._fixed])
            if not conflicts[-1]:
                return []
            # Choosing afresh finds fewer, but only adding to them is sure to end soon.
            aside = (
                _hitting(conflicts) if len(conflicts) <= _FRESH_CHOICES else aside + _hitting(conflicts[-1:])
            )
        return aside if verdict.possible else []

    def _together(self) -> Repair | None:
        """Each of those set aside is loosened as little as will do, given the ones before it."""
        case, judge, aside = self._case, self._judge, self._set_aside()
        kept = [name for name, each in case.requirements.items() if each not in aside]
        changes, tables = [], None
        for count, requirement in enumerate(aside):
            if not judge([*kept, requirement.name]).possible:
                found = self._loosened(case, judge, requirement, kept, 1 / (len(aside) - count))
                if not found:
                    return None
                changes.append(found[0])
                case, tables = case.after(found[0].edits), found[1]
                judge = self._inquiry.judge(case)
            kept = [name for name in case.requirements if name not in {r.name for r in aside[count + 1 :]}]
        return self._verified(changes, tables) if changes else None

    def _loosened(
        self, case: Case, judge: Judge, requirement: Requirement, others: Sequence[str], share: float
    ) -> tuple[Change, Tables | None] | None:
        """The least change of one requirement that lets it hold with the others, and a plan that shows it."""
        reserve = self._inquiry.left * (1 - share)
        dropped = judge(others)
        if not dropped.possible:
            return None
        amount, tables = None, dropped.tables
        if requirement.step and self._hooks.least:
            amount = self._hooks.least(case.problem, requirement, others)
        elif requirement.step:
            amount, tables = self._bisected(case, requirement, others, dropped, reserve)
        change = self._relaxed(case, requirement, amount) or self._relaxed(case, requirement, None)
        return (change, tables) if change else None

    def _bisected(
        self, case: Case, requirement: Requirement, others: Sequence[str], dropped: Verdict, reserve: float
    ) -> tuple[float | None, Tables | None]:
        step, tables = requirement.step or 1, dropped.tables
        low, high = 0, self._steps_used(case, requirement, tables, 0, None)
        while high is None or high - low > max(1, _NEAR_ENOUGH * high):
            steps = max(_LEAP * low, 1) if high is None else (low + high) // 2
            if steps > _MOST_STEPS or not self._inquiry.can_go_on(0 if high is None else reserve):
                break
            change = self._relaxed(case, requirement, steps * step)
            if not change:
                break
            verdict = self._inquiry.judge(case.after(change.edits), proofs=False)([*others, requirement.name])
            if verdict.possible:
                tables = verdict.tables
                high = min(steps, self._steps_used(case, requirement, tables, low, steps) or steps)
            else:
                low = steps
        return high and high * step, tables

    def _steps_used(
        self, case: Case, requirement: Requirement, tables: Tables | None, low: int, high: int | None
    ) -> int | None:
        """The least loosening that this very plan needs. Checking a plan is far cheaper than finding one."""
        if (steps := steps_beyond(case, requirement, tables)) or not tables:
            return steps
        while (high is None or high - low > 1) and low < _MOST_STEPS and self._inquiry.can_go_on():
            steps = max(2 * low, 1) if high is None else (low + high) // 2
            if not (change := self._relaxed(case, requirement, steps * (requirement.step or 1))):
                break
            self._inquiry.charge(case, passes=3)
            plan = case.after(change.edits).valid(tables)
            low, high = (low, steps) if plan and plan.status == "solved" else (steps, high)
        return high

    def _relaxed(self, case: Case, requirement: Requirement, amount: float | None) -> Change | None:
        return self._hooks.relax(case.instance, case.problem, requirement, amount)

    def _verified(self, changes: Sequence[Change], tables: Tables | None) -> Repair | None:
        edits = [edit for change in changes for edit in change.edits]
        try:
            case = self._case.after(edits)
        except InputError:  # such as a rule that names a row which the repair removes
            return None
        case.instance.config = case.instance.config.model_copy(update={"time_limit": None})
        plan = case.valid(tables) if self._inquiry.out_of_time() else None
        plan = plan or case.solved(tables, _POLISH)
        if plan.status != "solved":
            return None
        label = listed([change.label for change in changes], _MOST_AT_ONCE)
        return Repair(label=label, edits=edits + starting(plan, keep=False) * case.searches, plan=plan)


def steps_beyond(case: Case, requirement: Requirement, tables: Tables | None) -> int | None:
    """How far a plan goes beyond the requirement, if that can be told."""
    if not tables or not case.hooks.plans:
        return None
    slack = case.slacks(case.hooks.plans.price(case.problem, tables)).get(requirement.name)
    return math.ceil(-slack.room / (requirement.step or 1) - 1e-9) if slack and slack.room < 0 else None


def _hitting(conflicts: list[list[Requirement]]) -> list[Requirement]:
    """Greedily. Among equals, a limit that can move and concerns one thing is the smaller change."""
    chosen = []
    while conflicts:
        counts = Counter(each.name for conflict in conflicts for each in conflict)
        candidates = (each for conflict in conflicts for each in conflict)
        chosen.append(max(candidates, key=lambda r: (counts[r.name], r.step is not None, len(r.about) == 1)))
        conflicts = [conflict for conflict in conflicts if chosen[-1] not in conflict]
    return chosen
