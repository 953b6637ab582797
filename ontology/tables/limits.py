"""How large a table may be. Each is checked before the work that grows with it."""

from ontology.decoding import with_line_feeds
from ontology.errors import InputError

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 250_000, 5_000, 10_000_000
"""The header and the titles count as rows, and empty rows do not."""
MAX_LINES, LONGEST_LINE = 1_100_000, 1_000_000
"""A spreadsheet may save all of its 1,048,576 rows, most of them empty."""
TOP_ROWS = 100
"""How far down the header may stand."""


class TooLarge(InputError):
    """Past a limit, whatever it holds."""


def too_many(origin: str, most: int, things: str) -> InputError:
    return TooLarge(
        f"{origin} has more than {most:,} {things}, which is the limit. "
        "Keep only the rows and columns to be planned."
    )


def too_many_rows(origin: str) -> InputError:
    return too_many(origin, MAX_ROWS, "rows")


def refuse_large(origin: str, rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise too_many_rows(origin)
    if columns > MAX_COLUMNS:
        raise too_many(origin, MAX_COLUMNS, "columns")
    if rows * columns > MAX_CELLS:
        raise too_many(origin, MAX_CELLS, "cells")


def lines_of(origin: str, text: str) -> list[str]:
    lines = with_line_feeds(text).split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise too_many_rows(origin)
    if len(longest := max(lines, key=len)) > LONGEST_LINE:
        raise TooLarge(
            f"{origin}, row {lines.index(longest) + 1} has {len(longest):,} characters, and {LONGEST_LINE:,} "
            "is the limit. Give each row a line of its own."
        )
    filled = [line for line in lines if line.strip(",;|\t ")]
    # Only a quote that is left open joins lines into one row.
    if len(filled) > MAX_ROWS and not any(line.count('"') % 2 for line in filled):
        raise too_many_rows(origin)
    if len(text) > MAX_CELLS and max(map("".join(filled).count, ",;|\t")) > MAX_CELLS:
        raise too_many(origin, MAX_CELLS, "cells")
    return lines
