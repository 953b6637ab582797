"""Cuts a sentence into clauses, in which each name of a row is one token."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from agent.formulator.algebra.notes.pieces import Cutter, Piece, Token, joined
from agent.formulator.own_model.things import Mention, Thing, Things

NAME = "@"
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
_BOUND_AS_MINUTES = re.compile(r"(?i)(?<=\d) ?min\b(?!s|ute)")
_NO_REFERENCE = re.compile(
    r"(?i)(\b(?:min|minimum|max|smallest|on|(?-i:Z+):?) (?:batch|lot|order|contract)(?: is|:)?) (?=\d)"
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
        starts, pieces = {each.start: each for each in found}, []
        mentions: dict[Token, Mention] = {}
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


def things_among(sentence: Sentence, tokens: Sequence[Token]) -> list[Thing]:
    return list(dict.fromkeys(sentence.mentions[each].thing for each in tokens if each in sentence.mentions))


def text_of(sentence: Sentence, tokens: Sequence[Token]) -> str:
    text = sentence.text[tokens[0].start : max(each.end for each in tokens)]
    return re.sub(r"(?i)^(?:[\s,;:()/–—]|-(?!\d)|(?:and|but|so|or)\b)+", "", text)
