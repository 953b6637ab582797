"""Narrows what a small model may write in each line: the request's own numbers, in forms that fit."""

import re
from collections.abc import Iterable, Sequence

from agent.formulator.algebra.clauses import Clause
from agent.formulator.algebra.mentions import Mention, Unknowns, topic
from agent.formulator.algebra.rates import Rates
from agent.models.form import one_of
from ontology import units

NAME = r"[A-Za-z][A-Za-z0-9_]{0,30}"
PLUS = r"\+"
_DIFFERENCE = re.compile(
    r"differ|minus|subtract| - |\b(?:more|less|fewer)\b(?! than \W?\d)|exce\w+.*\b(?:by|over)\b|\bby at"
)
_COMPARED = re.compile(r"( \w+)? (more|less|fewer|greater|higher|lower)\b")
_VERB = re.compile(r"\b(?:must|should|can|may|has|have|need|are|is|be|to)\b")


def all_counted(text: str) -> bool:
    """Whether the request says that its unknowns are whole, or asks "how many" of countable things."""
    if re.search(r"(?i)(?<!nearest )\b(integers?|whole numbers?|indivisible)\b", text):
        return True
    measured = any(units.spelled(word) for word in re.findall(r"(?i)\bhow many (\w+)", text))
    return bool(re.search(r"(?i)\b(how many|number of)\b", text)) and not measured


