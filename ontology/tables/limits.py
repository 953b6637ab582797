"""How large a table may be."""

from ontology.errors import InputError

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_ROWS = 200_000
TOP_ROWS = 100
"""How far down the header may stand."""


def too_many_rows(origin: str) -> InputError:
    return InputError(
        f"{origin} has more than {MAX_ROWS:,} rows, which is the limit. Keep only the rows to be planned."
    )
