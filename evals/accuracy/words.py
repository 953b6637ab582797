"""Scores word problems by their optimal value."""

from collections.abc import Sequence
from pathlib import Path

from agent.cases.compare import same_optimum
from agent.conversation import Conversation
from agent.reply import Reply
from agent.state import Message
from evals.accuracy.suite import Suite
from evals.accuracy.word_sets import WordProblem, read_problems
from evals.figures import Row, Share

RESULTS = ("solved", "partial", "infeasible", "unbounded")
"""Replies that a user would take for an answer."""
_NO_RESULT = {
    "error": "failure",
    "answered": "not taken for a problem",
    "needs_input": "question with no suggested answer",
    "unsupported": "called unsupported",
    "not_found": "no plan found",
    "partial": "partial plan",
}


def words(path: Path) -> Suite[WordProblem]:
    return Suite(path.stem, read_problems(path), score, shares)


def score(problem: WordProblem, conversation: Conversation) -> Row:
    """One reading gives both outcomes: the reply without `--yes`, and then the reply with it."""
    first = conversation.send(Message(text=problem.request.strip()))
    last = conversation.send(Message(yes=True)) if first.questions else first
    draft = conversation.problem.draft
    error = _error(
        last, problem.label, maximised=bool(draft.objective and draft.objective.sense == "maximise")
    )
    return {
        "error": error,
        "silent_wrong": bool(error) and not first.questions and first.status in RESULTS,
        "status": last.status,
        "objective": last.objective,
        "label": problem.label,
        "questions": [question.text for question in first.questions],
        "open_questions": [question.text for question in last.questions],
        "domain": last.domain,
        "reading": last.reading,
        "algebra": [f"{draft.objective.sense} {draft.objective.text}" if draft.objective else "no objective"]
        + [rule.text for rule in draft.rules.values()],
        "assumptions": last.assumptions,
        "unused": last.unused,
        "message": last.message,
        "request": problem.request,
    }


def shares(rows: Sequence[Row]) -> dict[str, Share]:
    return {
        "silent_wrong": Share.of(row.get("silent_wrong") for row in rows),
        "needless_questions": Share.of(row["questions"] for row in rows if row["right"]),
    }


def _error(reply: Reply, label: float | None, *, maximised: bool) -> str | None:
    """An optimum that is too good points to a dropped limit, and one that is too poor to an invented one."""
    if reply.status in _NO_RESULT:
        return _NO_RESULT[reply.status]
    if reply.objective is None or reply.status != "solved":
        return None if label is None and reply.status != "solved" else f"wrongly {reply.status}"
    if label is None:
        return "solved what has no optimum"
    if same_optimum(reply.objective, label):
        return None
    if round(reply.objective) == label:
        return "off by rounding"
    return "optimum too good" if (reply.objective > label) == maximised else "optimum too poor"
