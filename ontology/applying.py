"""Edits applied to a whole instance, as a conversation would apply them to its draft."""

from collections.abc import Iterable

from ontology import edits
from ontology.check.rows import edit_rows
from ontology.domain import Domain
from ontology.draft import Draft
from ontology.edits import Edit
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.instance import Instance, StartingPlan


def with_edits(instance: Instance, changes: Iterable[Edit]) -> Instance:
    """A changed copy. It shares the tables that no edit touches."""
    changed = instance.model_copy(
        update={"parameters": dict(instance.parameters), "tables": dict(instance.tables)}
    )
    rules, rows = {rule.name: rule for rule in instance.rules}, []
    for edit in changes:
        changed.start = changed.start and StartingPlan(tables=changed.start.tables)
        match edit:
            case edits.SetValue(to=None):
                changed.parameters.pop(edit.name, None)
            case edits.SetValue(to=value) if value:
                changed.parameters[edit.name] = value
            case edits.SetCell() | edits.ChangeCells() | edits.AddRow() | edits.RemoveRow():
                rows.append(edit)
            case edits.AddRule():
                rules[edit.rule.name] = edit.rule
            case edits.DropRule():
                rules.pop(edit.name, None)
            case edits.SetObjective():
                changed.objective = edit.objective
            case edits.SetStart():
                changed.start = edit.start
            case _:
                raise InputError(f'The edit "{edit.op}" needs a conversation. Give a changed instance.')
    changed.rules = list(rules.values())
    for name in {edit.table for edit in rows} & changed.tables.keys():
        changed.tables[name] = changed.tables[name].model_copy(deep=True)
    # The domain serves only to word the review's remarks, which are not kept.
    edit_rows(Review(changed), Draft(row_edits=rows), Domain.model_construct(tables={}), {})
    return changed
