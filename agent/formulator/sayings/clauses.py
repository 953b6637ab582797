"""Where a sentence parts into clauses. The comma or the "and" of a list parts nothing."""

import re
from collections.abc import Sequence

from agent.formulator.names import Named, masked
from agent.formulator.sayings.mentions import Mention

_CUT = re.compile(
    r"[,;](?:\s+|(?!\d))|\s+[-–—]\s+(?!\d)|\s+(?=(?:but|and(?! a half))\b)"
    r"|(?i:(?<=day|fri|sat|sun)) (?=(?:starting|beginning|commencing)\b)"
)
_SAID_OF_ONE = re.compile(
    r"(?i) ?=| (is|has|must|should|needs|stays|isn|doesn|identifies|marks|tells|gives|holds|shows|says)\b"
)
_FOR_ALL = re.compile(r"(?i)(within|±|\+/?-) ?$")
"""Before an amount that holds for a whole list of columns: "steam and water to within 2"."""


class Clauses:
    def __init__(self, text: str, mentions: Sequence[Mention], breaks: Sequence[str]) -> None:
        self.text, self._mentions = text, mentions
        self.unnamed = masked(text, [Named("", each.start, each.end) for each in mentions if each.is_thing])
        self.cuts = [cut for cut in _CUT.finditer(self.unnamed) if not self._joins(cut)]
        for word in breaks:
            self.cuts += re.finditer(rf"(?i)\s+(?={re.escape(word)}\b)", self.unnamed)

    def around(self, start: int, end: int) -> tuple[int, int]:
        first = max((cut.end() for cut in self.cuts if cut.end() <= start), default=0)
        return first, min((cut.start() for cut in self.cuts if cut.start() >= end), default=len(self.text))

    def _joins(self, cut: re.Match[str]) -> bool:
        """As the comma and the "and" of a list do."""
        after = cut.end() + 4 * self.text.startswith("and ", cut.end())
        left = [each for each in self._mentions if each.start < cut.start() <= each.end]
        right = [each for each in self._mentions if each.start in (after, cut.end())]
        if left and left[0].end > cut.start():
            return True
        if not (left and right) or (left[0].is_thing and left[0].names == right[0].names):
            return False
        if self.starts_anew(left[0], right[0]):
            return False
        following = self.unnamed[right[0].end :]
        precise = [each.quantity and re.search(r"\.\d{3}", each.quantity.text) for each in (*left, *right)]
        # In "A on van 1 and B on van 2" the two are of different kinds.
        return all(precise) or (bool(left[0].kinds & right[0].kinds) and not self._repeats(cut, following))

    def starts_anew(self, last: Mention, column: Mention) -> bool:
        """Whether it is no member of the list before it, as in "we set steam and water, kappa under 25"."""
        between, rest = self.text[last.end : column.start], self.unnamed[column.end :]
        if not (last.is_column and column.is_column):
            # "Shut Ayr, Deal needs 40" goes on to a new subject, and "A, B and C close" does not.
            is_object = re.search(r"[a-z] $", self.unnamed[: last.start]) and column.is_thing
            return bool(is_object and between == ", " and _SAID_OF_ONE.match(rest))
        closed = re.search(r"_,? and (the )?$", self.unnamed[: last.start]) and "," in between
        if (
            closed
            or ";" in between
            or _SAID_OF_ONE.match(rest)
            or re.search(r"(?i)\b(for|so|while|but|gives?|keep)\b", between)
        ):
            return True
        following = next((each for each in self._mentions if each.start >= column.end), None)
        if not (following and following.quantity):
            return False
        lead = rest[: following.start - column.end]
        return not (_CUT.search(lead) or (_FOR_ALL.search(lead) and "and" in between))

    def _repeats(self, cut: re.Match[str], following: str) -> bool:
        """Whether a whole statement stands on each side, as in "A with B and C with D"."""
        return bool(
            re.search(r"_ [a-z ]+ _+$", self.unnamed[: cut.start()])
            and re.match(r" (?!or _)[a-z ]+ _", following)
        )
