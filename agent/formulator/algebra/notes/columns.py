"""Lines up the options' amounts per unit into columns, as a table would have them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from agent.formulator.algebra.notes.facts import Fact, Label
from agent.formulator.algebra.notes.figures import Figure, convertible
from agent.formulator.algebra.notes.vocabulary import overlap
from agent.formulator.amounts import effect, moved, ways
from ontology import units
from ontology.quantities import quantities

_TAKEN_OFF = re.compile(r"\b(knock|take|shave|chop)\w*\b.*\boff\b|\bminus\b|(%|\d\w*|\d \w+) short\b")


@dataclass
class Slot:
    """The place of one figure. A later message changes it, and a second figure in one message clashes."""

    fact: Fact
    turn: int
    rival: Fact | None = None

    def take(self, fact: Fact, turn: int) -> None:
        old = self.fact.figure
        if turn > self.turn or fact.corrects:
            self.fact, self.rival = replace(fact, figure=_changed(old, fact)), None
        elif fact.figure.size(old.unit) != old.value:
            self.rival = fact
        self.turn = turn


@dataclass(eq=False)
class Column:
    label: Label
    unit: str = ""
    per: str = ""
    cells: dict[str, Slot] = field(default_factory=dict)
    total: str = ""
    """Of a table's column, the name of its weighted sum."""

    thousands: bool = False
    """Whether a table's column counts money so, as under "Outlay (k£)"."""
    sizes: bool = False
    """Whether it holds the sizes that the options go by."""
    known_as: set[str] = field(default_factory=set)
    """The nouns that its limit was said with."""

    @property
    def largest(self) -> float:
        return max((slot.fact.figure.size(self.unit) for slot in self.cells.values()), default=0)

    @property
    def smallest(self) -> float:
        return min((slot.fact.figure.size(self.unit) for slot in self.cells.values()), default=0)

    def sum(self, names: Sequence[str], basis: str, rival: bool = False) -> str:
        facts = {name: (rival and slot.rival) or slot.fact for name, slot in self.cells.items()}
        per = basis or self.per
        terms = [f"{facts[name].figure.spelled(self.unit, per)}*{name}" for name in names if name in facts]
        return self.total or " + ".join(terms)

    def put(self, name: str, fact: Fact, turn: int) -> None:
        if name in self.cells:
            self.cells[name].take(fact, turn)
        else:
            self.cells[name] = Slot(fact, turn)
        own, new = self.label, fact.label
        self.label = Label(
            own.nouns | new.nouns, own.verbs | new.verbs, own.measure or new.measure, own.kind or new.kind
        )
        self.unit, self.per = self.unit or fact.figure.unit, self.per or fact.figure.per

    def likeness(self, fact: Fact) -> float | None:
        """None where the figure cannot be an amount of this. From 2 up there is a sign that it is."""
        own, label, unit = self.label, fact.label, fact.figure.unit
        nouns = overlap(label.nouns, own.nouns | self.known_as)
        if (
            fact.figure.unit == "%"
            and label.measure != own.measure
            and (nouns or overlap(label.verbs, own.verbs))
        ):
            return 2 if _is_change(fact) else None
        if self.unit == "%" and nouns and fact.role == "total" and label.measure in ("weight", "volume"):
            return 3  # so much nitrogen, from so many percent of each
        if own.measure and label.measure and own.measure != label.measure:
            return None
        if (own.kind and label.kind and own.kind != label.kind) or (
            unit and self.unit and unit != self.unit and not convertible(unit, self.unit) and not nouns
        ):
            return None
        measures = 0 if own.measure != label.measure else 2 if own.measure else 0.5
        differ = bool(own.nouns and label.nouns and not nouns and own.measure != "money")
        verbs = bool(overlap(label.verbs, own.verbs)) + bool(own.kind and own.kind == label.kind)
        if own.measure == "money" and not label.measure and label.nouns and not (nouns or verbs):
            return None
        return 3 * nouns + measures + 2 * verbs - 1.5 * differ + (bool(self.per) == bool(fact.figure.per)) / 4


def line_up(record: Sequence[Fact], columns: list[Column], limited: Collection[str], turn: int) -> list[Fact]:
    """Puts one option's figures in the likeliest columns, or in new ones. Gives back those that are totals.

    `limited` are the nouns that limits are said of. Two of them are never one column.
    """
    assert record[0].owner
    name, totals = record[0].owner.name, []
    empty = [column for column in columns if name not in column.cells]
    pairs = [
        (score + (column in empty) + (column in empty[at : at + 1]) / 2, at, column)
        for at, fact in enumerate(record)
        for column in columns
        if (score := _likeness(fact, column, name, turn)) is not None
        and not _apart(fact, column, limited)
        and (column in empty or (score >= 2 and not column.sizes))
    ]
    placed: dict[int, Column] = {}
    for _, at, column in sorted(pairs, key=lambda pair: -pair[0]):
        if at not in placed and column not in placed.values():
            placed[at] = column
    for at, fact in enumerate(record):
        alike = [
            each
            for each in placed.values()
            if (each.likeness(fact) or 0) >= 2 and not _apart(fact, each, limited)
        ]
        home = placed.get(at) or (alike[0] if alike and fact.corrects else None)
        known = [each for each in ([home] if home else alike) if name in each.cells]
        if (
            not (fact.named or fact.corrects)
            and any(fact.figure.size(each.unit) > 2 * each.largest for each in known)
        ) or (not home and not fact.named and empty and len(placed) == len(columns) and not turn):
            totals.append(replace(fact, role="total", owner=None))
        else:
            if not home:
                columns.append(home := Column(fact.label))
            home.put(name, fact, turn)
    return totals


def _likeness(fact: Fact, column: Column, name: str, turn: int) -> float | None:
    """A new figure is likelier to replace an old one of about its size."""
    score, slot = column.likeness(fact), column.cells.get(name)
    if score is None or not slot or slot.turn == turn or fact.label.nouns:
        return score
    old = slot.fact.figure
    return score + 2 * (old.value / 2 <= fact.figure.size(old.unit) <= old.value * 2)


def _apart(fact: Fact, column: Column, limited: Collection[str]) -> bool:
    one, other = fact.label.nouns, column.label.nouns
    return bool(not overlap(one, other) and overlap(one, limited) and overlap(other, limited))


def _way(fact: Fact) -> str:
    text = fact.piece.text.lower()
    if fact.replaces is not None:
        return "becomes"
    if _TAKEN_OFF.search(text):
        return "goes down by"
    found = [each for each in quantities(text) if each.value == fact.figure.value]
    return (
        ways(text, found[0])[0] if found and not re.search(r"\bor (more|less|fewer)\b", text) else "becomes"
    )


def _is_change(fact: Fact) -> bool:
    return _way(fact) in ("goes up by", "goes down by") and not fact.cue.firm


def _changed(old: Figure, fact: Fact) -> Figure:
    """ "Knock 8 h off" and "up 10%" go by the old figure. A bare number keeps its units."""
    new = fact.figure
    if not _is_change(fact):
        return replace(new, unit=new.unit or old.unit, per=new.per or old.per)
    share = new.unit == "%" != old.unit
    amount = new.value / 100 if share else new.size(old.unit)
    if convertible(old.per, new.per):
        amount *= units.convert(1, old.per, new.per)
    way = "goes up by" if _way(fact) == "goes up by" else "goes down by"
    return replace(old, value=moved(old.value, *effect(way, amount, share=share)))  # type: ignore[arg-type]
