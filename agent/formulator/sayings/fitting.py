"""The ways in which a stretch of a sentence can fill a saying's blanks."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from agent.formulator.names import Named, masked
from agent.formulator.referents import has_pronoun
from agent.formulator.sayings.amounts import Amounts
from agent.formulator.sayings.clauses import Clauses
from agent.formulator.sayings.cues import SMALL_WORDS, found, points_aright
from agent.formulator.sayings.filling import Filler
from agent.formulator.sayings.mentions import AMOUNT, ANY_COLUMN, DAY, Mention
from agent.formulator.values.evidence import PAST, cued
from ontology import units
from ontology.domain import Domain
from ontology.saying import Saying, kind_of

_NOT = re.compile(
    r"(?i)\b(not|never|no(?!\W*\d|,|\.| matter)|none|nobody|cannot|cant|wont|dont|doesnt|mustnt|avoid"
    r"|without)\b"
    r"|n['’]t\b|\b(isnt|arent|shouldnt|couldnt|wouldnt|neither|nothing(?! but)|refus(e[sd]|ing)|refuse to)\b"
    r"|\bnowhere (?=\w+ than|above|below|over|under)|\bkeep\b.*\b(off|away|out of)\b"
)
_LIMITING = re.compile(
    r"(?i)\b(must\w*|needs?|ha(s|ve) to|should\w*|can['’]?t|cannot|never|no|not|only|keep)\b"
)
"""A column and a number are often only a remark, such as the best result so far."""
_EQUALS = re.compile(r"(?i) ?(?:[=:]|is|was|were)? ?")
MOST_MENTIONS, MOST_NUMBERS = 12, 104
"""In one saying, and in one that is a list of numbers."""


@dataclass(frozen=True)
class Fit:
    label: str
    saying: Saying
    filled: dict[str, list[Mention]]
    start: int
    end: int
    """The whole clauses that it covers or, where they say something else too, only its own words."""
    cue: str
    shares_clause: bool

    @property
    def mentions(self) -> list[Mention]:
        return [each for mentions in self.filled.values() for each in mentions]

    @property
    def weak(self) -> bool:
        return self.cue in ("", *SMALL_WORDS)

    @property
    def rank(self) -> tuple[int, bool, float]:
        """It explains the most, by the most telling cue. A cue's blank counts as half a word."""
        words = len(self.cue.split()) - ("{" in self.cue) / 2 + bool(self.saying.negative)
        return sum(not each.may_be_idle for each in self.mentions), not self.weak, words


def _in_their_units(saying: Saying, filled: dict[str, list[Mention]]) -> bool:
    """Whether each amount can be one of the column that is named, or else of the goods in `unit_of`."""
    measures = {units.measure(each.unit) for held in filled.values() for each in held} - {None}
    measures |= {"weight", "volume"} if saying.unit_of else set()
    return not measures or all(
        units.measure(each.quantity.unit) in (None, *measures)
        for name, held in filled.items()
        for each in held
        if each.quantity and kind_of(saying.blanks[name]) == AMOUNT
    )


def takes_columns(saying: Saying) -> bool:
    return any(kind_of(blank).endswith(ANY_COLUMN) for blank in saying.blanks.values())


def speaks_of_columns(domain: Domain) -> bool:
    """Whether its sayings name the columns of the user's own log, as filters and answers also do."""
    return any(map(takes_columns, domain.sayings.values()))


