"""The options, columns, limits and goal of a conversation, kept up message by message."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from agent.formulator.algebra.notes import limits
from agent.formulator.algebra.notes.columns import Column, Slot, line_up
from agent.formulator.algebra.notes.cues import TOGETHER, Cue
from agent.formulator.algebra.notes.facts import Fact, Label
from agent.formulator.algebra.notes.figures import convertible
from agent.formulator.algebra.notes.goals import Aim, aim_in, direction_of, weighed
from agent.formulator.algebra.notes.limits import ALL, Limit, Subject
from agent.formulator.algebra.notes.manner import BEYOND, Manner
from agent.formulator.algebra.notes.options import Options, Spots
from agent.formulator.algebra.notes.pieces import Piece, Token, by_sentence
from agent.formulator.algebra.notes.relations import Relation, relations
from agent.formulator.algebra.notes.settling import settle
from agent.formulator.algebra.notes.vocabulary import overlap
from agent.formulator.algebra.notes.walk import Walk

NEAR = 2.5
"""A factor. A later figure with no word for its place replaces one about its size."""
_LIFTED = re.compile(
    r"\b(drop|remove|forget|ignore|scrap|scratch|lift|waive|no|without|never mind)\b.*\b(limit|cap|max"
    r"|maximum|(min|minimum))\b"
)


class Ledger:
    def __init__(self, options: Options, manner: Manner, columns: Sequence[Column] = ()) -> None:
        """`columns` are a table's. With those, no amount per unit is taken from the words."""
        self.options, self.manner, self.tabled = options, manner, bool(columns)
        self.columns, self.turn = list(columns), -1
        self.limits: dict[tuple[Subject, str], Limit] = {}
        self.relations: dict[tuple[str, ...], Relation] = {}
        self.aim: Aim | None = None
        self.loose: list[Fact] = []
        """Figures that have found no place so far."""
        self._pending: Sequence[Fact] = []
        self.read: set[Piece] = set()
        self.beyond: list[Piece] = []
        """The first pieces of sentences that plain sums cannot say."""

    @property
    def limited(self) -> set[Subject]:
        return {on for on, _ in self.limits}

    @property
    def goals(self) -> list[list[Column]]:
        return (
            weighed(self.aim, self.columns, [each for each in self.columns if each in self.limited])
            if self.aim
            else []
        )

    @property
    def slots(self) -> list[Slot]:
        cells = [slot for column in self.columns for slot in column.cells.values()]
        return cells + [limit.slot for limit in self.limits.values()]

    def take(self, pieces: Sequence[Piece]) -> None:
        self.turn += 1
        spots = {token: option for piece in pieces for token, option in self.options.spots(piece).items()}
        taken = settle(self.slots, pieces) if self.turn else set()
        for sentence in by_sentence(pieces):
            taken |= self._relate(sentence, spots)
        self.read |= {piece for piece in pieces if taken.intersection(piece.tokens)}
        facts = Walk(self.options, self.manner.basis).through(pieces, spots, taken)
        self.read |= {fact.piece for fact in facts} | {
            each for each in pieces if each.figures and each.figures[0] in spots
        }
        facts = [fact for fact in facts if not self._corrects_by_value(fact)]
        self._size(spots)
        totals = self._rates(facts)
        if aim := aim_in(pieces, self.columns):
            self.read.add(aim.piece)
            self.aim = (
                aim if not self.aim or aim.plainness > 1 or aim.plainness >= self.aim.plainness else self.aim
            )
        self._limit([*self.loose, *(fact for fact in facts if fact.role != "rate"), *totals])
        for piece in pieces if self.turn else ():
            self._lift(piece, spots)

    def _relate(self, sentence: Sequence[Piece], spots: Spots) -> set[Token]:
        if beyond := [piece for piece in sentence if BEYOND.search(piece.plain) and piece.figures]:
            self.beyond += beyond
        taken = {token for piece in beyond for token in piece.tokens}
        for found in relations(sentence, spots, self.manner.once):
            self.relations[found.key] = found
            taken.update(found.tokens)
            for name in found.key[1:] if found.key[0] == "ruled out" else ():
                self.limits.pop((name, ">="), None)
        return taken

    def _size(self, spots: Spots) -> None:
        """An option's size is an amount per unit too."""
        for option in dict.fromkeys(spots.values()):
            if (size := option.size) and not any(
                each.sizes and option.name in each.cells for each in self.columns
            ):
                label = Label(frozenset(() if size.unit else option.words), measure=size.measure)
                fact = Fact(
                    size,
                    Piece([Token("#", 0, len(size.said))], size.said, True),
                    "rate",
                    option,
                    label,
                    Cue(),
                    True,
                )
                if not (column := next((each for each in self.columns if each.sizes), None)):
                    self.columns.append(column := Column(label, sizes=True))
                column.put(option.name, fact, self.turn)

    def _corrects_by_value(self, fact: Fact) -> bool:
        found = [slot for slot in self.slots if slot.fact.figure.value == fact.replaces]
        found = [slot for slot in found if slot.fact.owner == fact.owner] or found
        if len(found) == 1:
            found[0].take(
                replace(
                    found[0].fact, figure=fact.figure, piece=fact.piece, replaces=fact.replaces, corrects=True
                ),
                self.turn,
            )
        return len(found) == 1

    def _rates(self, facts: Sequence[Fact]) -> list[Fact]:
        """Gives back those that turn out to be totals."""
        rates = [fact for fact in facts if fact.role == "rate"]
        if self.tabled:
            self.loose += [fact for fact in rates if fact.named]
            return [replace(fact, role="total", owner=None) for fact in rates if not fact.named]
        nouns = {noun for fact in facts if fact.role == "total" for noun in fact.label.nouns}
        records = [list(group) for _, group in groupby(rates, lambda fact: (fact.owner, fact.piece.sentence))]
        return [total for record in records for total in line_up(record, self.columns, nouns, self.turn)]

    def _limit(self, facts: Sequence[Fact]) -> None:
        """Those that say what they are on go first, and the rest get what is left."""
        self.loose, self._pending, waiting = [fact for fact in facts if fact.role == "rate"], facts, []
        for fact in _with_products([fact for fact in facts if fact.role != "rate"]):
            if self._is_of_each(fact):
                for name in self.options.names:
                    self._put(fact, [name])
            elif on := limits.subjects(fact, self.columns, self.limited, self.options, self.manner.basis):
                self._put(fact, on)
            else:
                waiting.append(fact)
        for fact in sorted(waiting, key=lambda fact: (not fact.cue.firm, not fact.cue.sense)):
            goal = [each for reading in self.goals[:1] for each in reading if each.label.measure == "money"]
            on = limits.left_open(fact, self.columns, {*self.limited, *goal})
            if all(isinstance(each, Column) and each.sizes for each in on) and (old := self._restated(fact)):
                old.slot.take(fact, self.turn)
            elif on:
                self._put(fact, on)
            elif (
                (fact.cue.firm or TOGETHER.search(fact.piece.plain))
                and not fact.label.measure
                and fact.figure.value > 1 - self.manner.once
            ):
                self._put(
                    fact,
                    [ALL],
                    guessed=bool(fact.label.nouns)
                    and not (self.manner.once or TOGETHER.search(fact.piece.plain)),
                )
            else:
                self.loose.append(fact)

    def _is_of_each(self, fact: Fact) -> bool:
        """ "5 of each", and "each pump can run 12 hours at most"."""
        opening = fact.piece.tokens[:3]
        each = any(token.word == "each" for token in opening) and any(
            token.stem in self.options.shared for token in opening
        )
        each = each or fact.piece.plain.endswith("# each")
        own = not fact.figure.unit or convertible(fact.figure.unit, self.manner.basis)
        return not fact.named and bool(
            re.search(r"# of each\b", fact.piece.plain) or (each and own and fact.cue.firm)
        )

    def _restated(self, fact: Fact) -> Limit | None:
        """The one earlier limit on a total that is of its kind and about its size."""
        alike = [
            limit
            for (on, _), limit in self.limits.items()
            if isinstance(on, Column) and limit.slot.turn < self.turn and not fact.label.nouns
            for old in [limit.slot.fact.figure]
            if fact.figure.measure in ("", old.measure)
            if old.value / NEAR <= fact.figure.size(old.unit) <= old.value * NEAR
        ]
        return alike[0] if len(alike) == 1 and not fact.cue.firm else None

    def _put(self, fact: Fact, on: list[Subject], guessed: bool = False) -> None:
        direction = direction_of(self.aim, self.columns) if self.aim else ""
        needed = any(sense != "<=" and subject != on[0] for subject, sense in self.limits) or any(
            each is not fact and each.role == "total" and each.cue == Cue(">=", firm=True)
            for each in self._pending
        )
        senses = limits.senses(fact, on[0], direction, self.manner.blend, needed)
        standing = [sense for subject, sense in self.limits if subject == on[0]]
        if len(standing) == 1 and not fact.cue.firm and (not fact.cue.sense or isinstance(on[0], Column)):
            senses = standing
        if isinstance(column := on[0], Column) and len(on) == 1:
            column.known_as |= fact.label.nouns
        for each in [[">="], ["<="]] if fact.figure.low is not None else [senses]:
            if limit := self.limits.get((on[0], each[0])):
                limit.slot.take(fact, self.turn)
            else:
                self.limits[on[0], each[0]] = Limit(on, each, Slot(fact, self.turn), guessed)

    def _lift(self, piece: Piece, spots: Spots) -> None:
        """ "Forget the limit on alarms"."""
        if piece.figures or not (said := _LIFTED.search(piece.plain)):
            return
        named, label = {spots[each].name for each in piece.tokens if each in spots}, Label.of(piece.tokens)
        found = [
            (on, sense)
            for on, sense in self.limits
            if (on in named if isinstance(on, str) else not named and overlap(label.nouns, on.label.nouns))
        ]
        found = [key for key in found if (key[1] == ">=") == bool(said[3])] or found
        if len(found) == 1:
            del self.limits[found[0]]
            self.read.add(piece)


def _with_products(facts: Sequence[Fact]) -> list[Fact]:
    """ "3 fitters at 8 hours each" is one total."""
    result: list[Fact] = []
    for fact in facts:
        last = result[-1] if result and result[-1].piece.sentence == fact.piece.sentence else None
        timed = fact.role == "total" and fact.figure.measure == "time"
        if (
            last
            and timed
            and last.role == "total"
            and not last.figure.unit
            and re.search(r"\bx #|#.* each\b|# shifts? of #", fact.piece.plain)
        ):
            label = replace(fact.label, nouns=fact.label.nouns | last.label.nouns)
            figure = replace(fact.figure, scale=f"*{last.figure.value:g}")
            result[-1] = replace(
                fact, figure=figure, label=label, cue=fact.cue if fact.cue.sense else last.cue
            )
        else:
            result.append(fact)
    return result
