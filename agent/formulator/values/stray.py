"""Takes back what was read into a message that was meant for someone else."""

import re

from agent.problem import Problem
from ontology.edits import Edit, Remark, SetValue

_MISSENT = re.compile(
    r"(?i)\b(wrong (chat|window|person|thread)|not (meant )?for you|(for|to) (another|the other) chat)\b"
    r"|^\W*(oops|sorry)\W+not you\b"
)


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
