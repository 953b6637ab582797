"""Turns the sheets of a draft into the tables of an instance."""

from collections import defaultdict

from ontology import units
from ontology.check.columns import SheetReader
from ontology.check.headers import is_grid, matches, tables_for
from ontology.check.inferred import bound, candidates, table_by_elimination
from ontology.check.inner import parted
from ontology.check.limits import recast
from ontology.check.linked import Linked, linked
from ontology.check.stamped import records
from ontology.check.wide import lengthened, wide_tables
from ontology.domain import Domain
from ontology.draft import Draft
from ontology.gaps import Gap, Review, settle
from ontology.instance import Cell, Table
from ontology.phrasing import listed
from ontology.tables import Sheet, split_header

TOGETHER = "all of them together"


def add_tables(review: Review, draft: Draft, domain: Domain) -> bool:
    """False if a question must be answered before the tables can be trusted."""
    asked, keyed = len(review.gaps), bool(domain.declarations)
    for name, sheets in assign(review, draft, domain).items():
        tables = [
            SheetReader(review, draft, sheet, name, domain.tables[name], keyed).table(
                bound(sheet, name, domain, draft.bindings, draft.sheets.values())
            )
            for sheet in sheets
        ]
        review.instance.tables[name] = tables[0] if len(tables) == 1 else _stacked(tables)
    _add_named(review.instance.tables, domain)
    return len(review.gaps) == asked


def _add_named(tables: dict[str, Table], domain: Domain) -> None:
    """A grid of costs is enough to say which people and jobs there are."""
    for name, spec in domain.tables.items():
        sources = [
            (tables[table], column)
            for table, _, column in (each.partition(".") for each in spec.named_in)
            if table in tables
        ]
        names = [cell for table, column in sources for cell in table.columns.get(column, []) if cell]
        if names and name not in tables:
            tables[name] = Table(columns={"name": list(dict.fromkeys(names))}, origin=sources[0][0].origin)


def assign(review: Review, draft: Draft, domain: Domain) -> dict[str, list[Sheet]]:
    """The sheets that make up each table."""
    offered: dict[str, list[Sheet]] = defaultdict(list)
    plain, limits = recast(draft.sheets.values(), domain)
    strangers, (sheets, grids) = [], parted(plain, domain)
    grids += limits
    for name, grid in grids:
        offered[name].append(grid)
    past, joined = records(review, draft, domain, sheets), _joined(sheets, draft, domain)
    review.assumptions += dict.fromkeys(each.note for each in joined if each.note)
    for sheet in sheets:
        if own := [each for each in joined if each.sheet.origin == sheet.origin]:
            for each in own:
                offered[each.table].append(each.sheet)
                grids += [(each.table, each.sheet)] * each.is_a_part(joined)
            continue
        if sheet.origin in past:
            for name, record in past[sheet.origin].items():
                offered[name].append(record)
            continue
        names = [each.table for each in draft.bindings if each.origin == sheet.origin][-1:]
        square = is_grid(sheet) and tables_for(sheet, domain)
        wide = {} if square else wide_tables(sheet, domain)
        names = names or _unclaimed(list(wide), draft, domain) or tables_for(sheet, domain)
        if len(names) > 1 and (square or wide):
            about, question = (
                f"{sheet.origin}: meaning",
                f"Does {sheet.origin} hold {listed(names, word='or')}?",
            )
            names = [_choose(review, about, question, names, names[0])]
        for name in names:
            spec = domain.tables[name]
            offered[name].append(lengthened(sheet, spec, wide[name]) if name in wide else sheet)
        if not names:
            strangers.append(sheet)
    if any(table.open_ended for table in domain.tables.values()):
        strangers.sort(
            key=lambda sheet: len(sheet.rows) * len(sheet.headers)
        )  # the first table takes the largest
    for name, table in domain.tables.items():
        _part_by_length(review, name, table.shorter_than, offered, draft)
        if (table.question or table.open_ended) and name not in offered and strangers:
            offered[name].append(strangers.pop())
        elif table.question and name not in offered:
            _reclaim(name, offered, draft, domain)
    for sheet in list(strangers):
        for name in table_by_elimination(sheet, domain, domain.tables.keys() - offered.keys(), sheets):
            offered[name].append(sheet)
            strangers.remove(sheet)
    review.unused += [
        f"{sheet.origin}: none of its columns has a part in this problem" for sheet in strangers
    ]
    inner = [grid for _, grid in grids]
    return {
        name: each if domain.tables[name].is_record else _among(review, name, each, inner)
        for name, each in offered.items()
    }


def _joined(sheets: list[Sheet], draft: Draft, domain: Domain) -> list[Linked]:
    """But for a sheet that the user has given to another table."""
    told, found = {each.origin: each.table for each in draft.bindings}, linked(sheets, domain)
    agreed = {each.sheet.origin for each in found if told.get(each.sheet.origin, each.table) == each.table}
    return [each for each in found if each.sheet.origin in agreed]


