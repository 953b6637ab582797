"""What is handed over."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from agent.reply import Reply
from ontology.picture import Picture
from ontology.plan import Row
from ontology.saved import Saved


@dataclass(frozen=True)
class Comparison:
    """Scenarios, a sweep, a trade-off or today's plan, beside the plan that is handed over."""

    title: str
    text: str = ""
    tables: dict[str, list[Row]] = field(default_factory=dict)
    pictures: list[Picture] = field(default_factory=list)


@dataclass(frozen=True)
class Handover:
    saved: Saved
    explanation: str
    reading: list[str]
    assumptions: list[str]
    unused: list[str]
    words: Sequence[str] = ()
    """The user's messages."""
    comparisons: Sequence[Comparison] = ()

    @classmethod
    def of(
        cls, saved: Saved, reply: Reply, words: Sequence[str] = (), comparisons: Sequence[Comparison] = ()
    ) -> Self:
        return cls(
            saved, reply.explanation, reply.reading, reply.assumptions, reply.unused, words, comparisons
        )
