"""What a solver returns, and the facts that may be said about it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from ontology.instance import Data

Row = dict[str, int | float | str | None]
PlanStatus = Literal["solved", "partial", "infeasible", "unbounded", "not_found"]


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


def headers(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))
