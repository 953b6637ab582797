"""A table that stands in the spare columns of a list, as each job's operations do beside its due date."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ontology import units
from ontology.check.headers import is_grid, matches
from ontology.check.wide import across_of, is_filled, lengthened
from ontology.domain import Domain, TableSpec, Wide
from ontology.tables import Sheet, split_header
from ontology.tables.grid import shape

_SAMPLE = 50
_NUMBERED = re.compile(r"(\D*?)(\d\d?)(?:st|nd|rd|th)?(\D*)")


def spare_table(sheet: Sheet, domain: Domain, name: str, wide: Wide) -> tuple[set[int], Sheet] | None:
    """The columns that hold it, and the table with a row for each filled cell."""
    table, host = domain.tables[name], str(wide.within)
    listed = [each for each in matches(sheet, host, domain.tables[host]) if not each.guessed]
    side = next((each.index for each in listed if each.column == "name"), None)
    if side is None or is_grid(sheet):
        return None
    if pairs := list(_pairs(sheet, table, wide)):
        return {at for pair in pairs for at in pair}, _unpaired(sheet, table, wide, side, pairs)
    own = [each for each in matches(sheet, name, table) if not (each.guessed or each.loose)]
    if any(each.column in (wide.across, wide.cells) for each in own):
        return None
    top = _headed(sheet, table, wide, {each.index for each in [*own, *listed]})
    stated = {split_header(sheet.headers[at])[1] for at in top}
    if len(stated) != 1 or len(top) < (2 if any(stated) else 3):
        return None
    corner = table.columns[wide.down].synonyms[0] + "".join(f" ({unit})" for unit in stated if unit)
    grid = sheet.only([side, *top]).model_copy(update={"headers": [corner, *top.values()]})
    return set(top), lengthened(grid, table, wide, range(1, len(top) + 1))


def _headed(sheet: Sheet, table: TableSpec, wide: Wide, known: set[int]) -> dict[int, str]:
    """By place, what each column of numbers is for: the Saw of "Saw time (min)"."""
    spec, found = table.columns[wide.cells], {}
    measure = re.compile(rf"(?i)[(\[].*|\b({'|'.join(map(re.escape, spec.synonyms))})\b")
    for at in (at for at in across_of(sheet, table, wide) if at not in known):
        unit, thing = split_header(sheet.headers[at])[1], measure.sub("", sheet.headers[at]).strip(" _-")
        suited = not unit or units.measure(unit) == units.measure(spec.unit)
        if suited and any(map(str.isalpha, thing)) and _holds_numbers(sheet, at):
            found[at] = thing
    return found


def _pairs(sheet: Sheet, table: TableSpec, wide: Wide) -> Iterator[tuple[int, int]]:
    """Columns of names and of numbers that come again and again: Machine 1, Time 1, Machine 2, Time 2."""
    groups = defaultdict(list)
    for at, header in enumerate(sheet.headers):
        if numbered := _NUMBERED.fullmatch(header):
            groups[int(numbered[2])].append(at)
    pairs = [sorted(each, key=lambda at: _holds_numbers(sheet, at)) for _, each in sorted(groups.items())]
    shapes = {tuple(_holds_numbers(sheet, at) for at in each) for each in pairs}
    stated = {split_header(sheet.headers[each[-1]])[1] for each in pairs}
    suited = {units.measure(unit) for unit in stated if unit} <= {
        units.measure(table.columns[wide.cells].unit)
    }
    if len(pairs) > 1 and shapes == {(False, True)} and len(stated) == 1 and suited:
        yield from ((names, numbers) for names, numbers in pairs)


def _unpaired(sheet: Sheet, table: TableSpec, wide: Wide, side: int, pairs: list[tuple[int, int]]) -> Sheet:
    unit = split_header(sheet.headers[pairs[0][1]])[1]
    headers = [table.columns[each].synonyms[0] for each in (wide.down, wide.across, wide.cells)]
    headers[-1] += f" ({unit})" * bool(unit)
    found = [
        (number, [row[side], *(row[at] for at in pair)])
        for row, number in zip(sheet.rows, sheet.row_numbers, strict=True)
        for pair in pairs
        if any(is_filled(row[at], barring=True) for at in pair)
    ]
    numbers, rows = [number for number, _ in found], [row for _, row in found]
    return sheet.model_copy(update={"headers": headers, "rows": rows, "row_numbers": numbers})


def _holds_numbers(sheet: Sheet, at: int) -> bool:
    cells = [row[at] for row in sheet.rows[:_SAMPLE] if is_filled(row[at], barring=True)]
    return bool(cells) and all(shape(each) == "number" for each in cells)
