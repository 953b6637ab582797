"""A saying: how a domain has a rule or an event said in words."""

import re

from pydantic import Field

from ontology.instance import Data

BLANK = re.compile(r"\{([\w -]+)\}")
WORDS = "words"
"""The kind of blank that holds whatever stands at its place in a frame."""


class Saying(Data):
    """Something that users say in a clause or two and that is more than one value: a rule, or an event.

    Its effects are texts in which {blank} stands for what was said there.
    """

    cues: list[str] = []
    """It is offered only where the words have one of these starts of words, and fill every blank."""
    frames: list[str] = []
    """Or where a clause is one of these: "{unit} sets|has {dials}". Only a frame fills a blank of "words"."""
    carries: list[str] = []
    """Blanks of words that, left empty, hold what they did last in the message: "A gains 5 and loses 2"."""
    telling: list[str] = []
    """Starts of words. Said with one, it brings the domain a message whose numbers are mostly in frames."""
    unless: list[str] = []
    """Starts of words that rule it out where its clause has one."""
    also: list[str] = []
    """If given, its clauses must have one of these starts of words besides the cue."""
    one_clause: bool = Field(default=False, exclude_if=lambda one: not one)
    """Whether its cue and its blanks must stand in one clause."""
    blanks: dict[str, str] = {}
    """What each holds, in the order of mention. A last "+" lets it hold several, and "?" lets it be empty.

    A table (one of its rows), table.column (one of its cells' words), "clock", "day", "number", "degrees",
    a unit, "new" (a name that no table has), table.* (a column under the user's own header), "amount"
    (a number in the unit of that column), or table.*.* (a word that such a column takes).
    """
    unit_of: str | None = None
    """A table.column in whose unit a bare number, or an amount, is taken rather than in its blank's."""
    marks: dict[str, list[str]] = {}
    """By blank, the words that give it whatever is named straight after them, in any order of mention."""
    least: int = Field(default=0, exclude_if=lambda least: not least)
    """For a list: how many it must have. No word may stand between numbers."""
    ordered: bool = False
    """Whether its list is a sequence, whose names may have "then" or an arrow between them."""
    bare: bool = False
    """Whether a clause of nothing but its blanks says it too, as "4 fitters" does."""
    presumed: bool = Field(default=False, exclude_if=lambda presumed: not presumed)
    """Whether a clause that fills its blanks, and has no saying's cue, is put to the user as saying it."""
    answers: str | None = None
    """The `about` of a question. While that is open, its blanks need no cue."""
    negative: bool | None = None
    """True if it is said with a "not", false if it is said without, and unset if that makes no difference."""
    examples: list[str] = []
    """Wordings with their {blanks}, shown to the model."""
    otherwise: dict[str, str] = {}
    """What an empty blank is taken to be. It is announced. Without one, what uses the blank is left out."""
    rules: list[str] = []
    """Rules of the class. The first whose blanks are all filled is added."""
    penalty: float | None = Field(default=None, ge=0)
    """Of the rule, where it is said as a wish: "ideally", "if possible"."""
    also_rules: list[str] = []
    """Further rules, which are all added: "from 1 to 9 in steps of 2" says two things."""
    values: dict[str, str] = {}
    """By parameter, or by table.{blank}.column for a cell."""
    row: dict[str, dict[str, str]] = {}
    """By table, the cells of a new row."""
    goal: str | None = None
    """The goal that it asks for, where no "least" or "most" is said: "share it out fairly"."""
    lifts: bool = False
    """Whether it drops the rules that name the same things as its own, and adds none."""
    replaces: bool = Field(default=False, exclude_if=lambda replaces: not replaces)
    """Whether its rule takes the place of one of the same form about the same column of a log."""
    accepts: list[str] = []
    """Starts of rules' texts. Each open question that offers to add such a rule is answered with yes."""
    rejects: list[str] = []
    """The same, for no."""
    drops: list[str] = []
    """Starts of the texts of the rules that it drops."""
    always: str = ""
    """For a requirement that every plan keeps anyway: the sentence that says so."""
    replans: bool = False
    """Whether the present plan becomes the instance's `start`, to keep what is done and change little."""


def kind_of(blank: str) -> str:
    return blank.rstrip("+?")
