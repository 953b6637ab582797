"""Files that only their owner can read, and that are replaced whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout
from pydantic import BaseModel

from ontology.errors import InputError

LOCK_SECONDS = 10


def make_folder(folder: Path) -> None:
    """Those above it that are missing are private too, which `mkdir(parents=True)` would not make them."""
    if not folder.parent.exists():
        make_folder(folder.parent)
    folder.mkdir(mode=0o700, exist_ok=True)


def opener(path: str, flags: int) -> int:
    """For `open`, where a file is added to."""
    return os.open(path, flags, 0o600)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold it from reading a file to writing it, so that two terminals lose nothing of each other's."""
    try:
        make_folder(path.parent)
        with FileLock(path.with_suffix(".lock"), timeout=LOCK_SECONDS):
            yield
    except Timeout:
        raise InputError(f"{path} is being changed elsewhere. Try again.") from None
    except OSError as error:
        raise InputError(
            f"{path} cannot be written: {error.strerror}. Check the permissions and the disk space."
        ) from None


def write(path: Path, content: BaseModel, indent: int | None = 1) -> None:
    write_bytes(path, content.model_dump_json(indent=indent).encode())


def write_bytes(path: Path, content: bytes) -> None:
    with replaced(path) as file:
        file.write(content)


@contextmanager
def replaced(path: Path) -> Iterator[BinaryIO]:
    make_folder(path.parent)
    handle, name = tempfile.mkstemp(dir=path.parent, suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
