"""A problem as a program, or another product's model, writes it."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, WithJsonSchema

from ontology.errors import InputError

_SCALAR = {"type": ["string", "number", "null"]}
_FILE = {
    "type": "object",
    "description": "A CSV or Excel file in a folder that the server's operator allowed.",
    "properties": {"path": {"type": "string"}, "sheet": {"type": "string"}},
    "required": ["path"],
}
_TABLES = [
    {"type": "string", "description": "CSV or TSV text, with a header row."},
    {"type": "array", "description": "Rows, each an object by header.", "items": {"type": "object"}},
    {
        "type": "array",
        "description": "A header row, then the rows.",
        "items": {"type": "array", "items": _SCALAR},
    },
    _FILE,
    {
        "type": "object",
        "description": "Columns by header.",
        "additionalProperties": {"type": "array", "items": {}},
    },
]

# Both are left as they come: the table reader takes more than JSON has, and its errors name the cell.
Value = Annotated[Any, WithJsonSchema(_SCALAR)]
AnyTable = Annotated[Any, WithJsonSchema({"anyOf": _TABLES})]


class Written(BaseModel):
    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True, coerce_numbers_to_str=True
    )

    @classmethod
    def of(cls, given: object) -> Self:
        """Raises InputError."""
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise InputError.from_validation(f"The {cls.__name__.lower()}", error) from None


class WrittenRule(Written):
    text: str
    words: str = ""
    """The user's own words, which a conflict quotes."""
    penalty: float | None = Field(default=None, ge=0)
    """Makes the rule soft, at this price for each unit of breach."""


class Changes(Written):
    """What to set in a problem. All that is not named stays as it is."""

    values: dict[str, Value] = {}
    """By the domain's key, with the user's unit: "800 kg", "8am", 3. Null clears a value."""
    tables: dict[str, AnyTable] = {}
    """By the domain's name for each. Keep the user's headers and cells; units may stand in either."""
    columns: dict[str, dict[str, str]] = {}
    """For headers that were listed as unused: by table and header, the domain's column."""
    cells: dict[str, dict[str, dict[str, Value]]] = {}
    """Single cells to set, by table, row name and the domain's column."""
    remove_rows: dict[str, list[str]] = {}
    """By table, the names of rows to leave out."""
    model: str | list[str] = []
    """Where the domain takes algebra: lines that declare sets, data and variables, rules and an objective."""
    rules: dict[str, str | WrittenRule | None] | list[str] = {}
    """By a name of your choice. Null drops a rule."""
    goal: str | None = None
    """One of the domain's goals or, in the algebra, a line such as "maximise 3*x + 2*y"."""
    answers: dict[str, str] = {}
    """By the `about` of a gap, one of its options."""
    accept_suggestions: bool = False
    """Take the suggested answer to each doubt, as an assumption. No missing data is invented."""


class Draft(Changes):
    """A problem, whole or in part. It keeps no state: send all of it each time."""

    domain: str | None = None
    """May be left out where only one domain is served."""
    effort: float = Field(default=1, gt=0)
    """Multiplies the work of the search. The same draft gives the same plan."""
    seed: int = Field(default=0, ge=0, lt=2**31)
    time_limit: float | None = Field(default=None, gt=0)
    """Seconds of solving, in place of effort. Such a run need not repeat."""