class Sentence:
    def __init__(self, text: str, mentions: Sequence[Mention], domain: Domain) -> None:
        self.text, self._mentions, self._domain = text, mentions, domain
        self._clauses = Clauses(text, mentions, domain.breaks)
        self._unnamed, self._filler = self._clauses.unnamed, Filler(self._clauses, domain)
        self._amounts = Amounts(self._clauses, mentions, domain)
        self._beside_a_log = speaks_of_columns(domain)

    def fits(self, uncued: bool, asked: Collection[str] = ()) -> Iterator[Fit]:
        """With `uncued`, also those that a clause with a name in it fills without any of their cues.

        So too for the sayings that answer a question which is `asked`.
        """
        for label, saying in self._domain.sayings.items():
            cues = [(cue, span) for cue in map(str.lower, saying.cues) for span in self._spans(cue)]
            cues += [("", (each.start, each.end)) for each in self._mentions if uncued and each.is_thing]
            cues += [("", (each.start, each.start)) for each in self._mentions if saying.answers in asked]
            for cue, span in cues:
                runs = self._runs(span, saying, bool(cue))
                yield from filter(None, (self._fit(label, cue, span, run) for run in runs))
            for span in [(each.start, each.end) for each in self._mentions if saying.bare and each.is_thing]:
                alone = (self._fit(label, "", span, run) for run in self._runs(span, saying, False))
                cue = "=" * self._beside_a_log
                yield from (replace(fit, cue=cue) for fit in alone if fit and self._is_bare(fit))
            for column, amount in pairwise(self._mentions) if saying.bare else ():
                if (
                    column.is_column
                    and amount.quantity
                    and not amount.may_be_idle
                    and _EQUALS.fullmatch(self.text, column.end, amount.start)
                ):
                    yield from filter(
                        None, [self._fit(label, "=", (column.end, column.end), [column, amount])]
                    )

    def presumed(self, taken: Sequence[Fit]) -> list[Fit]:
        """Those with no cue, in the clauses that are left."""
        found = [
            self._fit(label, "", span, run)
            for label, saying in self._domain.sayings.items()
            for each in self._mentions
            if saying.presumed and not self.text.endswith("?")
            if each.is_thing
            or ([*saying.blanks.values()] == [DAY] and each.fills(DAY) and not each.may_be_idle)
            for span in [(each.start, each.end if each.is_thing else each.start)]
            for run in self._runs(span, saying, False)
        ]
        return [
            fit
            for fit in filter(None, found)
            if not any(fit.start < each.end and each.start < fit.end for each in taken)
            and not PAST.search(self._unnamed[fit.start : fit.end])
            and self._holds_together(fit.start, fit.end)
            and not (takes_columns(fit.saying) and not _LIMITING.search(self._unnamed[fit.start : fit.end]))
        ]

    def _holds_together(self, start: int, end: int) -> bool:
        """Whether it is one clause, or runs on into others only by a pronoun."""
        cuts = [cut.end() for cut in self._clauses.cuts if start < cut.start() < end]
        return all(has_pronoun(self._unnamed[slice(*self._clauses.around(at, at))]) for at in cuts)

    def _is_bare(self, fit: Fit) -> bool:
        rest = masked(self.text, [Named("", each.start, each.end) for each in fit.mentions])
        return set(re.findall(r"[^\W_]+", rest[fit.start : fit.end].lower())) <= {"and", "x"}

    def _spans(self, cue: str) -> Iterator[tuple[int, int]]:
        """A header may be among the words of a longer cue, as Cost is in "the cost is fuel"."""
        yield from found(cue, self._unnamed.lower(), self._beside_a_log)
        for column in self._mentions if " is " in cue else ():
            if column.is_column:
                text = self._unnamed[: column.start] + self.text[column.start : column.end]
                for start, end in found(cue, (text + self._unnamed[column.end :]).lower(), True):
                    if (
                        start <= column.start
                        and column.end <= end
                        and end - start > column.end - column.start
                    ):
                        yield start, end

    def _runs(self, span: tuple[int, int], saying: Saying, by_cue: bool) -> Iterator[Sequence[Mention]]:
        """Each run of mentions that touches the cue. One that is part of the cue's own words is none."""
        apart = [
            each
            for each in self._mentions
            if (each.is_thing and not by_cue) or not span[0] <= each.start < span[1]
        ]
        if all(kind_of(blank) in self._domain.tables for blank in saying.blanks.values()):
            apart = [each for each in apart if not each.is_column]  # the Run of "never run it on high"
        most = MOST_NUMBERS if saying.least else MOST_MENTIONS
        if self._amounts.is_a_result(clause := self._clauses.around(*span)[0]):  # "Kit is 17 so no nights"
            apart = [
                e
                for e in apart
                if e.start > clause or not e.quantity or e.quantity.unit or e.quantity.noun != "so"
            ]
        at = sum(each.start < span[0] for each in apart)
        for first in range(max(at - MOST_MENTIONS, 0), at + 1):
            for last in range(at, min(first + most, len(apart)) + 1):
                yield apart[first:last]

    def _fit(self, label: str, cue: str, span: tuple[int, int], run: Sequence[Mention]) -> Fit | None:
        saying = self._domain.sayings[label]
        if (filled := self._filler.filled(saying, run)) is None or not points_aright(cue, span[1], filled):
            return None
        if not _in_their_units(saying, filled):
            return None
        used = [each for each in run if any(each in mentions for mentions in filled.values())]
        if saying.least and not self._amounts.is_a_run(used, saying.least):
            return None
        start = min([span[0], *(each.start for each in used)])
        end = max([span[1], *(each.end for each in used)])
        one_clause = saying.one_clause or (self._beside_a_log and "{" in cue and len(saying.blanks) == 1)
        if one_clause and not self._holds_together(start, end):
            return None
        if saying.one_clause and any(e.quantity and self.text.startswith(": ", e.end, span[0]) for e in used):
            return None  # "paper 314: at least 2 sites"
        first, last = self._clauses.around(start, end)
        others = [
            each
            for each in self._mentions
            if first <= each.start < last and not (start <= each.start < end or each.may_be_idle)
        ]
        if saying.least:  # the 4 of "the next 4 weeks are ..." only counts the list
            others = [
                e for e in others if not (e.quantity and e.start < start and e.quantity.value <= len(used))
            ]
        own = self._unnamed[first:last]
        if takes_columns(saying):  # the "no" of "A over 4 with B no more than 3" is not about A
            since = max((each.end for each in others if each.quantity and each.end <= start), default=first)
            until = min((each.start for each in others if each.is_column and each.start >= end), default=last)
            own = self._unnamed[since:until]
        result = self._clauses.around(*span)[0]  # the "not" of a reason is not about what follows its "so"
        denied = bool(_NOT.search(self._unnamed[result:last] if self._amounts.is_a_result(result) else own))
        # Headers are everyday words, so a clause may well have some that the saying is not about.
        if any(not (each.quantity or each.is_column) for each in others) or saying.negative not in (
            None,
            denied,
        ):
            return None
        if takes_columns(saying) and not self._amounts.has_its_column(saying, used, first, last):
            return None
        if self._beside_a_log and self._amounts.counts_something_else(saying, used):
            return None
        if cued(own, saying.unless):
            return None
        if (
            saying.always
            and not used
            and self._is_beyond(f"{own[: span[0] - first]} {own[span[1] - first :]}")
        ):
            return None  # lashing "within limits" is not what every plan keeps
        if saying.also and not cued(own, saying.also):
            return None
        if not all(self._amounts.belongs(each, saying, filled, span) for each in used):
            return None
        if cue in ("", *SMALL_WORDS) and (others or (saying.presumed and self._is_beyond(own))):
            return None
        # Where names pick out cells, "Leeds is down 20%" is about a cell.
        keyed = used and any(table.keys for table in self._domain.tables.values())
        if keyed and (
            not all(map(self._amounts.counts_for_a_value, others)) or self._amounts.has_a_level(used, last)
        ):
            return None
        first = start if any(each.start < start for each in others) else first
        last = end if any(each.start >= end for each in others) else last
        return Fit(label, saying, filled, first, last, cue, bool(others))

    def _is_beyond(self, words: str) -> bool:
        """ "They take turns in P3" is no rule that they park there."""
        return any(cued(words, cues) for cues in self._domain.beyond.values())
