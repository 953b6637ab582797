"""The one shape that every problem has: data plus configuration."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, computed_field, model_validator

Cell = float | str | None


class Data(BaseModel):
    """Base of everything that is stored: an unknown key or a non-finite number is an error."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Source(Data):
    """Where a value came from. `text` quotes the words, names the file or gives the reason."""

    kind: Literal["words", "table", "default", "memory"]
    text: str = ""


class Parameter(Data):
    """A single value. A count's unit is its noun ("van"); a time of day is minutes, with unit "clock"."""

    value: float | str
    unit: str = ""
    source: Source | None = None


class Table(Data):
    """Columns of equal length. `origin` and `row_numbers` lead from a cell back to the user's file."""

    columns: dict[str, list[Cell]] = {}
    units: dict[str, str] = {}
    per: dict[str, str] = Field(default={}, exclude_if=lambda per: not per)
    """For a column of rates, such as prices: the unit that they are per."""
    headers: dict[str, str] = Field(default={}, exclude_if=lambda headers: not headers)
    """Where a column is named after the user's header: that header, as it was written."""
    origin: str = ""
    row_numbers: list[int | None] = []
    removed: list[str] = Field(default=[], exclude_if=lambda removed: not removed)
    """The names of rows that an edit left out, which other tables may still hold."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def order(self) -> list[str]:
        """The leading columns are the key, and a tool that handles JSON may sort an object's names."""
        return list(self.columns)

    @model_validator(mode="before")
    @classmethod
    def _ordered(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and isinstance(order := given.get("order"), list)):
            return given
        fields = {name: value for name, value in given.items() if name != "order"}
        if isinstance(columns := fields.get("columns"), dict):
            fields["columns"] = {name: columns[name] for name in map(str, order) if name in columns} | columns
        return fields

    @model_validator(mode="after")
    def _rectangular(self) -> "Table":
        if len({len(cells) for cells in self.columns.values()}) > 1:
            raise ValueError("its columns differ in length")
        return self

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), []))

    def rows(self) -> list[dict[str, Cell]]:
        """One dictionary per row, without its empty cells."""
        return [
            {name: cell for name, cell in zip(self.columns, cells, strict=True) if cell is not None}
            for cells in zip(*self.columns.values(), strict=True)
        ]

    def names(self) -> list[str]:
        """Of its rows: the column `name`, or in a table under the user's own headers, the first."""
        first = next(iter(self.columns.values()), []) if self.headers else []
        cells = self.columns.get("name", first)
        return [f"{cell:.15g}" if isinstance(cell, float) else cell or "" for cell in cells]

    def place(self, index: int) -> str:
        """Where a row stands, for a message: "stops.csv, row 14"."""
        number = self.row_numbers[index] if index < len(self.row_numbers) else None
        return f"{self.origin}, row {number}" if number else f"row {index + 1}"


class Rule(Data):
    """A named requirement, with the words it came from. With a penalty per unit of breach it is soft."""

    name: str
    text: str
    words: str = ""
    penalty: float | None = Field(default=None, ge=0)
    says: str = Field(default="", exclude_if=lambda says: not says)
    """For a rule that a domain defines: the sentence that reads it back."""
    needs: list[str] = Field(default=[], exclude_if=lambda needs: not needs)
    """It applies only while the instance has these parameters, tables and columns (table.column)."""


class Objective(Data):
    """`text` is an expression in the algebra, or the name of a goal that the class offers."""

    sense: Literal["minimise", "maximise"] = "minimise"
    text: str
    words: str = ""
    says: str = Field(default="", exclude_if=lambda says: not says)
    """For a goal that a domain defines: what it measures, as in "the cost of the batch"."""


class Config(Data):
    """`effort` multiplies the class's default amount of work. `time_limit` (seconds) replaces it."""

    effort: float = Field(default=1, gt=0)
    seed: int = Field(default=0, ge=0, lt=2**31)
    time_limit: float | None = Field(default=None, gt=0)


class StartingPlan(Data):
    """A plan's tables, to search from. With `keep` they are the plan, as long as they break no rule."""

    tables: dict[str, list[dict[str, int | float | str | None]]]
    keep: bool = False


class Instance(Data):
    """A problem of any class. The class's schema validates it and gives it a typed form."""

    problem_class: str
    domain: str | None = None
    parameters: dict[str, Parameter] = {}
    tables: dict[str, Table] = {}
    rules: list[Rule] = []
    objective: Objective | None = None
    config: Config = Config()
    start: StartingPlan | None = None
    line_units: dict[str, str] = Field(default={}, exclude_if=lambda units: not units)
    """The unit in which lines of algebra take a parameter or a table.column: "kg", or "/t" for a rate."""
    nouns: dict[str, str] = Field(default={}, exclude_if=lambda nouns: not nouns)
    """The domain's words for the class's things: {"stop": "job"}."""

    @property
    def start_tables(self) -> dict[str, list[dict[str, int | float | str | None]]]:
        """Empty where there is no plan to start from."""
        return self.start.tables if self.start else {}
