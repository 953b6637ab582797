"""What-ifs and sweeps: a change is read as any other is, and made to a copy of the problem."""

import re

from agent import assignments
from agent.analyzer import queries
from agent.analyzer.consistent import Consistent
from agent.analyzer.turn import Outcome, Turn
from agent.formulator import formulate
from agent.formulator.questions.clues import Clues
from agent.formulator.questions.keyed import changes_cells, with_subject
from agent.formulator.questions.wording import supposition
from agent.formulator.sayings import says_one
from agent.lookups import looked_up
from agent.models.interface import Model
from agent.problem import Problem
from agent.read_back import differences, read_back
from ontology.draft import Change
from ontology.edits import ChangeCells, Edit, Remark, Settle, SetValue
from ontology.queries import Scenario, Sweep, WhatIf, Why

_ASSIGNMENT = re.compile(r"\s*([\w. ]+?)\s*=(?!=).*", re.DOTALL)
_NO_ROW = "I cannot change {} alone, as no table has a row for it. Change them all, or give such a table."
_NOTHING = "I found nothing to change in “{}”. Name a value and its new amount."


def what_if(turn: Turn) -> Outcome:
    before, words = turn.subject.problem, supposition(turn.followup.text)
    words = with_subject(words, turn.followup.text, before)
    stated = says_one(words, before) or changes_cells(words, before)
    if not stated and (decision := queries.supposed_decision(turn)):
        finding = turn.ask(Why(decision=decision))
        reply = turn.branch(finding, words)
        return Outcome(reply.with_plan(finding.plan, reply.explanation) if finding.plan else reply)
    if not stated and (alone := _one_of_many(turn, words)):
        return turn.unclear(_NO_ROW.format(alone))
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
    model, scenarios, changes = Consistent(turn.model), [], []
    for value in found.values():
        words = supposition(found.at(value))
        after = _changed(turn, model, words)
        if halted := _halted(turn, after, words):
            return halted
        changes += differences(turn.subject.problem, after)
        scenarios.append(Scenario(name=found.named(value), instance=after.review.instance, x=found.x(value)))
    moving = [line for line in changes if changes.count(line) == 1]
    label = _label(moving[0], turn.subject.problem) if moving else "value"
    finding = turn.ask(Sweep(label=label, scenarios=scenarios))
    finding.tables = {"sweep": finding.tables["scenarios"]}
    turn.notebook.remember(f"Sweep: {label}", finding)
    reply = turn.report(finding)
    reply.changes = [line for line in dict.fromkeys(changes) if line not in moving]
    return Outcome(reply)


def _one_of_many(turn: Turn, words: str) -> str | None:
    """A thing such as "van 2", which only a count makes. What is said of it would hold for all."""
    problem = turn.subject.problem
    if problem.problem_class.takes_algebra or _ASSIGNMENT.fullmatch(words):
        return None
    rows = {name for table in problem.tables.values() for name in table.columns.get("name", [])}
    return next((each.name for each in Clues(words, turn.subject).named if each.name not in rows), None)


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
        change = formulate(model, words, turn.sheets, problem, supposed=True, plan=turn.subject.plan).change
    for edit in change.edits:
        _keep_noun(edit, problem)
    return looked_up(problem.after(change), turn.desk, suggestions=True)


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
    if stranger := _stranger(turn, after, words):
        return turn.unclear(
            f"I find no “{stranger}” in the problem. Name it as its table does, or say “all”."
        )
    if all(isinstance(edit, Remark | Settle) for edit in after.changes[-1].edits):
        return turn.unclear(_NOTHING.format(words))
    return None


def _stranger(turn: Turn, after: Problem, words: str) -> str | None:
    """A name that was not found, in a change that would therefore fall on every row."""
    whole = any(isinstance(edit, ChangeCells) and not edit.where for edit in after.changes[-1].edits)
    if not whole or re.search(r"(?i)\b(all|every\w*|each|across)\b", words):
        return None
    known = turn.subject.instance.model_dump_json().casefold()
    names = re.findall(r"(?<=\w )[A-Z][a-z]{2,}", turn.followup.text)
    return next((name for name in names if name in words and name.casefold()[:-1] not in known), None)
