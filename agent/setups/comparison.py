"""What differs between a set-up's data and the new, and what was said of rows that are gone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from agent.problem import Problem
from ontology.edits import RemoveRow, SetCell
from ontology.instance import Cell
from ontology.phrasing import counted, listed
from ontology.preparation.bench import cells_of, folded, shape_of
from ontology.tables import Sheet
from ontology.tables.cells import as_text
from ontology.tables.numbers import parse_amount


def compared(pairs: Sequence[tuple[Sheet, Sheet]], before: Problem, after: Problem) -> list[str]:
    lines = [line for old, new in pairs for line in _differences(old, new)]
    return lines + list(dict.fromkeys(_orphans(before, after)))


def _differences(old: Sheet, new: Sheet) -> Iterator[str]:
    title = f"{new.origin} against the saved {old.origin}"
    shared = [header for header in new.headers if header in old.headers]
    columns = [
        f"{word} {listed(headers, 12)}"
        for word, sheet in (("new", new), ("gone", old))
        if (headers := [f'"{header}"' for header in sheet.headers if header not in shared])
    ]
    if columns:
        yield f"{title}, columns: {'; '.join(columns)}"
    if not shared:
        return
    key = _key(old, new, shared)
    was, now = _rows(old, key, shared), _rows(new, key, shared)
    groups = {
        "new": [name for name in now if name not in was],
        "gone": [name for name in was if name not in now],
        "changed": [name for name in now if name in was and was[name][1] != now[name][1]],
    }
    shown = was | now
    parts = [
        f"{counted(len(names), 'row')} {word} ({listed([shown[name][0] for name in names], 5)})"
        for word, names in groups.items()
        if names
    ]
    same = len(now) - len(groups["new"]) - len(groups["changed"])
    yield f"{title}: {', '.join([*parts, f'{same:,} the same']) if parts else 'the same rows'}"


def _key(old: Sheet, new: Sheet, shared: list[str]) -> str:
    """The column that names the rows: the first with the fewest repeats, of the first and those of text."""
    texts = [header for header in shared if shape_of(new, new.headers.index(header)) == "text"]
    return max(
        [shared[0], *texts], key=lambda header: sum(len(set(cells_of(sheet, header))) for sheet in (old, new))
    )


def _rows(sheet: Sheet, key: str, shared: list[str]) -> dict[tuple[str, int], tuple[str, list[object]]]:
    """Each row's name and cells. Rows with the same name are told apart by their order."""
    seen: dict[str, int] = defaultdict(int)
    found = {}
    for name, *cells in zip(*(cells_of(sheet, header) for header in [key, *shared]), strict=True):
        seen[folded(name)] += 1
        found[folded(name), seen[folded(name)]] = as_text(name) or "a blank", [_plain(cell) for cell in cells]
    return found


def _plain(cell: Cell) -> object:
    """So that 52.20 in a text file equals a workbook's 52.2."""
    amount = None if cell is None else parse_amount(cell)
    return (amount.value(), amount.unit) if amount else folded(cell)


def _orphans(before: Problem, after: Problem) -> Iterator[str]:
    """By the prepared sheets, since a row that a filter now leaves out is gone too."""
    draft = after.draft
    was, now = (
        {as_text(cell) for sheet in each.draft.sheets.values() for row in sheet.rows for cell in row}
        for each in (before, after)
    )
    gone = was - now
    for edit in draft.row_edits:
        if isinstance(edit, SetCell | RemoveRow) and edit.row in gone:
            what = "leaving it out" if isinstance(edit, RemoveRow) else f"the {edit.column} that you set"
            yield f"{edit.row} is gone, so {what} has no effect"
    for name, given in draft.values.items():
        if isinstance(given.value, str) and given.value in gone:
            yield f"{given.value} is gone, and it was {after.domain.label(name)}"
    said = {f"The rule “{rule.words or rule.text}”": rule.text for rule in draft.rules.values()}
    said |= {"The goal": draft.objective.text} if draft.objective else {}
    names = [name for name in sorted(gone) if name and not parse_amount(name)]
    for subject, text in said.items():
        inside = (name for name in names if name in text or name.replace(" ", "_") in text)
        if found := [
            name
            for name in inside
            if re.search(rf"(?<!\w){re.escape(name).replace(chr(92) + ' ', '[ _]')}(?!\w)", text)
        ]:
            yield f"{subject} names {listed(found)}, which {'is' if len(found) == 1 else 'are'} gone"
