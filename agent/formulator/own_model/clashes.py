"""Asks which is right, where one message gives a cell two figures and takes neither back."""

import re
from collections.abc import Iterator

from agent.formulator.own_model.cells import Cells, cell_about
from agent.formulator.own_model.placer import doubt
from agent.formulator.own_model.statements import Statement
from ontology.domain import spoken
from ontology.gaps import Gap
from ontology.phrasing import listed

_TAKES_BACK = re.compile(
    r"(?i)\b(sorry|oops|actually|meant?|make (it|that)|correction|rather|wait|typo|mistake|my bad|scratch"
    r"|wrong|hang on|instead|now|so|chang\w+|leav(es|ing)|call it|down to|up to|but only)\b"
    r"|\bno\W+(\d|it)"
)


def clashes(cells: Cells) -> Iterator[Gap]:
    """Takes those cells out of what was said. The later figure is suggested."""
    for (thing, column), given in cells.given.items():
        values = {spoken(value): value for _, value in reversed(given)}
        if len(values) < 2 or _TAKES_BACK.search(_leading_to(given[-1][0], given[-2][0])):
            continue
        del cells.said[thing, column]
        label = cells.problem.domain.tables[thing.table].columns.get(column)
        what = f"the {label.label} for {thing.name}" if label and label.label else f"a figure of {thing.name}"
        question = f"You gave {listed([*values][::-1])} as {what}. Which is right?"
        readings = {
            said: list(Cells(cells.problem, cells.things, {(thing, column): value}).edits())
            for said, value in values.items()
        }
        gap = doubt("", question, readings, cell_about(thing, column))
        # In the order in which they were said, so that "the second" is the second option.
        yield gap.model_copy(update={"kind": "contradictory", "options": gap.options[::-1]})


def _leading_to(last: Statement, first: Statement) -> str:
    """The words of its sentence that come after the first figure."""
    sentence = last.clause.sentence
    return sentence.text[first.token.end * (first.clause.sentence is sentence) :]
