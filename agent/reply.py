"""What a turn returns, to a person and to a program."""

from typing import Literal

from pydantic import BaseModel, Field

from ontology.gaps import Gap
from ontology.picture import Picture
from ontology.plan import Plan, PlanStatus, Row

Status = PlanStatus | Literal["answered", "error", "needs_input", "unsupported"]
EXIT_CODES: dict[Status, int] = {
    "solved": 0,
    "answered": 0,
    "error": 1,
    "needs_input": 3,
    "infeasible": 4,
    "unbounded": 4,
    "not_found": 4,
    "partial": 5,
    "unsupported": 5,
}
WRONG_CALL = 2


class Question(BaseModel):
    about: str
    text: str
    options: list[str] = []
    suggested: str | None = None

    @classmethod
    def of(cls, gap: Gap) -> "Question":
        options = [option.label for option in gap.options]
        return cls(about=gap.about, text=gap.text, options=options, suggested=gap.suggested)


class Reply(BaseModel):
    status: Status
    session: str | None = None
    domain: str | None = None
    model: str | None = None
    reading: list[str] = []
    changes: list[str] = []
    """What this turn did to an earlier reading."""
    assumptions: list[str] = []
    unused: list[str] = []
    questions: list[Question] = []
    objective: float | None = None
    bound: float | None = None
    optimal: bool = False
    verified: bool = False
    figures: dict[str, float] = {}
    plan: dict[str, list[Row]] = {}
    explanation: str = ""
    message: str | None = None
    """For an error: the place, the value and the remedy."""
    files: list[str] = []
    """Those that `--out` wrote."""
    pictures: list[Picture] = Field(default=[], exclude=True)
    """Of the plan, for a terminal."""

    def with_plan(self, plan: Plan, explanation: str) -> "Reply":
        shared = plan.model_dump(include={"status", "objective", "bound", "optimal", "verified", "figures"})
        return self.model_copy(update={**shared, "plan": plan.tables, "explanation": explanation})
