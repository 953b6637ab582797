"""The numbers of a word problem, each with the wording around it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from agent.formulator.algebra.unknowns import Unknowns
from agent.formulator.algebra.words import kind_of, stems, topic
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity, quantities
from ontology.units import convert, measure, spelled

__all__ = ["Mention", "Unknowns", "mentions", "parallel", "topic"]

_PHRASE_END = re.compile(
    r"[,;:?(]|\b(?:and|but|while|whereas|or|to|if|that|which|with|due|because|since|using|can|must|should)\b"
)
_FACTOR = re.compile(
    r"\btimes?\b|twice|double|thrice|triple|quadruple|half|third|quarter|fourth|fifth|tenth|\d/\d|%"
)
_LIST_GAP = re.compile(r"(?: \w+)?(?: ?,(?: and)?| and) ?")


@dataclass(frozen=True)
class Mention:
    quantity: Quantity
    sentence: str
    since: int
    """Where the number before it ends in the sentence."""
    until: int
    """Where the number after it starts."""

    @cached_property
    def spelled(self) -> str:
        """As it is written in a line: 30% is 0.3, and a third stays exact."""
        value = self.quantity.plain
        if float(text := f"{value:.15g}") == value:
            return text
        return str(Fraction(value).limit_denominator(1000))

    @property
    def start(self) -> int:
        return self.quantity.start

    @property
    def lead(self) -> str:
        return self.sentence[: self.start]

    @property
    def before(self) -> str:
        return self.sentence[self.since : self.start]

    @property
    def after(self) -> str:
        return self.sentence[self.quantity.end : self.until]

    @cached_property
    def phrase(self) -> str:
        """What it is a number of: " units of flour"."""
        return re.split(r"((?:\W*\w+){0,6})", _PHRASE_END.split(self.after)[0], maxsplit=1)[1]

    @cached_property
    def topic(self) -> set[str]:
        of = re.split(r"\b(?:per|each|every)\b|/", self.phrase)[0]
        return topic(of) | kind_of(self.quantity.unit or next(filter(None, map(spelled, of.split()[:2])), ""))

    @cached_property
    def around(self) -> set[str]:
        """The words on both sides, as far as they are about this number and not the next."""
        lead = re.split(r"[,;]|\b(?:and|while|whereas)\b", self.before)
        own = lead[-1] if len(lead) > 1 or not self.since else " ".join(self.before.split()[-2:])
        return topic(f"{own} {re.split(r'[,;]| (?:and|while|whereas) ', self.after)[0]}")

    def spelled_in(self, unit: str) -> str:
        """With the conversion left in sight: 40 hours in minutes is 40*60."""
        own = self.quantity.unit
        if own == unit or measure(own) in (None, "money") or measure(own) != measure(unit):
            return self.spelled
        factor, divisor = convert(1, own, unit), convert(1, unit, own)
        return f"{self.spelled}*{factor:.12g}" if factor > 1 else f"{self.spelled}/{divisor:.12g}"

    @property
    def money(self) -> bool:
        return measure(self.quantity.unit) == "money"

    @property
    def follows_its_unknown(self) -> bool:
        return self.before.endswith("multiplied by ")

    @property
    def added(self) -> str:
        """The sign with which it is added on, as in "half of Y plus 3"."""
        said = re.search(r"\b(plus|minus)(?: an additional| an extra| another)? \W?$", self.before)
        return "" if not said or self.factor else "+" if said[1] == "plus" else "-"

    @property
    def factor(self) -> bool:
        """Whether it multiplies something, as "twice", "3 times", "40%" and the 3 of "3x" do."""
        if re.match(r" times (an?|per|each|every|daily|for)\b", self.sentence[self.quantity.end :]):
            return False
        return (
            self.quantity.unit == "%"
            or self.follows_its_unknown
            or bool(_FACTOR.search(f"{self.quantity.text} {self.quantity.noun}".lower()))
            or bool(re.match(r"\*|[A-Za-z]\d?\b| \* | multiplied| ?[xX]\d\b", self.after))
        )


def mentions(sentences: Sequence[str], unknowns: Unknowns) -> list[Mention]:
    def placed(sentence: str, found: Sequence[Quantity]) -> list[Mention]:
        ends = [0, *(quantity.end for quantity in found)]
        starts = [*(quantity.start for quantity in found[1:]), len(sentence)]
        return [
            Mention(quantity, sentence, *span) for quantity, *span in zip(found, ends, starts, strict=False)
        ]

    result = []
    for sentence in sentences:
        found = [_without_symbol(each, unknowns) for each in quantities(sentence) if each.unit != CLOCK]
        result += placed(
            sentence, [each.quantity for each in placed(sentence, found) if _is_data(each, unknowns)]
        )
    return result


def parallel(own: Sequence[Mention], unknowns: Unknowns) -> list[dict[Mention, str]]:
    """Lists such as "4, 7 and 2 respectively" in one sentence's numbers, each number with its unknown."""
    runs: list[list[Mention]] = []
    for index, mention in enumerate(own):
        if index and _LIST_GAP.fullmatch(mention.before) and not unknowns.named_in(mention.before):
            runs[-1].append(mention)
        else:
            runs.append([mention])
    found, since = [], 0
    for run in runs:
        sentence, end = run[0].sentence, run[-1].quantity.end
        if len(run) > 1 and ("respective" in sentence or (unknowns.symbolic and not run[-1].phrase.strip())):
            around = (run[0].before, run[-1].after, sentence[since : run[0].start], sentence)
            orders = [*map(unknowns.in_order, around), unknowns.names]
            if order := next((order for order in orders if len(order) == len(run)), None):
                found.append(dict(zip(run, order, strict=True)))
        since = end
    return found


