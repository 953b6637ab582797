"""From the rows of a file to a Sheet: the header, the data, and what is set aside."""

from ontology.tables.cells import as_text
from ontology.tables.grid import Row, commonest, is_rule
from ontology.tables.header_row import NoTable, find_header, is_units_row, name_columns, with_units
from ontology.tables.limits import refuse_large
from ontology.tables.notes import footer_start, is_note
from ontology.tables.ragged import refuse_ragged
from ontology.tables.sheet import Sheet
from ontology.tables.totals import find_totals


def lay_out(origin: str, rows: list[Row], separator: str = "") -> Sheet:
    """`separator` is what the cells of a text file were split at, and "" for a workbook."""
    rows = [row for row in rows if row.first and not _is_drawn(row)]
    if not rows:
        raise NoTable(f"{origin} is empty. It needs a header row and at least one row of data.")
    position = find_header(rows)
    header, body = rows[position], rows[position + 1 :]
    aside = {row.number: row.phrase("above the header") for row in rows[:position]}
    repeats = [header.filled]
    if body and is_units_row(body[0]):
        repeats.append(body[0].filled)
        header, body = with_units(header, body[0]), body[1:]
    body = _data_rows(header, body, repeats, aside)
    if not body:
        raise NoTable(
            f"{origin} has a header (row {header.number}) and no rows under it. Add one row for each item."
        )
    if separator:
        if [as_text(cell) for cell in header.cells] == [row.first for row in body]:
            header = Row(header.number, [None, *header.cells])  # a matrix written without its corner
        refuse_ragged(origin, header, body, separator)
    names = name_columns(origin, header, body)
    refuse_large(origin, len(rows), len(names))
    return Sheet(
        origin=origin,
        headers=list(names.values()),
        rows=[[row.at(index) for index in names] for row in body],
        row_numbers=[row.number for row in body],
        skipped=[aside[number] for number in sorted(aside)],
        separator=separator,
    )


def _is_drawn(row: Row) -> bool:
    return row.first[0] in "-=_:+─━═├┌└" and all(
        is_rule(as_text(cell)) or cell in ("-", ":-", "-:") for cell in row.filled
    )


def _data_rows(
    header: Row, body: list[Row], repeats: list[list[float | str]], aside: dict[int, str]
) -> list[Row]:
    """The rows that hold data. A phrase for each of the others is added to `aside`."""
    usual = commonest(len(row.filled) for row in body[:1000] if len(row.filled) > 1)
    footer = footer_start(body, usual)
    totals = find_totals(header, body, usual)
    data = []
    for position, row in enumerate(body):
        filled = row.filled
        if position in totals:
            aside[row.number] = row.phrase("a total")
        elif filled in repeats:
            aside[row.number] = row.phrase("the header again")
        elif position >= footer or (len(filled) < usual and len(filled) <= 2 and is_note(row)):
            aside[row.number] = row.phrase("a note")
        else:
            data.append(row)
    return data