def _part_by_length(
    review: Review, name: str, longer: str, offered: dict[str, list[Sheet]], draft: Draft
) -> None:
    """Of sheets that have all gone to one of two like tables, the shortest is the first of them."""
    held = [offered[each] for each in (name, longer) if longer and each in offered]
    told = {each.origin for each in draft.bindings}
    if len(held) == 1 and held[0][1:] and told.isdisjoint(sheet.origin for sheet in held[0]):
        shortest, *offered[longer] = sorted(held[0], key=lambda sheet: len(sheet.rows))
        offered[name] = [shortest]
        review.assumptions.append(f"{shortest.origin} holds the {name}, as it is the shortest such list")


def _reclaim(name: str, offered: dict[str, list[Sheet]], draft: Draft, domain: Domain) -> None:
    """A needed table takes from an optional one a sheet in which its first sign would go unused,
    or is headed by its best synonym, which is the other's worst, or may be among the unknown headers of
    a sheet that it knows better.
    """
    table, told = domain.tables[name], {each.origin for each in draft.bindings}
    for other, (sheet, *more) in offered.items():
        if more or domain.tables[other].question or domain.tables[other].is_record or sheet.origin in told:
            continue
        used = {match.index for match in matches(sheet, other, domain.tables[other])}
        found = bound(sheet, name, domain, (), ())
        signs = {match.index for match in found if match.column in table.signs[:1]}
        first = [word for sign in table.signs[:1] for word in table.columns[sign].synonyms[:1]]
        own = {word for spec in domain.tables[other].columns.values() for word in spec.synonyms[:-1]}
        taken = {sheet.headers[match.index] for match in found}
        able = any(candidates(sheet, table.columns[sign], taken) for sign in table.signs[:1])
        fuller = able and len(found) > len(used)
        if (
            fuller
            or signs - used
            or any(split_header(sheet.headers[at])[0] in {*first} - own for at in signs)
        ):
            offered[name] = offered.pop(other)
            return


def _unclaimed(names: list[str], draft: Draft, domain: Domain) -> list[str]:
    """Of the tables that a grid could be, those that no plain list is."""
    lists = [sheet for sheet in draft.sheets.values() if names[1:] and not wide_tables(sheet, domain)]
    return [name for name in names if not any(name in tables_for(each, domain) for each in lists)] or names


def _among(review: Review, name: str, sheets: list[Sheet], inner: list[Sheet]) -> list[Sheet]:
    """A grid from among a list's columns is no rival to the others."""
    if sum(sheet not in inner for sheet in sheets) <= 1:
        return sheets
    origins = [sheet.origin for sheet in sheets]
    one_workbook = len({origin.partition(", sheet ")[0] for origin in origins}) == 1
    suggested = origins[0] if one_workbook else origins[-1]
    if any(len(sheet.rows) == 1 for sheet in sheets):
        suggested = TOGETHER
    question = f"More than one table could hold the {name}. Which shall I use?"
    chosen = _choose(review, f"{name}: {' | '.join(origins)}", question, [*origins, TOGETHER], suggested)
    if chosen == TOGETHER:
        return sheets
    review.unused += [f"{origin}: the {name} come from {chosen}" for origin in origins if origin != chosen]
    return [sheets[origins.index(chosen)]]


def _choose(review: Review, about: str, question: str, labels: list[str], suggested: str) -> str:
    if about not in review.settled:
        options = [settle(about, label) for label in labels]
        review.gaps.append(
            Gap(about=about, kind="ambiguous", text=question, options=options, suggested=suggested)
        )
    return review.settled.get(about, suggested)


def _stacked(tables: list[Table]) -> Table:
    wanted = {name: unit for table in reversed(tables) for name, unit in table.units.items() if unit}
    per = {name: unit for table in reversed(tables) for name, unit in table.per.items()}
    columns: dict[str, list[Cell]] = {name: [] for table in tables for name in table.columns}
    for table in tables:
        for name, cells in columns.items():
            unit = table.units.get(name)
            rate = units.convert(1, per[name], table.per[name]) if name in table.per else 1
            cells += [
                rate * units.convert(cell, unit or wanted.get(name, ""), wanted.get(name, ""))
                if isinstance(cell, float)
                else cell
                for cell in table.columns.get(name, [None] * len(table))
            ]
    return Table(
        columns=columns,
        units={name: "" for table in tables for name in table.units if name in table.headers} | wanted,
        per=per,
        headers={name: header for table in tables for name, header in table.headers.items()},
        origin=listed([table.origin for table in tables]),
        row_numbers=[number for table in tables for number in table.row_numbers],
    )
