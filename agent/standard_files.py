"""Standard files in a conversation: the tables that their format reads become sheets."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ontology.instance import Table
from ontology.tables import Sheet


def named_in(words: str) -> list[Path]:
    """Such an ending may also be part of an ordinary word, so only files that exist count."""
    tokens = (token.rstrip(".") for token in re.findall(r"""[^\s"'(),;]{1,200}""", words[:10_000]))
    if not (found := [token for token in tokens if "." in token and os.path.isfile(token)]):  # noqa: PTH113
        return []
    from agent.solving import formats

    endings = tuple(ending for each in formats().values() if each.as_sheets for ending in each.suffixes)
    return [Path(token) for token in found if token.lower().endswith(endings)]


def read_standard(paths: Sequence[Path]) -> tuple[list[Sheet], list[Path], str | None]:
    """Their sheets, the paths that are not standard files, and the domain that the format names."""
    if not paths:
        return [], [], None
    from agent.solving import format_of, formats, read_instance  # they load every class

    known = {name: each for name, each in formats().items() if each.as_sheets}
    kinds = {path: format_of(path, known) for path in paths}
    sheets, domain = list[Sheet](), None
    for name in dict.fromkeys(filter(None, kinds.values())):
        instance = read_instance([path for path in paths if kinds[path] == name], name, [])
        sheets += [_sheet(title, table) for title, table in instance.tables.items()]
        domain = instance.domain
    return sheets, [path for path in paths if not kinds[path]], domain


def _sheet(title: str, table: Table) -> Sheet:
    return Sheet(
        origin=f"{table.origin}, sheet {title}",
        headers=[f"{name} ({unit})" if (unit := table.units.get(name)) else name for name in table.columns],
        rows=[list(row) for row in zip(*table.columns.values(), strict=True)],
        row_numbers=[number or 0 for number in table.row_numbers] or list(range(1, len(table) + 1)),
    )
