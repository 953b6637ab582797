"""The lines that a clause could mean, for a small model to choose among. Each uses the clause's numbers."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from agent.formulator.algebra import ratios
from agent.formulator.algebra.clauses import Clause
from agent.formulator.algebra.mentions import Mention
from agent.formulator.algebra.resources import Resources
from agent.formulator.algebra.terms import Term, core, sums, terms
from agent.formulator.algebra.words import stems

BOTH = " and "
"""Joins the lines of a clause that limits several unknowns alike."""
MOST = 24
_OPPOSITES = {"<=": [">="], ">=": ["<="], "<": [">"], ">": ["<"], "=": ["<=", ">="]}
_LEAST = (
    r"\b(min|reduc|decreas|least|lowest|fewest|cheap|smallest|shortest|as (few|little|low))|best (cost|price)"
)
_MOST = r"\b(max|increas|most|highest|largest|greatest|biggest|as (many|much|high))|best.* (profit|margin)"
_TOGETHER = re.compile(r"(?i)\b(total|combined|together|overall|sum|all|both|either|altogether)\b")
_SEPARATELY = re.compile(r"\b(of|for) each\b|\beach (\w+ )?(must|should|can|needs)")


class Offers:
    """Each list has the likeliest first."""

    def __init__(self, resources: Resources, clauses: Sequence[Clause], aim: str) -> None:
        self.resources, self.unknowns = resources, resources.unknowns
        needed = {"minimize": ">=", "maximize": "<="}.get(" or ".join(self._directions(aim)))
        self._lacking = None if any(each.sense in (needed, "=") for each in clauses) else needed
        """The kind of limit without which the goal makes no sense, if no clause has it."""

    def goals(self, aim: str) -> list[str]:
        alike, unclaimed = self.resources.of_goal(aim), self.resources.unclaimed
        columns = [each for each in alike if each in unclaimed] or unclaimed or alike
        forms = [column.sum for column in columns if column.size == max(each.size for each in columns)]
        named = self.unknowns.named_in(aim)
        counts = [*named * (len(named) == 1), self.unknowns.total]
        counted = re.search(r"number of((?: [\w-]+){1,3})", aim)
        if counted and (not unclaimed or (not alike and stems(counted[1]) & self.unknowns.words)):
            forms = counts + forms
        elif not forms or (not alike and any(len(each) != 1 for each in self.resources.of.values())):
            forms += counts[::-1]
        return _few(f"{direction} {form}" for form in forms for direction in self._directions(aim))

    def lines(self, clause: Clause) -> list[str]:
        """None for a number that nothing ties to the problem, such as the 4418 of "site 4418"."""
        if not (clause.sense or self._lacking or self.needs_line(clause)):
            return []
        return _few(
            BOTH.join(f"{each} {sense} {right}" for each in left.split(BOTH))
            for left, right in self._sides(clause)
            for sense in self._senses(clause)
        )

    def needs_line(self, clause: Clause) -> bool:
        """Otherwise the number may be background, and the model may pass it over."""
        limit = clause.limit
        if limit is None or clause.stated:
            return True
        aside = limit.lead.count("(") > limit.lead.count(")")
        outlay = clause.sense and self.resources.is_the_outlay(limit)
        return not aside and bool(
            self.resources.of.get(limit) or self.unknowns.named_in(clause.text) or outlay
        )

    def _directions(self, aim: str) -> tuple[str, ...]:
        for low, high, text in (("minimi[sz]", "maximi[sz]", self.resources.text), (_LEAST, _MOST, aim)):
            lower, higher = (bool(re.search(words, text, re.IGNORECASE)) for words in (low, high))
            if lower != higher:
                return ("minimize",) if lower else ("maximize",)
        return "minimize", "maximize"

    def _senses(self, clause: Clause) -> list[str]:
        limit = clause.limit
        if limit and limit.factor:
            return [clause.sense] if clause.sense else ["=", ">=", "<="]
        if self._lacking and limit and not clause.stated and not limit.money:
            return [self._lacking]
        return [clause.sense] if clause.sense else ["<=", ">="]

    def _sides(self, clause: Clause) -> ratios.Sides:
        found, limit = terms(clause, self.unknowns), clause.limit
        if limit is None:
            return ratios.compared(clause, found, self.unknowns)
        if contents := self.resources.contents(limit):
            return [(column.sum, f"{limit.spelled}*({self.unknowns.total})") for column in contents]
        if limit.factor:
            return ratios.scaled(clause, limit, found, self.unknowns)
        units = {column.sum: column.unit for column in self.resources.rates}
        return ratios.in_step(clause, limit, found, self.unknowns) or [
            (left, limit.spelled_in(units.get(left, ""))) for left in self._limited(clause, limit, found)
        ]

    def _limited(self, clause: Clause, limit: Mention, found: Sequence[Term]) -> list[str]:
        """What the limit could be a limit on: the unknowns themselves, or what they use up or yield."""
        if clause.subject:
            return [clause.subject]
        counts = self._named(clause, limit, found) if found else self._unnamed(clause, limit)
        resources = self.resources
        if limit not in resources.of or resources.is_the_outlay(limit):
            return counts
        if alike := [column.sum for column in resources.of[limit]]:
            if len(alike) > 1 and re.match(r"(?i)\W*(both|each|all)\b", clause.text):
                return [BOTH.join(alike), *alike]
            return alike + counts * (0 < len(found) < len(self.unknowns.names))
        if resources.kept:
            return [*counts, resources.kept.sum]
        return counts if found else [*(column.sum for column in resources.unclaimed), *counts]

    def _named(self, clause: Clause, limit: Mention, found: Sequence[Term]) -> list[str]:
        if len(found) == 2 and re.match(r"( \w+)? (less|fewer|lower) than", limit.after):
            return [f"{found[1]} - {found[0]}"]
        forms, names = list(sums(found, clause)), [term.name for term in found]
        together = _TOGETHER.search(clause.sentence, *core(clause))
        apart = re.search(r"\beach\b", limit.phrase if together else clause.text)
        return [BOTH.join(names), *forms] if apart and forms == [" + ".join(names)] else forms

    def _unnamed(self, clause: Clause, limit: Mention) -> list[str]:
        unknowns, together = self.unknowns, _TOGETHER.search(clause.sentence, *core(clause))
        # The subject is earlier in "at least 30 vans but at most 50", and later in "between 2 and 6 vans".
        subject = unknowns.in_order(clause.sentence[: clause.start])[-1:]
        if re.fullmatch(r" (and|to)\W*", limit.after):
            subject = subject or unknowns.in_order(clause.sentence[clause.end :])[:1]
        if subject and not together and not self.resources.of.get(limit):
            return subject + [unknowns.total] * (limit in self.resources.of)
        forms = [unknowns.total]
        if len(unknowns.names) <= MOST and _SEPARATELY.search(clause.text):
            forms.insert(bool(together), BOTH.join(unknowns.names))
        return forms


def rivals(lines: Sequence[str]) -> list[str]:
    """The lines that the wording suggests, and the ways in which the likeliest could be back to front."""
    left, sense, right = re.split(r" (<=|>=|<|>|=) ", lines[0].partition(BOTH)[0])
    others = [f"{left} {other} {right}" for other in _OPPOSITES[sense]]
    if (ratio := re.fullmatch(r"(.+\*)(\w+)", right)) and left.isidentifier():
        others.append(f"{ratio[2]} {sense} {ratio[1]}{left}")
    if (last := re.fullmatch(r"(.+) ([-+]) ([^-+]+)", left)) and left.count("*") < 2:
        others.append(f"{last[1]} {'-' if last[2] == '+' else '+'} {last[3]} {sense} {right}")
    return _few([*lines, *others])


def _few(lines: Iterable[str]) -> list[str]:
    return list(islice(dict.fromkeys(lines), MOST))
