"""The things to decide on: which words could name one, and where a note speaks of each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.pieces import Piece, Token, joined
from agent.formulator.algebra.notes.vocabulary import stem
from ontology.algebra.tables import safe_name

MOST_WORDS = 3
_BEFORE_A_SIZE = re.compile(
    r"(^|[,;:(/-]|\b(a|an|the|of|or|and|in|as|either|hire|rent|buy|each|per|for|use|but"
    r"|has|have|got|offers?|do|does))$"
)
_SIZE_NOUNS = ("seater", "seat", "tonner", "pack", "kva", "man", "person", "berth", "way", "port", "amp", "w")


@dataclass(frozen=True)
class Option:
    name: str
    words: frozenset[str]
    size: Figure | None = None
    """Where it goes by one, as "20kW sets" do."""


Spots = dict[Token, Option]


class Options:
    def __init__(self, chosen: Sequence[Option]) -> None:
        self.all, self.names = list(chosen), [each.name for each in chosen]
        spread = Counter(word for each in chosen for word in each.words)
        self.shared = {word for word, times in spread.items() if times > 1}
        if all(each.size for each in chosen) and not all(each.words for each in chosen):
            self.shared = set(spread)  # "4 inch pump" and "6 inch" are both pumps
        self._own = {word: each for each in chosen for word in each.words - self.shared}
        self._sized = {(each.size.value, each.size.unit): each for each in chosen if each.size}
        self.nested = [each for each in chosen if each.words <= self.shared and not each.size]
        """Those with no word of their own, as "van" beside "big van"."""
        if len(sizes := sorted(self._sized)) > 1:
            self._own = {"smal": self._sized[sizes[0]], "big": self._sized[sizes[-1]], **self._own}

    def spots(self, piece: Piece) -> Spots:
        """Every token that is part of an option's name."""
        tokens, found = piece.tokens, Spots()
        for at, token in enumerate(tokens):
            option = self._by_size(tokens, at) if token.figure else self._own.get(token.stem)
            if option and not (at and tokens[at - 1] in found and token.stem in found[tokens[at - 1]].words):
                found[token] = option
                for side in (tokens[at + 1 :], tokens[:at][::-1]):
                    for beside in side:
                        if beside in found or not (
                            stem(beside.word) in option.words
                            or beside.stem in option.words
                            or beside.word in ("one", "ones")
                        ):
                            break
                        found[beside] = option
        for option in self.nested:
            found |= {each: option for each in tokens if each.stem in option.words and each not in found}
        return {token: found[token] for token in tokens if token in found}

    def _by_size(self, tokens: Sequence[Token], at: int) -> Option | None:
        figure, following = tokens[at].figure, tokens[at + 1 : at + 2]
        if figure and re.fullmatch(r"\d+s", figure.said):  # "the 100s" are no seconds
            return next((each for (value, _), each in self._sized.items() if value == figure.value), None)
        option = figure and self._sized.get((figure.value, figure.unit))
        if not option or not figure or figure.unit:
            return option or None
        return (
            option if following and (following[0].stem in option.words or following[0].word == "s") else None
        )


def candidates(pieces: Sequence[Piece]) -> list[Option]:
    """Generously: which of them are the options is told by how well the figures then line up."""
    found: dict[object, Option] = {}
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        introduces = bool(following and following.figures and not following.opens)
        for option in [*_sized(piece), *_named(piece, introduces)]:
            found.setdefault((option.size.value, option.size.unit) if option.size else option.words, option)
    return list({each.name: each for each in reversed(found.values())}.values())[::-1]


def _runs(tokens: Sequence[Token]) -> Iterator[tuple[int, list[Token]]]:
    """Of the user's own words, each with its place."""
    at = 0
    for own, group in groupby(tokens, lambda token: bool(token.stem)):
        run = list(group)
        if own:
            yield at, run
        at += len(run)


def _named(piece: Piece, introduces: bool) -> Iterator[Option]:
    for at, run in _runs(piece.tokens):
        before, after = joined(piece.tokens[:at]), joined(piece.tokens[at + len(run) :])
        heads = "#" in after or (introduces and not after)
        if not (heads or re.search(r"#( \w+){0,3} (for|per|on|a|an|each|/)( the| an?| each)?$", before)):
            continue
        said = [re.sub("['’]s$", "", piece.sentence[each.start : each.end].lower()) for each in run]
        # In "coaches seat 52" and "a coach seats 52", one of subject and verb ends in s.
        verb = len(run) > 1 and after.startswith("#") and _ends_in_s(said[-1]) != _ends_in_s(said[-2])
        ends = [len(run), len(run) - 1][: 1 + (len(run) > 1 and after.startswith(("#", ":")))]
        for end in ends[::-1] if verb else ends:
            kept = slice(max(end - MOST_WORDS, 0), end)
            yield Option(safe_name(" ".join(said[kept])), frozenset(each.stem for each in run[kept]))


def _ends_in_s(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us"))


def _sized(piece: Piece) -> Iterator[Option]:
    tokens = piece.tokens
    for at, token in enumerate(tokens):
        figure, run = token.figure, next((run for start, run in _runs(tokens[at + 1 :]) if not start), [])[:2]
        if not figure or figure.per or figure.measure in ("money", "share", "clock"):
            continue
        hyphenated = run and (
            piece.sentence[token.end] == "-"
            or (run[0].start == token.end and len(run[0].word) > 1)
            or run[0].word.removesuffix("s") in _SIZE_NOUNS
        )
        if joined(tokens[at + 1 : at + 2]) == "of":
            continue  # "3 m of tube" is an amount
        if (hyphenated or (figure.unit and (run or figure.measure != "time"))) and _BEFORE_A_SIZE.search(
            joined(tokens[:at])
        ):
            nouns = [each.word for each in run] or ["size"]
            name = f"{nouns[-1]} {figure.said.replace(' ', '')}"
            yield Option(safe_name(name), frozenset(each.stem for each in run), figure)
