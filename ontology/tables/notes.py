"""Rows of words that are about a table and not part of it."""

import re

from ontology.tables.grid import Row, is_value

_NOTE = re.compile(
    r"(?:#+|//|\*+) \S|(?:notes?|source|remarks?|comments?|nb) ?:|page \d+\b|end of \w|©|confidential\b"
    r"|(?:generated|exported|printed|created|prepared|updated)(?::| (?:on|by|at|from|with)\b| \d)"
    r"|\(?\d+ (?:rows?|records?)\b|[^:]+:$",
    re.IGNORECASE,
)


def is_note(row: Row) -> bool:
    """Whether the row starts as notes do: "Source: ...", "Exported on ...", "# ...", "Date:"."""
    return bool(_NOTE.match(row.first))


def footer_start(body: list[Row], usual: int) -> int:
    """Where the closing notes begin, or len(body). `usual` is how many cells a row of data fills."""
    start = len(body)
    for position in range(len(body) - 1, 0, -1):
        row = body[position]
        alone = len(row.filled) == 1 < usual
        wordy = len(row.filled) < usual and not any(map(is_value, row.filled))
        if not (alone or wordy or is_note(row)):
            break
        apart = row.number > body[position - 1].number + 1
        sentence = alone and (len(row.first.split()) > 4 or row.first.startswith(("*", "#")))
        if apart or (start == position + 1 and (sentence or is_note(row))):
            start = position
    return start
