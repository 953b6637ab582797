"""The tables of a draft as sheets, each tied to the table that it was given as."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ontology.check.headers import is_grid, matches, tables_for
from ontology.check.match import ALIKE
from ontology.domain import Domain
from ontology.edits import BindColumn
from ontology.errors import InputError
from ontology.phrasing import listed
from ontology.tables import Sheet, read_file
from ontology.tables.cells import quoted
from ontology.tables.delimited import read_text
from ontology.tables.records import read_records

Locate = Callable[[str], Path]
"""From a path as it was given to the file that may be read. Raises InputError."""


def anywhere(path: str) -> Path:
    return Path(path).expanduser()


def read_table(name: str, table: Any, locate: Locate = anywhere) -> Sheet:
    if isinstance(table, os.PathLike):
        table = {"path": table}
    if isinstance(table, Mapping) and isinstance(table.get("path"), str | os.PathLike):
        if others := set(table) - {"path", "sheet"}:
            raise InputError(
                f'{name}: "{others.pop()}" has no meaning beside a path. Give only path and sheet.'
            )
        return _one(read_file(locate(os.fspath(table["path"]))), table.get("sheet"))
    if not isinstance(table, str):
        return read_records(name, table)
    if not re.search(r"[\r\n]", table.strip()):
        raise InputError(
            f"{name}: {quoted(table)} is not a table. Give CSV text with a header and rows, "
            'or name a file as {"path": "..."}.'
        )
    return read_text(name, table.removeprefix("\ufeff"))


def bindings(name: str, sheet: Sheet, told: Mapping[str, str], domain: Domain) -> list[BindColumn]:
    """`told` has columns by header. A header that is a column's own key needs no telling."""
    spec = domain.tables.get(name)
    if spec is None:
        if told:
            known = listed(list(domain.tables), word="or") or "none"
            raise InputError(f'columns: "{name}" is not a table of {domain.name}. Those are: {known}.')
        return []
    for header, column in told.items():
        if header not in sheet.headers:
            raise InputError(
                f'columns: {sheet.origin} has no "{header}". It has {listed(sheet.headers, 30)}.'
            )
        if column not in spec.columns:
            raise InputError(
                f'columns: "{column}" is not a column of {name}. Use: {", ".join(spec.columns)}.'
            )
    found = matches(sheet, name, spec)
    known_as = {sheet.headers[match.index]: match.column for match in found if match.strength > ALIKE}
    keys = {header: re.sub(r"\s*\(.*\)$", "", header) for header in sheet.headers}
    bound = {
        header: key for header, key in keys.items() if key in spec.columns and known_as.get(header) != key
    }
    bound |= told
    # One binding, of what would be read so anyway, says which table the sheet is.
    if spec.grid and is_grid(sheet):
        bound = {sheet.headers[0]: next(iter(spec.columns))}
    elif not bound and name not in tables_for(sheet, domain):
        if not known_as and (spec.open_ended or (spec.other_columns and not spec.columns)):
            return []
        if not known_as:
            raise InputError(
                f"{sheet.origin}: no header is known as a column of {name}. "
                f"Say in `columns` which holds each of: {', '.join(spec.columns)}."
            )
        bound = dict([next(iter(known_as.items()))])
    return [
        BindColumn(origin=sheet.origin, header=header, table=name, column=column)
        for header, column in bound.items()
    ]


def _one(sheets: list[Sheet], title: object) -> Sheet:
    titles = {sheet.origin.partition(", sheet ")[2]: sheet for sheet in sheets}
    if title is None and len(sheets) == 1:
        return sheets[0]
    if str(title) in titles:
        return titles[str(title)]
    file = sheets[0].origin.partition(", sheet ")[0]
    if "" in titles:
        raise InputError(f"{file} is not a workbook. Give its path without a sheet.")
    raise InputError(
        f'{file} has the sheets {listed(list(titles), 30)}. Name one as "sheet", beside the path.'
    )
