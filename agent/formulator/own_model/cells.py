"""Collects a message's changes to cells, and the limits that it gives where no sheet has a row for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from agent.formulator.algebra.notes.figures import Figure, convertible
from agent.formulator.amounts import Way, effect, moved
from agent.formulator.own_model.statements import Statement
from agent.formulator.own_model.things import Thing, Things
from agent.problem import Problem
from ontology import units
from ontology.check.limits import SPOKEN, UNIT, converted, measure
from ontology.domain import ColumnSpec
from ontology.edits import AddSheet, Edit, Remark, RestoreRow, SetCell, Settle
from ontology.errors import InputError
from ontology.instance import Cell, Parameter, Source, Table
from ontology.tables import Sheet

_FACTOR = re.compile(r"(?i)half|double|twice|triple|third|quarter")
_RATE = re.compile(r"(?i) ?(/|\b(per|an?) ) ?(\d+ ?)?[a-z]+")


@dataclass
class Cells:
    problem: Problem
    things: Things
    said: dict[tuple[Thing, str], Parameter] = field(default_factory=dict)
    """A limit is in its row's unit."""
    given: dict[tuple[Thing, str], list[tuple[Statement, Parameter]]] = field(default_factory=dict)
    """Every figure that a cell was given outright, since it was last raised or lowered."""

    def blank(self) -> "Cells":
        return Cells(self.problem, self.things)

    def put(self, thing: Thing, column: str, value: float, unit: str, words: str) -> None:
        self.said[thing, column] = Parameter(value=value, unit=unit, source=Source(kind="words", text=words))

    def change(
        self, at: Statement, thing: Thing, column: str, figure: Figure, way: Way = "becomes", unit: str = ""
    ) -> None:
        """Works out the cell in its own `unit`. Raises InputError if it would fall below nothing."""
        table = self.things.tables.get(thing.table, Table())
        spec = self.problem.domain.tables[thing.table].columns.get(column, ColumnSpec())
        usual = spec.unit * (units.measure(spec.unit) != "money")
        unit = unit or (thing.unit if thing.pair else table.units.get(column) or usual)
        value, words = figure.value, at.text
        share = way != "becomes" and is_share(figure) and measure(unit or usual) != "share"
        if share:
            value = in_percent(figure).value / 100
        elif not thing.listed:
            unit = figure.unit
        elif measure(figure.unit) == measure(unit) not in (None, "money"):
            value = converted(value, figure.unit, unit)
        if convertible(figure.per, per := table.per.get(column, "")):
            value = units.convert(value, per, figure.per) / float(figure.scale[1:] or 1)
            words = _RATE.sub("", words)  # a rate in the source would have it converted again
        old = self.row(thing).get(column)
        value = moved(old if isinstance(old, float) else 0, *effect(way, value, share=share))
        if value < 0 and not spec.signed:
            raise InputError(f"“{at.text}” leaves {thing.name} with less than nothing. Give the new figure.")
        self.put(thing, column, value, unit or figure.unit * (not share), words)
        earlier = self.given.get((thing, column), []) * (way == "becomes")
        self.given[thing, column] = [*earlier, (at, self.said[thing, column])]

    def row(self, thing: Thing) -> dict[str, Cell]:
        """As it stands after what has been said."""
        return self.things.row(thing) | {
            column: each.value for (own, column), each in self.said.items() if own == thing
        }

    def edits(self) -> Iterator[Edit]:
        spoken: dict[Thing, dict[str, Cell]] = {}
        for (thing, column), to in self.said.items():
            if (about := cell_about(thing, column)) in self.problem.draft.doubts:
                yield Settle(about=about, answer=f"{to.value:g}")
            if thing.pair and (not thing.listed or self.is_spoken(thing)):
                spoken.setdefault(thing, self.things.row(thing)).update(
                    {column: to.value, UNIT: to.unit or None}
                )
            elif self._has_no_effect(thing, column):
                yield Remark(kind="unsupported", text=f"“{to.source.text if to.source else thing.name}”")
            else:
                to = to.model_copy(update={"unit": ""}) if thing.pair else to
                yield SetCell(table=thing.table, row=thing.name, column=column, to=to)
        for thing, row in spoken.items():
            assert thing.pair
            empty = Sheet(origin=spoken_origin(thing), headers=[], rows=[], row_numbers=[])
            yield RestoreRow(table=thing.table, row=thing.name)
            yield AddSheet(sheet=thing.pair.sheet(empty, [(1, row | {"name": thing.name})]))

    def is_spoken(self, thing: Thing) -> bool:
        """Whether earlier words gave its row, and no sheet has taken that over."""
        passed = any(line.startswith(f"{SPOKEN}: {thing.name},") for line in self.problem.review.unused)
        return spoken_origin(thing) in self.problem.draft.given and not passed

    def _has_no_effect(self, thing: Thing, column: str) -> bool:
        """A goal counts a column only if every row has it, so one row's price changes nothing."""
        table, domain = self.things.tables[thing.table], self.problem.domain
        counted = any(f"{thing.table}.{column}[" in goal.line for goal in domain.goals.values())
        said = sum(own.table == thing.table and name == column for own, name in self.said)
        return counted and said < len(table) and {*table.columns.get(column, [])} <= {None}


def is_share(figure: Figure) -> bool:
    return figure.unit == "%" or (not figure.unit and bool(_FACTOR.search(figure.said)))


def in_percent(figure: Figure) -> Figure:
    """ "A quarter" gives 25%."""
    fraction = is_share(figure) and not figure.unit
    return replace(figure, value=100 * figure.value, unit="%") if fraction else figure


def cell_about(thing: Thing, column: str) -> str:
    return f"{thing.table}.{column}: {thing.name}"


def spoken_origin(thing: Thing) -> str:
    return f"{SPOKEN} on {thing.name}"
