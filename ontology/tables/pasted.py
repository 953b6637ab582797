"""Tables pasted into a message, told apart from prose, lists and algebra."""

import re
from collections.abc import Iterator
from itertools import islice

from ontology.decoding import with_line_feeds
from ontology.errors import InputError
from ontology.instance import Cell
from ontology.tables.aligned import split_aligned
from ontology.tables.cells import as_text
from ontology.tables.delimited import SEPARATORS, split_line
from ontology.tables.drawn import find_drawing, speaks_of_a_map
from ontology.tables.grid import FENCE, Row, is_rule, is_value, only_labels, tidy
from ontology.tables.header_row import NoTable
from ontology.tables.layout import lay_out
from ontology.tables.limits import MAX_BYTES
from ontology.tables.sheet import Sheet

_ALIGNED, _SPACED = "  ", " "
_BULLET = re.compile(r"\s*(?:[-*•–·]|\d+[.)]|[a-z]\))\s")
_ALGEBRA = re.compile(
    r"[=≤≥]|\s[<>+*]\s|\w[+*]\w|^\s*(?:(?:max|min)imi[sz]e|subject to|s\.t\.)\s", re.IGNORECASE
)
_LEAD_IN = re.compile(r"([^,;|\t]+:) +(?=\S)")
_THOUSANDS = re.compile(r"\d,\d{3}\b")


def split_message(text: str, most: int = MAX_BYTES) -> tuple[str, list[Sheet]]:
    """The words of a message without the tables pasted into it, and those tables.

    It raises InputError as soon as the words come to over `most` characters.
    """
    lines, spoken = with_line_feeds(text).split("\n"), 0
    words: list[str] = []
    sheets: list[Sheet] = []
    start, of_a_map = 0, speaks_of_a_map(text)
    while start < len(lines):
        if spoken + len(lines[start]) > most:
            raise InputError(
                f"The message has over {most:,} characters outside its tables, which is the limit. "
                "Send it in parts, and put data in files."
            )
        lead_in = _LEAD_IN.match(lines[start])
        header = lines[start][lead_in.end() if lead_in else 0 :]
        separator = next(
            (each for each in (*SEPARATORS, _ALIGNED, _SPACED) if _opens(header, lines, start, each)), ""
        )
        rows = list(_rows(header, lines, start, separator)) if separator else []
        end = start + (rows[-1].number if rows else 1)
        origin = f"pasted table {len(sheets) + 1}" if sheets else "pasted table"
        sheet, end = find_drawing(origin, lines, start, of_a_map) or (_sheet(origin, rows, separator), end)
        if sheet:
            sheets.append(sheet)
            while words and (FENCE.fullmatch(words[-1]) or is_rule(words[-1])):
                words.pop()
            while end < len(lines) and (FENCE.fullmatch(lines[end]) or is_rule(lines[end])):
                end += 1
            words += [lead_in[1]] if lead_in else []
        else:
            words += lines[start:end]
            spoken += sum(len(line) + 1 for line in lines[start:end])
        start = end
    return (re.sub(r"\n{3,}", "\n\n", "\n".join(words)).strip() if sheets else text), sheets


def _sheet(origin: str, rows: list[Row], separator: str) -> Sheet | None:
    try:
        return lay_out(origin, rows, separator[:1])
    except NoTable:
        return None


