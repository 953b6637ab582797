"""A header that is taken for a column, and how surely."""

from dataclasses import dataclass

TOLD, BY_UNIT, EXACT, ALIKE = 4, 3, 2, 1


@dataclass(frozen=True)
class Match:
    index: int
    column: str
    strength: int
    rank: int = 0
    """The place of the synonym in its list."""
    guessed: bool = False
    """Whether it is taken for the names only because it leads. That holds for any table."""
    reworded: bool = False
    """Whether it says a synonym in another way, which is surer than other likenesses."""
    loose: bool = False
    """Whether nothing speaks for it but a synonym among other words."""
