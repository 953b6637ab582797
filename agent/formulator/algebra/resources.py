"""Matches each limit, and the goal, with the amounts per unit that it is about."""

import re
from collections.abc import Sequence

from agent.formulator.algebra.clauses import Clause
from agent.formulator.algebra.mentions import Mention
from agent.formulator.algebra.rates import Rates, likeliest
from agent.formulator.algebra.terms import core
from agent.formulator.algebra.unknowns import Unknowns
from agent.formulator.algebra.words import EMPTY, stems, topic
from ontology.units import measure

_BASIS = re.compile(r"(?i)\b(?:per|each|every|an?) (\w+)(?= (?:of|on|by)\b|,)")
"""What the unknowns are counted in: "each acre of rye"."""
_BARE = re.compile(r"\W*$| (and|to)\W*$| (\w+ )?of each")


class Resources:
    def __init__(
        self, unknowns: Unknowns, clauses: Sequence[Clause], rates: Sequence[Rates], text: str, aim: str
    ) -> None:
        self.unknowns, self.rates, self.text = unknowns, rates, text
        self._whole = [column for column in rates if column.size == len(unknowns.names)]
        self._rated = {word for column in rates for word in column.topic}.difference(*unknowns.own.values())
        alike = {
            limit: self._alike(limit.topic or topic(limit.before), clause.text, limit.quantity.unit)
            for clause in clauses
            if (limit := clause.limit) and self._may_be_a_resource(clause, limit)
        }
        self.kept = self._kept_for(aim, alike)
        """The only rates that there are, where the goal needs them more than any limit does."""
        claimed = [] if self.kept else [columns[0] for columns in alike.values() if len(columns) == 1]
        claimed += [column for clause in clauses if clause.limit for column in self.contents(clause.limit)]
        self.unclaimed = [column for column in rates if column not in claimed]
        self.of = {
            limit: [] if self.kept else [column for column in columns if column not in claimed] or columns
            for limit, columns in alike.items()
        }
        """For each limit that may be on a weighted sum, the rates that it seems to be about."""

    def of_goal(self, aim: str) -> list[Rates]:
        return self._alike(topic(aim) - self.unknowns.words, aim)

    def contents(self, limit: Mention) -> list[Rates]:
        """The percentages whose average over the mix a limit such as "at least 16% protein" is on."""
        shares = [column for column in self._whole if column.unit == "%" == limit.quantity.unit]
        return [column for column in shares if column.topic & limit.topic - {"%"} - self.unknowns.words]

    def is_the_outlay(self, limit: Mention) -> bool:
        """Whether the unknowns are themselves sums of money, so that this limit is on their total."""
        invested = re.search(r"(?i)(each|per|every) dollar|invest|budget for|allocat", self.text)
        return limit.money and len(self.rates) == 1 and bool(invested)

    def _kept_for(self, aim: str, alike: dict[Mention, list[Rates]]) -> Rates | None:
        if len(self._whole) != 1 or "number of" in aim:
            return None
        (only,) = self._whole
        contested = any(columns and only.topic & limit.topic - topic(aim) for limit, columns in alike.items())
        return None if contested else only

    def _may_be_a_resource(self, clause: Clause, limit: Mention) -> bool:
        if limit.factor or clause.others or clause.subject or self._counts_unknowns(clause, limit):
            return False
        if limit.topic & self._rated:
            named = self.unknowns.named_in(clause.sentence[slice(*core(clause))])
            return not (limit.money and len(named) == 1)
        if _BARE.match(limit.after) and not limit.topic:
            return bool(topic(limit.before) & self._rated)
        return not (limit.topic & self.unknowns.words or re.match(" (are|is)", limit.after))

    def _counts_unknowns(self, clause: Clause, limit: Mention) -> bool:
        """As "at least 6 benches" does, and "90 acres" where the amounts are for each acre."""
        words, named_in = limit.phrase.split(), self.unknowns.named_in
        total = re.search(r"\b(total|combined) number of\b", limit.before)
        if self.unknowns.symbolic and (total or named_in(clause.sentence) or len(self._whole) == 1):
            return True
        if not limit.money and named_in(" ".join(words[:2])):
            return True
        basis = stems(" ".join(_BASIS.findall(self.text))) - self._rated - EMPTY
        return bool(stems(words[0] if words else limit.quantity.unit) & basis)

    def _alike(self, words: set[str], context: str, unit: str = "") -> list[Rates]:
        own = self.unknowns.words - self._rated
        rates = [
            each for each in self.rates if not (unit and each.unit) or measure(unit) == measure(each.unit)
        ]
        return likeliest(rates, words - own, topic(context) - own)
