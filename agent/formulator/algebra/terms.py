"""The unknowns that a clause names, in its order, each with the factor that is said of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from agent.formulator.algebra.clauses import Clause
from agent.formulator.algebra.mentions import Mention
from agent.formulator.algebra.unknowns import Unknowns

_REASON_FIRST = re.compile(
    r"(?i)\W*(?:(?:in )?\w+, )?(?:and |but |while )?(?:if|since|because|due to|(?:in order )?to|as"
    r"|given)\b[^,]*,"
    r"|.*\b(?:calculated|defined|computed|measured|given) (?:as|by)\b"
)
_REASON_LAST = re.compile(
    r"\b(?:due to|because|since|in order to|so that|to (?:ensure|maintain|meet|keep|avoid|balance|achieve))\b"
    r"|, \w+ing\b|\((?:i\.e|e\.g|(?:[^ )]+ ){4})|, (?:how|what|find|minimi|maximi)"
)
_MINUS = re.compile(
    r"\b(?:minus|less|subtract\w*|exceed\w*|surpass\w*|over|than|compared)\b|[-−] ?(?![a-z]{2})"
)
_PLUS = re.compile(r"\b(?:plus|added|along with|together with)\b|\+")


@dataclass(frozen=True)
class Term:
    name: str
    start: int
    end: int
    """Its place in the sentence, factor included."""
    factor: Mention | None = None

    def __str__(self) -> str:
        return f"{self.factor.spelled}*{self.name}" if self.factor else self.name


def core(clause: Clause) -> tuple[int, int]:
    """The clause without the reasons that are given before and after it."""
    sentence = clause.sentence
    numbers = [each.start for each in [clause.limit, *clause.others] if each]
    first, last = (min(numbers), max(numbers)) if numbers else (clause.end, clause.start)
    opening = _REASON_FIRST.match(sentence, clause.start, first)
    start = opening.end() if opening else clause.start
    closing = _REASON_LAST.search(sentence, max(last, start + 1), clause.end)
    end = closing.start() if closing else clause.end
    # "Only 8 pumps, plenty of valves" is over at the comma.
    aside = re.compile(r", (?:plenty|no end|lots|as many)").search(sentence, last, end)
    return start, aside.start() if aside else end


def terms(clause: Clause, unknowns: Unknowns) -> list[Term]:
    """An unknown that is named twice counts where it has a factor, or else where it is named last."""
    start, end = core(clause)
    factors = [
        each
        for each in [clause.limit, *clause.others]
        if each and (each.factor or (each in clause.others and unknowns.named_in(each.phrase)))
    ]
    found: dict[str, Term] = {}
    since = start
    for spot in unknowns.spots(clause.sentence[start:end]):
        at = start + spot.start
        factor = next(
            (each for each in reversed(factors) if since <= each.start < at and not each.follows_its_unknown),
            None,
        )
        ends = start + spot.end
        factor = factor or next(
            (each for each in factors if each.follows_its_unknown and 0 < each.start - ends < 20), None
        )
        since = start + spot.end
        if factor or not (spot.name in found and found[spot.name].factor):
            found.pop(spot.name, None)
            found[spot.name] = Term(spot.name, min(factor.start, at) if factor else at, since, factor)
    return list(found.values())


def sums(found: Sequence[Term], clause: Clause) -> Iterator[str]:
    """The terms joined by each choice of signs that their wording leaves open, the likeliest first."""
    sentence = clause.sentence
    open_difference = bool(
        re.search(r"(?i)\b(difference|gap|excess)", sentence[core(clause)[0] : found[0].start])
    )
    if taking := re.search(r"(?i)\bsubtracting\b.*?\bfrom\b", sentence[: found[-1].start]):
        away = [term for term in found if taking.start() < term.start < taking.end()]
        kept = " + ".join(str(term) for term in found if term not in away)
        yield " - ".join([kept, *map(str, away)])
    signs, taken = [], False
    for before, term in zip(found, found[1:], strict=False):  # noqa: RUF007
        between = sentence[before.end : term.start]
        if re.search(r"subtracted from", between):
            yield from (f"{term} - {' - '.join(map(str, found[: found.index(term)]))}",)
        if _MINUS.search(between):
            signs.append("-")
            taken = True
        elif _PLUS.search(between):
            signs.append("+-" if taken else "+")
        elif open_difference and not taken:
            signs.append("-" if term is found[-1] else "-+")
            taken = term is found[-1] or len(found) > 2
        else:
            signs.append("-+" if taken else "+")
    first = "-" * bool(re.search(r"(?i)^\W*(minus|negative) $", sentence[clause.start : found[0].start]))
    for chosen in product(*signs):
        yield f"{first}{found[0]}" + "".join(
            f" {sign} {term}" for sign, term in zip(chosen, found[1:], strict=True)
        )
