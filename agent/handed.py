"""Notices that a file has changed or gone since it was handed over. A conversation keeps to its own copy."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ontology.tables import Sheet


class Handed(NamedTuple):
    sheet: str
    """A digest of a sheet that was read from the file, so that an undo brings the earlier entry back."""
    path: str
    content: str
    """A digest of the file."""


def handed(path: Path, sheets: Iterable[Sheet]) -> list[Handed]:
    content = _content(path)
    return [Handed(_digest(sheet), str(path.resolve()), content) for sheet in sheets if content]


def outdated(files: Sequence[Handed], sheets: Iterable[Sheet]) -> list[str]:
    """A sentence for each file that these sheets came from, and that is no longer as it was."""
    held, lines = set(map(_digest, sheets)) if files else set(), []
    for name, was in {each.path: each.content for each in files if each.sheet in held}.items():
        path = Path(name)
        if (now := _content(path)) is None:
            lines.append(f"{path.name} is no longer where it was, so I use it as it was handed over")
        elif now != was:
            lines.append(
                f"{path.name} has changed since it was handed over, and I still use it as it was then. "
                "Hand it over again to use the new one"
            )
    return [line.encode(errors="replace").decode() for line in lines]


def _content(path: Path) -> str | None:
    """What was read from a pipe is gone, and cannot be read again."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _digest(sheet: Sheet) -> str:
    return hashlib.sha256(sheet.model_dump_json(include={"origin", "headers", "rows"}).encode()).hexdigest()