class Guides:
    def __init__(
        self, unknowns: Unknowns, clauses: Sequence[Clause], rates: Sequence[Rates], text: str
    ) -> None:
        self.unknowns, self.names, self.rates, self.text = unknowns, unknowns.names, rates, text
        self.total = " + ".join(self.names)
        self.alike = {
            clause.limit: self._alike(clause.limit.topic, clause.text)
            for clause in clauses
            if clause.limit
            and not (clause.limit.factor or clause.others or self._counts_unknowns(clause, clause.limit))
        }
        """For each limit that may be on a weighted sum, the rates that it seems to be about."""
        claimed = [alike[0] for alike in self.alike.values() if len(alike) == 1]
        self.unclaimed = [column for column in rates if column not in claimed]

    def goal(self, words: str) -> str:
        low, high = (re.search(stem, self.text, re.IGNORECASE) for stem in ("minimi[sz]", "maximi[sz]"))
        sense = "(minimize|maximize)" if bool(low) == bool(high) else "minimize" if low else "maximize"
        alike = self._alike(topic(words), "")
        forms = [
            column.sum
            for column in [each for each in alike if each in self.unclaimed] or self.unclaimed or alike
        ]
        open_limits = any(len(each) != 1 for each in self.alike.values())
        if not forms or (not alike and open_limits) or (not self.unclaimed and "number of" in words):
            named = self.unknowns.named_in(words)
            forms += [self.total, *named * (len(named) == 1)]
        return f"{sense} {one_of(dict.fromkeys(forms))}"

    def needs_line(self, clause: Clause) -> bool:
        """Otherwise the number may be background, and the model may pass it over."""
        limit = clause.limit
        return (
            limit is None
            or clause.stated
            or bool(self.alike.get(limit) or self.unknowns.named_in(clause.text))
        )

    def line(self, clause: Clause) -> str:
        sense = f" {clause.sense} " if clause.sense else " (<=|>=|=) "
        if clause.limit is None:
            named = self.unknowns.named_in(clause.text)
            return _pairs(named, sense) if len(named) == 2 else _sum(named) + sense + _sum(named)
        if clause.limit.factor and not clause.others:
            return self._ratio(clause, clause.limit, sense)
        return self._limit(clause, clause.limit, sense)

    def _ratio(self, clause: Clause, limit: Mention, sense: str) -> str:
        number, named = _numbers([limit]), self.unknowns.named_in(clause.text)
        if change := re.match(r" (more|higher|greater)| (less|fewer|lower)", limit.after):
            return _pairs(self.names, rf"{sense}\(1 {PLUS if change[1] else '-'} {number}\)\*")
        factor, whole = rf"{sense}{number}\*", _VERB.split(limit.after)[0]
        of_all = re.search(r"\b(all|total)\b", whole) or not self.unknowns.named_in(whole)
        if limit.quantity.plain < 1 and of_all and " as " not in whole:
            share = self.unknowns.named_in(clause.text.partition(limit.quantity.text)[2])
            return _sum(share or named or self.names) + factor + one_of([f"({self.total})"])
        names = named if len(named) > 1 else self.names
        if len(names) <= 2:
            return _pairs(names, factor)
        return rf"{_sum(names)}{factor}({one_of(names)}|\({_sum(names)}\))"

    def _limit(self, clause: Clause, limit: Mention, sense: str) -> str:
        bound, named = _numbers([limit]), self.unknowns.named_in(clause.text)
        # A clause that is cut short, as in "at least 30 crates but at most 50", has its subject elsewhere.
        names = (
            named
            or (
                self.unknowns.named_in(limit.sentence)
                if limit not in self.alike and not limit.topic & self.unknowns.words
                else []
            )
            or self.names
        )
        sign = "[+-]" if _DIFFERENCE.search(clause.text) else PLUS
        factor = rf"({_numbers(clause.others)}\*)?" if clause.others else ""
        left = _sum(names, factor, sign)
        if _COMPARED.match(limit.after) and len(names) > 1:
            return f"{left}{sense}{factor}{one_of(names)} [+-] {bound}"
        if limit.factor:
            return rf"{left}{sense}{bound}\*{one_of(self.names)}( [+-] {_numbers(clause.others)})?"
        forms = [
            one_of([self.total]) if not (named or factor) and names == self.names and sign == PLUS else left
        ]
        if limit in self.alike and not (limit.quantity.unit == "$" and self._unknowns_are_money()):
            if alike := self.alike[limit]:
                forms = [one_of(column.sum for column in alike), *forms * (0 < len(named) < len(self.names))]
            elif (
                self.unclaimed
                and names == self.names
                and sign == PLUS
                and (not named or len(self.unclaimed) > 1)
            ):
                forms.append(one_of(column.sum for column in self.unclaimed))
        return _either(forms) + sense + bound

    def _unknowns_are_money(self) -> bool:
        return len(self.rates) == 1 and bool(
            re.search(r"(?i)(each|per|every) dollar|invest|budget for", self.text)
        )

    def _counts_unknowns(self, clause: Clause, limit: Mention) -> bool:
        """As "at least 6 benches" does, and "at most 50 are sold"."""
        words = limit.topic - self.unknowns.words
        if any(words & mention.topic for column in self.rates for mention in column.of.values()):
            return limit.quantity.unit == "$" and len(self.unknowns.named_in(clause.text)) == 1
        return bool(limit.topic & self.unknowns.words) or bool(re.match(" (are|is)", limit.after))

    def _alike(self, words: set[str], context: str) -> list[Rates]:
        """The rates that are most plainly amounts of this thing. The context breaks a tie."""
        words, near = words - self.unknowns.words, topic(context) - self.unknowns.words
        scores = [(column.likeness(words), column.likeness(near)) for column in self.rates]
        return [
            column
            for column, score in zip(self.rates, scores, strict=True)
            if score == max(scores) and score[0] > 0
        ]


def _numbers(mentions: Iterable[Mention]) -> str:
    return one_of(dict.fromkeys(mention.spelled for mention in mentions))


def _either(patterns: Iterable[str]) -> str:
    return "(" + "|".join(patterns) + ")"


def _sum(names: Sequence[str], factor: str = "", sign: str = PLUS) -> str:
    """One or more of the names, none twice where there are few enough to spell that out."""
    if len(names) == 1 or len(names) > 4:
        term = factor + one_of(names)
        return f"{term}( {sign} {term}){{0,{len(names) - 1}}}"
    rests = {name: _sum([other for other in names if other != name], factor, sign) for name in names}
    return _either(f"{factor}{one_of([name])}( {sign} {rest})?" for name, rest in rests.items())


def _pairs(names: Sequence[str], between: str) -> str:
    return _either(
        one_of([name]) + between + one_of([other for other in names if other != name] or names)
        for name in names
    )
