"""What several figures say together: a list's words hold for all of it, and "3 x 8 h" is one figure."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import prod

from agent.formulator.own_model.bounds import is_old
from agent.formulator.own_model.statements import Statement

_IDLE = re.compile(r"[^a-z]+|\b(and|of|the|to|at|also|is|are|for|now|each)\b")
_TIMES = re.compile(r"\b(x|each|apiece|shifts?|times)\b|# \S+ (on|at|doing|working|running) #")


def as_listed(found: Sequence[Statement], heading: str) -> list[Statement]:
    """A name with a bare figure takes the words of the item before, a `heading`, or the last item."""
    result: list[Statement] = []
    for index, at in enumerate(found):
        if at.things and not _words(at.plain):
            earlier = [each for each in result[-1:] if _alike(each, at) and _words(each.plain)]
            later = [each for each in found[index:] if _alike(each, at) and _words(each.plain)][:1]
            if earlier:
                at = replace(at, around=(_unnamed(earlier[0].lead), _unnamed(earlier[0].trail)))
            elif heading:
                at = replace(at, around=(heading, ""))
            elif later and not _words(later[0].lead) and later[0].counts:
                at = replace(at, around=("", _unnamed(later[0].trail)))
        result.append(at)
    return result


def multiplied(found: Sequence[Statement]) -> list[Statement]:
    """ "3 welders at 8 hours a day for 5 days" is one figure."""
    result = list(found)
    for index, at in enumerate(found):
        if at.figure.unit not in ("h", "min") or not (
            _TIMES.search(at.clause.plain) or at.figure.per == "day"
        ):
            continue
        near = [
            each
            for place, each in enumerate(found)
            if each in result and (each.clause is at.clause or (place == index - 1 and not at.things))
        ]
        parts = [each for each in near if each is at or _is_a_factor(each)]
        named = {thing for each in parts for thing in each.things}
        if parts[1:] and len(named) < 2 and all(thing.pair for thing in named):
            tokens = [token for each in parts for token in each.tokens]
            figure = replace(at.figure, value=prod(each.figure.value for each in parts), per="")
            place = tokens.index(at.token)
            whole = replace(at, figure=figure, before=tokens[:place], after=tokens[place + 1 :])
            result = [whole if each is at else each for each in result if each is at or each not in parts]
    return result


def _is_a_factor(at: Statement) -> bool:
    return at.figure.value.is_integer() and at.figure.unit in ("", "day") and not is_old(at)


def _alike(one: Statement, other: Statement) -> bool:
    tables = {thing.table for thing in [*one.things, *other.things]}
    measures = {one.figure.measure, other.figure.measure}
    return (
        len(tables) == 1 and one.counts == other.counts and (len(measures) == 1 or measures == {"", "money"})
    )


def _words(plain: str) -> str:
    return _IDLE.sub("", plain)


def _unnamed(words: str) -> str:
    return " ".join(re.sub(r"[@#,]", " ", words).split())
