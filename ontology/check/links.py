"""Finds the sheets that join the rows of others, as lanes join places, by the names in their cells."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from ontology.check.headers import matches, tables_for
from ontology.check.wide import lengthened
from ontology.classes.shared.names import key, label
from ontology.domain import Domain
from ontology.tables import Sheet, split_header
from ontology.tables.grid import shape

_SAMPLE = 50
_BETWEEN = re.compile(r"\s+to\s+|\s*(?:->|[-–→>])\s*")
_LEAD = re.compile(r"(?i).*\b(to|from|ex) ")


@dataclass(frozen=True)
class Link:
    sheet: Sheet
    """With a row for each pair."""
    ends: tuple[int, int]
    told: bool = False
    """Whether its headers say what it is."""

    @property
    def pairs(self) -> set[tuple[str, str]]:
        cells = {(row[self.ends[0]], row[self.ends[1]]) for row in self.sheet.rows}
        return {(key(label(first)), key(label(last))) for first, last in cells}


def links_among(sheets: Sequence[Sheet], name: str, domain: Domain) -> tuple[list[Link], list[Sheet]]:
    """Those of the table `name`, and the lists. A list may have had a grid among its columns."""
    other = {
        word
        for table in domain.tables.values()
        for column, spec in table.columns.items()
        if spec.kind == "text" and column not in ("name", *domain.tables[name].links)
        for word in spec.synonyms
    }
    columns = {sheet.origin: name_columns(sheet, other) for sheet in sheets}
    told = {each.origin: link for each in sheets if (link := _told(each, name, domain))}
    leading = {origin: own[min(own)] for origin, own in columns.items() if own and origin not in told}
    links, lists = list(told.values()), []
    for sheet in (each for each in sheets if each.origin not in told):
        known = {each for origin, names in leading.items() if origin != sheet.origin for each in names}
        link, rest = _by_names(sheet, columns[sheet.origin], known, name, domain)
        links += [link] if link else []
        lists += [rest] if rest else []
    return links, lists


def name_columns(sheet: Sheet, other: Container[str] = ()) -> dict[int, set[str]]:
    """Those of words, but for the ones under a header that is known as something `other`."""
    found = {}
    for at, header in enumerate(sheet.headers):
        cells = [row[at] for row in sheet.rows[:_SAMPLE] if shape(row[at]) != "blank"]
        if cells and all(shape(cell) == "text" for cell in cells) and split_header(header)[0] not in other:
            found[at] = {key(label(cell)) for cell in {row[at] for row in sheet.rows}} - {""}
    return {at: names for at, names in found.items() if not names <= {"x", "no", "yes", "y", "n"}}


def headed(sheet: Sheet, headers: Mapping[int, str]) -> Sheet:
    """An old header that would vie with a new one is marked as the other."""
    rest = [f"other {each}" if each.lower() in headers.values() else each for each in sheet.headers]
    return sheet.model_copy(update={"headers": [headers.get(at, each) for at, each in enumerate(rest)]})


def _told(sheet: Sheet, name: str, domain: Domain) -> Link | None:
    table = domain.tables[name]
    found = {each.column: each.index for each in reversed(matches(sheet, name, table))}
    if not found.keys() >= table.links.keys() or tables_for(sheet, domain) != [name]:
        return None
    first, last = (found[end] for end in table.links)
    return Link(sheet, (first, last), told=True)


def _by_names(
    sheet: Sheet, own: Mapping[int, set[str]], known: set[str], name: str, domain: Domain
) -> tuple[Link | None, Sheet | None]:
    shared = [at for at, names in own.items() if 2 * len(names & known) > len(names)]
    top = {at: each for at in range(len(sheet.headers)) if (each := _across(sheet, at, known))}
    if own and len(top) > 1:
        side, kept = min(shared or own), [at for at in range(len(sheet.headers)) if at not in top]
        is_list = any(shape(sheet.rows[0][at]) == "number" for at in kept)
        if shared or is_list:
            beside = [] if is_list else [at for at in kept if at != side]
            grid = _unpivoted(sheet, [side, *beside], top, name, domain)
            return Link(grid, (0, len(beside) + 1), told=True), sheet.only(kept) if is_list else None
    if shared[1:]:
        return Link(sheet, (shared[0], shared[1])), None
    if own and (halved := _halved(sheet, min(own), known)):
        return Link(halved, (0, 1)), None
    return None, sheet


def _across(sheet: Sheet, at: int, known: set[str]) -> str:
    """The name over a column of numbers: "York", "Cost to York (£)"."""
    plain = re.sub(r"\s*[(\[].*", "", sheet.headers[at])
    names = [each for each in (sheet.headers[at], plain, _LEAD.sub("", plain)) if key(each) in known]
    return names[0] if names and any(shape(row[at]) == "number" for row in sheet.rows[:_SAMPLE]) else ""


def _unpivoted(sheet: Sheet, side: list[int], top: Mapping[int, str], name: str, domain: Domain) -> Sheet:
    """Its name or its unit may give the cells to another column than the usual one, as to the distance."""
    table, outer = domain.tables[name], [sheet.headers[at] for at in (side[0], min(top))]
    wide, unit = table.layouts[0], next(filter(None, (split_header(each)[1] for each in outer)), "")
    called = f"{split_header(' '.join([sheet.origin, *outer]))[0]} {unit}"
    others = [
        column
        for column, spec in table.columns.items()
        if spec.by_unit and re.search(rf"\b({'|'.join(map(re.escape, spec.synonyms))})", called)
    ]
    if others and not any(word in called for word in wide.words):
        wide = wide.model_copy(update={"cells": others[0]})
    across = range(len(side), len(side) + len(top))
    headers = {0: table.columns[wide.down].synonyms[0] + f" ({unit})" * bool(unit)}
    grid = headed(sheet.only([*side, *top]), headers | dict(zip(across, top.values(), strict=True)))
    return lengthened(grid, table, wide, across)


def _halved(sheet: Sheet, at: int, known: set[str]) -> Sheet | None:
    """Where both ends stand in one cell, as in "Leeds - York"."""
    rest, rows = sheet.only([each for each in range(len(sheet.headers)) if each != at]), []
    for cell, others in zip((label(row[at]) for row in sheet.rows), rest.rows, strict=True):
        cuts = ((cell[: cut.start()], cell[cut.end() :]) for cut in _BETWEEN.finditer(cell))
        if key(cell) in known or not (ends := next((e for e in cuts if {*map(key, e)} <= known), None)):
            return None
        rows.append([*ends, *others])
    halves = [f"{sheet.headers[at]}, {end} name" for end in ("first", "second")]
    return rest.model_copy(update={"headers": [*halves, *rest.headers], "rows": rows})
