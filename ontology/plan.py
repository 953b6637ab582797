"""What a solver returns, and the facts that may be said about it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from ontology.instance import Data

Row = dict[str, int | float | str | None]
PlanStatus = Literal["solved", "partial", "infeasible", "unbounded", "not_found"]


class Evidence(Data):
    """How something that was learned did on data that it was not fitted to. It is always said."""

    name: str
    text: str
    """A whole sentence: the figure, the data that it was measured on, and what it is compared with."""
    value: float
    low: float | None = None
    high: float | None = None
    """With `low`, the 95% interval."""
    baseline: float | None = None
    """The same figure for the simple rule that it should beat."""


class Plan(Data):
    """`optimal`, "infeasible" and "unbounded" are set only when proved. Only the checker sets `verified`."""

    status: PlanStatus
    tables: dict[str, list[Row]] = {}
    figures: dict[str, float] = {}
    objective: float | None = None
    bound: float | None = None
    optimal: bool = False
    verified: bool = False
    cut_short: bool = Field(default=False, exclude_if=lambda cut: not cut)
    """Whether the user stopped the search."""
    notes: list[str] = []
    """Whole sentences that the user must see, such as that the wall-clock backstop fired."""
    evidence: list[Evidence] = Field(default=[], exclude_if=lambda evidence: not evidence)
    """Of a class that learns. It has no part in `verified`, which only means that the constraints hold."""
    abstains: bool = Field(default=False, exclude_if=lambda abstains: not abstains)
    """With "not_found": the data cannot support a recommendation, so there is no conflict to look for."""

    @property
    def exists(self) -> bool:
        return self.status in ("solved", "partial")


class Fact(Data):
    """One computed sentence, whole in itself: it holds its subject, its figure and its direction.

    A "decision" is always said, and first. A "limit" says what holds the result back. A "detail" is
    there for questions, and `names` lists the things it is about.
    """

    role: Literal["decision", "limit", "detail"]
    text: str
    names: list[str] = []
    tipping: bool = Field(default=False, exclude_if=lambda tipping: not tipping)
    """Whether it says at what point the decision would change."""


def headers(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))
