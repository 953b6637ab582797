"""Bytes of a user's file as text, and that text as JSON."""

import codecs
import json
import os
import re
from collections import Counter
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from ontology.errors import InputError

LARGEST_FILE = 500_000_000
STRAIGHTEN = 'Replace the curly quotes with straight ones (").'
_WESTERN = "cp1252"
_GARBLED = re.compile(r"([^\x00-\x7f\xa0])(?!\1\1)[^\x00-\x7f\xa0]{3,20}|Ã[¡-¿]")
"""No Western word has four accents or signs in a row, as words of other scripts come out. UTF-8 that was
pasted among Western text has Ã© for é."""
_ENCODING = "Save it as UTF-8, or name its encoding, as in OPTALK_ENCODING=cp1251 (cp932 for Shift JIS)."


def decoded(content: bytes, name: str | Path) -> str:
    """Raises InputError. A few names are too little to guess an encoding from, so the user names it."""
    named = os.environ.get("OPTALK_ENCODING")
    try:
        legacy = codecs.lookup(named or _WESTERN).name
    except LookupError:
        raise InputError(
            f'OPTALK_ENCODING is "{named}", which is no encoding. Use one such as cp1251.'
        ) from None
    # Left to judge by language, the library reads a short "Peña" as Big5. With three encodings and next to
    # no sample, it takes the one that a byte-order mark names, else UTF-8 if valid, else the legacy one.
    match = from_bytes(
        content,
        cp_isolation=["utf_8", "utf_16", legacy],
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise InputError(f"{name} is not text, or is not in UTF-8 or {legacy}. {_ENCODING}")
    text = str(match)
    if not named and match.encoding == _WESTERN and (garbled := _GARBLED.search(text, 0, 1_000_000)):
        line = len(text[: garbled.end()].splitlines())
        raise InputError(f'{name}, line {line}: "{garbled[0]}" is garbled. {_ENCODING}')
    return text


def text_of(path: Path) -> str:
    """With a line feed for every line end. Raises InputError."""
    try:
        with path.open("rb") as file:
            content = None if os.fstat(file.fileno()).st_size > LARGEST_FILE else file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from None
    if content is None or len(content) > LARGEST_FILE:
        raise InputError(
            f"{path} is over {LARGEST_FILE // 10**6} MB, which is the limit. Give a smaller one."
        )
    if content.startswith(b"\x1f\x8b"):
        raise InputError(f"{path} is compressed. Unpack it with gunzip first.")
    return with_line_feeds(decoded(content, path))


def head_of(path: Path, size: int) -> str:
    """How a file begins, to tell its format by. It is empty for a pipe, since what is read there is gone."""
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            content = file.read(size)
    except OSError:
        return ""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return with_line_feeds(content.decode("utf-16" if wide else "utf-8-sig", errors="replace"))


def with_line_feeds(text: str) -> str:
    """Old DOS programs also end a file with Ctrl-Z."""
    return text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def json_in(text: str, place: str | Path, remedy: str) -> Any:
    """Raises InputError, also for a key that is given twice, of which the library would keep the last."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise InputError(f'{place} gives "{key[:60]}" twice in one object. Keep one of the two.')
        return found

    try:
        return json.loads(text, object_pairs_hook=unique)
    except RecursionError:
        raise InputError(f"{place} is nested too deep. {remedy}") from None
    except ValueError as error:
        at = getattr(error, "pos", len(text))
        curly = text[at : at + 1] in ("“", "”", "„")
        raise InputError(f"{place} is not JSON: {error}. {STRAIGHTEN if curly else remedy}") from None
