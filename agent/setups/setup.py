"""What a set-up holds, and how one is made from a conversation's changes."""

import re
from datetime import datetime

from agent.memory.recalled import is_remembered
from agent.problem import Problem
from ontology import edits
from ontology.draft import Change, Draft
from ontology.edits import Edit
from ontology.errors import InputError
from ontology.instance import Data, Source
from ontology.preparation.prepare import twins
from ontology.tables import Sheet

FORMAT = 1


class Setup(Data):
    format: int
    saved: datetime
    domain: str
    words: str = ""
    sheets: list[Sheet] = []
    """As they were handed over. A new file is compared with them, and those that it does not replace stay."""
    edits: list[Edit] = []
    """All but the start and the sheets, the oldest first."""

    @classmethod
    def of(cls, problem: Problem, saved: datetime | None = None) -> "Setup":
        draft, domain = problem.draft, problem.domain
        if draft.doubts:
            raise InputError(
                f"The set-up cannot be saved until this is answered: {next(iter(draft.doubts.values())).text}"
            )
        history = [edit for change in problem.changes for edit in change.edits]
        start = max(index for index, edit in enumerate(history) if isinstance(edit, edits.Start))
        kept = [_as_said(edit) for edit in history[start:] if _lasts(edit, draft, set(domain.parameters))]
        heirs = _superseded(problem)
        steps = [
            step.model_copy(update={"origin": heirs.get(step.origin, step.origin)}) for step in draft.steps
        ]
        return cls(
            format=FORMAT,
            saved=saved or datetime.now().replace(microsecond=0),
            domain=domain.name,
            words="\n".join(draft.words),
            sheets=[sheet for origin, sheet in draft.given.items() if origin not in heirs],
            edits=[*(edits.AddStep(step=step) for step in steps), *kept],
        )

    def change(self) -> Change:
        sheets = [edits.AddSheet(sheet=sheet) for sheet in self.sheets]
        return Change(words=self.words, edits=[edits.Start(domain=self.domain), *sheets, *self.edits])


def _superseded(problem: Problem) -> dict[str, str]:
    """Each file that gave way to another with the same headers, and that other."""
    given, sources = problem.draft.given, [table.origin for table in problem.tables.values()]
    used = [
        origin
        for origin in given
        if any(re.search(rf"(^| ){re.escape(origin)}(,| |$)", each) for each in sources)
    ]
    return {old: new for new in used for old in twins(given, new) if old not in used}


def _lasts(edit: Edit, draft: Draft, parameters: set[str]) -> bool:
    """What was said about one day's data, such as "yes, that stop is so far away", must be said again."""
    match edit:
        case edits.Start() | edits.AddSheet() | edits.AddStep() | edits.DropStep() | edits.SetStart():
            return False
        case edits.Learn():
            return False
        case edits.Remark():
            return edit.kind == "unsupported" or (edit.kind == "assumed" and "row " not in edit.text)
        case edits.Settle():
            subject = edit.about.partition(" = ")[0]
            general = (
                any(origin in subject for origin in draft.given)
                or any(f"{name}.".startswith(f"{subject}.") for name in parameters)
                or subject in draft.rules
                or subject.startswith("unsupported: ")
            )
            return general and draft.settled.get(edit.about) == edit.answer
    return True


def _as_said(edit: Edit) -> Edit:
    """A set-up is whole in itself, so a value stays in it when the memory of it is gone."""
    if isinstance(edit, edits.SetValue) and edit.to and edit.to.source and is_remembered(edit.to):
        to = edit.to.model_copy(update={"source": Source(kind="words", text=edit.to.source.text)})
        return edits.SetValue(name=edit.name, to=to)
    return edit
