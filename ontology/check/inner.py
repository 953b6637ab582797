"""Grids that stand among the columns of a list: the days beside each person, or a tick for each skill."""

import re
from collections.abc import Collection, Iterator, Sequence

from ontology.check.headers import matches, tables_for
from ontology.check.spare import spare_table
from ontology.check.strays import straightened
from ontology.check.upright import turned
from ontology.check.wide import lengthened, wide_tables
from ontology.classes.shared.names import flag, key, words
from ontology.domain import Domain, TableSpec, Wide
from ontology.instance import Cell
from ontology.tables import Sheet, split_header
from ontology.tables.cells import as_text, has_value
from ontology.tables.days import is_day


def parted(sheets: Collection[Sheet], domain: Domain) -> tuple[list[Sheet], list[tuple[str, Sheet]]]:
    """The sheets without such grids, and each grid that is a table of its own, with that table's name."""
    sheets = [turned(sheet, domain) for sheet in sheets]
    found, grids = [straightened(sheet, list(sheets), domain) for sheet in sheets], []
    for name, table in domain.tables.items():
        for column in (column for column, spec in table.columns.items() if spec.ticks):
            found = [_ticked(sheet, name, column, found, domain) for sheet in found]
        for wide in (each for each in table.layouts if each.within and each.spare):
            found, own = _spared(found, name, wide, domain)
            grids += [(name, each) for each in own]
        for wide in (each for each in table.layouts if each.within and not each.spare):
            for at, sheet in enumerate(found):
                if both := _split(sheet, table, wide, found, domain):
                    found[at] = both[0]
                    grids.append((name, both[1]))
    return found, grids


def _spared(sheets: list[Sheet], name: str, wide: Wide, domain: Domain) -> tuple[list[Sheet], list[Sheet]]:
    """A list goes if nothing is left of it but its names."""
    for at, sheet in enumerate(sheets):
        others = [*sheets[:at], *sheets[at + 1 :]]
        if (found := spare_table(sheet, domain, name, wide)) and not any(_lists(name, others, domain)):
            rest = _without(sheet, found[0])
            return [*sheets[:at], *[rest] * (len(rest.headers) > 1), *sheets[at + 1 :]], [found[1]]
    return sheets, []


def _split(
    sheet: Sheet, table: TableSpec, wide: Wide, every: Sequence[Sheet], domain: Domain
) -> tuple[Sheet, Sheet] | None:
    """Where another sheet is the list, this one is left whole."""
    host, top = wide.within or "", dict(_top(sheet, table, wide))
    stated = {split_header(sheet.headers[at])[1] for at in top if table.columns[wide.cells].unit}
    if len(top) < 2 or len(stated) > 1:
        return None
    rest, lists = _without(sheet, top), _lists(host, every, domain)
    side = _index(rest, host, "name", domain)
    if side is None or tables_for(rest, domain) != [host] or any(each is not sheet for each in lists):
        return None
    corner = table.columns[wide.down].synonyms[0] + "".join(f" ({unit})" for unit in stated if unit)
    rows = [[own[side], *(row[at] for at in top)] for own, row in zip(rest.rows, sheet.rows, strict=True)]
    grid = sheet.model_copy(update={"headers": [corner, *top.values()], "rows": rows})
    return rest, lengthened(grid, table, wide, range(1, len(top) + 1))


def _top(sheet: Sheet, table: TableSpec, wide: Wide) -> Iterator[tuple[int, str]]:
    """Days, or what follows one of the layout's words, as the Lab of "Distance to Lab (m)"."""
    for at, header in enumerate(sheet.headers):
        plain = re.sub(r"[(\[（].*", "", header).replace("_", " ").strip()
        if table.columns[wide.across].kind == "date":
            yield from [(at, header)] * is_day(header)
        elif word := next((each for each in wide.words if plain.lower().startswith(f"{each} ")), None):
            yield at, plain[len(word) :].strip()


def _ticked(sheet: Sheet, name: str, column: str, every: Sequence[Sheet], domain: Domain) -> Sheet:
    """The headers over a row's ticks become the words of one cell."""
    spec = domain.tables[name].columns[column]
    marked = [
        at
        for at in range(1, len(sheet.headers))
        if all(flag(row[at]) is not None or not has_value(row[at]) for row in sheet.rows)
    ]
    if marked and (wanted := _words(spec.ticks or "", every, domain)):
        marked = [at for at in marked if key(sheet.headers[at]) in wanted]
    elif marked:  # no table asks for them, and a rule may
        known = {match.index for match in matches(sheet, name, domain.tables[name])}
        marked = [at for at in marked if at not in known and _is_a_quality(sheet, at)]
    if not marked:
        return sheet
    rest = _without(sheet, marked)
    cells: list[Cell] = [
        "; ".join(sheet.headers[at] for at in marked if flag(row[at])) or None for row in sheet.rows
    ]
    rows = [[*row, cell] for row, cell in zip(rest.rows, cells, strict=True)]
    joined = rest.model_copy(update={"headers": [*rest.headers, spec.synonyms[0]], "rows": rows})
    fits = _index(rest, name, column, domain) is None and tables_for(joined, domain) == [name]
    return joined if fits else sheet


def _is_a_quality(sheet: Sheet, at: int) -> bool:
    cells = [as_text(row[at]) for row in sheet.rows]
    return any(map(flag, cells)) and not any(map(str.isdigit, cells)) and not is_day(sheet.headers[at])


def _words(place: str, every: Sequence[Sheet], domain: Domain) -> set[str]:
    """Those in a table.column, whichever sheets hold it."""
    table, _, column = place.partition(".")
    found: set[str] = set()
    for sheet in every:
        wide = wide_tables(sheet, domain).get(table)
        held = lengthened(sheet, domain.tables[table], wide) if wide else sheet
        at = _index(held, table, column, domain)
        if at is not None and (wide or tables_for(sheet, domain) == [table]):
            found |= {key(word) for row in held.rows for word in words(row[at])}
    return found


def _lists(name: str, every: Sequence[Sheet], domain: Domain) -> Iterator[Sheet]:
    return (each for each in every if not wide_tables(each, domain) and name in tables_for(each, domain))


def _index(sheet: Sheet, table: str, column: str, domain: Domain) -> int | None:
    found = matches(sheet, table, domain.tables[table])
    return next((match.index for match in found if match.column == column), None)


def _without(sheet: Sheet, columns: Collection[int]) -> Sheet:
    return sheet.only([at for at in range(len(sheet.headers)) if at not in columns])
