"""What-if and why questions about one supply network, each asked from the base that its tables give.

The folder holds the tables as CSV files, and questions.jsonl: an id, a question, and as the objective the
total cost after the change, or null where there is then no plan.
"""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from agent.cases.compare import same_optimum
from agent.conversation import Conversation
from agent.reply import Reply
from agent.state import Message
from evals.accuracy.suite import Options, Suite
from evals.figures import Row, Share
from ontology.decoding import text_of
from ontology.edits import AddSheet, Edit, Start
from ontology.errors import InputError
from ontology.tables import read_file

DOMAIN, QUESTIONS = "logistics-network", "questions.jsonl"


class Sample(BaseModel):
    id: str
    question: str
    objective: float | None
    kind: str = ""
    files: list[Path] = []


def whatif(options: Options) -> Suite[Sample]:
    if not options.data or not (path := options.data / QUESTIONS).is_file():
        raise InputError(f"Give --data a folder with a network's tables as CSV files, and {QUESTIONS}.")
    files, samples = sorted(options.data.absolute().glob("*.csv")), []
    for number, line in enumerate(text_of(path).splitlines(), 1):
        try:
            samples += (
                [Sample.model_validate_json(line).model_copy(update={"files": files})] if line.strip() else []
            )
        except ValidationError as error:
            raise InputError.from_validation(f"{path}, line {number}", error) from None
    return Suite("whatif", samples, score, shares)


def shares(rows: Sequence[Row]) -> dict[str, Share]:
    return {"silent_wrong": Share.of(row["error"] == "wrong answer" for row in rows)}


def score(sample: Sample, conversation: Conversation) -> Row:
    sheets = [sheet for path in sample.files for sheet in read_file(path)]
    edits: list[Edit] = [Start(domain=DOMAIN), *(AddSheet(sheet=each) for each in sheets)]
    base = conversation.send(Message(text="", edits=edits))
    assert base.status == "solved", base
    changes = conversation.problem.changes
    reply = conversation.send(Message(text=sample.question))
    return {
        "error": "changed the base"
        if conversation.problem.changes != changes
        else _error(sample, reply, conversation),
        "kind": sample.kind,
        "read_as": reply.followup,
        "request": sample.question,
        "base": base.objective,
        "objective": reply.objective,
        "label": sample.objective,
        "changes": reply.changes,
        "explanation": reply.message or reply.explanation or " ".join(each.text for each in reply.questions),
    }


def _error(sample: Sample, reply: Reply, conversation: Conversation) -> str | None:
    """Only a scenario counts, so the base's own cost is never right by chance."""
    if not reply.scenario:
        return f"{reply.status}, with no scenario"
    plan = conversation.notebook().named(reply.scenario).plan
    if sample.objective is None:
        return None if plan.status == "infeasible" else "wrong answer"
    right = plan.verified and reply.objective is not None and same_optimum(reply.objective, sample.objective)
    return None if right else "wrong answer"