def _without_symbol(quantity: Quantity, unknowns: Unknowns) -> Quantity:
    """The t of "3t" is no tonne where t is an unknown."""
    match = re.fullmatch(r"([\d.]+) ?(\w)", quantity.text)
    if quantity.unit and match and match[2] in unknowns.names:
        return Quantity(match[1], quantity.start, quantity.value)
    return quantity


def _is_data(mention: Mention, unknowns: Unknowns) -> bool:
    """Not part of a name ("line 2"), a count of the unknowns, a word on rounding or the 0 of "0 to 9"."""
    quantity = mention.quantity
    if re.search(r"(?i)\b(nearest|round\w*( \w+)? to)\W*$|^\W*\(?$", mention.lead) and re.match(
        r"[.)]| decimal|\W*$| dollar", mention.after
    ):
        return False
    if not unknowns.symbolic and re.search(r"\([a-z]\b[^()]*[<>=]\W*$", mention.lead):
        return False  # the same limit again, in symbols
    if (
        re.match("an? ", quantity.text)
        and not mention.factor
        and mention.since
        and len(mention.before.split()) < 3
    ):
        return False
    if not quantity.value and re.match(r"( \(\w+\))?( up[ -]to| to| and| ?[-–<≤])", mention.after):
        return False
    if quantity.text.isalpha() and not mention.factor:
        limit = re.search(r"(least|most|than|exceed|imum of|up to|be|exactly) $", mention.before)
        counts = re.search(r"(?i)\b(all|among|between|across|both|these|the|in) $", mention.before)
        kinds = re.match(
            r" (different|distinct|main|major|possible|types?|kinds?|options?|ways?)\b", mention.after
        )
        introduces = (
            quantity.value == len(unknowns.names) == len(unknowns.named_in(mention.after.partition(",")[2]))
        )
        if introduces or (not limit and (counts or kinds or quantity.value in (1, len(unknowns.names)))):
            # Among other amounts, as in "and one kg of tin", it is an amount.
            amount = re.search(r"\b(and|takes?|needs?|requires?|uses?|costs?) $", mention.before)
            other_thing = quantity.value > 1 and not counts and not stems(mention.phrase) & unknowns.words
            return bool((amount or other_thing) and unknowns.named_in(mention.lead) and not kinds)
    if (
        quantity.text.isdigit()
        and re.match(r"-[a-z]", mention.after)
        and stems(quantity.noun) & unknowns.words
    ):
        return False
    beside = stems(" ".join(mention.before.split()[-1:]))
    numbered = [parts for parts in unknowns.parts.values() if quantity.text in parts]
    return not any(beside & parts or mention.before.lower().endswith("type ") for parts in numbered)
