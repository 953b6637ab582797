"""What claim each domain has to some sheets, by their headers alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from ontology.check.headers import is_grid, matches, tables_for
from ontology.check.limits import headers_in_use, recast
from ontology.check.linked import linked
from ontology.check.stamped import signs_of
from ontology.check.wide import wide_tables
from ontology.domain import Domain
from ontology.tables import Sheet
from ontology.tables.cells import as_text
from solvers import registry

LONGEST, WIDEST, CORNER = 30, 60, 8
"""The rows and columns that are looked at, and the columns of a square grid."""

PASTED = "pasted table"


@dataclass(frozen=True)
class Claim:
    known: frozenset[str]
    """The headers that it has a column for."""
    owns: bool
    """It knows most of some sheet's headers, or three of them."""
    served: bool
    """It has every table that it would ask for, by more than one header: "Worker" alone fits too many."""
    explains: bool
    """It is served, and owns a sheet or has a use for most headers. A first column is of use as names."""
    used: float
    """Of the sheets, those that are each another of its tables."""


Claims = dict[str, Claim]


def claims(sheets: Sequence[Sheet]) -> Claims:
    domains, sheets = registry.domains(), [_top(sheet) for sheet in sheets]
    tables = {name: [_tables(sheet, domain) for sheet in sheets] for name, domain in domains.items()}
    known = {
        name: [_known(sheet, domain, each) for sheet, each in zip(sheets, tables[name], strict=True)]
        for name, domain in domains.items()
    }
    # Nearly any sheet of numbers can be taken for a grid, so headers that someone knows come first.
    listed = [any(len(each[at]) > 1 for each in known.values()) for at in range(len(sheets))]
    return {
        name: _with_limits(_claim(domain, sheets, tables[name], known[name], listed), sheets, domain)
        for name, domain in domains.items()
    }


def _with_limits(claim: Claim, sheets: Sequence[Sheet], domain: Domain) -> Claim:
    """Rows that name another table's columns are a sure sign, but for the one table of a word problem."""
    alone = len(sheets) == 1 and sheets[0].origin.startswith(PASTED)
    paired = set() if alone else headers_in_use(sheets, domain)
    return Claim(claim.known | paired, True, True, True, 1) if paired else claim


def owners(held: Claims) -> list[str]:
    return [name for name, claim in held.items() if claim.owns]


def _tables(sheet: Sheet, domain: Domain) -> list[str]:
    signs = signs_of(sheet, domain)
    return [signs.table] if signs and signs.whole and signs.told else tables_for(sheet, domain)


def _top(sheet: Sheet) -> Sheet:
    """Enough of it to tell what it is. Of a square grid, that is a smaller square."""
    headers, kept = sheet.headers[:WIDEST], list(range(len(sheet.rows)))
    if is_grid(sheet):
        headers = headers[:CORNER]
        across = {header.casefold() for header in headers}
        kept.sort(key=lambda at: as_text(sheet.rows[at][0]).casefold() not in across)
    return sheet.model_copy(
        update={
            "headers": headers,
            "rows": [sheet.rows[at][: len(headers)] for at in kept[:LONGEST]],
            "row_numbers": [sheet.row_numbers[at] for at in kept[:LONGEST]],
        }
    )


def _claim(
    domain: Domain,
    sheets: Sequence[Sheet],
    tables: list[list[str]],
    known: list[set[str]],
    listed: list[bool],
) -> Claim:
    grids = [
        wide_tables(sheet, domain) if _owns(headers, sheet) or not plain else []
        for sheet, headers, plain in zip(sheets, known, listed, strict=True)
    ]
    given = {name for plain, wide in zip(tables, grids, strict=True) for name in wide or plain}
    joined, limits = linked(sheets, domain), recast(sheets, domain)[1]
    given |= {each.table for each in joined} | {name for name, _ in limits}
    complete = bool(given) and all(
        name in given or any(each.partition(".")[0] in given for each in table.named_in)
        for name, table in domain.tables.items()
        if table.question
    )
    served = complete and (any(grids) or bool(joined) or any(len(each) > 1 for each in known))
    used = all(
        wide or 2 * len(headers | set(sheet.headers[:1])) > len(sheet.headers)
        for sheet, headers, wide in zip(sheets, known, grids, strict=True)
    )
    owns = any(map(_owns, known, sheets))
    origins = {each.sheet.origin for each in joined} | {sheet.origin for _, sheet in limits}
    fitting = zip(sheets, tables, grids, strict=True)
    placed = min(
        len(given), sum(bool(plain or wide) or sheet.origin in origins for sheet, plain, wide in fitting)
    )
    explains = served and (owns or used)
    return Claim(frozenset().union(*known), owns, served, explains, placed / (len(sheets) or 1))


def _owns(known: set[str], sheet: Sheet) -> bool:
    return len(known) >= min(3, max(len(sheet.headers), 2))


def _known(sheet: Sheet, domain: Domain, tables: Sequence[str]) -> set[str]:
    """One header for each of the domain's columns. A word problem's table has many a loose likeness."""
    found = [
        {
            match.column: sheet.headers[match.index]
            for match in matches(sheet, name, domain.tables[name])
            if not (match.guessed or (match.loose and sheet.origin.startswith(PASTED)))
        }
        for name in tables
    ]
    return set(max(found, key=len, default={}).values())
