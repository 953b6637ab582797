"""The figures that the user gave last, which a correction need not name again."""

from collections.abc import Iterator
from dataclasses import dataclass

from agent.formulator.own_model.bounds import Bound
from agent.formulator.own_model.cells import spoken_origin
from agent.formulator.own_model.placer import Placer
from agent.formulator.own_model.things import Thing, Things
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRule, AddSheet, Edit, RemoveRow, SetCell, SetValue
from ontology.instance import Parameter
from ontology.quantities import quantities


@dataclass(frozen=True)
class Recent:
    thing: Thing | None
    """None for a parameter."""
    name: str
    """Of the column, or of the parameter."""
    value: float
    unit: str
    words: str
    step: float = 0
    """What the words added, where they gave a rise or a fall and not the value itself."""
    bound: Bound = ""
    """Only of a rule on the amount of the thing."""


def recent(placer: Placer) -> list[Recent]:
    """Of the last message that changed anything: an aside or a go-ahead in between does not count."""
    changes = placer.cells.problem.changes
    for at in reversed(range(len(changes))):
        if found := list(_given(changes[at], placer, Problem(changes[:at]))):
            return found
        if any(isinstance(edit, AddRule | RemoveRow) for edit in changes[at].edits):
            break
    return []


def in_this_message(placer: Placer) -> list[Recent]:
    edits = [*placer.cells.edits(), *placer.change.edits]
    return list(_given(Change(edits=edits), placer, placer.cells.problem))


def ever_given(placer: Placer, thing: Thing) -> list[Recent]:
    """Its cells, the latest first."""
    problem = placer.cells.problem
    edits: list[Edit] = [
        edit for edit in problem.draft.row_edits if isinstance(edit, SetCell) and edit.row == thing.name
    ]
    found = [*_given(Change(edits=edits), placer, problem), *in_this_message(placer)]
    return [each for each in reversed(found) if each.thing == thing]


def _given(change: Change, placer: Placer, before: Problem) -> Iterator[Recent]:
    things = placer.cells.things
    limits = {(each.table, each.name): each for each in things.limits}
    for edit in [*change.edits, *(edit for gap in change.doubts for edit in gap.edits_of(gap.suggested))]:
        if isinstance(edit, SetValue) and edit.to and isinstance(edit.to.value, float):
            yield Recent(None, edit.name, edit.to.value, edit.to.unit, _words(edit.to))
        elif isinstance(edit, SetCell) and isinstance(value := edit.to.value, float):
            thing = limits.get((edit.table, edit.row), Thing(edit.table, edit.row))
            words, unit = _words(edit.to), thing.unit or edit.to.unit
            said = [each.value for each in quantities(words)]
            old = Things(before).row(thing).get(edit.column) if said and value not in said else None
            step = value - old if isinstance(old, float) and round(abs(value - old), 9) in said else 0
            yield Recent(thing, edit.column, value, unit, words, step)
        elif isinstance(edit, AddRule) and (read := placer.amounts.bounded(edit.rule)):
            thing, bound, value = read
            yield Recent(thing, "", value, placer.amounts.unit(thing), edit.rule.words.lower(), bound=bound)
        elif isinstance(edit, AddSheet):
            for thing in (each for each in things.limits if spoken_origin(each) == edit.sheet.origin):
                for name in thing.pair.columns if thing.pair else ():
                    if isinstance(cell := placer.cells.row(thing).get(name), float):
                        yield Recent(thing, name, cell, thing.unit, "")


def _words(value: Parameter) -> str:
    return value.source.text.lower() if value.source else ""
