"""What-ifs and sweeps: a change is read as any other is, and made to a copy of the problem."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from agent import assignments
from agent.analyzer import queries
from agent.analyzer.turn import Outcome, Turn
from agent.formulator import formulate
from agent.formulator.questions.wording import supposition
from agent.models.interface import Model, Request
from agent.models.interface import Reply as ModelReply
from agent.problem import Problem, with_suggestions
from agent.read_back import differences, read_back
from ontology.draft import Change
from ontology.edits import Edit, Remark, Settle, SetValue
from ontology.queries import Scenario, Sweep, WhatIf

_ASSIGNMENT = re.compile(r"\s*([\w. ]+?)\s*=(?!=).*", re.DOTALL)
_NOTHING = "I found nothing to change in “{}”. Name a value and its new amount."


def what_if(turn: Turn) -> Outcome:
    before, words = turn.subject.problem, supposition(turn.followup.text)
    if queries.supposes_a_decision(turn):
        return queries.why(turn)
    after = _changed(turn, turn.model, words)
    if halted := _halted(turn, after, words):
        return halted
    finding = turn.ask(WhatIf(instance=after.review.instance))
    changes = differences(before, after)
    reply = turn.branch(finding, words or "; ".join(changes), after.changes[-1])
    reply.changes = changes
    reply.assumptions = [line for line in after.review.assumptions if line not in before.review.assumptions]
    reply.unused = [line for line in after.review.unused if line not in before.review.unused]
    return Outcome(reply)


def sweep(turn: Turn) -> Outcome:
    if (found := turn.clues.range) is None:
        return turn.unclear("Which values shall I try? Say it as “try 3 to 8” or “try 600, 700 and 900”.")
    model, scenarios, changes = _Consistent(turn.model), [], []
    for value in found.values():
        words = supposition(found.at(value))
        after = _changed(turn, model, words)
        if halted := _halted(turn, after, words):
            return halted
        changes += differences(turn.subject.problem, after)
        scenarios.append(Scenario(name=found.named(value), instance=after.review.instance, x=found.x(value)))
        model.rewind()
    moving = [line for line in changes if changes.count(line) == 1]
    label = _label(moving[0], turn.subject.problem) if moving else "value"
    finding = turn.ask(Sweep(label=label, scenarios=scenarios))
    finding.tables = {"sweep": finding.tables["scenarios"]}
    turn.notebook.remember(f"Sweep: {label}", finding)
    reply = turn.report(finding)
    reply.changes = [line for line in dict.fromkeys(changes) if line not in moving]
    return Outcome(reply)


def _label(change: str, problem: Problem) -> str:
    """What a line of the list of changes is about. A rule goes by the user's words for it."""
    name = change.rpartition(": ")[0]
    rule = problem.draft.rules.get(name)
    return f"the number in “{rule.words}”" if rule and rule.words else name


def _changed(turn: Turn, model: Model, words: str) -> Problem:
    """Doubts take their suggested answers, which the reply lists. Nothing is lost by that in a copy."""
    problem, typed = turn.subject.problem, words.split(";")
    if all((each := _ASSIGNMENT.fullmatch(piece)) and assignments.knows(each[1], problem) for piece in typed):
        change = Change(edits=[assignments.as_edit(piece, problem) for piece in typed])
    else:
        change = formulate(model, words, turn.sheets, problem, is_change=True).change
    for edit in change.edits:
        _keep_noun(edit, problem)
    return with_suggestions(problem.after(change))


def _keep_noun(edit: Edit, problem: Problem) -> None:
    """ "4 drivers" must not rename the vans, or every stop would seem to have moved."""
    if isinstance(edit, SetValue) and edit.to and (old := problem.review.instance.parameters.get(edit.name)):
        spec = problem.domain.parameters.get(edit.name)
        edit.to.unit = old.unit if spec and edit.to.unit in spec.nouns else edit.to.unit


def _halted(turn: Turn, after: Problem, words: str) -> Outcome | None:
    if after.review.gaps:
        reply = read_back(after).model_copy(update={"reading": [], "assumptions": [], "unused": []})
        reply.explanation = " ".join(
            each.text.removesuffix(" Shall I plan without it?") for each in reply.questions
        )
        reply.explanation += " The base is unchanged. Ask the what-if again in other words."
        return Outcome(reply.model_copy(update={"questions": []}))
    if all(isinstance(edit, Remark | Settle) for edit in after.changes[-1].edits):
        return turn.unclear(_NOTHING.format(words))
    return None


@dataclass
class _Consistent:
    """Gives the choices that it made for a sweep's first value again for the others, with no request."""

    model: Model
    replies: list[ModelReply] = field(default_factory=list)
    asked: int = 0

    def __post_init__(self) -> None:
        self.guided = self.model.guided

    @property
    def description(self) -> str:
        return self.model.description

    def warm_up(self) -> None:
        self.model.warm_up()

    def rewind(self) -> None:
        self.asked = 0

    def fill(self, request: Request) -> ModelReply:
        self.asked += 1
        if self.asked > len(self.replies):
            self.replies.append(self.model.fill(request))
        elif not _fits(self.replies[self.asked - 1].answers, request):
            return self.model.fill(request)
        return self.replies[self.asked - 1]


def _fits(answers: Sequence[Sequence[str]], request: Request) -> bool:
    blanks = request.form.blanks
    return len(answers) == len(blanks) and all(
        set(given) <= set(blank.choices) for given, blank in zip(answers, blanks, strict=True)
    )
