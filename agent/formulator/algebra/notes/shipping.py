"""A small problem of sources and destinations: what each has or needs, and a cost for each pair."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

from agent.formulator.algebra.notes.columns import Slot
from agent.formulator.algebra.notes.cues import CORRECTION, NEGATION, Cue, cue_of
from agent.formulator.algebra.notes.facts import Fact, Label
from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.goals import aim_in
from agent.formulator.algebra.notes.leftovers import note_leftovers
from agent.formulator.algebra.notes.options import Option, Options
from agent.formulator.algebra.notes.pieces import Piece, Token, by_sentence, joined
from agent.formulator.algebra.notes.reading import GOAL, Entry, Reading
from agent.formulator.algebra.notes.settling import settle
from agent.formulator.algebra.notes.vocabulary import MONEY
from ontology.algebra.tables import safe_name
from ontology.phrasing import listed

SOURCE, DESTINATION = "<=", ">="
Pair = tuple[Option, Option]
Key = TypeVar("Key")
_GIVES = re.compile(
    r"\b(suppl\w+|holds?|holding|can (\w+ )?(do|give|send|ship|make)|makes?|produces?|stocks?)\b"
)
_TAKES = re.compile(r"\b(demands?|takes?|orders?|ordered)\b")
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

    def side(self, role: str) -> list[Option]:
        return [place for place, own in self.roles.items() if own == role]

    def take(self, pieces: Sequence[Piece]) -> None:
        self.turn += 1
        settled = settle(self.amounts.values(), pieces)
        for sentence in by_sentence(pieces):
            named: dict[str, Option] = {}
            trailing: bool | None = None
            for piece in sentence:
                spots = self.places.spots(piece)
                for at, token in enumerate(piece.tokens):
                    if token in spots:
                        named[self.roles[spots[token]]] = spots[token]
                    elif token in settled:
                        self.read.add(piece)
                    elif token.figure:
                        ahead = takewhile(lambda each: not each.figure, piece.tokens[at + 1 : at + 5])
                        following = next((spots[each] for each in ahead if each in spots), None)
                        own = [spots[each] for each in piece.tokens[:at] if each in spots]
                        if not self._amount(piece, at, own, following, named):
                            trailing = len(named) < 2 if trailing is None else trailing
                            ends = named | (
                                {self.roles[following]: following} if trailing and following else {}
                            )
                            self._cost(piece, token.figure, ends)
                if not piece.figures and len(named) == 2 and spots and _CLOSED.search(piece.plain):
                    self.closed[named[SOURCE], named[DESTINATION]] = piece.text
                    self.read.add(piece)

    def _amount(
        self, piece: Piece, at: int, own: list[Option], following: Option | None, named: dict[str, Option]
    ) -> bool:
        figure, words = piece.tokens[at].figure, joined(piece.tokens[:at]).rpartition("#")[2]
        assert figure
        place = own[-1] if own else following
        if not place or _is_cost(figure, words) or len({self.roles[each] for each in own}) > 1:
            return False
        cued = _role(words, joined(piece.tokens[at + 1 :]).partition("#")[0])
        if not (
            figure.unit
            or cued
            or (place not in self.amounts and len(named) < 2)
            or (self.turn and len(named) < 2)
        ):
            return False
        self._put(self.amounts, place, piece, figure)
        return True

    def _cost(self, piece: Piece, figure: Figure, ends: dict[str, Option]) -> None:
        """With only one end named, the figures go with the other ends in their order."""
        pairs = [
            (source, destination)
            for source in self.side(SOURCE)
            for destination in self.side(DESTINATION)
            if ends and set(ends.values()) <= {source, destination}
        ]
        pairs = (
            pairs
            if len(ends) == 2
            else [pair for pair in pairs if pair not in self.costs and pair not in self.cells]
        )
        if pairs:
            self._put(self.costs, pairs[0], piece, figure)
        else:
            self.loose.append(piece)

    def _put(self, slots: dict[Key, Slot], key: Key, piece: Piece, figure: Figure) -> None:
        fact = Fact(figure, piece, "total", None, Label(), Cue(), True, bool(CORRECTION.search(piece.plain)))
        if key in slots:
            slots[key].take(fact, self.turn)
        else:
            slots[key] = Slot(fact, self.turn)
        self.read.add(piece)

    def written_out(self, messages: Sequence[Sequence[Piece]]) -> Reading | None:
        """None unless most pairs have a cost."""
        pairs = [(one, other) for one in self.side(SOURCE) for other in self.side(DESTINATION)]
        names = {
            pair: f"{pair[0].name}_to_{pair[1].name}"
            for pair in pairs
            if pair in self.costs or pair in self.cells
        }
        if min(len(self.side(SOURCE)), len(self.side(DESTINATION))) < 2 or 3 * len(names) < 2 * len(pairs):
            return None
        figures = [slot.fact.figure for slot in self.amounts.values()]
        pers = [slot.fact.figure.per for slot in self.costs.values()]
        unit = next(filter(None, [*pers, *(each.unit for each in figures)]), "")
        reading = Reading(
            dict.fromkeys(names.values(), "continuous"), assumed=[f"The amounts are in {unit}."] * bool(unit)
        )
        for place in self.roles:
            self._balance(
                reading, place, " + ".join(name for pair, name in names.items() if place in pair) or "0", unit
            )
        reading.entries |= {
            names[pair]: Entry(words, [f"{names[pair]} = 0"])
            for pair, words in self.closed.items()
            if pair in names
        }
        costs = self.cells | {pair: slot.fact.figure.spelled(per=unit) for pair, slot in self.costs.items()}
        if aim := aim_in([piece for pieces in messages for piece in pieces], []):
            terms = " + ".join(f"{costs[pair]}*{name}" for pair, name in names.items())
            reading.entries[GOAL] = Entry(aim.piece.text, [f"{aim.direction or 'minimize'} {terms}"])
            self.read.add(aim.piece)
        if unpriced := [
            f"{one.name} to {other.name}"
            for one, other in pairs
            if (one, other) not in names and (one, other) not in self.closed
        ]:
            reading.ask(
                f"cost of {unpriced}",
                f"What is the cost from {listed(unpriced)}?",
                "there is no such route",
                suggest=False,
            )
        doubled = [slot.rival.piece for slot in self.costs.values() if slot.rival]
        reading.loose = [
            piece.text
            for piece in self.loose + doubled
            if re.search(r"[$£€%]|\d(t|kg)\b", piece.text)
            or piece in doubled
            or cue_of(*piece.plain.split("#")[:2]).firm
        ]
        reading.unused = [piece.text for piece in self.loose if piece.text not in reading.loose]
        note_leftovers(
            reading,
            messages,
            self.read,
            lambda piece: (
                bool(self.places.spots(piece)) and "cant" not in piece.plain and "must" not in piece.plain
            ),
        )
        return reading

    def _balance(self, reading: Reading, place: Option, flow: str, unit: str) -> None:
        role, slot = self.roles[place], self.amounts.get(place)
        if slot:
            facts = [slot.fact, *filter(None, [slot.rival])]
            clash = (slot.fact.piece.text, slot.rival.piece.text) if slot.rival else None
            lines = [f"{flow} {role} {fact.figure.spelled(unit)}" for fact in facts]
            reading.entries[place.name] = Entry(slot.fact.piece.text, lines, clash=clash)
        elif place in self.given:
            reading.entries[place.name] = Entry(place.name, [f"{flow} {role} {self.given[place]}"])
        elif role == SOURCE:
            reading.ask(
                place.name,
                f"How much can {place.name} supply? I have no stock or capacity for it.",
                "no limit",
            )
        else:
            reading.ask(
                place.name,
                f"How much does {place.name} need? I have no demand for it.",
                "nothing",
                suggest=False,
            )


def places_in(pieces: Sequence[Piece]) -> dict[Option, str]:
    """Each name that is first met with an amount which it has or needs. A list says "need" only once."""
    found: dict[Option, str] = {}
    for sentence in by_sentence(pieces):
        role = ""
        for piece in sentence:
            for before, figure, after in _figures(piece):
                costly = _is_cost(figure, joined(before))
                role = "" if costly else _role(joined(before), joined(after)) or role
                run = _name(before) or (
                    _name(after[:4]) if after and after[0].word in ("at", "to", "for", "in") else []
                )
                words = frozenset(each.stem for each in run)
                if role and run and not any(words <= place.words for place in found):
                    found[
                        Option(
                            safe_name(" ".join(piece.sentence[each.start : each.end] for each in run)), words
                        )
                    ] = role
    return found


def _figures(piece: Piece) -> Iterator[tuple[Sequence[Token], Figure, Sequence[Token]]]:
    places = [-1, *(at for at, token in enumerate(piece.tokens) if token.figure), len(piece.tokens)]
    for since, at, until in zip(places, places[1:], places[2:], strict=False):
        if figure := piece.tokens[at].figure:
            yield piece.tokens[since + 1 : at], figure, piece.tokens[at + 1 : until]


def _name(tokens: Sequence[Token]) -> list[Token]:
    """The last run of the user's own words."""
    kept = list(tokens)
    while kept and (not kept[-1].stem or _GIVES.match(kept[-1].word) or _TAKES.match(kept[-1].word)):
        kept.pop()
    return list(takewhile(lambda each: bool(each.stem), reversed(kept)))[:2][::-1]


def _is_cost(figure: Figure, before: str) -> bool:
    return (
        figure.measure == "money"
        or figure.per not in ("", "day", "week")
        or any(word in MONEY for word in before.split())
    )


def _role(before: str, after: str) -> str:
    said = DESTINATION if _TAKES.search(before) else SOURCE if _GIVES.search(before) else ""
    sense = said or cue_of(before, after).sense
    return DESTINATION if sense == "=" else sense
