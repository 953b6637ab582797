"""What was made of a conversation's notes, before the model has chosen among the lines."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from agent.formulator.algebra.catalogue import Catalogue
from ontology.gaps import Gap, settle

GOAL, ABOUT = "goal", "notes: "


@dataclass(frozen=True)
class Entry:
    words: str
    lines: list[str]
    """The likeliest first."""
    clash: tuple[str, str] | None = None
    """Two figures that were given for one place. The second line has the second."""


@dataclass
class Reading:
    unknowns: dict[str, str]
    """Each with its kind."""
    catalogue: Catalogue | None = None
    """The table whose rows and totals the lines name."""
    entries: dict[Hashable, Entry] = field(default_factory=dict)
    gaps: list[Gap] = field(default_factory=list)
    loose: list[str] = field(default_factory=list)
    """Figures with no place that seem to matter."""
    unused: list[str] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Sentences of the last message that had no part in it."""

    def spelt(self, line: str) -> str:
        return self.catalogue.spell_out(line) if self.catalogue else line

    def ask(self, about: str, text: str, otherwise: str, *, suggest: bool = True) -> None:
        """`otherwise` is the answer that leaves the lines as they are."""
        options = [settle(about := ABOUT + about, otherwise)]
        kind = "implausible" if suggest else "missing"
        suggested = otherwise if suggest else None
        self.gaps.append(Gap(about=about, kind=kind, text=text, options=options, suggested=suggested))  # type: ignore[arg-type]
