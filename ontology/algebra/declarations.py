"""Reads an instance's tables `variables` and `definitions`, and its data, as a scope."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from ontology.algebra.binding import Binder
from ontology.algebra.cases import LARGEST_LIMIT, guarded
from ontology.algebra.data import numbers_of, table_of
from ontology.algebra.definitions import DEFINITIONS, VARIABLES, Definition
from ontology.algebra.families import Env, Variables
from ontology.algebra.functions import constant
from ontology.algebra.indexed import Indexed, Key, shown
from ontology.algebra.parse import parse_expression, parse_index, parse_value
from ontology.algebra.scope import Scope
from ontology.algebra.tables import TableView
from ontology.algebra.tree import Tree, names_in
from ontology.errors import InputError
from ontology.instance import Cell, Data, Instance, Table
from ontology.phrasing import listed

COLUMNS = {
    VARIABLES: ("name", "meaning", "kind", "lower", "upper", "over"),
    DEFINITIONS: ("name", "meaning", "kind", "over", "value", "default"),
}
KINDS = {VARIABLES: ("continuous", "whole", "binary"), DEFINITIONS: ("param", "set", "let")}
NO_LIMIT = "none"

Row = dict[str, Cell]


class Variable(Data):
    """A limit of None is no limit. A binary variable always has both, within 0 and 1."""

    name: str
    meaning: str = ""
    kind: Literal["whole", "continuous", "binary"] = "continuous"
    lower: float | None = 0
    upper: float | None = None

    @property
    def whole(self) -> bool:
        return self.kind != "continuous"


def scope_of(instance: Instance) -> Scope:
    """Declarations are parsed here, and worked out when first used. Raises InputError."""
    parameters = numbers_of(instance)
    taken = dict.fromkeys(parameters, "parameter")
    scalars: dict[str, str] = {}
    declared: dict[str, Definition] = {}
    for table, noun in ((VARIABLES, "variable"), (DEFINITIONS, "definition")):
        for place, row in rows_of(instance, table):
            with at(place):
                name, kind = _name(row), _kind(row, table)
                if name in taken:
                    clash = "listed twice" if taken[name] == noun else f"both a {noun} and a {taken[name]}"
                    raise InputError(f'"{name}" is {clash}. Remove or rename one.')
                taken[name] = noun
                if table == VARIABLES and "over" not in row:
                    scalars[name] = kind
                else:
                    declared[name] = definition_of(table, row)
    tables = {
        name: TableView(name, table_of(instance, name)) for name in instance.tables if name not in COLUMNS
    }
    scope = Scope(scalars, parameters, declared, tables)
    scope.binary.update(name for name, kind in scalars.items() if kind == "binary")
    return scope


def rows_of(instance: Instance, name: str) -> list[tuple[str, Row]]:
    """Each row of a table of declarations, after its place."""
    table = instance.tables.get(name, Table())
    if unknown := [column for column in table.columns if column not in COLUMNS[name]]:
        raise InputError(f'{name}: "{unknown[0]}" is not a column. Use {listed(COLUMNS[name], word="or")}.')
    return [
        (f"{name}, {table.place(index)}", {column: cell for column, cell in row.items() if cell != ""})
        for index, row in enumerate(table.rows())
    ]


def definition_of(table: str, row: Row) -> Definition:
    name, kind, meaning = _name(row), _kind(row, table), str(row.get("meaning", ""))
    loops = parse_index(shown(row["over"])) if "over" in row else ()
    if table == VARIABLES:
        return Definition(name, "binary" if kind == "binary" else "var", loops, meaning=meaning)
    default = parse_value(str(row["default"])) if "default" in row else None
    return Definition(name, kind, loops, parse_value(str(row.get("value", ""))), default, meaning)


def read_variables(instance: Instance, scope: Scope) -> dict[str, Variable]:
    """One for each key of each row. Raises InputError."""
    variables: dict[str, Variable] = {}
    for place, row in rows_of(instance, VARIABLES):
        with at(place):
            for variable in variables_of(row, scope):
                if variables.setdefault(variable.name, variable) is not variable:
                    raise InputError(f'"{variable.name}" is listed twice. Remove or rename one.')
    return variables


def variables_of(row: Row, scope: Scope) -> Iterator[Variable]:
    name = _name(row)
    fields = {"meaning": str(row.get("meaning", "")), "kind": _kind(row, VARIABLES)}
    family: Variables = scope.get(name) if "over" in row else Variables(name, {(): {}}, {})
    limits = [_limit(row, side, family, scope) for side in ("lower", "upper")]
    for key, env in family.envs.items():
        lower, upper = (_limit_at(limit, key, env, scope) for limit in limits)
        if lower == math.inf or upper == -math.inf:
            raise InputError(f"no value of {name} is within an infinite limit. Give a number.")
        if fields["kind"] == "binary":
            lower, upper = max(lower, 0), min(upper, 1)
        yield Variable.model_validate(
            fields
            | {
                "name": family.names[key] if key else name,
                "lower": None if math.isinf(lower) else lower,
                "upper": None if math.isinf(upper) else upper,
            }
        )


@contextmanager
def at(place: str) -> Iterator[None]:
    try:
        with guarded():
            yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _name(row: Row) -> str:
    name = row.get("name", "")
    if not isinstance(name, str) or not name.strip():
        raise InputError(f'"{name}" is not a name. Give it one, such as chairs.')
    return name


def _kind(row: Row, table: str) -> str:
    kind = str(row.get("kind", "")).strip().lower() or KINDS[table][0]
    if kind not in KINDS[table]:
        raise InputError(f'"{row["kind"]}" is not a kind. Use {listed(KINDS[table], word="or")}.')
    return kind


def _limit(row: Row, side: str, family: Variables, scope: Scope) -> float | Tree:
    cell = row.get(side, "")
    if not isinstance(cell, str):
        return _within_range(float(cell or 0))
    if cell.strip().lower() in ("", NO_LIMIT):
        return math.inf if side == "upper" else -math.inf if cell.strip() else 0.0
    try:
        limit = Binder(scope).bind(parse_expression(cell), family.indices)
        if scope.varies(limit):
            raise InputError("It depends on a variable, so make it a rule.")
    except InputError as error:
        raise InputError(f'"{cell}" cannot be the {side} limit. {error}') from None
    scope.limiting.update(names_in(limit))
    return limit


def _limit_at(limit: float | Tree, key: Key, env: Env, scope: Scope) -> float:
    if isinstance(limit, float):
        return limit
    value = scope.evaluate(limit, env)
    return _within_range(constant(value.at(key) if key and isinstance(value, Indexed) else value))


def _within_range(limit: float) -> float:
    if not abs(limit) < LARGEST_LIMIT and not math.isinf(limit):
        raise InputError(
            f'{limit:g} cannot be a limit. Write a number under {LARGEST_LIMIT:g}, or "{NO_LIMIT}".'
        )
    return limit
