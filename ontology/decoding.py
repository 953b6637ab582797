"""Bytes of a user's file as text."""

from pathlib import Path

from charset_normalizer import from_bytes

from ontology.errors import InputError


def decoded(content: bytes) -> str | None:
    """None if the bytes are not text."""
    # Left to judge by language, the library reads a short "Peña" as Big5. With three encodings and next to
    # no sample, it takes the one that a byte-order mark names, else UTF-8 if valid, else Windows-1252.
    match = from_bytes(
        content,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    return None if match is None else str(match)


def text_of(path: Path) -> str:
    """Raises InputError."""
    try:
        text = decoded(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from None
    if text is None:
        raise InputError(f"{path} is not text. Save it as UTF-8.")
    return text
