"""The lines that a clause could mean, for a small model to choose among. Each uses the clause's numbers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, permutations

from agent.formulator.algebra import senses
from agent.formulator.algebra.clauses import Clause
from agent.formulator.algebra.mentions import Mention
from agent.formulator.algebra.rates import Rates, likeliest
from agent.formulator.algebra.terms import Term, core, sums, terms
from agent.formulator.algebra.unknowns import Unknowns
from agent.formulator.algebra.words import EMPTY, stems, topic
from ontology.units import measure

BOTH = " and "
"""Joins the lines of a clause that limits several unknowns alike."""
MOST = 24
_OPPOSITES = {"<=": [">="], ">=": ["<="], "<": [">"], ">": ["<"], "=": ["<=", ">="]}
_LEAST = r"\b(min|reduc|decreas|least|lowest|fewest|cheap|small|short|as (few|little|low))|best (cost|price)"
_MOST = (
    r"\b(max|increas|most|highest|largest|greatest|biggest|as (many|much|high))|best (profit|margin|return)"
)
_TOGETHER = re.compile(r"(?i)\b(total|combined|together|overall|sum|all|both|either|altogether)\b")


class Offers:
    def __init__(
        self, unknowns: Unknowns, clauses: Sequence[Clause], rates: Sequence[Rates], text: str, aim: str
    ) -> None:
        self.unknowns, self.names, self.rates, self.text = unknowns, unknowns.names, rates, text
        self.total = unknowns.total
        self.rated = {word for column in rates for word in column.topic}
        self.rated -= set().union(*unknowns.own.values())
        self.alike = {
            clause.limit: self._alike(
                clause.limit.topic or topic(clause.limit.before), clause.text, clause.limit.quantity.unit
            )
            for clause in clauses
            if clause.limit and self._may_be_a_resource(clause, clause.limit)
        }
        """For each limit that may be on a weighted sum, the rates that it seems to be about."""
        self.kept = self._kept_for(aim)
        """The only rates that there are, where the goal needs them more than any limit does."""
        self.alike = {limit: [] if self.kept else alike for limit, alike in self.alike.items()}
        claimed = [alike[0] for alike in self.alike.values() if len(alike) == 1]
        for limit, alike in self.alike.items():
            self.alike[limit] = [column for column in alike if column not in claimed] or alike
        needed = {"minimize": ">=", "maximize": "<="}[ways[0]] if len(ways := self._ways(aim)) == 1 else None
        self.lacking = None if any(each.sense in (needed, "=") for each in clauses) else needed
        """The direction of limit without which the goal has no sense, if no clause has it yet."""
        self.unclaimed = [column for column in rates if column not in claimed]

    def goals(self, words: str) -> list[str]:
        """The likeliest first."""
        alike = self._alike(topic(words) - self.unknowns.words, words)
        columns = [each for each in alike if each in self.unclaimed] or self.unclaimed or alike
        forms = [column.sum for column in columns if column.size == max(each.size for each in columns)]
        named = self.unknowns.named_in(words)
        counts = [*named * (len(named) == 1), self.total]
        counted = re.search(r"number of((?: [\w-]+){1,3})", words)
        if counted and (not self.unclaimed or (not alike and stems(counted[1]) & self.unknowns.words)):
            forms = counts + forms
        elif not forms or (not alike and any(len(each) != 1 for each in self.alike.values())):
            forms += counts[::-1]
        return _joined(f"{way} {form}" for form in forms for way in self._ways(words))

    def _ways(self, aim: str) -> list[str]:
        for low, high, text in (("minimi[sz]", "maximi[sz]", self.text), (_LEAST, _MOST, aim)):
            if bool(lower := re.search(low, text, re.IGNORECASE)) != bool(
                re.search(high, text, re.IGNORECASE)
            ):
                return ["minimize" if lower else "maximize"]
        return ["minimize", "maximize"]

    def needs_line(self, clause: Clause) -> bool:
        """Otherwise the number may be background, and the model may pass it over."""
        limit = clause.limit
        if limit and not clause.stated and limit.lead.count("(") > limit.lead.count(")"):
            return False
        return (
            limit is None
            or clause.stated
            or bool(self.alike.get(limit) or self.unknowns.named_in(clause.text))
            or (bool(clause.sense) and limit.quantity.unit == "$" and self._unknowns_are_money())
        )

    def lines(self, clause: Clause) -> list[str]:
        """The likeliest first."""
        found, limit = terms(clause, self.unknowns), clause.limit
        ways = (
            [clause.sense] if clause.sense else ["=", ">=", "<="] if limit and limit.factor else ["<=", ">="]
        )
        if self.lacking and not clause.stated and limit and not limit.factor and limit.quantity.unit != "$":
            ways = [self.lacking]
        if limit is None:
            sides = self._compared(clause, found)
        elif in_step := self._in_step(clause, limit, found):
            sides = [in_step]
        elif limit.factor:
            sides = self._ratio(clause, limit, found)
        else:
            units = {column.sum: column.unit for column in self.rates}
            sides = [
                (left, limit.spelled_in(units.get(left, ""))) for left in self._limited(clause, limit, found)
            ]
        return _joined(
            BOTH.join(f"{each} {way} {right}" for each in left.split(BOTH))
            for left, right in sides
            for way in ways
        )

    def _compared(self, clause: Clause, found: Sequence[Term]) -> list[tuple[str, str]]:
        cue = list(senses.CUE.finditer(clause.sentence, *core(clause)))
        left = [term for term in found if cue and term.start < cue[-1].end()]
        right = [term for term in found if term not in left]
        if left and right:
            return [(one, other) for one in sums(left, clause) for other in sums(right, clause)]
        return list(permutations(map(str, found if len(found) > 1 else self.names), 2))

    def _in_step(self, clause: Clause, limit: Mention, found: Sequence[Term]) -> tuple[str, str] | None:
        """ "At least 2 guards for every 15 guests" is 15*guards >= 2*guests."""
        each = re.search(r"(?i)\b(?:for (?:every|each)|per) ", clause.sentence[clause.start : clause.end])
        if not each or len(found) != 2 or limit.factor or not self.unknowns.named_in(limit.phrase):
            return None
        based = [term for term in found if 0 <= term.start - clause.start - each.end() < 3]
        if not based:
            return None
        (counted,) = (term for term in found if term is not based[0])
        return str(replace(counted, factor=based[0].factor)), f"{limit.spelled}*{based[0].name}"

    def _ratio(self, clause: Clause, limit: Mention, found: Sequence[Term]) -> list[tuple[str, str]]:
        """A share of the whole, or a multiple of another unknown."""
        number = limit.spelled
        change = re.match(r" (more|higher|greater)| (less|fewer|lower)", limit.after)
        if change and limit.quantity.unit == "%":
            number = f"(1 {'+' if change[1] else '-'} {number})"
        found = [replace(term, factor=None) if term.factor is limit else term for term in found]
        left = [term for term in found if term.end <= limit.start]
        right = [term for term in found if term not in left]
        named = self.unknowns.in_order(clause.sentence[limit.start : core(clause)[1]])
        whole = re.split(r"\b(?:must|should|can|may|has|have|need|are|is|be|to)\b", limit.after)[0]
        of_all = re.search(r"\b(all|total)\b", whole) or not self.unknowns.named_in(whole)
        multiple = " as many" in whole or (left and right and not re.search(r"\b(all|total)\b", whole))
        if limit.quantity.plain < 1 and (of_all or len(found) < 2) and not multiple:
            before = self.unknowns.in_order(clause.sentence[core(clause)[0] : limit.start])
            shares = [" + ".join(before or named[-1:] or [name]) for name in self.names]
            return [(share, f"{number}*({self.total})") for share in shares]
        if not left and len(right) > 1:
            left, right = right[:1], right[1:]
        if not (left and right):
            pairs = permutations(self.names, 2)
            pairs_named = [pair for pair in pairs if all(term.name == pair[bool(right)] for term in found)]
            return [(one, f"{number}*{other}") for one, other in pairs_named]
        grouped = [each if len(right) == 1 else f"({each})" for each in sums(right, clause)]
        more = "".join(
            f" {each.added} {each.spelled}"
            for each in clause.others
            if each.added and not self.unknowns.named_in(each.phrase)
        )
        return [(one, f"{number}*{other}{more}") for one in sums(left, clause) for other in grouped]

    def _limited(self, clause: Clause, limit: Mention, found: Sequence[Term]) -> list[str]:
        """What the limit could be a limit on."""
        if clause.subject:
            return [clause.subject]
        together = _TOGETHER.search(clause.sentence, *core(clause))
        # A clause that is cut short, as in "at least 30 crates but at most 50", has its subject earlier.
        earlier = self.unknowns.in_order(clause.sentence[: clause.start])
        if re.fullmatch(r" (and|to)\W*", limit.after) and not found:
            earlier = earlier or self.unknowns.in_order(clause.sentence[clause.end :])[:1]
        if found:
            if re.match(r"( \w+)? (less|fewer|lower) than", limit.after) and len(found) == 2:
                found = found[::-1]
                return [f"{found[0]} - {found[1]}"]
            forms = list(sums(found, clause))
            plain = len(found) > 1 and forms == [" + ".join(term.name for term in found)]
            if plain and re.search(r"\beach\b", limit.phrase if together else clause.text):
                forms.insert(0, forms[0].replace(" + ", BOTH))
        elif earlier and not together and not self.alike.get(limit):
            forms = [earlier[-1], *[self.total] * (limit in self.alike)]
        else:
            forms = [self.total]
            if len(self.names) <= MOST and re.search(
                r"\b(of|for) each\b|\beach (\w+ )?(must|should|can|needs)", clause.text
            ):
                forms.insert(bool(together), BOTH.join(self.names))
        if limit not in self.alike or (limit.quantity.unit == "$" and self._unknowns_are_money()):
            return forms
        partial = 0 < len(found) < len(self.names)
        if alike := self.alike[limit]:
            if len(alike) > 1 and re.match(r"(?i)\W*(both|each|all)\b", clause.text):
                return [BOTH.join(column.sum for column in alike), *(column.sum for column in alike)]
            return [*(column.sum for column in alike), *forms * partial]
        if self.kept:
            return [*forms, self.kept.sum]
        if not found:
            return [*(column.sum for column in self.unclaimed), *forms]
        return forms

    def _kept_for(self, aim: str) -> Rates | None:
        whole = [column for column in self.rates if column.size == len(self.names)]
        if len(whole) != 1 or "number of" in aim:
            return None
        wanted = topic(aim)
        rivals = [
            limit for limit, alike in self.alike.items() if alike and whole[0].topic & limit.topic - wanted
        ]
        return None if rivals else whole[0]

    def _unknowns_are_money(self) -> bool:
        return len(self.rates) == 1 and bool(
            re.search(r"(?i)(each|per|every) dollar|invest|budget for|allocat", self.text)
        )

    def _may_be_a_resource(self, clause: Clause, limit: Mention) -> bool:
        """ "At least 6 benches" and "at most 50 are sold" count the unknowns themselves."""
        if limit.factor or clause.others or clause.subject:
            return False
        named = self.unknowns.named_in(clause.sentence[slice(*core(clause))])
        whole = [column for column in self.rates if column.size == len(self.names)]
        if self.unknowns.symbolic and (self.unknowns.named_in(clause.sentence) or len(whole) == 1):
            return False
        if limit.quantity.unit != "$" and self.unknowns.named_in(" ".join(limit.phrase.split()[:2])):
            return False
        head = " ".join(limit.phrase.split()[:1]) or limit.quantity.unit
        basis = stems(
            " ".join(re.findall(r"(?i)\b(?:per|each|every|an?) (\w+)(?= (?:of|on|by)\b|,)", self.text))
        )
        if stems(head) & basis - self.rated - EMPTY:
            return False
        if self.unknowns.symbolic and re.search(r"\b(total|combined) number of\b", limit.before):
            return False
        if limit.topic & self.rated:
            return not (limit.quantity.unit == "$" and len(named) == 1)
        if re.match(r"\W*$| (and|to)\W*$| (\w+ )?of each", limit.after) and not limit.topic:
            return bool(topic(limit.before) & self.rated)
        return not (limit.topic & self.unknowns.words or re.match(" (are|is)", limit.after))

    def _alike(self, words: set[str], context: str, unit: str = "") -> list[Rates]:
        own = self.unknowns.words - self.rated
        rates = [
            column
            for column in self.rates
            if not (unit and column.unit) or measure(unit) == measure(column.unit)
        ]
        return likeliest(rates, words - own, topic(context) - own)


def rivals(lines: Sequence[str]) -> list[str]:
    """The lines that the wording suggests, and the ways in which the likeliest could be back to front."""
    left, way, right = re.split(r" (<=|>=|<|>|=) ", lines[0].partition(BOTH)[0])
    others = [f"{left} {other} {right}" for other in _OPPOSITES[way]]
    if (ratio := re.fullmatch(r"(.+\*)(\w+)", right)) and left.isidentifier():
        others.append(f"{ratio[2]} {way} {ratio[1]}{left}")
    if (last := re.fullmatch(r"(.+) ([-+]) ([^-+]+)", left)) and left.count("*") < 2:
        others.append(f"{last[1]} {'-' if last[2] == '+' else '+'} {last[3]} {way} {right}")
    return _joined([*lines, *others])


def _joined(lines: Iterable[str]) -> list[str]:
    return list(islice(dict.fromkeys(lines), MOST))
