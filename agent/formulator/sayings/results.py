"""Reads the results of what a plan asked to have tried: "trial 14 gave 71, with impurity at 1.2"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from agent.formulator.names import ORDINALS, Named, masked
from agent.formulator.sayings.finding import Finder
from agent.formulator.sayings.mentions import Mention
from agent.formulator.sayings.terms import as_measured
from agent.problem import Problem
from ontology import units
from ontology.domain import Telling
from ontology.edits import Edit, Remark
from ontology.errors import InputError
from ontology.plan import Plan
from ontology.quantities import Quantity, sentences
from solvers import running
from solvers.trials import Result

_LONGEST_ASIDE = 25
"""In words. A longer message may be another problem, which happens to have a cue."""
_OTHER = re.compile(r"(?i)\b(why|if|problem|something else)\b")
_CUT = re.compile(r",\s+|;\s*|\s+[-–—]\s+(?!\d)|\s+(?=(?:and|but|then|so|now)\b)")
_ASKS = re.compile(
    r"(?i)\W*((and|so|but|now)\W+)*(wh(?!en|ich (gave|came))\w+|how|did|does|is there|show|list)\b"
)
_LINK = re.compile(
    r"(?i)(?:[\s:=~]|\b(?:was|were|is|are|of|at|to|came|out|in|back|measured|about|around|roughly|only"
    r"|just|read|as|set"
    r"|reached|hit|really|actually|today|now|for|on|from|this|time|went|dropped|rose|up|down)\b|_+"
    r"|\(.{1,9}?\))*"
)
_GOES_IN = re.compile(
    r"(?i)(?<!out )(?<!in )(?<!back )\b(at|with|using|for|ran|tried|used|did)\s*(it|that)?\s*$"
)
_NUMBER_ALONE = re.compile(
    r"(?i)\W*(?:(?:and|then|about|it|that|was|is)\W+)*_+\W*(?:[^\W\d]{1,3}|deg\w*|kelvin)?\W*"
)


@dataclass
class Heard:
    results: list[Result] = field(default_factory=list)
    words: str = ""
    rest: str = ""

    def edits(self, problem: Problem, plan: Plan | None) -> list[Edit]:
        """`problem` has all else that the message said."""
        if not (self.results and (trials := problem.problem_class.trials)):
            return []
        try:
            typed = running.typed(problem.review.instance)
        except InputError:
            return [
                Remark(kind="unused", text=f"“{self.words}”: tell me again once the questions are answered")
            ]
        return trials.told(typed, trials.asked(typed, plan) if plan else [], self.results)


def read_results(text: str, problem: Problem) -> Heard:
    """A message tells results only if it has one. "Set the temperature to 80" is left as it is."""
    if not ((spec := problem.domain.results) and (trials := problem.problem_class.trials)):
        return Heard(rest=text)
    text, measured = as_measured(text), None
    with suppress(InputError):
        measured = trials.measured(running.typed(problem.review.instance))
    reader = _Reader(spec, Finder(text, problem), measured or [])
    rest = [left for sentence in sentences(text) if (left := reader.read(sentence))]
    results = [each for each in reader.results if each != Result()]
    if measured is None:
        told = reader.cued and any(
            len(each.cells) + len(each.names) + bool(each.found) > 1 for each in results
        )
    else:
        told = any(each.found or each.failed or {*each.cells} & {*measured} for each in results)
        told &= len(" ".join(rest).split()) <= _LONGEST_ASIDE or any(
            each.names or each.cells for each in results
        )
    return Heard(results, ", ".join(reader.taken), "\n".join(rest)) if told else Heard(rest=text)


def asks_or_tells(text: str, problem: Problem) -> bool:
    """Whether it is a round of asking for trials and telling results, and so no question about a plan."""
    if not (spec := problem.domain.results):
        return False
    asks = len(text.split()) <= _LONGEST_ASIDE and _at(spec.asks, text) and not _OTHER.search(text)
    return bool(asks or read_results(text, problem).results)


def _at(cues: Sequence[str], text: str) -> list[int]:
    return [match.start() for cue in cues for match in re.finditer(rf"(?i)(?<!\w){re.escape(cue)}", text)]


class _Reader:
    def __init__(self, spec: Telling, finder: Finder, measured: Sequence[str]) -> None:
        self._spec, self._finder, self._measured = spec, finder, measured
        self.results, self.taken, self.cued = [Result()], list[str](), False
        self._coming_out = True
        """Whether a number with no name is now a result, rather than something that went in."""
        nouns, name = "|".join(map(re.escape, spec.nouns)), r"[a-z]{0,4}-?\d+"
        self._names = re.compile(
            rf"(?i)\b(?:(?:{nouns})s (?P<several>{name}(?:(?:, ?| and | & ){name})+)"
            rf"|(?:{nouns}) ?(?:no\.? ?|number |#)?(?P<one>{name})(?![.,]?\d| ?[%°])"
            rf"|(?<!\d )(?<!\d)(?:the )?(?P<place>{'|'.join(ORDINALS)})(?: (?:one|{nouns}))?)\b"
            rf"|#(?P<marked>{name})"
            rf"|(?:^|(?<=, )|(?<=; )|(?<=and ))(?P<bare>{name})(?=:"
            rf"| (?:{'|'.join(map(re.escape, spec.cues + spec.failed))}))"
        )

    def read(self, sentence: str) -> str:
        """Returns the clauses that tell nothing."""
        names = [each for each in self._names.finditer(sentence) if self._is_name(each, sentence)]
        unnamed = masked(sentence, [Named("", *each.span()) for each in names])
        mentions = [each for each in self._finder.mentions(unnamed) if not _is_idle(each)]
        blank = masked(unnamed, [Named("", each.start, each.end) for each in mentions])
        cuts = [0, *(at for cut in _CUT.finditer(blank) for at in cut.span()), len(sentence)]
        left = list[str]()
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            own = [each for each in mentions if start <= each.start < end]
            named = [each for each in names if start <= each.start() < end]
            words = " " * start + blank[start:end]
            told = self._clause(words, own, named, goes_on=not re.search(r"\d", "".join(left)))
            (self.taken if told else left).append(sentence[start:end])
        return sentence if len(left) == len(cuts) // 2 else ", ".join(left)

    def _is_name(self, match: re.Match[str], sentence: str) -> bool:
        """In "80, 20 gave 71" the 20 went in, and in "trial 4 gave 70, 5 gave 71" the 5 is a name."""
        if not match["bare"]:
            return True
        earlier = self._names.search(sentence)
        return not match.start() or bool(earlier and earlier.start() < match.start())

    def _clause(self, words: str, mentions: list[Mention], names: list[re.Match[str]], goes_on: bool) -> bool:
        cues, failed = _at(self._spec.cues, words), _at(self._spec.failed, words)
        if _ASKS.match(words) or _at(self._spec.unless, words):
            return False
        pairs = dict(_pairs(words, mentions))
        loose = [
            each for each in mentions if each not in pairs and each not in pairs.values() and _is_value(each)
        ]
        alone = bool(loose) and bool(_NUMBER_ALONE.fullmatch(words)) and goes_on
        went_in = bool(loose) and bool(_GOES_IN.search(words[: loose[0].start]))
        if not (cues or failed or names or pairs or alone or went_in or (loose and not loose[0].quantity)):
            return False
        self.cued |= bool(cues)
        events: list[tuple[int, Mention | re.Match[str] | None]] = [(at, None) for at in cues]
        events += [(each.start(), each) for each in names] + [(each.start, each) for each in [*pairs, *loose]]
        for at, event in sorted(events, key=lambda each: each[0]):
            if event is None:
                self._coming_out = True
            elif not isinstance(event, Mention):
                self._begin(event)
            elif event in pairs:
                self._pair(event, pairs[event])
            else:
                self._unnamed(event, words[:at], bool(cues) and at < min(cues))
        self.results[-1].failed |= bool(failed)
        return True

    def _begin(self, match: re.Match[str]) -> None:
        if self.results[-1].names or self.results[-1].place is not None:
            self.results.append(Result())
        if match["place"]:
            self.results[-1].place = ORDINALS.index(match["place"].lower())
        else:
            self.results[-1].names = re.findall(r"(?i)[a-z]*-?\d+", match[match.lastgroup or 0])
        self._coming_out = True

    def _pair(self, column: Mention, value: Mention) -> None:
        if (header := column.names[0]) in self.results[-1].cells:
            self.results.append(Result())
        cell = _converted(value.quantity, column.unit) if value.quantity else value.names[0]
        self.results[-1].cells[header], self._coming_out = cell, header in self._measured

    def _unnamed(self, mention: Mention, before: str, before_cue: bool) -> None:
        result = self.results[-1]
        if not (quantity := mention.quantity):
            result.words.append(mention.names[0])
            return
        self._coming_out &= not (before_cue or _GOES_IN.search(before))
        if self._coming_out:
            result.found.append(quantity.value)
        else:
            result.given.append((quantity.value, quantity.unit or quantity.noun * (len(quantity.noun) < 8)))


def _is_idle(mention: Mention) -> bool:
    """The "one" of "that one", and the 12 of "12 runs"."""
    quantity = mention.quantity
    counts = quantity and re.fullmatch(r"more|(?!degrees|was|gives|yields)[a-z]{2,}[^s]s", quantity.noun)
    return bool(counts) or mention.may_be_idle


def _is_value(mention: Mention) -> bool:
    return not mention.is_column


def _pairs(words: str, mentions: Sequence[Mention]) -> Iterator[tuple[Mention, Mention]]:
    """Each column with its value, which follows it or, as in "72% yield", leads."""
    leads = len(mentions) > 1 and not _is_value(mentions[-1])
    for first, second in zip(mentions, mentions[1:], strict=False):  # noqa: RUF007
        between = words[first.end : second.start]
        if (
            leads
            and _is_value(first)
            and not _is_value(second)
            and re.fullmatch(r" ?\S{0,7} ?(of |for )?", between)
        ):
            yield second, first
        elif not leads and _is_value(second) and not _is_value(first) and _LINK.fullmatch(between):
            yield first, second


def _converted(quantity: Quantity, unit: str) -> float:
    """Raises InputError for another measure than the column's."""
    if units.measure(unit) and units.measure(quantity.unit):
        return units.convert(quantity.value, quantity.unit, unit)
    return quantity.value
