"""Asks each question in a conversation, and sets the reply beside the computed answer."""

from collections.abc import Sequence

from agent.assignments import as_edit
from agent.cases.compare import same_optimum
from agent.conversation import Conversation
from agent.problem import Problem
from agent.reply import Reply
from agent.scenarios import Subject
from agent.state import Message
from evals.accuracy.followups.samples import Cell, Sample, load_samples, sheets_of
from evals.accuracy.suite import Options, Suite
from evals.figures import Row, Share
from ontology import queries
from ontology.draft import Change
from ontology.edits import Edit
from ontology.instance import Instance
from ontology.plan import Plan
from solvers import explain

_MAY_CHANGE_THE_BASE = ("by_hand", "soften", "adopt")


def followups(options: Options) -> Suite[Sample]:
    half = options.half or "tuned"
    samples = [each for each in load_samples(half) if options.domain in (None, each.base.domain)]
    return Suite("followups" if half == "tuned" else f"followups-{half}", samples, score, shares)


def shares(rows: Sequence[Row]) -> dict[str, Share]:
    """`fallbacks` counts only the replies for which the model was asked to choose among the facts."""
    choices = [choice for row in rows for choice in row.get("chosen_by", [])]
    return {"fallbacks": Share.of(choice == "fallback" for choice in choices)}


def score(sample: Sample, conversation: Conversation) -> Row:
    first = conversation.send(sample.base.message())
    for command in sample.before:
        conversation.send(Message(text=command))
    plan = conversation.saved().plan
    assert plan, first
    base = Subject(conversation.problem, plan)
    reply = conversation.send(Message(text=sample.ask, sheets=sheets_of(sample.tables)))
    if reply.status in ("error", "needs_input", "unsupported"):
        error: str | None = f"{reply.status} in place of an answer"
    elif conversation.problem.changes != base.problem.changes and sample.kind not in _MAY_CHANGE_THE_BASE:
        error = "changed the base"
    elif _is_right(sample, reply, base, conversation):
        error = None
    else:
        error = "wrong answer" if reply.followup == sample.kind else "wrong kind of question"
    return {
        "error": error,
        "kind": sample.kind,
        "read_as": reply.followup,
        "request": sample.ask,
        "changes": reply.changes,
        "explanation": reply.message or reply.explanation or " ".join(each.text for each in reply.questions),
        "chosen_by": [each.chosen_by for each in (first, reply) if each.chosen_by],
    }


def _is_right(sample: Sample, reply: Reply, base: Subject, conversation: Conversation) -> bool:
    def answer(query: queries.Query) -> queries.Finding:
        return explain.answer(query, base.instance, base.plan)

    scenarios = conversation.notebook().scenarios
    if sample.change:
        instance = _changed(base.problem, sample.change)
        right = answer(queries.WhatIf(instance=instance)).plan
        return (
            bool(reply.scenario)
            and _carries(reply, right)
            and _data(scenarios[-1].instance) == _data(instance)
        )
    if sample.sweep:
        tried = [
            queries.Scenario(name=each, instance=_changed(base.problem, [each])) for each in sample.sweep
        ]
        rows = answer(queries.Sweep(label="", scenarios=tried)).tables["scenarios"]
        return _results(reply.tables.get("sweep", [])) == _results(rows)
    if sample.query:
        finding = answer(sample.query)
        applied = sample.kind == "by_hand" and finding.plan and not finding.broken
        return _says(reply, finding) and (not applied or conversation.saved().plan == finding.plan)
    if sample.cells:
        return [row.get(sample.cells.column) for row in reply.tables.get("answer", [])] == _cells(
            base.plan, sample.cells
        )
    if sample.figure:
        return [[*row.values()] for row in reply.tables.get("answer", [])] == [
            [base.plan.figures[sample.figure]]
        ]
    if sample.fact:
        return any(reply.explanation == each.text for each in base.facts if sample.fact in each.names)
    match sample.does:
        case "today":
            (sheet,) = sheets_of(sample.tables or {"your message": sample.today})
            return _says(reply, answer(queries.Today(sheet=sheet)))
        case "adopt last":
            return conversation.saved().plan == scenarios[-1].plan and not reply.scenario
        case "first repair":
            return not reply.scenario and _carries(reply, answer(queries.Diagnose()).repairs[0].plan)
    rows = reply.tables.get("comparison" if sample.does == "compare" else "scenarios", [])
    return [row["objective"] for row in rows] == [
        base.plan.objective,
        *(each.plan.objective for each in scenarios),
    ]


def _changed(problem: Problem, changes: Sequence[str | Edit]) -> Instance:
    edits = [as_edit(each, problem) if isinstance(each, str) else each for each in changes]
    return problem.after(Change(edits=edits)).review.instance


def _data(instance: Instance) -> object:
    """Its numbers, without their sources. A line can be written in many ways, and is judged by its result."""
    values = {name: each.value for name, each in instance.parameters.items()}
    return values, {name: table.columns for name, table in instance.tables.items()}


def _carries(reply: Reply, plan: Plan | None) -> bool:
    assert plan
    if reply.objective is None or plan.objective is None:
        return (reply.status, reply.objective) == (plan.status, plan.objective)
    return reply.status == plan.status and same_optimum(reply.objective, plan.objective)


def _says(reply: Reply, finding: queries.Finding) -> bool:
    """All that must be said, and no table with rows that were not asked for."""
    said = all(fact.text in reply.explanation for fact in finding.facts if fact.role == "decision")
    return said and all(len(reply.tables.get(name, [])) == len(rows) for name, rows in finding.tables.items())


def _results(rows: Sequence[Row]) -> list[object]:
    return [(row["status"], row["objective"]) for row in rows]


def _cells(plan: Plan, wanted: Cell) -> list[object]:
    rows = [row for row in plan.tables[wanted.table] if wanted.where.items() <= row.items()]
    if most := wanted.most:
        rows = [row for row in rows if row[most] == max(float(each[most] or 0) for each in rows)]
    return [row[wanted.column] for row in rows]
