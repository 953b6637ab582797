"""An instance in the solving process, with all that is done to it: solve, price, check and rank."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from ontology.applying import with_edits
from ontology.edits import Edit, SetStart
from ontology.errors import InputError
from ontology.instance import Instance, StartingPlan
from ontology.phrasing import number
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers import running, watch
from solvers.hooks import Measure, Slack, Tables
from solvers.registry import problem_class

Hook = TypeVar("Hook")
KEPT = "This plan was kept as it stood, with no search for a better one."


class Case:
    def __init__(self, instance: Instance) -> None:
        self.instance, self.kind = instance, problem_class(instance.problem_class)
        self.problem, self.hooks = running.typed(instance), self.kind.hooks

    def after(self, edits: Iterable[Edit]) -> "Case":
        return Case(with_edits(self.instance, edits))

    def needs(self, hook: Hook | None, ability: str) -> Hook:
        if hook is None:
            raise InputError(f"The {self.kind.name} class cannot {ability}.")
        return hook

    @property
    def searches(self) -> bool:
        """Whether the solver can start from a plan, and so has reason to."""
        return bool(self.hooks.plans and self.hooks.plans.solve_from)

    def own_plan(self) -> Plan:
        """The plan of the instance as it stands, by its own start. It is not yet verified."""
        start = self.instance.start
        kept = self.valid(start.tables) if start and start.keep else None
        # Work that has been added since is not left undone for the sake of a kept plan.
        if start and kept and (kept.status == "solved" or kept.tables == start.tables):
            # An exact solver is still asked, since it may prove the kept plan optimal.
            found = kept if self.searches else self._search(None, 1)
            plan = found if found.tables == start.tables else self.proved_by(kept, found)
            plan.notes = [] if plan.optimal else [KEPT]
        else:
            plan = self._search(start.tables if start else None, 1)
        return plan.model_copy(update={"verified": False})

    def solved(self, start: Tables | None = None, share: float = 1) -> Plan:
        """Verified, and no worse than the start. From a start, a search gets only `share` of the effort."""
        return self.verified(self._search(start, share))

    def verified(self, plan: Plan) -> Plan:
        return running.verify(self.instance, plan, self.problem)

    def priced(self, tables: Tables) -> tuple[Plan, list[str]]:
        """The plan with these decisions, and what it breaks."""
        plan = self.needs(self.hooks.plans, "price a given plan").price(self.problem, tables)
        broken = self.kind.check(self.problem, plan) if plan.exists else plan.notes or ["It has no value."]
        return plan.model_copy(update={"verified": not broken}), broken

    def valid(self, tables: Tables | None) -> Plan | None:
        if not tables or not self.hooks.plans:
            return None
        plan, _ = self.priced(tables)
        return plan if plan.verified else None

    def proved_by(self, plan: Plan, other: Plan) -> Plan:
        """A plan as good as one that is proved optimal is optimal too."""
        if other.optimal and not self.beats(other, plan):
            return plan.model_copy(update={"optimal": True, "bound": plan.objective})
        return plan

    def rank(self, plan: Plan) -> tuple[float, ...]:
        if not plan.exists:
            return (math.inf,)
        if self.hooks.plans and self.hooks.plans.rank:
            return self.hooks.plans.rank(self.problem, plan)
        maximised = self.instance.objective and self.instance.objective.sense == "maximise"
        return (plan.status == "partial", (plan.objective or 0) * (-1 if maximised else 1))

    def beats(self, plan: Plan, other: Plan) -> bool:
        for mine, theirs in zip(self.rank(plan), self.rank(other), strict=False):
            if not same(mine, theirs):
                return mine < theirs
        return False

    def bettered(self, plan: Plan, other: Plan) -> Plan:
        """`plan`, unless another instance's plan is valid here and better."""
        carried = self.valid(other.tables) if other.exists and not plan.optimal else None
        return carried if carried and plan.status != "unbounded" and self.beats(carried, plan) else plan

    @cached_property
    def requirements(self) -> dict[str, Requirement]:
        hooks = self.hooks.requirements
        return {each.name: each for each in hooks.listed(self.instance, self.problem)} if hooks else {}

    def slacks(self, plan: Plan) -> dict[str, Slack]:
        hooks = self.hooks.requirements
        found = hooks.slack(self.instance, self.problem, plan) if hooks and hooks.slack else []
        return {each.requirement: each for each in found}

    @cached_property
    def measures(self) -> dict[str, Measure]:
        if self.hooks.plans and self.hooks.plans.measures:
            return self.hooks.plans.measures(self.problem)
        return {"objective": Measure("the objective", lambda value: number(value, 4))}

    def _search(self, start: Tables | None, share: float) -> Plan:
        config, plans = self.instance.config, self.hooks.plans
        watch.expect(config)
        if not (start and plans and plans.solve_from):
            return self.kind.solve(self.problem, config)
        limit = config.time_limit and config.time_limit * share
        config = config.model_copy(update={"effort": config.effort * share, "time_limit": limit})
        plan, given = plans.solve_from(self.problem, config, start), self.valid(start)
        if not given or self.beats(plan, given):
            return plan
        return self.proved_by(given.model_copy(update={"notes": plan.notes}), plan)


def same(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-6)


def starting(plan: Plan, keep: bool) -> list[Edit]:
    return [SetStart(start=StartingPlan(tables=plan.tables, keep=keep))] if plan.exists else []
