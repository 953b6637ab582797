"""What a follow-up is about, and the scenarios that a conversation keeps beside its base."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import Start
from ontology.errors import InputError
from ontology.instance import Data, Instance
from ontology.plan import Fact, Plan
from ontology.queries import Finding
from solvers import running

MOST_KEPT = 20
BASE = "base"


def fingerprint(data: Data) -> str:
    return hashlib.sha256(data.model_dump_json().encode()).hexdigest()


@dataclass(frozen=True)
class Subject:
    """The base or a scenario, with its plan. `change` leads to it from the base."""

    problem: Problem
    plan: Plan
    change: Change | None = None

    @property
    def instance(self) -> Instance:
        return self.problem.review.instance

    @cached_property
    def typed(self) -> Any:
        return running.typed(self.instance)

    @cached_property
    def key(self) -> str:
        return fingerprint(self.instance)

    @cached_property
    def facts(self) -> list[Fact]:
        return self.problem.problem_class.facts(self.typed, self.plan)

    def then(self, change: Change) -> Change:
        """From the base to what `change` makes of this, as one change, so that one undo takes it back."""
        first = self.change or Change()
        return Change(words=f"{first.words}\n{change.words}".strip(), edits=first.edits + change.edits)


class Scenario(Data):
    """It stays as it was solved, whatever becomes of the base."""

    name: str
    label: str
    kind: str
    words: str
    """With `kind`, the follow-up that made it."""
    base: str
    """The fingerprint of the instance that `change` was made to."""
    change: Change
    instance: Instance
    plan: Plan

    @property
    def title(self) -> str:
        return f"{self.name.capitalize()}: {self.label}"


class Notebook(Data):
    """The scenarios of one problem."""

    problem: str = ""
    scenarios: list[Scenario] = []
    made: int = 0
    last: str | None = None
    """The scenario that was last shown."""
    stuck: Finding | None = None
    """The last what-if or why-not, if it gave no full plan."""
    base: str = ""
    findings: dict[str, Finding] = {}
    """By title, the comparisons, sweeps and curves that were made while `base` stood."""

    @classmethod
    def open(cls, stored: str | None, base: Subject) -> "Notebook":
        starts = [each for each in base.problem.changes if any(isinstance(e, Start) for e in each.edits)]
        problem = fingerprint(starts[-1])
        notebook = cls.model_validate_json(stored) if stored else cls()
        if notebook.problem != problem:
            return cls(problem=problem, base=base.key)
        moved_on: dict[str, Any] = {"base": base.key, "last": None, "stuck": None, "findings": {}}
        return notebook if notebook.base == base.key else notebook.model_copy(update=moved_on)

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.scenarios]

    def named(self, name: str) -> Scenario:
        if name not in self.names:
            known = f"There are: {', '.join(self.names)}." if self.scenarios else 'Ask "what if" to make one.'
            raise InputError(f'There is no scenario "{name}". {known}')
        return self.scenarios[self.names.index(name)]

    def next_name(self) -> str:
        self.made += 1
        return f"scenario {self.made}"

    def keep(self, scenario: Scenario) -> None:
        """In place of any of the same name. The oldest makes room."""
        others = [each for each in self.scenarios if each.name != scenario.name]
        self.scenarios, self.last = [*others, scenario][-MOST_KEPT:], scenario.name

    def remember(self, title: str, finding: Finding) -> None:
        """For the report, which needs only its words, tables and series."""
        others = [item for item in self.findings.items() if item[0] != title]
        brief = Finding(facts=finding.facts, tables=finding.tables, series=finding.series)
        self.findings = dict([*others, (title, brief)][-MOST_KEPT:])

    def subject(self, name: str, base: Subject) -> Subject:
        scenario = self.named(name)
        if scenario.base != base.key:
            raise InputError(
                f"{name.capitalize()} was made before the base changed. Ask it again: “{scenario.words}”"
            )
        return Subject(base.problem.after(scenario.change), scenario.plan, scenario.change)
