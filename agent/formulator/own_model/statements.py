"""Gives each figure of a clause its own words, and the things that it is said of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.pieces import Token, joined
from agent.formulator.algebra.notes.vocabulary import MONEY, is_own
from agent.formulator.own_model.clauses import NAME, Clause, text_of
from agent.formulator.own_model.things import Thing

_JOINS = {",", "and", "or", "plus", "/"}
_BOUND_WORDS = {"min", "max", "minimum", "maximum", "at", "least", "most", "tops", "up", "to", "no", "only"}
_TRAILING = {"min", "max", "minimum", "maximum", "least", "most", "tops", "less", "more", *MONEY}


@dataclass(frozen=True)
class Statement:
    """A figure with the words that are about it."""

    clause: Clause
    figure: Figure
    token: Token
    before: Sequence[Token]
    after: Sequence[Token]
    was: float | None = None
    around: tuple[str, str] = ("", "")
    """The words before and after it that its list says once for all."""

    @cached_property
    def lead(self) -> str:
        return f"{self.around[0]} {joined(self.before)}".strip()

    @cached_property
    def trail(self) -> str:
        return f"{joined(self.after)} {self.around[1]}".strip()

    @property
    def plain(self) -> str:
        return f"{self.lead} # {self.trail}".strip()

    @property
    def tokens(self) -> list[Token]:
        return [*self.before, self.token, *self.after]

    @property
    def text(self) -> str:
        return text_of(self.clause.sentence, self.tokens)

    @cached_property
    def masked(self) -> str:
        """Its text in lower case, without the names."""
        text = self.clause.sentence.text
        for each in (token for token in self.tokens if token.word == NAME):
            text = text[: each.start] + "_" * (each.end - each.start) + text[each.end :]
        return text[self.tokens[0].start : max(each.end for each in self.tokens)].lower()

    @cached_property
    def counts(self) -> bool:
        """Whether a name follows as the thing counted, as in "40 more chairs"."""
        return bool(
            re.match(r"((x|of|the|our|more|extra|fewer|less|units?|pieces?|pcs|those) )*@", self.trail)
        )

    @property
    def noun(self) -> str:
        """The user's own word straight after it, if that is no name."""
        return next((each.word for each in self.after[:1] if each.stem and each.word != NAME), "")

    @cached_property
    def things(self) -> list[Thing]:
        """The names before it, and those after it unless the user's own words part them from it."""
        mentions, words = self.clause.sentence.mentions, [token.word for token in self.after]
        between = self.after[: words.index(NAME)] if NAME in words else []
        own = [token for token in between if token.stem]
        adjective = (
            len(own) == 1 and own[0] is between[-1] and len(between) < 4 and not self.noun.endswith("s")
        )
        linked = re.search(r"\b(of|on|in|for|at)( the| an?| each)?$", joined(between))
        if self.figure.measure == "weight":  # "2 t for the barley trial" is no barley
            own, linked = own or [each for each in between if each.word == "for"], None
        named = [mentions[each] for each in [*self.before, *self.after] if each in mentions]
        named = (
            named
            if not own or adjective or linked
            else [each for each in named if each.end <= self.token.start]
        )
        exact = [each for each in named if each.exact]
        if exact and len({each.thing.table for each in named}) == 1 and _JOINS.isdisjoint(self.plain.split()):
            named = exact
        return list(dict.fromkeys(each.thing for each in named))


def statements(clause: Clause) -> list[Statement]:
    """In "ash max 7 fat 3" a name leads its figure, and in "7% ash 3% fat" it follows."""
    tokens, words = clause.tokens, [token.word for token in clause.tokens]
    places = [at for at, token in enumerate(tokens) if token.figure]
    if not places:
        return []
    names_lead = NAME in words[: places[0]] and NAME not in words[places[-1] :]
    names_lead |= words[: places[0]][-1:] == [NAME] and words[-1] != NAME
    cuts = [0]
    for at, following, beyond in zip(places, places[1:], [*places[2:], len(words)], strict=False):
        # A "min" between two figures is the first one's if it has none, and the second has another.
        trails = (
            _TRAILING.isdisjoint(words[cuts[-1] : at])
            and sum(map(_TRAILING.__contains__, words[at:beyond])) > 1
        )
        cuts.append(_cut(words, at, following, names_lead, trails))
    found = [
        Statement(clause, figure, tokens[at], tokens[since:at], tokens[at + 1 : until])
        for at, (since, until) in zip(places, pairwise([*cuts, len(tokens)]), strict=True)
        if (figure := tokens[at].figure)
    ]
    return list(_changes_as_one(found))


def _changes_as_one(found: Sequence[Statement]) -> Iterator[Statement]:
    """ "From 40 to 60" is one figure, which knows what it was."""
    old = None
    for at, following in zip(found, [*found[1:], None], strict=False):
        if following and at.lead.endswith("from") and f"{at.trail} {following.lead}".split()[-1:] == ["to"]:
            old = at
        elif old:
            figure = replace(at.figure, unit=at.figure.unit or old.figure.unit)
            yield replace(at, figure=figure, before=[*old.tokens, *at.before], was=old.figure.value)
            old = None
        else:
            yield at


def _cut(words: Sequence[str], at: int, following: int, names_lead: bool, trails: bool) -> int:
    """Where the words of one figure end, and those of the following one begin."""
    names = [place for place in range(at + 1, following) if words[place] == NAME]
    cut = at + 1 if not names else names[0] if names_lead else names[0] + 1
    if names and names_lead:
        while cut > at + 1 + trails and words[cut - 1] in _BOUND_WORDS:
            cut -= 1
    elif trails:
        cut = next((place + 1 for place in range(cut, following) if words[place] in _TRAILING), cut)
    elif not names and is_own(words[cut]) and cut + 1 < following:
        cut += 1  # the "batch" of "2 t batch at 16%"
    return cut
