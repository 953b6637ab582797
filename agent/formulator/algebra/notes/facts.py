"""What each figure of a note is: an amount per unit of an option, a limit on an option, or one on a total."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from agent.formulator.algebra.notes.cues import CORRECTION, Cue, cue_of
from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.options import Option, Options, Spots
from agent.formulator.algebra.notes.pieces import Piece, Token, joined
from agent.formulator.algebra.notes.vocabulary import MONEY, VERBS, stem
from ontology import units

Role = Literal["rate", "count", "total"]
TOGETHER = re.compile(r"\b(total|altogether|combined|overall|in all|between them|together)\b")
_CONTINUES = re.compile(
    rf"(it|its|they|theyre|those|these|each|that|thats|cost|profit|margin"
    rf"|{'|'.join(each for each in [*VERBS, *MONEY] if each.endswith('s'))})\b"
)
_POINTS_BACK = re.compile(r"\b(available|of (those|them|these)|in stock|ha(s|ve)|got)\b")
_LINK = re.compile(r"(\w+ ){0,3}(for|per|on|a|an|each|/)( the| an?| each| every)?|of|from")
_SPENDING = re.compile(r"\b(budget|spend\w*|capex|costs?|cash|profit|margin)\b")
_PER = ("per", "a", "/")
_REPLACED = re.compile(r"\b(not|instead of|rather than|was|from)( the)?$")


@dataclass(frozen=True)
class Label:
    """What an amount is of."""

    nouns: frozenset[str] = frozenset()
    verbs: frozenset[str] = frozenset()
    measure: str = ""
    kind: str = ""
    """Of money: a cost, a gain or a selling price."""

    @classmethod
    def of(cls, tokens: Sequence[Token], measure: str = "", counted: bool = False) -> "Label":
        """A figure is `counted` where a noun follows it, as in "saves 30 trips"."""
        words = [token.word for token in tokens]
        kinds = [MONEY[word] for word in words if word in MONEY]
        spoken = (
            units.measure(units.spelled(word) or "") for word in words if len(word) > 1 and word != "min"
        )
        timed = "time" if "time" in words else next((each for each in spoken if each), "")
        measure = measure or ("money" if kinds and not counted else timed)
        earned = measure == "money" and {"make", "makes", "clear", "clears"}.intersection(words)
        kind = next((each for each in reversed(kinds) if each), "gain" if earned else "")
        return cls(
            frozenset(token.stem for token in tokens if token.stem and token.word != "time"),
            frozenset(stem(word) for word in words if word in VERBS or word in MONEY),
            measure,
            kind if measure == "money" else "",
        )


@dataclass(frozen=True)
class Fact:
    figure: Figure
    piece: Piece
    role: Role
    owner: Option | None
    label: Label
    cue: Cue
    named: bool
    """Whether its own piece names the owner."""
    corrects: bool = False
    lead: frozenset[str] = frozenset()
    """The user's own words before it that are not an option's."""
    replaces: float | None = None
    """The 60 of "90, not 60"."""


class Walk:
    """Goes through one message. An option stays the subject until its sentence ends or a total is given."""

    def __init__(self, options: Options, basis: str, taken: Collection[Token]) -> None:
        """`basis` is the unit that the options are measured in, if any. `taken` tokens are read already."""
        self.options, self.basis, self.taken = options, basis, taken
        self.subject: Option | None = None
        self.latest: Option | None = None
        self.facts: list[Fact] = []
        self.each = set(options.shared)
        """What one of any option is called: the "tray" of "4 min a tray"."""

    def through(self, pieces: Sequence[Piece], spots: Spots) -> list[Fact]:
        for piece in pieces:
            if piece.opens and not _CONTINUES.match(piece.plain):
                self.subject = None
            for at, before, after in self._places(piece, spots):
                self._add(self._fact(piece, at, before, after, spots), joined(before))
            named = {spots[each] for each in piece.tokens if each in spots and each not in self.taken}
            if named and not (self.facts and self.facts[-1].piece is piece and self.subject):
                introduced = len(named) == 1 and (
                    not piece.figures or piece.tokens[-1] in spots or piece.figures[0] in spots
                )
                self.subject = self.latest = named.pop() if introduced else None
        return self.facts

    def _add(self, fact: Fact, before: str) -> None:
        last = self.facts[-1] if self.facts else None
        near = last if last and last.piece.sentence == fact.piece.sentence else None
        if (
            near
            and _REPLACED.search(before)
            and fact.figure.unit in ("", near.figure.unit)
            and "from" not in before
        ):
            self.facts[-1] = replace(near, replaces=fact.figure.value)
        elif (
            near and near.piece is fact.piece and re.search(r"\b(from|not) # (to|but)? ?#", fact.piece.plain)
        ):
            self.facts[-1] = _again(near, fact, replaces=near.figure.value)
        elif last and fact.corrects and not (fact.named or fact.label.nouns):
            self.facts.append(_again(last, fact))
        else:
            self.facts.append(_carried(near, fact) if near else fact)
        self.subject = self.facts[-1].owner
        self.latest = self.subject or self.latest

    def _places(self, piece: Piece, spots: Spots) -> Iterator[tuple[int, list[Token], list[Token]]]:
        """Each figure's place, and the tokens on either side that are about it and not about its neighbour."""
        tokens = list(piece.tokens)
        places = [
            at
            for at, each in enumerate(tokens)
            if each.figure and each not in spots and each not in self.taken
        ]
        if not places:
            return
        opening = tokens[places[0] - 1] if places[0] else None
        labelled = opening and (opening.stem or opening.word in MONEY) and opening not in spots
        labels_lead = labelled and not any(each.stem or each.word in MONEY for each in tokens[places[-1] :])
        since = 0
        for at, following in zip(places, [*places[1:], None], strict=True):
            until = len(tokens)
            if following is not None:
                starts = (i for i in range(at + 1, following) if _starts_anew(tokens, i, at, spots))
                until = (
                    at + 1 if labels_lead else next(starts, following - _labels_next(tokens, at, following))
                )
            yield at, tokens[since:at], tokens[at + 1 : until]
            since = until

    def _fact(self, piece: Piece, at: int, before: list[Token], after: list[Token], spots: Spots) -> Fact:
        figure = piece.tokens[at].figure
        assert figure
        cue = cue_of(joined(before), joined(after))
        cue = Cue("<=", firm=True) if figure.low is not None else cue
        leading = next((spots[each] for each in reversed(before) if each in spots), None)
        gap = next((index for index, each in enumerate(after) if each in spots), None)
        link = None if gap is None else joined(after[:gap])
        counts = link in ("", "x", "of", "of the", "more", "extra") and not (leading and not cue.sense)
        trailing = (
            spots[after[gap]]
            if gap is not None and (counts or (not leading and _LINK.fullmatch(link or "")))
            else None
        )
        self.each |= {
            noun.stem
            for link, noun in pairwise(after)
            if link.word in _PER and noun.stem and noun not in spots
        }
        own = [each for each in [*before, *after] if each not in spots and each.stem not in self.each]
        if cue.sense and not figure.unit and not _SPENDING.search(joined([*before, *after])):
            own = [each for each in own if each.word not in MONEY or each in after]  # "can sell 40"
        counted = bool(after and after[0].stem and after[0] in own)
        label = Label.of(own, figure.measure, counted)
        owner, named = trailing or leading or self.subject, bool(trailing or leading)
        role = self._role(figure, label, cue, joined(before), named, counts, counted, owner)
        if role == "total" and not (owner or figure.unit or counted) and cue.sense and self.latest:
            if _POINTS_BACK.search(piece.plain) and not label.measure and not TOGETHER.search(piece.plain):
                role, owner = "count", self.latest
        if role != "rate" and TOGETHER.search(piece.plain) and not counts:
            role = "total"
        if role == "total":
            nouns = frozenset(each.stem for each in [*before, *after] if each.stem and each.word != "time")
            owner, label = None, replace(label, nouns=nouns)
        corrects = bool(
            CORRECTION.search(piece.plain)
            or CORRECTION.search(piece.sentence[: piece.tokens[at].start][-16:])
        )
        return Fact(
            figure,
            piece,
            role,
            owner,
            label,
            cue,
            named,
            corrects,
            label.nouns & {each.stem for each in before},
        )

    def _role(
        self,
        figure: Figure,
        label: Label,
        cue: Cue,
        before: str,
        named: bool,
        counts: bool,
        counted: bool,
        owner: Option | None,
    ) -> Role:
        if owner is None:
            return "total"
        measured = bool(self.basis) and figure.measure == units.measure(self.basis) and not figure.per
        if (measured and (cue.sense or figure.unit == self.basis) and not counted) or (
            counts and not figure.unit and label.measure != "money"
        ):
            return "count"
        verb = re.search(r"(\w+)( up to| max| only| about| at most)?$", before)
        described = bool(
            verb
            and verb[1] in VERBS
            and not re.search(r"\b(can|we|i|must|to) (only )?\w+( up to| max)?$", before)
        )
        if figure.unit == "%" and cue.firm and named and not label.nouns:
            return "count"
        if not cue.sense or (described and (named or not cue.firm or (verb and verb[2]))):
            return "rate"
        if not (figure.unit or counted or label.measure):
            return "count"
        return (
            "rate"
            if named and not counts and not re.search(r"\b(we|i|got|weve|budget|available)\b", before)
            else "total"
        )


