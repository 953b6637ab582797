"""Puts a set of files into a folder: all of them, or none."""

import os
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from ontology.errors import InputError
from ontology.phrasing import listed

Consent = Callable[[Sequence[Path]], bool]
"""Whether these files may be replaced."""


class Occupied(InputError):
    def __init__(
        self, paths: Sequence[Path], remedy: str = "Name another folder, or add --overwrite."
    ) -> None:
        more = f" So do{'es' * (len(paths) == 2)} {listed([path.name for path in paths[1:]], 4)}."
        super().__init__(f"{paths[0]} already exists.{more * (len(paths) > 1)} Nothing was written. {remedy}")


def taken(folder: Path, names: Iterable[str]) -> list[Path]:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder to write to.")
    paths = [folder / name for name in dict.fromkeys(names) if os.path.lexists(folder / name)]
    if inner := [path for path in paths if path.is_dir()]:
        raise InputError(f"{inner[0]} is a folder, where a file has to go. Name another folder.")
    return paths


def put(folder: Path, files: Mapping[str, bytes], outdated: Iterable[str], consent: Consent | None) -> None:
    """`outdated` names files that would contradict the new ones. They go, under the same consent."""
    old = taken(folder, [*files, *outdated])
    if old and not consent:
        raise Occupied(old)
    if old and consent and not consent(old):
        raise Occupied(old, "Name another folder.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".optalk-") as scratch:
            moves = [(path, Path(scratch, f"old {index}")) for index, path in enumerate(old)]
            for index, (name, content) in enumerate(files.items()):
                (new := Path(scratch, f"new {index}")).write_bytes(content)
                moves.append((new, folder / name))
            _move_all(moves)
    except OSError as error:
        raise InputError(
            f"{folder} cannot be written: {error.strerror}. Its files are as they were. "
            "Close any that are open, check the disk space, or name another folder."
        ) from None


def _move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """After a failure, or Ctrl-C, those that were made are taken back."""
    with ExitStack() as undo:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            undo.callback(target.replace, source)
        undo.pop_all()
