"""Text with a separator between its cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from ontology.errors import InputError
from ontology.tables.aligned import split_aligned
from ontology.tables.cells import quoted
from ontology.tables.grid import FENCE, Row, is_value, tidy
from ontology.tables.layout import lay_out
from ontology.tables.limits import MAX_ROWS, TOP_ROWS, lines_of, refuse_large
from ontology.tables.numbers import parse_amount
from ontology.tables.sheet import Sheet

SEPARATORS = "\t;|,"
"""On a tie the earlier wins, because commas also stand inside numbers and names."""
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_UNSPLIT = re.compile(r"\t|[;|]-?\d|\d[;|]")


def read_text(origin: str, text: str) -> Sheet:
    return read_lines(origin, lines_of(origin, text))


def read_lines(origin: str, lines: list[str]) -> Sheet:
    lines = ["" if ("```" in line or "~~~" in line) and FENCE.fullmatch(line) else line for line in lines]
    if declared := _DECLARED.fullmatch(lines[0]):
        separator, lines[0] = declared[1], ""
    else:
        separator = _separator([line[:5000] for line in lines[: 4 * TOP_ROWS] if line.strip()])
    if separator:
        return lay_out(origin, _rows(origin, lines, separator), separator)
    return _without_separator(origin, lines)


def split_line(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [line]


def _separator(sample: list[str]) -> str:
    """The separator that splits the most lines and frees the most values, or "" if none does."""
    if all((amount := parse_amount(line)) and not amount.unit for line in sample[1:]) and not any(
        separator in line for line in sample[:1] for separator in SEPARATORS
    ):
        return ""  # one column of numbers, whose commas are decimal

    def score(separator: str) -> float:
        rows = [cells for line in sample if len(cells := split_line(line, separator)) > 1]
        cells = [cell.strip() for row in rows for cell in row[:20]]
        freed = sum(map(is_value, cells)) - sum(bool(_UNSPLIT.search(cell)) for cell in cells) / 2
        return len(rows) + freed if len(rows) > 1 or len(rows) == len(sample) else 0

    scores = {separator: score(separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    aligned = all(re.search(r"\S {2,}\S", line) for line in sample)
    return best if scores[best] > 0 and not (aligned and best not in sample[0]) else ""


def _rows(origin: str, lines: list[str], separator: str) -> list[Row]:
    records = list(islice(_records(origin, lines, separator), MAX_ROWS + 1))
    refuse_large(origin, len(records), max((len(cells) - cells.count("") for _, cells in records), default=0))
    return [Row(number, [tidy(cell) for cell in cells]) for number, cells in records]


def _records(origin: str, lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if reader.line_num > done + 1 or (cells and cells[-1].endswith("\n")):
                # A quote that is never closed would swallow the rows after it.
                record = lines[done : reader.line_num]
                list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            if any(cells):
                yield done + 1, cells
            done = reader.line_num
    except csv.Error:
        raise InputError(
            f"{origin}, row {done + 1}: {quoted(lines[done])} has a quote that is never closed, or a cell "
            "that is far too long. Close or remove the quote, or shorten the cell."
        ) from None


def _without_separator(origin: str, lines: list[str]) -> Sheet:
    numbered = [(number, line.rstrip()) for number, line in enumerate(lines, 1) if line.strip()]
    refuse_large(origin, len(numbered), 0)
    padded = [line for _, line in numbered if re.search(r"\S {2,}\S", line)]
    counts = {len(line.split()) for _, line in numbered}
    refuse_large(origin, 1, min(counts, default=0))
    if len(counts) == 1 and min(counts) > 1 and all(is_value(line.split()[-1]) for _, line in numbered[1:]):
        return lay_out(origin, [Row(number, list(line.split())) for number, line in numbered], " ")
    if 2 * len(padded) > len(numbered):
        return lay_out(
            origin, [Row(number, split_aligned(padded[0], line)) for number, line in numbered], " "
        )
    cells = {number: tidy("\t".join(split_line(line, "\t"))) for number, line in numbered}
    return lay_out(origin, [Row(number, [cell]) for number, cell in cells.items()], ",")
