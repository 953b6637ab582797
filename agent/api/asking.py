"""A solved problem, and the questions that can be put to it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from agent.analyzer import account_of
from agent.api.changing import as_typed
from agent.api.draft import Changes
from agent.api.gaps import opened
from agent.api.posed import Posed
from agent.api.results import Answer, Outcome, planned
from agent.api.sheets import read_table
from agent.solver import LOCAL, Solver
from agent.state import Account
from agent.sweeping import sweep_over
from ontology.errors import InputError
from ontology.plan import Fact, Plan
from ontology.queries import MOST_SCENARIOS, Finding, Query, Today, WhatIf
from ontology.tables import Sheet
from solvers import explain, registry, running

NO_PLAN = Plan(status="not_found")
"""Stands in where a given plan is only to be checked, and not compared."""


@dataclass(frozen=True)
class Decided:
    posed: Posed
    plan: Plan
    solver: Solver = LOCAL
    account: Account | None = None

    @classmethod
    def solve(cls, posed: Posed, solver: Solver = LOCAL) -> "Decided":
        instance = posed.whole()
        plan, account = account_of(None, solver, instance, running.verify(instance, solver.solve(instance)))
        return cls(posed, plan, solver, account)

    def outcome(self) -> Outcome:
        account = self.account or account_of(None, self.solver, self.posed.instance, self.plan)[1]
        found = self._answer(account.diagnosis or Finding(facts=[]))
        return Outcome(
            **self.posed.checked.model_dump(exclude={"status", "gaps"}),
            **planned(self.plan),
            status=self.plan.status,
            gaps=found.gaps,
            explanation=account.text,
            conflict=found.conflict,
            repairs=found.repairs,
        )

    def overview(self, names: Sequence[str] = ()) -> Answer:
        """Every fact that the plan gives with no further solve, or those about the things named."""
        wanted, instance = {name.casefold() for name in names}, self.posed.instance
        facts = [
            fact for fact in self._facts() if not wanted or wanted & {name.casefold() for name in fact.names}
        ]
        if wanted:
            said = " ".join(fact.text for fact in facts)
            return Answer(explanation=said or "No computed fact names that. Use a name as the plan has it.")
        answer = Answer.of(Finding(facts=facts), [])
        answer.explanation = " ".join([answer.explanation, *self.plan.notes])
        answer.decisions = explain.decision_kinds(instance, self.plan)
        answer.requirements = explain.requirements(instance)
        return answer

    def ask(self, query: Query) -> Answer:
        return self._answer(self.solver.answer(query, self.posed.whole(), self.plan))

    def what_if(self, changes: Changes) -> Answer:
        changed = self.posed.changed(changes)
        answer = self.ask(WhatIf(instance=changed.whole()))
        before, after = self.posed.checked, changed.checked
        answer.assumptions = [line for line in after.assumptions if line not in before.assumptions]
        answer.unused = [line for line in after.unused if line not in before.unused]
        return answer

    def verify(self, plan: Any) -> Answer:
        finding = self.solver.answer(Today(sheet=self._sheet(plan)), self.posed.whole(), self.plan)
        answer = self._answer(finding)
        answer.status, answer.objective = "answered", answer.figures.get("objective")
        return answer

    def sweep(self, key: str, values: Iterable[Any]) -> Answer:
        texts = [as_typed(value, key) for value in islice(values, MOST_SCENARIOS + 1)]
        if not 0 < len(texts) <= MOST_SCENARIOS:
            raise InputError(f"A sweep of {key} takes from 1 to {MOST_SCENARIOS} values.")
        return self.ask(sweep_over(key, texts, self.posed.whole()))

    def _sheet(self, plan: Any) -> Sheet:
        """Of a whole plan, the table that the class reads as itself holds the decisions."""
        if not (isinstance(plan, Mapping) and plan and all(map(_are_rows, plan.values()))):
            return read_table("Your plan", plan, self.posed.locate)
        instance = self.posed.whole()
        hooks = registry.problem_class(instance.problem_class).hooks.plans
        problem = running.typed(instance)
        for name, rows in plan.items():
            with suppress(InputError):
                sheet = read_table(name, rows)
                if not (hooks and hooks.read) or name in hooks.read(problem, sheet).tables:
                    return sheet
        raise InputError("None of the plan's tables reads as its decisions. Give that one table alone.")

    def _answer(self, finding: Finding) -> Answer:
        return Answer.of(finding, [opened(gap, self.posed.instance) for gap in finding.questions])

    def _facts(self) -> list[Fact]:
        instance = self.posed.instance
        return registry.problem_class(instance.problem_class).facts(running.typed(instance), self.plan)


def _are_rows(table: object) -> bool:
    return isinstance(table, list) and all(isinstance(row, Mapping) for row in table)
