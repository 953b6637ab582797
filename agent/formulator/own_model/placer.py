"""Keeps what the figures of a message have become: cells, rules on amounts, and doubts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from agent.formulator.amounts import Way
from agent.formulator.options import choose
from agent.formulator.own_model.amounts import SENSES, WORDS, Amounts
from agent.formulator.own_model.bounds import Bound
from agent.formulator.own_model.cells import Cells, in_percent
from agent.formulator.own_model.statements import Statement
from agent.formulator.own_model.things import Thing
from agent.models.interface import Model
from ontology.draft import Change
from ontology.edits import Edit, Settle
from ontology.gaps import Gap, Option


@dataclass
class Placer:
    model: Model
    cells: Cells
    amounts: Amounts
    change: Change = field(default_factory=Change)

    def rule(self, at: Statement, things: Sequence[Thing], bound: Bound, given: str = "") -> bool:
        """On the sum of their amounts, if the figure counts as those do. `given` is a condition."""
        figure = in_percent(at.figure)
        if not self.amounts.fits(things[0], figure):
            return False
        ends = {bound: figure}
        if figure.low is not None:
            ends = {"least": replace(figure, value=figure.low), "most": figure}
        elif not bound:
            bounds: list[Bound] = ["most", "least", "exactly"]
            return self.ask_bound(at, bounds, lambda own, each: own.rule(at, things, each, given))
        words = at.clause.sentence.text if given else at.text
        self.change.edits += [self.amounts.bound(things, way, end, words, given) for way, end in ends.items()]
        return True

    def way(self, at: Statement, ways: Sequence[Way]) -> Way:
        return choose(self.model, at.clause.text, {way: way for way in ways})

    def ask_bound(
        self, at: Statement, bounds: Sequence[Bound], reading: Callable[["Placer", Bound], object]
    ) -> bool:
        readings = {WORDS[SENSES[each]]: self.edits_of(reading, each) for each in bounds}
        self.change.doubts.append(doubt(at.text, which_way(at.text), readings))
        return True

    def edits_of(self, reading: Callable[["Placer", Bound], object], bound: Bound) -> list[Edit]:
        """What a reading would do, for a doubt to offer."""
        own = Placer(self.model, self.cells.blank(), self.amounts)
        reading(own, bound)
        return [*own.cells.edits(), *own.change.edits]


def which_way(words: str) -> str:
    return f"Is “{words}” a least, a most or an exact amount?"


def doubt(words: str, question: str, readings: Mapping[str, list[Edit]], about: str = "") -> Gap:
    """The first reading is suggested."""
    about = about or f"reading: {words}"
    options = [
        Option(label=label, edits=[*edits, Settle(about=about, answer=label)])
        for label, edits in readings.items()
    ]
    return Gap(about=about, kind="ambiguous", text=question, options=options, suggested=options[0].label)
