"""Whether the numbers near a cue are the saying's own, or are about something else."""

import re
from collections.abc import Sequence
from itertools import pairwise

from agent.formulator.referents import has_pronoun
from agent.formulator.sayings.clauses import Clauses
from agent.formulator.sayings.cues import SMALL_WORDS
from agent.formulator.sayings.mentions import Mention
from agent.formulator.values.evidence import cued
from ontology import units
from ontology.domain import Domain
from ontology.saying import Saying


class Amounts:
    def __init__(self, clauses: Clauses, mentions: Sequence[Mention], domain: Domain) -> None:
        self.text, self._unnamed = clauses.text, clauses.unnamed
        self._clauses, self._mentions, self._domain = clauses, mentions, domain

    def is_a_result(self, clause: int) -> bool:
        return self.text.startswith("so ", clause)

    def counts_for_a_value(self, mention: Mention) -> bool:
        nouns = [noun for spec in self._domain.parameters.values() for noun in spec.nouns]
        return bool(mention.quantity and cued(mention.quantity.noun, nouns))

    def has_a_level(self, used: Sequence[Mention], last: int) -> bool:
        """Whether the next clause gives what is named a number: "Leeds is down, it can only do 40 t"."""
        following = next((each for each in self._mentions if each.start >= last), None)
        if not (following and following.quantity) or any(each.quantity for each in used):
            return False
        first, end = self._clauses.around(following.start, following.end)
        named = any(each.is_thing and first <= each.start < end for each in self._mentions)
        sized = units.measure(following.quantity.unit) in ("weight", "volume", "share")
        return (
            not (named or following.may_be_idle or self.counts_for_a_value(following))
            and not any(last < cut.start() and cut.end() <= first for cut in self._clauses.cuts)
            and (sized or has_pronoun(self._unnamed[first : following.start].strip()))
        )

    def counts_something_else(self, saying: Saying, used: Sequence[Mention]) -> bool:
        """As the numbers of "split the level into 6 bands at most" and "take all 3 zones to 600" do."""
        specs = self._domain.parameters
        own = {noun for key in saying.values if key in specs for noun in specs[key].nouns}
        nouns = [noun for spec in specs.values() for noun in spec.nouns if noun not in own]
        return not saying.always and any(cued(each.quantity.noun, nouns) for each in used if each.quantity)

    def has_its_column(self, saying: Saying, used: Sequence[Mention], first: int, last: int) -> bool:
        """An amount goes with the column before it. With none, it may be some other value."""
        opening = {
            cut.end() for cut in self._clauses.cuts if not re.search(r"\([^)]*$", self.text[: cut.end()])
        }
        if any(each.start in opening for each in used[1:]):
            return False  # the 3 of "most output, 3 at a time" opens a statement of its own
        others = [spec for key, spec in self._domain.parameters.items() if key not in saying.values]
        if not (used and used[0].quantity):
            return True
        before = [each for each in self._mentions if first <= each.start < used[0].start]
        if before and before[-1].is_column:
            return False
        ends = [each.start for each in self._mentions if used[-1].end <= each.start < last]
        words = self._unnamed[before[-1].end if before else first : min(ends, default=last)]
        elsewhere = [*(spec.hints + spec.nouns for spec in others), *self._domain.beyond.values()]
        return any(each.is_column for each in used) or not any(cued(words, cues) for cues in elsewhere)

    def is_a_run(self, used: Sequence[Mention], least: int) -> bool:
        numbers = pairwise(each for each in used if each.quantity)
        between = [self.text[one.end : other.start].strip(" ,;") for one, other in numbers]
        return len(used) >= least and set(between) <= {"", "and"}

    def belongs(
        self, mention: Mention, saying: Saying, filled: dict[str, list[Mention]], span: tuple[int, int]
    ) -> bool:
        """A quantity that the saying could do without, or that stands apart, may be some other value."""
        (name,) = (name for name, mentions in filled.items() if mention in mentions)
        first, last = self._clauses.around(*span)
        optional, apart = "?" in saying.blanks[name], not first <= mention.start < last
        if not mention.quantity or not (optional or apart):
            return not (optional and apart and mention.start < span[0]) or self.is_a_result(first)
        firm = [each.start for key, held in filled.items() if "?" not in saying.blanks[key] for each in held]
        if optional and mention.start < min([span[0], *firm]) and (apart or mention.fills("clock")):
            return saying.replans and mention.fills("clock")  # the time of an event may open its sentence
        ends = [each.end for each in self._mentions if each.end <= mention.start]
        lead = max(
            [self._clauses.around(mention.start, mention.end)[0], *ends, span[1] * (span[1] <= mention.start)]
        )
        own = " ".join([*saying.cues, *saying.examples]).lower()
        words = [
            word
            for word in re.findall(
                r"[a-z]+", f"{self._unnamed[lead : mention.start]} {mention.quantity.noun}".lower()
            )
            if word not in SMALL_WORDS and word not in own
        ]
        specs = self._domain.parameters.items()
        return not any(
            cued(" ".join(words), spec.hints + spec.nouns) for key, spec in specs if key not in saying.values
        )
