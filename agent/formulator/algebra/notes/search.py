"""Finds the options of a note: those of its names with which the figures line up best."""

from collections.abc import Sequence
from itertools import combinations

from agent.formulator.algebra.notes.fit import fit
from agent.formulator.algebra.notes.ledger import Ledger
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


class _Search:
    def __init__(self, messages: Messages, among: Sequence[Option]) -> None:
        self.messages, self.among = messages, among[:MOST_CANDIDATES]
        self._fits: dict[frozenset[Option], float] = {}

    def best(self) -> list[Option]:
        pairs = sorted((list(pair) for pair in combinations(self.among, 2)), key=self._fit, reverse=True)
        records = [piece for each in self.messages for piece in each if piece.figures[1:]]
        leading = {option for piece in records for option in candidates([piece])[:1]}
        starts = [*pairs[:STARTS], [each for each in self.among if not each.size]]
        starts.append([each for each in self.among if each in leading])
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
