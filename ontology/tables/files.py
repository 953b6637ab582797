"""From a path to the tables in it."""

import re
from pathlib import Path

from ontology.decoding import decoded
from ontology.errors import InputError
from ontology.tables.delimited import read_text
from ontology.tables.limits import MAX_BYTES, MEGABYTE
from ontology.tables.sheet import Sheet
from ontology.tables.workbook import read_workbook

_WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_A_TABLE = re.compile(r"\A\s*(?:%PDF|<[?!]|<html|<table|\{\s*\"|\[\s*[{\[])|[\x00-\x08]", re.IGNORECASE)


def read_file(path: Path) -> list[Sheet]:
    """The non-empty sheets of a CSV, TSV or text file or of a workbook. Raises InputError for the rest."""
    content = _content(path)
    if content.startswith(_WORKBOOK_STARTS) or path.suffix.lower() in _WORKBOOK_SUFFIXES:
        return read_workbook(path.name, content)
    text = decoded(content)
    if text is None or _NOT_A_TABLE.search(text):
        raise InputError(f"{path.name} is not a table that can be read. Save it as .xlsx or as CSV UTF-8.")
    return [read_text(path.name, text)]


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
        raise InputError(
            f"{path.name} is larger than {MAX_BYTES // MEGABYTE} MB, which is the limit. "
            "Keep only the rows and columns to be planned."
        )
    if not content:
        raise InputError(f"{path.name} is empty. It needs a header row and at least one row of data.")
    return content