def _opens(header: str, lines: list[str], start: int, separator: str) -> bool:
    """Whether a table begins here. Only its first rows are looked at, which keeps the search linear."""
    if separator not in header.strip() or is_rule(header) or _BULLET.match(header):
        return False
    top, *body = islice(_rows(header, lines, start, separator), 6)
    if not body or len(top.filled) < 2:
        return False
    if separator == "|" and is_rule(lines[start + 1]):
        return True
    names = [as_text(cell) for cell in top.filled]
    matrix = body[0].first in names[:2] and all(map(is_value, body[0].filled[1:]))
    if _ALGEBRA.search(header) or any(len(name.split()) > 5 for name in names) or _is_sentence(header):
        return False
    if not (only_labels(top) or matrix or top.cells[0] is None):
        return False
    if separator == "\t":
        return True
    if separator == "," and _THOUSANDS.search(header) and not matrix:
        return False
    if top.cells[-1] is None and separator != "|":  # a line of prose that breaks after a comma
        return False
    valued = sum(
        2 * sum(is_value(row.at(index)) for row in body) > len(body) for index in range(len(top.cells) + 1)
    )
    if separator == _SPACED:
        return len(body) > 1 and valued >= max(2, len(names) - 1)
    if separator == _ALIGNED or (separator != "|" and separator + " " in header):
        even = sum(len(row.cells) == len(top.cells) for row in body) * 2 > len(body) or matrix
        return even and valued > 0 and (len(body) > 1 or valued > 1)
    return valued > 0 or len(body) > 1


def _rows(header: str, lines: list[str], start: int, separator: str) -> Iterator[Row]:
    """The header and the lines that go on in its manner, numbered from 1."""
    top = _split(header, header, separator)
    yield Row(1, top)
    for position in range(start + 1, len(lines)):
        line = lines[position]
        if is_rule(line) or (not line.strip() and _resumes(header, top, lines, position + 1, separator)):
            continue
        cells = _split(header, line, separator)
        if not _belongs(line, cells, len(top), separator) or _is_jotted(header, line, cells, separator):
            return
        yield Row(position - start + 1, cells)


def _resumes(header: str, top: list[Cell], lines: list[str], position: int, separator: str) -> bool:
    """Whether the line after a blank one is a full row of data, and not a new table's header."""
    cells = _split(header, lines[position], separator) if position < len(lines) else []
    return len(cells) == len(top) and cells[0] is not None and any(map(is_value, cells))


def _split(header: str, line: str, separator: str) -> list[Cell]:
    if separator == _ALIGNED:
        return split_aligned(header, line)
    if separator == _SPACED:
        return list(line.split())
    if separator == "|":
        inner = line.strip().removeprefix("|").removesuffix("|") if header.lstrip()[:1] == "|" else line
        cells = (cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner))
        return [tidy(re.sub(r"^(\*\*|`|\$)(.+)\1$", r"\2", cell).replace("\\$", "$")) for cell in cells]
    return [tidy(cell) for cell in split_line(line, separator)]


def _belongs(line: str, cells: list[Cell], width: int, separator: str) -> bool:
    if separator not in line.strip(" ") or len(cells) < 2:
        return False
    if separator == "|":
        return True
    if _BULLET.match(line) and (separator != "\t" or len(cells) == 2):
        return False
    if separator == "\t":
        return cells[0] is not None or sum(cell is not None for cell in cells) != 1
    values = sum(map(is_value, cells))
    if _ALGEBRA.search(line) and (values < 2 or separator.isspace()):
        return False
    if separator == _SPACED:
        return len(cells) == width and 2 * values >= width
    if _is_sentence(line):
        return len(cells) == width > 2 and values > 0 and separator + " " not in line.split(" ")[0]
    if len(cells) == width:
        return values > 0 or all(len(as_text(cell).split()) <= 5 for cell in cells)
    return values > 1 or (values > 0 and len(as_text(cells[0]).split()) < 3)


def _is_jotted(header: str, line: str, cells: list[Cell], separator: str) -> bool:
    """As "2 vans, 900 kg, out at 7" is, under a table that has no space after its commas."""
    if separator != "," or ", " in header or '"' in line or re.search(r",(?! |\d{3}\b)", line):
        return False
    texts = [as_text(cell) for cell in cells if cell is not None]
    phrases = sum(bool(re.search(r"\d ?[a-z]+ [a-z]|^\d+ [a-z]{3,}s$|\b(at|by) \d", each)) for each in texts)
    return phrases > 0 and not any(re.fullmatch(r"-?[\d.]+", each) for each in texts)


def _is_sentence(line: str) -> bool:
    last = re.split(r"[,;|\t]| {2}", line.rstrip())[-1]
    return last.endswith(":") or (last.endswith((".", "?", "!")) and len(last.split()) > 2)
