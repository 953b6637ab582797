"""Tables as the page shows them: the plan's, and those that define the problem."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from ontology import units
from ontology.algebra.data import has
from ontology.domain import Domain, spoken
from ontology.instance import Instance, Parameter, Source, Table
from ontology.phrasing import CLOCK, clock, number
from ontology.plan import Row, headers
from solvers.problem_class import ProblemClass

MOST_ROWS, MOST_CELLS, LONGEST_CELL = 2_000, 24_000, 4_000
"""Past these a browser crawls. The instance inside the page is always whole."""
Value = int | float | str | None


@dataclass(frozen=True)
class Grid:
    title: str
    headers: list[str]
    kinds: list[str]
    """The style of each column: "number", "code" or ""."""
    rows: list[list[str]]
    total: int
    origin: str = ""


def grid(title: str, rows: Sequence[Row], code: str = "") -> Grid:
    """`code` names a column of algebra."""
    names = headers(rows[:MOST_ROWS])
    cells = [[row.get(name) for name in names] for row in rows[: _most_rows(names)]]
    kinds = ["code" if name == code else kind for name, kind in zip(names, _kinds(cells), strict=False)]
    return Grid(title, [heading(name) for name in names], kinds, _texts(cells, _computed), len(rows))


def heading(name: str) -> str:
    """ "distance_km" gives "distance (km)"."""
    stem, _, last = name.rpartition("_")
    return f"{stem} ({last})".replace("_", " ") if stem and units.measure(last) else name.replace("_", " ")


def data_grid(name: str, table: Table) -> Grid:
    """With every digit, and each row's number in the user's file."""
    most = _most_rows(list(table.columns))
    columns: dict[str, Sequence[Value]] = {}
    if any(table.row_numbers) and len(table.row_numbers) == len(table):
        columns["file row"] = [row and str(row) for row in table.row_numbers[:most]]
    for key, cells in sorted(table.columns.items(), key=lambda column: column[0] != "name"):
        if (unit := table.units.get(key, "")) == CLOCK:
            columns[key] = [clock(cell) if isinstance(cell, float) else cell for cell in cells[:most]]
        else:
            columns[f"{key} ({unit})" if unit else key] = cells[:most]
    rows = list(zip(*columns.values(), strict=True))
    return Grid(name, list(columns), _kinds(rows), _texts(rows, _exact), len(table), table.origin)


def values_grid(instance: Instance, domain: Domain | None) -> Grid:
    rows: list[Row] = []
    for name, given in instance.parameters.items():
        meaning: Row = {"meaning": domain.label(name)} if domain and domain.parameters else {}
        rows.append({"name": name, **meaning, "value": _value(given), "source": _source(given.source)})
    return grid("values", rows, "name")


def rules_grid(instance: Instance) -> Grid:
    """Those that apply. A column that none of them fills is left out."""
    rules = [rule for rule in instance.rules if all(has(instance, need) for need in rule.needs)]
    columns = {
        "name": [rule.name for rule in rules],
        "rule": [rule.text for rule in rules],
        "penalty a unit": ["" if rule.penalty is None else _exact(rule.penalty) for rule in rules],
        "your words": [rule.words and f"“{rule.words}”" for rule in rules],
    }
    filled = {name: cells for name, cells in columns.items() if any(cells)}
    return grid(
        "rules", [dict(zip(filled, row, strict=True)) for row in zip(*filled.values(), strict=True)], "rule"
    )


def units_grid(instance: Instance) -> Grid:
    rows: list[Row] = [
        {"name": name, "is converted to": unit.replace("/", "per ")}
        for name, unit in instance.line_units.items()
        if has(instance, name)
    ]
    return grid("units inside the rules and the objective", rows, "name")


def objective_grid(instance: Instance) -> Grid:
    if not (goal := instance.objective):
        return grid("objective", [])
    row: Row = {"sense": goal.sense, "objective": goal.text}
    return grid("objective", [row | ({"your words": f"“{goal.words}”"} if goal.words else {})], "objective")


def engine_grid(instance: Instance, kind: ProblemClass[Any]) -> Grid:
    config = instance.config
    limit = f"{_exact(config.time_limit)} s" if config.time_limit else "none: effort is counted in work"
    settings = {
        "problem class": kind.name,
        "domain": instance.domain or "none",
        **{name.replace("_", " "): _setting(value) for name, value in config},
        "time limit": limit,
        "starting plan": "given, in the instance" if instance.start else "none",
        "software": ", ".join(f"{name} {version(name)}" for name in ("optalk", *kind.engines)),
    }
    return grid("engine settings", [{"setting": name, "value": value} for name, value in settings.items()])


def _setting(value: object) -> str:
    return _exact(value) if isinstance(value, int | float) else str(value)


def _value(given: Parameter) -> str:
    if isinstance(given.value, str) or given.unit == CLOCK or given.value == round(given.value, 2):
        return spoken(given)
    return f"{_exact(given.value)} {given.unit}".strip()


def _source(source: Source | None) -> str:
    if source is None:
        return "the instance"
    return {"words": f"you said “{source.text}”", "default": f"default: {source.text}"}.get(
        source.kind, f"{source.kind}: {source.text}"
    )


def _most_rows(names: Sequence[str]) -> int:
    return min(MOST_ROWS, MOST_CELLS // max(len(names), 1)) or 1


def _kinds(rows: Sequence[Sequence[Value]]) -> list[str]:
    return [
        "number" * any(isinstance(cell, int | float) for cell in column) for column in zip(*rows, strict=True)
    ]


def _texts(rows: Sequence[Sequence[Value]], write: Callable[[float], str]) -> list[list[str]]:
    return [[_text(cell) if isinstance(cell, str | None) else write(cell) for cell in row] for row in rows]


def _text(cell: str | None) -> str:
    cut = cell and len(cell) > LONGEST_CELL
    return f"{(cell or '')[:LONGEST_CELL]}{' … (the rest is in the instance)' * bool(cut)}"


def _computed(value: float) -> str:
    return number(value, 4)


def _exact(value: float) -> str:
    return repr(value + 0.0).removesuffix(".0")
