"""What every kind of follow-up works with, and what it gives back."""

from dataclasses import dataclass
from functools import cached_property

from agent.analyzer.narration import narrate
from agent.analyzer.no_plan import with_finding
from agent.formulator.questions import Followup
from agent.formulator.questions.clues import Clues
from agent.models.interface import Model
from agent.reply import Question, Reply
from agent.scenarios import Notebook, Scenario, Subject
from agent.solver import Solver
from ontology.draft import Change
from ontology.plan import Plan
from ontology.queries import Finding, Query
from ontology.tables import Sheet
from solvers.lookups import Desk


@dataclass
class Outcome:
    """With a `change` the base moves on, and is solved again unless `plan` is given."""

    reply: Reply
    change: Change | None = None
    plan: Plan | None = None


@dataclass
class Turn:
    """Follow-ups change `notebook` in place. `diagnosis` is that of the base, if it has no full plan."""

    model: Model
    solver: Solver
    base: Subject
    diagnosis: Finding | None
    notebook: Notebook
    followup: Followup
    sheets: list[Sheet]
    desk: Desk

    @cached_property
    def subject(self) -> Subject:
        """The base, unless a scenario is named."""
        names = self.followup.scenarios
        return self.notebook.subject(names[0], self.base) if names else self.base

    @cached_property
    def clues(self) -> Clues:
        return Clues(self.followup.text, self.subject, self.sheets)

    def ask(self, query: Query) -> Finding:
        return self.solver.answer(query, self.subject.instance, self.subject.plan)

    def say(self, text: str) -> Reply:
        return Reply(status="answered", explanation=text)

    def unclear(self, text: str) -> Outcome:
        """Nothing waits for the answer: the next message is read afresh."""
        return Outcome(Reply(status="needs_input", questions=[Question(about=self.followup.kind, text=text)]))

    def report(self, finding: Finding) -> Reply:
        notes = finding.plan.notes if finding.plan else []
        said = narrate(self.model, finding.facts, notes, self.followup.text)
        reply = Reply(status="answered", explanation=said.text, chosen_by=said.chosen_by)
        return with_finding(reply, finding)

    def branch(self, finding: Finding, label: str, change: Change | None = None) -> Reply:
        """Reports the finding with its plan, and keeps that as a scenario. `change` led to its instance."""
        reply = self.report(finding)
        short = finding.plan and finding.plan.status != "solved"
        self.notebook.stuck = finding.model_copy(update={"instance": None}) if short else None
        # A decision that cannot be forced has no edits that lead to it.
        if not (finding.plan and finding.instance and (change or finding.edits)):
            return reply
        change = change or Change()
        scenario = Scenario(
            name=self.followup.name or self.notebook.next_name(),
            label=f"{self.followup.scenarios[0]}, and {label}" if self.followup.scenarios else label,
            kind=self.followup.kind,
            words=self.followup.text,
            base=self.base.key,
            change=self.subject.then(Change(words=change.words, edits=change.edits + finding.edits)),
            instance=finding.instance,
            plan=finding.plan,
        )
        self.notebook.keep(scenario)
        self.notebook.remember(scenario.title, finding)
        closing = f"This is {scenario.name}, and the base is unchanged."
        closing += " Say “adopt it” to make it the base." * finding.plan.exists
        reply.scenario = scenario.name
        return reply.with_plan(finding.plan, f"{reply.explanation}\n\n{closing}")