def _starts_anew(tokens: Sequence[Token], at: int, figure: int, spots: Spots) -> bool:
    """Whether this token, between two figures, begins what is said of the second."""
    token, previous = tokens[at], tokens[at - 1]
    if token in spots:
        linked = previous in spots or previous.word in ("for", "per", "on", "a", "of", "the", "each", "/")
        return not linked and any(each in spots for each in tokens[:figure])
    verb = token.word in VERBS or (
        token.word in MONEY and token.word.endswith("s") and token.word != "savings"
    )
    return verb or token.word in (
        "at",
        "max",
        "min",
        "only",
        "up",
        "have",
        "has",
        "got",
        "with",
        "is",
        "are",
        "not",
        "budget",
    )


def _labels_next(tokens: Sequence[Token], at: int, following: int) -> bool:
    """In "12h score 40" the word goes with the figure that has no unit, and no word after it."""
    first, second = tokens[at].figure, tokens[following].figure
    bare = bool(first and first.unit and second and not second.unit and following == len(tokens) - 1)
    return bare and bool(tokens[following - 1].stem)


def _again(old: Fact, new: Fact, replaces: float | None = None) -> Fact:
    figure = replace(
        new.figure, unit=new.figure.unit or old.figure.unit, per=new.figure.per or old.figure.per
    )
    return replace(old, figure=figure, piece=new.piece, corrects=True, replaces=replaces)


def _carried(last: Fact, fact: Fact) -> Fact:
    """A list says once what holds for all of it: "max 9 gates, 20 panels" and "gates earn 70, panels 40"."""
    if "rate" not in (last.role, fact.role) and not fact.cue.sense and last.role == fact.role:
        trails = re.search(r"#.*\b(tops|max|min|or more|or less)$", last.piece.plain)
        return (
            fact if trails else replace(fact, cue=Cue(last.cue.sense, last.cue.firm and fact.role == "count"))
        )
    if last.role == fact.role == "rate" and last.owner != fact.owner and len(last.piece.figures) == 1:
        bare = not (fact.label.nouns or fact.label.verbs) and fact.label.measure in ("", last.label.measure)
        if bare and last.named and len(fact.piece.figures) == 1:
            return replace(fact, label=last.label)
    return fact
