"""Messages about the last one: it was for someone else, it named the wrong row, or it holds for another."""

import re
from collections.abc import Mapping
from itertools import pairwise

from agent.formulator.values.rows import Row, rows_in
from agent.problem import Problem
from ontology.edits import Edit, Remark, RemoveRow, RestoreRow, SetCell, SetValue
from ontology.quantities import quantities

_MISSENT = re.compile(
    r"(?i)\b(wrong (chat|window|person|thread)|not (meant )?for you|(for|to) (another|the other) chat)\b"
    r"|^\W*(oops|sorry)\W+not you\b"
)
_MISNAMED = re.compile(
    r"(?i)\b(i meant?|wrong (one|\w+,)|should(['’]ve| have)? be(en)?|mixed (them )?up|other way)"
)
_LIKEWISE = re.compile(
    r"(?i)\W*(oh\W+)?(and )?((the )?(same (goes )?for|ditto( for)?|likewise) (the )?_"
    r"|(the )?_ (too|as well))\W*"
)
LONGEST_CORRECTION = 16
"""In words."""


def redirected(text: str, rows: Mapping[str, Row], problem: Problem) -> list[Edit]:
    """ "Sorry, I meant Quay Stores" puts back the row that was just left out, and leaves that one out."""
    last = [change.edits for change in problem.changes if change.words][-1:]
    gone = [(edit.table, edit.row) for edits in last for edit in edits if isinstance(edit, RemoveRow)]
    figures = [each for each in quantities(text) if each.text.lower() != "one"]
    if len(gone) != 1 or figures or len(text.split()) > LONGEST_CORRECTION:
        return []
    named = rows_in(text, rows, set())
    meant = list({row for *_, row in named} - set(gone))
    denied = any(row in gone and re.search(r"(?i)\bnot (the )?$", text[:at]) for at, _, row in named)
    if not (denied or _MISNAMED.search(text)):
        return []
    if len(meant) != 1 or re.search(r"(?i)\b(too|as well|also|both)\b", text):
        return []
    return [RestoreRow(table=gone[0][0], row=gone[0][1]), RemoveRow(table=meant[0][0], row=meant[0][1])]


def repeated(text: str, rows: Mapping[str, Row], problem: Problem) -> list[Edit]:
    """ "And Quay Stores too" does to that row what the last message did to one."""
    last = [edit for change in [each for each in problem.changes if each.words][-1:] for edit in change.edits]
    done = [edit for edit in last if isinstance(edit, SetCell | RemoveRow)]
    named = rows_in(text, rows, set()) if len({edit.row for edit in done}) == 1 else []
    if not (named and _LIKEWISE.fullmatch(f"{text[: named[0][0]]}_{text[named[-1][1] :]}")):
        return []
    if any(not re.fullmatch(r"\W*(and )?(the )?", text[one[1] : other[0]]) for one, other in pairwise(named)):
        return []
    return [
        edit.model_copy(update={"row": row})
        for *_, (table, row) in named
        for edit in done
        if edit.table == table
    ]


def taken_back(text: str, problem: Problem) -> list[Edit]:
    """Only a lone value: a message that gave more was meant, and its "wrong window" is a time window."""
    spoken = [index for index, change in enumerate(problem.changes) if change.words]
    if not (spoken and _MISSENT.search(text)):
        return []
    edits, before = problem.changes[spoken[-1]].edits, Problem(problem.changes[: spoken[-1]]).draft.values
    values = [edit for edit in edits if isinstance(edit, SetValue)]
    if len(values) > 1 or not all(isinstance(edit, SetValue | Remark) for edit in edits):
        return []
    return [SetValue(name=edit.name, to=before.get(edit.name)) for edit in values]
