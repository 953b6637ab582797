"""From a path to the tables in it."""

import re
from pathlib import Path

from ontology.collecting import uncollected
from ontology.decoding import decoded
from ontology.errors import InputError
from ontology.tables import movingai
from ontology.tables.cells import quoted
from ontology.tables.delimited import read_lines
from ontology.tables.drawn import find_drawing
from ontology.tables.limits import MAX_BYTES, MEGABYTE, TooLarge, lines_of
from ontology.tables.pasted import split_message
from ontology.tables.sheet import Sheet
from ontology.tables.workbook import read_workbook

_WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_MAP_BEGINS_BY = 8
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_A_TABLE = re.compile(rb"%PDF|\x89PNG|\xff\xd8\xff")
_MARKUP = re.compile(r"\s*(?:<[?!]|<html|<table|\{\s*\"|\[\s*[{\[])", re.IGNORECASE)
_CONTROLS = [chr(code) for code in range(9)]


@uncollected()
def read_file(path: Path) -> list[Sheet]:
    """The non-empty sheets of a CSV, TSV or text file or of a workbook. Raises InputError for the rest."""
    content = _content(path)
    if content.startswith(_WORKBOOK_STARTS) or path.suffix.lower() in _WORKBOOK_SUFFIXES:
        return read_workbook(path.name, content)
    text = None if _NOT_A_TABLE.match(content) else decoded(content, path.name)
    if text is None or _MARKUP.match(text) or any(control in text for control in _CONTROLS):
        raise InputError(f"{path.name} is not a table that can be read. Save it as .xlsx or as CSV UTF-8.")
    lines = lines_of(path.name, text)
    if movingai.is_scenario(text):
        return [movingai.read_scenario(path.name, text).sheet]
    return _with_map(path.name, lines) or [read_lines(path.name, lines)]


def _with_map(name: str, lines: list[str]) -> list[Sheet]:
    """A map near the top of a text, and the tables that stand beside it. Other lines are listed."""
    for start in range(_MAP_BEGINS_BY):
        if found := find_drawing(name, lines, start, filed=start == 0):
            words, tables = split_message("\n".join([*lines[:start], "", *lines[found[1] :]]))
            found[0].skipped += [
                f"a note: {quoted(line.strip())}" for line in words.splitlines() if line.strip()
            ]
            return [
                found[0],
                *(e.model_copy(update={"origin": f"{name}, table {at}"}) for at, e in enumerate(tables, 1)),
            ]
    return []


def _content(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a file in it, such as {path / 'stops.csv'}.")
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the name and the folder.") from None
    except OSError as error:
        raise InputError(
            f"{path} cannot be opened: {error.strerror}. Check the path and its permissions, "
            "and close the file in other programs."
        ) from None
    if len(content) > MAX_BYTES:
        raise TooLarge(
            f"{path.name} is larger than {MAX_BYTES // MEGABYTE} MB, which is the limit. "
            "Keep only the rows and columns to be planned."
        )
    if not content:
        raise InputError(f"{path.name} is empty. It needs a header row and at least one row of data.")
    return content
