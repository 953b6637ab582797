"""Steps along time: one row for each period, and a column's earlier values."""

import math
from collections import defaultdict
from datetime import datetime

from ontology.errors import InputError
from ontology.instance import Cell
from ontology.phrasing import counted, listed
from ontology.preparation.bench import Bench, cells_of, folded, named, places_of, position, taken, with_column
from ontology.preparation.moments import UNDATED, moved, read_moments, start_of, written
from ontology.preparation.steps import Lag, Resample
from ontology.tables import Sheet, column_unit, split_header
from ontology.tables.cells import has_value

Group = tuple[str, ...]


def resampled(bench: Bench, sheet: Sheet, step: Resample) -> tuple[Sheet, str]:
    moments, groups = read_moments(bench, sheet, step.when), _groups(sheet, step.groups)
    members: dict[tuple[datetime, Group], list[int]] = defaultdict(list)
    for row, moment in enumerate(moments):
        if moment:
            members[start_of(moment, step.period), groups[row]].append(row)
    if not members or (step.period != "hour" and min(members)[0] <= UNDATED):
        raise InputError(f'{sheet.origin} has no dates under "{step.when}". Write them as 2025-03-14.')
    periods = sorted(members.items(), key=lambda item: item[0][0])
    columns: dict[str, list[Cell]] = {step.when: [written(start, step.period) for (start, _), _ in periods]}
    for header in step.groups:
        cells = cells_of(sheet, header)
        columns[header] = [cells[rows[0]] for _, rows in periods]
    blanks = 0
    for header in step.columns:
        unit = column_unit(sheet, index := position(sheet, header))
        cells, header = bench.read(sheet, header, "number", unit), sheet.headers[index]
        header += f" ({unit})" if unit and not split_header(header)[1] else ""
        columns[header] = [_combined([cells[row] for row in rows], step.how) for _, rows in periods]
        blanks += cells.count(None)
    used = {position(sheet, header) for header in [step.when, *step.groups, *step.columns]}
    if spare := [f'"{header}"' for index, header in enumerate(sheet.headers) if index not in used]:
        bench.unused.append(f"{sheet.origin}: {listed(spare, 30)}, which a {step.period} has no one value of")
    said = f"{'added up' if step.how == 'sum' else 'averaged'} {step.subject}"
    said += f", from {counted(len(sheet.rows), 'row')} to {len(periods):,}"
    said += f". Passed over {counted(blanks, 'blank cell')}" * bool(blanks)
    if undated := [row for row, moment in enumerate(moments) if not moment]:
        said += f". Left out {len(undated):,} with no {step.when}: {named(sheet, undated)}"
    spans = [_span(sheet, rows) for _, rows in periods]
    update = {
        "headers": list(columns),
        "rows": [list(row) for row in zip(*columns.values(), strict=True)],
        "places": dict.fromkeys(columns, spans),
    }
    result = taken(sheet, [rows[0] for _, rows in periods]).model_copy(update=update)
    return result, said + _holes({start for start, _ in members}, step)


def lagged(bench: Bench, sheet: Sheet, step: Lag) -> tuple[Sheet, str]:
    cells, homes = cells_of(sheet, step.column), places_of(sheet, sheet.headers[position(sheet, step.column)])
    sources = _earlier_rows(bench, sheet, step)
    name, unit = split_header(step.column)
    header = " ".join(filter(None, [name, step.period, f"lag {step.by}", unit and f"({unit})"]))
    result = with_column(sheet, header, [None if row is None else cells[row] for row in sources])
    places = [homes[own if row is None else row] for own, row in enumerate(sources)]
    blank = sum(row is None or not has_value(cells[row]) for row in sources)
    said = f'added "{header}", the {step.subject}. It is blank in {counted(blank, "row")}'
    return result.model_copy(update={"places": {**sheet.places, header: places}}), said


def _earlier_rows(bench: Bench, sheet: Sheet, step: Lag) -> list[int | None]:
    groups = _groups(sheet, step.groups)
    series: dict[Group, list[int]] = defaultdict(list)
    at: dict[tuple[Group, datetime | None], int] = {}
    moments = read_moments(bench, sheet, step.when) if step.when else []
    for row, moment in enumerate(moments):
        if moment and (twin := at.setdefault((groups[row], moment), row)) != row:
            raise InputError(
                f"In {sheet.origin}, rows {sheet.row_numbers[twin]} and {sheet.row_numbers[row]} "
                f'have the same "{step.when}". Say which column tells them apart, or add them up first.'
            )
    if step.period and moments:
        back = [moment and moved(moment, step.period, -step.by) for moment in moments]
        return [at.get(key) for key in zip(groups, back, strict=True)]
    order = (
        [at[key] for key in sorted(at, key=lambda key: key[1] or UNDATED)] if moments else range(len(groups))
    )
    for row in order:
        series[groups[row]].append(row)
    earlier = {
        row: source for rows in series.values() for row, source in zip(rows[step.by :], rows, strict=False)
    }
    return [earlier.get(row) for row in range(len(groups))]


def _groups(sheet: Sheet, headers: list[str]) -> list[Group]:
    indexes = [position(sheet, header) for header in headers]
    return [tuple(folded(row[index]) for index in indexes) for row in sheet.rows]


def _combined(cells: list[Cell], how: str) -> Cell:
    numbers = [cell for cell in cells if isinstance(cell, float)]
    return float(f"{math.fsum(numbers) / (len(numbers) if how == 'mean' else 1):.12g}") if numbers else None


def _span(sheet: Sheet, rows: list[int]) -> str:
    first, last = sheet.row_numbers[rows[0]], sheet.row_numbers[rows[-1]]
    return f"{sheet.origin}, " + (f"row {first}" if first == last else f"rows {first} to {last}")


def _holes(starts: set[datetime], step: Resample) -> str:
    """A period with no rows gets no row, and a plan over neighbouring periods would step across it."""
    holes = [
        each for start in sorted(starts)[:-1] if (each := moved(start, step.period, 1)) and each not in starts
    ]
    return f". The rows break off at {listed([written(each, step.period) for each in holes], 3)}" * bool(
        holes
    )
