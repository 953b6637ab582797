"""Grids with a column of remarks among their numbers, or with their names elsewhere than first."""

from collections.abc import Sequence

from ontology.check.headers import is_grid, matches, tables_for
from ontology.check.wide import wide_tables
from ontology.classes.shared.names import key
from ontology.domain import Domain
from ontology.phrasing import listed
from ontology.tables import Sheet, split_header
from ontology.tables.cells import as_text
from ontology.tables.grid import shape

_SAMPLE, _MOST_OF_WORDS = 50, 3


def straightened(sheet: Sheet, every: Sequence[Sheet], domain: Domain) -> Sheet:
    """With its names first and its remarks set aside, if its numbers stand under names from some sheet."""
    worded = [at for at in range(len(sheet.headers)) if _is_worded(sheet, at)]
    across = [at for at in range(len(sheet.headers)) if at not in worded]
    if worded in ([], [0]) or len(worded) > _MOST_OF_WORDS or len(across) < 2:
        return sheet
    others, top = [each for each in every if each is not sheet], {key(sheet.headers[at]) for at in across}
    elsewhere = {name for each in others for at in range(len(each.headers)) for name in _names(each, at)}
    side = max(worded, key=lambda at: len(_names(sheet, at) & (top | elsewhere)))
    if 2 * len(top & (elsewhere | _names(sheet, side))) <= len(top) or (
        across[0] == 0 and _leads(sheet, top)
    ):
        return sheet
    grid = sheet.only([side, *across])
    names = [*wide_tables(grid, domain), *(tables_for(grid, domain) if is_grid(grid) else [])]
    own = {word for name in names for spec in domain.tables[name].columns.values() for word in spec.synonyms}
    strays = [at for at in worded if at != side]
    kept = [at for at in strays if split_header(sheet.headers[at])[0] in own and not is_grid(grid)]
    strays = [at for at in strays if at not in kept]
    if not names or _is_needed(sheet, strays, others, domain):
        return sheet
    notes = [f"column{'s' * (len(strays) > 1)} " + listed([f'"{sheet.headers[at]}"' for at in strays])]
    skipped = [*sheet.skipped, *notes * bool(strays)]
    return sheet.only([side, *kept, *across]).model_copy(update={"skipped": skipped})


def _leads(sheet: Sheet, top: set[str]) -> bool:
    """Whether the first column holds the grid's names, as numbers."""
    return len(_names(sheet, 0) & top) > len(top) / 2


def _is_needed(sheet: Sheet, strays: list[int], others: Sequence[Sheet], domain: Domain) -> bool:
    """Whether they are columns of a list that no other sheet gives."""
    return any(
        match.index in strays
        for name in tables_for(sheet, domain)
        if not any(name in tables_for(each, domain) for each in others)
        for match in matches(sheet, name, domain.tables[name])
    )


def _is_worded(sheet: Sheet, at: int) -> bool:
    """The "x" of a pair that is barred is no word."""
    cells = [row[at] for row in sheet.rows[:_SAMPLE] if shape(row[at]) != "blank"]
    return (
        bool(cells) and all(shape(cell) == "text" for cell in cells) and not _names(sheet, at) <= {"x", "no"}
    )


def _names(sheet: Sheet, at: int) -> set[str]:
    return {key(as_text(cell)) for cell in {row[at] for row in sheet.rows} if cell is not None}
