"""The two sides of a clause that sets unknowns against each other, or against their total."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from agent.formulator.algebra import senses
from agent.formulator.algebra.clauses import Clause
from agent.formulator.algebra.mentions import Mention
from agent.formulator.algebra.terms import Term, core, sums
from agent.formulator.algebra.unknowns import Unknowns

Sides = list[tuple[str, str]]


def compared(clause: Clause, found: Sequence[Term], unknowns: Unknowns) -> Sides:
    """With no number: "no more vans than cars"."""
    cues = list(senses.CUE.finditer(clause.sentence, *core(clause)))
    left = [term for term in found if cues and term.start < cues[-1].end()]
    right = [term for term in found if term not in left]
    if left and right:
        return [(one, other) for one in sums(left, clause) for other in sums(right, clause)]
    return list(permutations(map(str, found if len(found) > 1 else unknowns.names), 2))


def in_step(clause: Clause, limit: Mention, found: Sequence[Term], unknowns: Unknowns) -> Sides:
    """ "At least 2 guards for every 15 guests" is 15*guards >= 2*guests."""
    each = re.compile(r"(?i)\b(?:for (?:every|each)|per) ").search(clause.sentence, clause.start, clause.end)
    if not each or len(found) != 2 or limit.factor or not unknowns.named_in(limit.phrase):
        return []
    return [
        (str(replace(counted, factor=base.factor)), f"{limit.spelled}*{base.name}")
        for base, counted in permutations(found)
        if 0 <= base.start - each.end() < 3
    ]


def scaled(clause: Clause, limit: Mention, found: Sequence[Term], unknowns: Unknowns) -> Sides:
    """Where the limit is a factor: a share of the whole, or a multiple of another unknown."""
    found = [replace(term, factor=None) if term.factor is limit else term for term in found]
    left = [term for term in found if term.end <= limit.start]
    right, factor = [term for term in found if term not in left], _factor(limit)
    if _is_share(limit, left, right, unknowns):
        start, end = core(clause)
        before, after = clause.sentence[start : limit.start], clause.sentence[limit.start : end]
        share = unknowns.in_order(before) or unknowns.in_order(after)[-1:]
        return [(" + ".join(share or [name]), f"{factor}*({unknowns.total})") for name in unknowns.names]
    if not left and len(right) > 1:
        left, right = right[:1], right[1:]
    if not (left and right):
        return [
            (pair[0], f"{factor}*{pair[1]}")
            for pair in permutations(unknowns.names, 2)
            if all(term.name == pair[bool(right)] for term in found)
        ]
    added = [each for each in clause.others if each.added and not unknowns.named_in(each.phrase)]
    more = "".join(f" {each.added} {each.spelled}" for each in added)
    grouped = [each if len(right) == 1 else f"({each})" for each in sums(right, clause)]
    return [(one, f"{factor}*{other}{more}") for one in sums(left, clause) for other in grouped]


def _factor(limit: Mention) -> str:
    change = re.match(r" (more|higher|greater)| (less|fewer|lower)", limit.after)
    if change and limit.quantity.unit == "%":
        return f"(1 {'+' if change[1] else '-'} {limit.spelled})"
    return limit.spelled


def _is_share(limit: Mention, left: Sequence[Term], right: Sequence[Term], unknowns: Unknowns) -> bool:
    of = re.split(r"\b(?:must|should|can|may|has|have|need|are|is|be|to)\b", limit.after)[0]
    of_all = re.search(r"\b(all|total)\b", of)
    if limit.quantity.plain >= 1 or " as many" in of or (left and right and not of_all):
        return False
    return bool(of_all) or not unknowns.named_in(of) or len(left) + len(right) < 2
