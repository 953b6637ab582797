"""Cuts a sentence into clauses, and gives each figure its own words and the things that it is said of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.pieces import Cutter, Piece, Token, joined
from agent.formulator.algebra.notes.vocabulary import MONEY, is_own
from agent.formulator.own_model.things import Mention, Thing, Things

NAME = "@"
_JOINS = {",", "and", "or", "plus", "/"}
_BREAKS = {
    "with",
    "using",
    "given",
    "because",
    "since",
    "then",
    "though",
    "although",
    "where",
    "without",
    "excluding",
}
_BOUND_WORDS = {"min", "max", "minimum", "maximum", "at", "least", "most", "tops", "up", "to", "no", "only"}
_TRAILING = {"min", "max", "minimum", "maximum", "least", "most", "tops", "less", "more", *MONEY}
_BOUND_AS_MINUTES = re.compile(r"(?i)(?<=\d) ?min\b(?!s|ute)")
_NO_REFERENCE = re.compile(
    r"(?i)(\b(?:min|minimum|max|smallest|on|(?-i:Z+)) (?:batch|lot|order|contract)) (?=\d)"
)
_RUN_ON = re.compile(
    r"@ (?:\w+ ){0,2}(?:not|isnt|arent|out|off|gone|cancelled)(?: (?:\w+ed|this \w+|today|now))*(?<! not)$"
)
"""What ends a statement, where the next one follows with no comma."""
_OF_A_LIST = re.compile(
    r"( (both|each|together|combined|in|total|all|between|them|overall|altogether|max|tops))*"
)


@dataclass(frozen=True)
class Sentence:
    text: str
    pieces: list[Piece]
    mentions: dict[Token, Mention]

    @classmethod
    def of(cls, text: str, things: Things) -> "Sentence":
        """Each name is one token, whatever digits it holds."""
        found, masked = things.named_in(text), text
        for each in found:
            masked = masked[: each.start] + "Z" * (each.end - each.start) + masked[each.end :]
        if not any(each.thing.unit in ("h", "min", "s") for each in found):
            masked = _BOUND_AS_MINUTES.sub(lambda said: "\tmin"[-len(said[0]) :], masked)
        masked = _NO_REFERENCE.sub("\\1\t", masked)
        starts, mentions, pieces = {each.start: each for each in found}, {}, []
        for piece in Cutter().cut(masked):
            tokens = [replace(each, word=NAME) if each.start in starts else each for each in piece.tokens]
            mentions |= {each: starts[each.start] for each in tokens if each.word == NAME}
            pieces.append(Piece(tokens, text, piece.opens))
        return cls(text, pieces, mentions)

    def clauses(self, taken: set[Token]) -> list["Clause"]:
        """A list of names stays with what is said of it."""
        runs: list[list[Token]] = []
        for piece in self.pieces:
            tokens = [each for each in piece.tokens if each not in taken]
            if runs and _continues(runs[-1], tokens):
                runs[-1] += tokens
            elif tokens:
                runs.append(tokens)
        return [Clause(self, part) for run in runs for part in _broken(run)]


def _continues(run: Sequence[Token], tokens: Sequence[Token]) -> bool:
    before, after = joined(run), joined(tokens)
    if not (before.endswith(NAME) and (listed := re.match(r"(?:,|and|or) (?:the )?@", after))):
        return False
    return "#" not in before or bool(_OF_A_LIST.fullmatch(after[listed.end() :]))


def _broken(run: Sequence[Token]) -> Iterator[Sequence[Token]]:
    words = [token.word for token in run]
    cuts = [
        at
        for at, word in enumerate(words)
        if at
        and (
            (word in _BREAKS and words[at - 1 : at + 1] != [NAME, "with"])
            or (word == ":" and words[at - 1] not in (NAME, "#"))
            or (words[at : at + 2] == ["no", NAME] and "#" in words[:at])
            or (word == NAME and _RUN_ON.search(" ".join(words[:at])))
        )
    ]
    return (run[start:end] for start, end in pairwise([0, *cuts, len(run)]))


@dataclass(frozen=True, eq=False)
class Clause:
    sentence: Sentence
    tokens: Sequence[Token]

    @cached_property
    def plain(self) -> str:
        """With @ for each name and # for each figure."""
        return re.sub(r"^(([,;:()|-]|and|but|so|or) ?)+(?<![a-z])", "", joined(self.tokens))

    @property
    def text(self) -> str:
        return text_of(self.sentence, self.tokens)

    @cached_property
    def things(self) -> list[Thing]:
        return things_among(self.sentence, self.tokens)

    def statements(self) -> list["Statement"]:
        """In "ash max 7 fat 3" a name leads its figure, and in "7% ash 3% fat" it follows."""
        tokens, words = self.tokens, [token.word for token in self.tokens]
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
            Statement(self, figure, tokens[at], tokens[since:at], tokens[at + 1 : until])
            for at, (since, until) in zip(places, pairwise([*cuts, len(tokens)]), strict=True)
            if (figure := tokens[at].figure)
        ]
        return list(_changes_as_one(found))


def _changes_as_one(found: Sequence["Statement"]) -> Iterator["Statement"]:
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


def things_among(sentence: Sentence, tokens: Sequence[Token]) -> list[Thing]:
    return list(dict.fromkeys(sentence.mentions[each].thing for each in tokens if each in sentence.mentions))


def text_of(sentence: Sentence, tokens: Sequence[Token]) -> str:
    text = sentence.text[tokens[0].start : max(each.end for each in tokens)]
    return re.sub(r"(?i)^(?:[\s,;:()/–—]|-(?!\d)|(?:and|but|so|or)\b)+", "", text)
