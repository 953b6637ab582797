"""A small problem of sources and destinations: what each has or needs, and a cost for each pair."""

import re
from collections.abc import Sequence
from itertools import pairwise, product, takewhile
from typing import TypeVar

from agent.formulator.algebra.notes.columns import Slot
from agent.formulator.algebra.notes.cues import CORRECTION, NEGATION, Cue
from agent.formulator.algebra.notes.facts import Fact, Label
from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.options import Option, Options
from agent.formulator.algebra.notes.pieces import Piece, Token, by_sentence, joined
from agent.formulator.algebra.notes.places import DESTINATION, SOURCE, is_cost, role_of
from agent.formulator.algebra.notes.settling import settle

Pair = tuple[Option, Option]
Key = TypeVar("Key")
_CLOSED = re.compile(rf"\b({NEGATION}|closed|shut|blocked)\b")


class Shipping:
    def __init__(self, roles: dict[Option, str], cells: dict[Pair, str]) -> None:
        """`cells` are the costs that a table holds, as a line names them."""
        self.roles, self.cells, self.turn = roles, cells, -1
        self.places = Options(list(roles))
        self.amounts: dict[Option, Slot] = {}
        self.given: dict[Option, str] = {}
        """The amounts that a table holds."""
        self.costs: dict[Pair, Slot] = {}
        self.closed: dict[Pair, str] = {}
        self.read: set[Piece] = set()
        self.loose: list[Piece] = []
        self._named: dict[str, Option] = {}
        """The latest source and destination of the sentence."""
        self._trailing: bool | None = None
        """Whether the sentence names an end after each cost, as in "£4 to the school"."""

    @property
    def pairs(self) -> list[Pair]:
        return list(product(self.side(SOURCE), self.side(DESTINATION)))

    def has_cost(self, pair: Pair) -> bool:
        return pair in self.costs or pair in self.cells

    def side(self, role: str) -> list[Option]:
        return [place for place, own in self.roles.items() if own == role]

    def take(self, pieces: Sequence[Piece]) -> None:
        self.turn += 1
        settled = settle(self.amounts.values(), pieces)
        self.read |= {piece for piece in pieces if settled.intersection(piece.tokens)}
        for sentence in by_sentence(pieces):
            self._named, self._trailing = {}, None
            for piece in sentence:
                self._take(piece, settled)

    def _take(self, piece: Piece, settled: set[Token]) -> None:
        spots, own = self.places.spots(piece), list[Option]()
        if self._counts_places(piece):
            return
        for at, token in enumerate(piece.tokens):
            if token in spots:
                own.append(spots[token])
                self._named[self.roles[own[-1]]] = own[-1]
            elif token.figure and token not in settled:
                ahead = takewhile(lambda each: not each.figure, piece.tokens[at + 1 : at + 5])
                following = next((spots[each] for each in ahead if each in spots), None)
                place = own[-1] if own else following
                if (
                    place
                    and len({self.roles[each] for each in own}) < 2
                    and self._is_amount(piece, at, place)
                ):
                    self._put(self.amounts, place, piece, token.figure)
                else:
                    self._cost(piece, token.figure, following)
        if not piece.figures and len(self._named) == 2 and spots and _CLOSED.search(piece.plain):
            self.closed[self._named[SOURCE], self._named[DESTINATION]] = piece.text
            self.read.add(piece)

    def _counts_places(self, piece: Piece) -> bool:
        """As "2 pits and 3 sites" does."""
        sizes, figures = {len(self.side(SOURCE)), len(self.side(DESTINATION))}, piece.figures
        nouns = [following for token, following in pairwise(piece.tokens) if token.figure and following.stem]
        counts = all(each.figure and not each.figure.unit and each.figure.value in sizes for each in figures)
        return bool(figures) and counts and [each.word[-1] for each in nouns] == ["s"] * len(figures)

    def _is_amount(self, piece: Piece, at: int, place: Option) -> bool:
        figure, before = piece.tokens[at].figure, joined(piece.tokens[:at]).rpartition("#")[2]
        if not figure or is_cost(figure, before):
            return False
        alone = len(self._named) < 2 and (place not in self.amounts or self.turn)
        return bool(figure.unit or alone or role_of(before, joined(piece.tokens[at + 1 :]).partition("#")[0]))

    def _cost(self, piece: Piece, figure: Figure, following: Option | None) -> None:
        """With only one end named, the figures go with the other ends in their order."""
        self._trailing = len(self._named) < 2 if self._trailing is None else self._trailing
        ends = self._named | ({self.roles[following]: following} if self._trailing and following else {})
        pairs = [pair for pair in self.pairs if ends and set(ends.values()) <= set(pair)]
        if pair := next((each for each in pairs if len(ends) == 2 or not self.has_cost(each)), None):
            self._put(self.costs, pair, piece, figure)
        else:
            self.loose.append(piece)

    def _put(self, slots: dict[Key, Slot], key: Key, piece: Piece, figure: Figure) -> None:
        fact = Fact(figure, piece, "total", None, Label(), Cue(), True, bool(CORRECTION.search(piece.plain)))
        if key in slots:
            slots[key].take(fact, self.turn)
        else:
            slots[key] = Slot(fact, self.turn)
        self.read.add(piece)
