"""From a workbook's bytes to its cells, within a bounded time and memory.

A few kilobytes can stand for gigabytes: the library sets aside room for every empty cell, and copies each
repeated text. So it runs in one of its own, whose memory is watched.
"""

import io
import pickle
import re
import subprocess
import sys
import tempfile
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ontology.errors import InputError
from ontology.tables.limits import MAX_BYTES, MAX_CELLS, MAX_ROWS, MEGABYTE, TooLarge, too_many, too_many_rows

MAX_UNPACKED, MAX_MEMORY = 10 * MAX_BYTES, 750 * MEGABYTE
_MOST_NAMED = 3
_NO_RESULT = re.compile(rb'<c r="(\w+)"(?: s="\d+")?(?: t="n")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
"""A formula that a program wrote, and that no spreadsheet has worked out since."""
_FAR_OFF = "Ctrl+End shows its last cell. Copy only the table to a new workbook, or save it as CSV."


class Worksheet(NamedTuple):
    rows: list[tuple[int, list[object]]]
    """Those that are not empty, each with its number."""
    left: int
    """How many empty columns stand to the left of them."""


def worksheets(name: str, content: bytes) -> tuple[dict[str, Worksheet | None], list[str]]:
    """By title, with None for a hidden one, and some cells whose formulas have no result."""
    try:
        unworked = _surveyed(name, content) if content.startswith(b"PK") else []
    except (zipfile.BadZipFile, zlib.error, OSError, ValueError, RuntimeError, EOFError):
        raise _damaged(name) from None
    found = _opened(name, content)
    if found == "password":
        raise InputError(f"{name} is protected by a password. Save a copy without one.")
    if found == "damaged":
        raise _damaged(name)
    if found == "rows":
        raise too_many_rows(f"A sheet of {name}")
    if found == "cells":
        raise TooLarge(
            f"{name} has a sheet that spans more than {MAX_CELLS:,} cells, which is the limit. {_FAR_OFF}"
        )
    for title, sheet in found.items():
        if sheet and sheet[2]:
            from xlsxwriter.utility import xl_rowcol_to_cell

            raise TooLarge(
                f"{name}, sheet {title} reaches to cell {xl_rowcol_to_cell(*sheet[2])}, and {MAX_CELLS:,} "
                f"cells is the limit. {_FAR_OFF}"
            )
    return {title: sheet and Worksheet(*sheet[:2]) for title, sheet in found.items()}, unworked


def _damaged(name: str) -> InputError:
    return InputError(
        f"{name} is damaged or is not a workbook. Open it in a spreadsheet and save it as .xlsx or .csv."
    )


def _surveyed(name: str, content: bytes) -> list[str]:
    """Counting the ends of filled rows and cells is many times as fast as reading them."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise TooLarge(
                f"{name} unpacks to more than {MAX_UNPACKED // MEGABYTE} MB, which is the limit. "
                "Save only the sheets to be planned."
            )
        cells, unworked = 0, list[str]()
        for part in (each for each in archive.namelist() if each.startswith("xl/worksheets/")):
            rows = 0
            with archive.open(part) as stream:
                while chunk := stream.read(MEGABYTE):
                    if (rows := rows + chunk.count(b"</c></row>")) > MAX_ROWS:
                        raise too_many_rows(f"A sheet of {name}")
                    if (cells := cells + chunk.count(b"</c>")) > MAX_CELLS:
                        raise too_many(name, MAX_CELLS, "cells")
                    if b"<f>" in chunk and len(unworked) < _MOST_NAMED:
                        unworked += map(bytes.decode, _NO_RESULT.findall(chunk))
    return unworked[:_MOST_NAMED]


def _opened(name: str, content: bytes) -> Any:
    command = [
        sys.executable,
        "-P",
        str(Path(__file__).with_name("opener.py")),
        str(MAX_CELLS),
        str(MAX_ROWS),
    ]
    with tempfile.TemporaryFile() as given:
        given.write(content)
        given.seek(0)
        with subprocess.Popen(
            command, stdin=given, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as child:
            try:
                output = None
                while output is None and _memory(child.pid) < MAX_MEMORY:
                    with suppress(subprocess.TimeoutExpired):
                        output = child.communicate(timeout=0.01)[0]
            finally:
                child.kill()
    if not output or child.returncode:
        raise TooLarge(
            f"{name} takes over {MAX_MEMORY // MEGABYTE} MB to open, which is the limit. {_FAR_OFF}"
        )
    return pickle.loads(output)


def _memory(process: int) -> int:
    import psutil

    try:
        return int(psutil.Process(process).memory_info().rss)
    except psutil.NoSuchProcess:
        return 0
