"""A partial instance, rebuilt from the changes that a conversation has made."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import assert_never

from ontology import edits
from ontology.edits import Edit
from ontology.gaps import Gap
from ontology.instance import Data, Objective, Parameter, Rule, StartingPlan, Table
from ontology.preparation.prepare import Prepared, prepare
from ontology.preparation.steps import Step, with_step
from ontology.tables import Sheet

RowEdit = edits.SetCell | edits.ChangeCells | edits.AddRow | edits.RemoveRow


class Change(Data):
    """What one message did. A doubt stays open until it is settled, or its value is set."""

    words: str = ""
    edits: list[Edit] = []
    doubts: list[Gap] = []


@dataclass
class Draft:
    domain: str | None = None
    words: list[str] = field(default_factory=list)
    values: dict[str, Parameter] = field(default_factory=dict)
    given: dict[str, Sheet] = field(default_factory=dict)
    """The sheets as they were handed over, by origin."""
    steps: list[Step] = field(default_factory=list)
    bindings: list[edits.BindColumn] = field(default_factory=list)
    row_edits: list[RowEdit] = field(default_factory=list)
    rules: dict[str, Rule] = field(default_factory=dict)
    dropped: set[str] = field(default_factory=set)
    """Names of rules, which may be the domain's own."""
    objective: Objective | None = None
    start: StartingPlan | None = None
    remarks: list[edits.Remark] = field(default_factory=list)
    settled: dict[str, str] = field(default_factory=dict)
    doubts: dict[str, Gap] = field(default_factory=dict)
    found: dict[str, Table] = field(default_factory=dict)

    @cached_property
    def prepared(self) -> Prepared:
        names = [each.value for each in self.values.values() if isinstance(each.value, str)]
        return prepare(self.given, self.steps, self.settled, names)

    @property
    def sheets(self) -> dict[str, Sheet]:
        """The sheets that tables are made of: those given, after the steps."""
        return self.prepared.sheets


def replay(changes: Iterable[Change]) -> Draft:
    draft = Draft()
    for change in changes:
        for edit in change.edits:
            draft = _apply(draft, edit)
        draft.words += [change.words] if change.words else []
        draft.doubts.update({doubt.about: doubt for doubt in change.doubts})
    return draft


def _apply(draft: Draft, edit: Edit) -> Draft:
    if draft.start and not isinstance(edit, edits.Remark | edits.Settle):
        draft.start = StartingPlan(tables=draft.start.tables)
    match edit:
        case edits.Start():
            # Files that were handed over before there was any problem belong to the first one.
            return (
                Draft(edit.domain)
                if draft.domain
                else Draft(edit.domain, given=draft.given, steps=draft.steps)
            )
        case edits.SetValue():
            draft.values.pop(edit.name, None)
            if edit.to:
                draft.values[edit.name] = edit.to
                draft.doubts.pop(edit.name, None)
        case edits.AddSheet():
            origin, sheet = edit.sheet.origin, edit.sheet
            if old := draft.given.pop(origin, None):
                sheet = sheet.model_copy(update={"stands_for": sheet.stands_for or old.stands_for})
            if old != sheet:
                draft.settled = {about: said for about, said in draft.settled.items() if origin not in about}
            draft.given[origin] = sheet
        case edits.AddStep():
            draft.steps = with_step(draft.steps, edit.step)
        case edits.DropStep():
            draft.steps = [step for step in draft.steps if step != edit.step]
        case edits.BindColumn():
            draft.bindings.append(edit)
        case edits.SetCell() | edits.ChangeCells() | edits.AddRow() | edits.RemoveRow():
            draft.row_edits.append(edit)
        case edits.RestoreRow():
            removal = edits.RemoveRow(table=edit.table, row=edit.row)
            draft.row_edits = [each for each in draft.row_edits if each != removal]
        case edits.AddRule():
            draft.rules[edit.rule.name] = edit.rule
        case edits.DropRule():
            draft.rules.pop(edit.name, None)
            draft.dropped.add(edit.name)
        case edits.SetObjective():
            draft.objective = edit.objective
        case edits.SetStart():
            draft.start = edit.start
        case edits.Remark():
            if edit not in draft.remarks:
                draft.remarks.append(edit)
        case edits.Settle():
            draft.settled[edit.about] = edit.answer
            draft.doubts.pop(edit.about, None)
        case edits.Learn():
            draft.found.pop(edit.about, None)
            if edit.table:
                draft.found[edit.about] = edit.table
        case _:
            assert_never(edit)
    return draft
