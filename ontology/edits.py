"""The few operations that change a draft. A conversation stores its edits, and undo drops the last."""

from typing import Annotated, Literal

from pydantic import Field

from ontology.instance import Cell, Data, Objective, Parameter, Rule, Source, StartingPlan, Table
from ontology.preparation.steps import Step
from ontology.tables import Sheet


class Start(Data):
    """Begin a new problem in a domain."""

    op: Literal["start"] = "start"
    domain: str


class SetValue(Data):
    """Set a parameter, or clear it with `to=None`."""

    op: Literal["set_value"] = "set_value"
    name: str
    to: Parameter | None


class AddSheet(Data):
    """Hand over a sheet. It replaces an earlier one of the same origin."""

    op: Literal["add_sheet"] = "add_sheet"
    sheet: Sheet


class AddStep(Data):
    """Prepare a sheet. The step holds for the sheet as it is now, and when it is handed over again."""

    op: Literal["add_step"] = "add_step"
    step: Step


class DropStep(Data):
    op: Literal["drop_step"] = "drop_step"
    step: Step


class BindColumn(Data):
    """Say which header holds a column of a table."""

    op: Literal["bind_column"] = "bind_column"
    origin: str
    header: str
    table: str
    column: str


class SetCell(Data):
    """Set one cell of the row with this name."""

    op: Literal["set_cell"] = "set_cell"
    table: str
    row: str
    column: str
    to: Parameter


class ChangeCells(Data):
    """Multiply a column's numbers by `times` and add `plus`, in the rows that have the cells of `where`."""

    op: Literal["change_cells"] = "change_cells"
    table: str
    column: str
    where: dict[str, Cell] = {}
    times: float = 1
    plus: float = 0
    source: Source


class AddRow(Data):
    """Add a row, in the table's units."""

    op: Literal["add_row"] = "add_row"
    table: str
    cells: dict[str, Cell]
    source: Source


class RemoveRow(Data):
    op: Literal["remove_row"] = "remove_row"
    table: str
    row: str


class RestoreRow(Data):
    """Take back the removal of a row."""

    op: Literal["restore_row"] = "restore_row"
    table: str
    row: str


class AddRule(Data):
    """Add a rule, or replace the one with the same name."""

    op: Literal["add_rule"] = "add_rule"
    rule: Rule


class DropRule(Data):
    op: Literal["drop_rule"] = "drop_rule"
    name: str


class SetObjective(Data):
    op: Literal["set_objective"] = "set_objective"
    objective: Objective


class SetStart(Data):
    """Set the plan to start from, or clear it. A later change of the problem ends its `keep`."""

    op: Literal["set_start"] = "set_start"
    start: StartingPlan | None


class Remark(Data):
    """Keep words that found no place: "unused" ones are listed, "unsupported" ones stop the solve."""

    op: Literal["remark"] = "remark"
    kind: Literal["unused", "unsupported", "assumed"]
    text: str


class Settle(Data):
    """Record the answer to a question, so that it is not asked again."""

    op: Literal["settle"] = "settle"
    about: str
    answer: str


class Learn(Data):
    """Keep what the class has looked up, in place of what was known `about` it. None forgets that."""

    op: Literal["learn"] = "learn"
    about: str
    table: Table | None


Edit = Annotated[
    Start
    | SetValue
    | AddSheet
    | AddStep
    | DropStep
    | BindColumn
    | SetCell
    | ChangeCells
    | AddRow
    | RemoveRow
    | RestoreRow
    | AddRule
    | DropRule
    | SetObjective
    | SetStart
    | Remark
    | Settle
    | Learn,
    Field(discriminator="op"),
]
