"""Finds the options of a note: those of its names with which the figures line up best."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from agent.formulator.algebra.notes.columns import Column
from agent.formulator.algebra.notes.ledger import Ledger
from agent.formulator.algebra.notes.limits import ALL, Limit
from agent.formulator.algebra.notes.manner import Manner
from agent.formulator.algebra.notes.options import Option, Options, candidates
from agent.formulator.algebra.notes.pieces import Piece

MOST_CANDIDATES, STARTS = 36, 4
Messages = Sequence[Sequence[Piece]]


def best_ledger(messages: Messages) -> Ledger | None:
    """The first message that has options settles them. A later one may only add to them."""
    chosen: list[Option] = []
    for turn in range(1, len(messages) + 1):
        so_far = messages[:turn]
        if chosen:
            chosen = _Search(so_far, candidates(so_far[-1])).climbed(chosen, fixed=chosen)
        else:
            chosen = _Search(so_far, candidates([piece for each in so_far for piece in each])).best()
    return _kept(messages, chosen) if chosen else None


def fit(ledger: Ledger) -> float:
    """Figures that stand parallel count for it. Holes, clashes and figures with no place count against it."""
    size = len(ledger.options.names)
    filled = [len(column.cells) for column in ledger.columns]
    used = ledger.limited | {column for reading in ledger.goals[:1] for column in reading}
    return (
        sum(2 * count * (count > 1) - 2.5 * (size - count) for count in filled)
        - sum(1.5 * (size - len(column.cells)) for column in ledger.columns if column in used)
        + sum(1.5 if column in used else -1 for column in ledger.columns)
        + sum(not limit.guessed and len(limit.on) == 1 for limit in ledger.limits.values())
        + len(ledger.relations)
        - _strays(ledger)
        - 3 * bool(ledger.aim and not ledger.goals)
        - 1.5 * sum(_too_small(limit) for limit in ledger.limits.values())
        - 1.5 * (len({bool(option.size) for option in ledger.options.all}) - 1)
        - 2 * sum(column.largest > 25 * column.smallest > 0 for column in ledger.columns)
        - 2 * (ledger.manner.blend and ALL not in ledger.limited)
        - sum(1 + bool(fact.cue.sense) for fact in ledger.loose)
        - 1.5 * sum(bool(slot.rival) for slot in ledger.slots)
        - 2 * len(ledger.options.nested)
        - 0.1 * sum(bool(option.size) for option in ledger.options.all)
    )


def _too_small(limit: Limit) -> bool:
    """Less than one unit of some option takes."""
    on, figure = limit.on[0], limit.slot.fact.figure
    return isinstance(on, Column) and not (limit.share or figure.per) and figure.size(on.unit) < on.largest


def _strays(ledger: Ledger) -> float:
    """Amounts per unit that follow a word said nowhere else, which is likelier an option that was missed."""
    said = Counter(noun for slot in ledger.slots for noun in slot.fact.label.nouns)
    rates = [slot.fact for column in ledger.columns for slot in column.cells.values()]
    rated = Counter(noun for fact in rates for noun in fact.label.nouns)
    return sum(0.75 * any(each[noun] == 1 for noun in fact.lead) for fact in rates for each in (said, rated))


class _Search:
    def __init__(self, messages: Messages, among: Sequence[Option]) -> None:
        self.messages, self.among = messages, among[:MOST_CANDIDATES]
        self._fits: dict[frozenset[Option], float] = {}

    def best(self) -> list[Option]:
        pairs = sorted((list(pair) for pair in combinations(self.among, 2)), key=self._fit, reverse=True)
        starts = [*pairs[:STARTS], [each for each in self.among if not each.size]]
        best = max((self.climbed(start) for start in starts), key=self._fit)
        return sorted(best, key=self.among.index) if self._fit(best) > 0 else []

    def climbed(self, chosen: list[Option], fixed: Sequence[Option] = ()) -> list[Option]:
        """Adds or drops one option at a time, while that helps."""
        while True:
            steps = [
                [*chosen, each] for each in self.among if all(each.name != other.name for other in chosen)
            ]
            steps += [[other for other in chosen if other != each] for each in chosen if each not in fixed]
            steps += [
                [new if each == old else each for each in chosen]
                for old in chosen
                for new in self.among
                if old not in fixed and new not in chosen and new.words & old.words
            ]
            if not steps or self._fit(step := max(steps, key=self._fit)) <= self._fit(chosen):
                return chosen
            chosen = step

    def _fit(self, chosen: Sequence[Option]) -> float:
        if (key := frozenset(chosen)) not in self._fits:
            sound = len(chosen) > 1 and len({each.size.measure for each in chosen if each.size}) < 2
            self._fits[key] = fit(_kept(self.messages, chosen)) if sound else -1e9
        return self._fits[key]


def _kept(messages: Messages, chosen: Sequence[Option]) -> Ledger:
    ledger = Ledger(Options(chosen), Manner.of([piece for each in messages for piece in each], len(chosen)))
    for pieces in messages:
        ledger.take(pieces)
    return ledger
