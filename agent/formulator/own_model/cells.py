"""Collects a message's changes to cells, and the limits that it gives where no sheet has a row for them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from agent.formulator.own_model.things import Thing, Things
from agent.problem import Problem
from ontology.check.limits import SPOKEN, UNIT
from ontology.edits import AddSheet, Edit, Remark, RestoreRow, SetCell
from ontology.instance import Cell, Parameter, Source
from ontology.tables import Sheet


@dataclass
class Cells:
    problem: Problem
    things: Things
    said: dict[tuple[Thing, str], Parameter] = field(default_factory=dict)
    """A limit is in its row's unit."""

    def put(self, thing: Thing, column: str, value: float, unit: str, words: str) -> None:
        self.said[thing, column] = Parameter(value=value, unit=unit, source=Source(kind="words", text=words))

    def row(self, thing: Thing) -> dict[str, Cell]:
        """As it stands after what has been said."""
        return self.things.row(thing) | {
            column: each.value for (own, column), each in self.said.items() if own == thing
        }

    def edits(self) -> Iterator[Edit]:
        spoken: dict[Thing, dict[str, Cell]] = {}
        for (thing, column), to in self.said.items():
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


def spoken_origin(thing: Thing) -> str:
    return f"{SPOKEN} on {thing.name}"
