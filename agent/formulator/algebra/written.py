"""What the model made of a message."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Line:
    """A statement of the algebra, and the user's words for it."""

    text: str
    words: str = ""
    rival: str | None = None
    """Another reading of the same words that is too likely to pass over."""
    clash: tuple[str, str] | None = None
    """The user's words for the line and for its rival, where they gave two figures for one thing."""

    def spelt(self, spell: Callable[[str], str]) -> "Line":
        return replace(self, text=spell(self.text), rival=self.rival and spell(self.rival))


@dataclass
class Written:
    lines: list[Line] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    """Names of rules."""
    numbers: list[tuple[float, str]] = field(default_factory=list)
    """Those that the lines should account for, each with the words that it stands in."""
    worries: list[str] = field(default_factory=list)
    """Sentences on what looks wrong with the reading as a whole."""
    assumed: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)
