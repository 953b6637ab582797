"""What stands between a draft and a solve."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ontology.edits import Edit, Settle
from ontology.instance import Cell, Data, Instance, Table


class Option(Data):
    """One answer to a question, with the edits that choosing it makes."""

    label: str
    edits: list[Edit] = []


def settle(about: str, answer: str) -> Option:
    """An option that only records itself as the answer."""
    return Option(label=answer, edits=[Settle(about=about, answer=answer)])


class Gap(Data):
    """A question for the user. Only a doubt has a `suggested` label: missing data is never invented."""

    about: str
    kind: Literal["missing", "ambiguous", "contradictory", "implausible", "unsupported"]
    text: str
    options: list[Option] = []
    suggested: str | None = None

    def edits_of(self, label: str | None) -> list[Edit]:
        return [edit for option in self.options if option.label == label for edit in option.edits]


@dataclass
class Review:
    """A partial instance with all that was noticed about it. A class's `review` adds to it in place."""

    instance: Instance
    settled: Mapping[str, str] = field(default_factory=dict)
    """Answers that the user has given, by `Gap.about`."""
    gaps: list[Gap] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    found: Mapping[str, Table] = field(default_factory=dict)
    """What the class has looked up for this draft. It is not to be changed."""
    replaced: dict[tuple[str, str, str], Cell] = field(default_factory=dict)
    """By table, row and column, what each cell that the user has set held at first. The latest is last."""
