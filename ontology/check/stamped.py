"""Tells a record of when past work began and ended from today's list, which may share its headers."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ontology.check.headers import is_called, is_grid, matches, tables_for
from ontology.check.match import EXACT
from ontology.check.past import past_tables
from ontology.domain import Domain, Past, Stamped
from ontology.draft import Draft
from ontology.edits import SetValue
from ontology.errors import InputError
from ontology.gaps import Gap, Option, Review, settle
from ontology.instance import Cell
from ontology.phrasing import counted
from ontology.tables import Sheet, split_header
from ontology.tables.cells import as_text, has_value
from ontology.tables.days import day_and_time

MOST_ROWS = 20_000
_SAMPLE = 200
_TIME = re.compile(r"\d[:h]\d\d")


@dataclass(frozen=True)
class Signs:
    """What speaks for a sheet being this table."""

    table: str
    spec: Stamped
    stamps: list[int]
    """The columns of stamps that are filled."""
    whole: bool
    """Whether it tells both when each row began and when it ended."""
    told: bool
    """Whether a stamp's header or the sheet's name speaks of the past, as "Arrived" does."""
    days: int

    @property
    def plain(self) -> bool:
        """Whether it is such a record, whatever stands beside it."""
        return self.whole and self.told and self.days > 1


def signs_of(sheet: Sheet, domain: Domain) -> Signs | None:
    """None unless the sheet names its rows, and has a column of times."""
    for name, table in domain.tables.items():
        if not (spec := table.stamped) or is_grid(sheet):
            continue
        rows = sheet.rows[:: 1 + len(sheet.rows) // _SAMPLE]
        sample = sheet.model_copy(update={"rows": rows, "row_numbers": sheet.row_numbers[: len(rows)]})
        at = {each.column: each.index for each in reversed(matches(sample, name, table)) if not each.guessed}
        cells = [[as_text(row[index]) for row in rows] for index in range(len(sheet.headers))]
        filled = [c for c in (spec.begins, *spec.ends) if c in at and any(map(_has_digit, cells[at[c]]))]
        stamps = [at[column] for column in filled if table.columns[column].kind == "clock"]
        if at.keys().isdisjoint(spec.named_by) or not (
            stamps or any(map(_TIME.search, map(" ".join, cells)))
        ):
            continue
        days = {day_and_time(cell)[0] for index in stamps[:1] for cell in cells[index]}
        if spec.day in at:
            days = {day_and_time(cell)[0] or cell for cell in cells[at[spec.day]]}
        headers = " ".join(split_header(sheet.headers[index])[0] for index in stamps).split()
        told = is_called(sheet, table) or any(word.startswith(tuple(spec.telling)) for word in headers)
        # "Start" and "End" are today's window, unless the sheet's name says otherwise.
        today = matches(sample, spec.of, domain.tables[spec.of]) if not told else []
        window = any(each.index in stamps and each.strength >= EXACT for each in today)
        whole = spec.begins in filled and len(filled) > 1 and not window
        return Signs(name, spec, stamps, whole, told, len(days - {""}))
    return None


def records(
    review: Review, draft: Draft, domain: Domain, sheets: Sequence[Sheet]
) -> dict[str, dict[str, Sheet]]:
    """By origin and table, each record of past work. Times show an order too, if that is asked for."""
    stamped = _stamped(draft, domain, sheets)
    past = past_tables(review, draft, domain, [each for each in sheets if each.origin not in stamped])
    wishes = {name for name, given in draft.values.items() if given.value}
    asked = [each.past for each in domain.tables.values() if each.past and each.past.asked_by in wishes]
    if stamped and asked and not past:
        past = past_tables(review, draft, domain, sheets)
        for origin in [
            each for each in past if each in stamped and stamped[each].spec.asked_by in draft.values
        ]:
            _ask_whether_both(review, origin, asked[0])
    found: dict[str, dict[str, Sheet]] = defaultdict(dict)
    for sheet in sheets:
        if sheet.origin in past:
            found[sheet.origin][past[sheet.origin]] = sheet
        if signs := stamped.get(sheet.origin):
            found[sheet.origin][signs.table] = _without_remarks(review, sheet, signs)
    return found


def _ask_whether_both(review: Review, origin: str, past: Past) -> None:
    """ "Learn from these" may have been heard as a request of its own."""
    if (about := f"{origin}: what to learn") not in review.settled:
        alone = Option(label="its times only", edits=[SetValue(name=past.asked_by, to=None)])
        text = f"Shall I learn from the times in {origin} only, or also take it for {past.label}?"
        options = [alone, settle(about, "both")]
        review.gaps.append(
            Gap(about=about, kind="ambiguous", text=text, options=options, suggested=alone.label)
        )


def _stamped(draft: Draft, domain: Domain, sheets: Sequence[Sheet]) -> dict[str, Signs]:
    """By origin. Unless it is plainly a record, a sheet is left alone where today's list would then lack."""
    signs = {sheet.origin: found for sheet in sheets if (found := signs_of(sheet, domain))}
    lists = [
        tables_for(sheet, domain) for sheet in sheets if signs and not _is_whole(signs.get(sheet.origin))
    ]
    taken = {}
    for origin, own in signs.items():
        asked = own.spec.asked_by in draft.values
        beside = any(own.spec.of in each for each in lists)
        if own.whole:
            others = [each for each in signs.values() if each is not own]
            beside = beside or any((each.told, each.days) < (own.told, own.days) for each in others)
            fits = own.plain or (beside and (own.told or asked or own.days > 1)) or (asked and own.days > 1)
        else:
            fits = (
                asked and len(sheets) > 1 and own.days > 1 and not any(each.whole for each in signs.values())
            )
        if fits and all(each.table == own.table for each in draft.bindings if each.origin == origin):
            taken[origin] = own
    return taken


def _without_remarks(review: Review, sheet: Sheet, signs: Signs) -> Sheet:
    """A word in place of a stamp, such as "missed", is a stamp that is missing."""
    if len(sheet.rows) > MOST_ROWS:
        raise InputError(
            f"{sheet.origin} has {len(sheet.rows):,} rows. Give at most {MOST_ROWS:,}, such as the latest "
            f"weeks."
        )
    if not (count := sum(_is_remark(row[at]) for row in sheet.rows for at in signs.stamps)):
        return sheet
    review.unused.append(f"{sheet.origin}: {counted(count, 'cell')} with words in place of a time")
    return sheet.model_copy(update={"rows": [_cleared(row, signs.stamps) for row in sheet.rows]})


def _cleared(row: Sequence[Cell], columns: Collection[int]) -> list[Cell]:
    return [None if at in columns and _is_remark(cell) else cell for at, cell in enumerate(row)]


def _is_whole(signs: Signs | None) -> bool:
    return bool(signs and signs.whole)


def _is_remark(cell: Cell) -> bool:
    return has_value(cell) and not _has_digit(as_text(cell))


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
