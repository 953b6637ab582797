"""Reads one sheet as one table: its columns, their units, and what is left over."""

import re
from datetime import date

from ontology import units
from ontology.check.headers import is_grid
from ontology.check.limits import UNIT, by_own_words, units_apart
from ontology.check.match import ALIKE, Match
from ontology.check.meanings import translated
from ontology.check.open_tables import add_open_columns
from ontology.check.rates import rate_apart, rate_of, without_rate
from ontology.check.worked import in_working_days
from ontology.domain import ColumnSpec, TableSpec
from ontology.draft import Draft
from ontology.edits import BindColumn
from ontology.errors import InputError
from ontology.gaps import Gap, Option, Review, settle
from ontology.instance import Cell, Table
from ontology.phrasing import CLOCK, DAY, listed
from ontology.tables import Ambiguous, Column, Kind, Sheet, column_unit, read_column, split_header
from ontology.tables.cells import Cells
from ontology.tables.clock import parse_windows
from ontology.tables.days import apart, in_year

_EACH = re.compile(r"\s*(?:(?:/|\bper\b)\s*(?:unit|item|piece|pc|product)\b|\beach\b)", re.IGNORECASE)


class SheetReader:
    def __init__(
        self, review: Review, draft: Draft, sheet: Sheet, name: str, spec: TableSpec, keyed: bool = False
    ) -> None:
        """Lines will look up the rows of a `keyed` table by name."""
        self.keyed = keyed
        self.review, self.draft, self.sheet, self.name, self.spec = review, draft, sheet, name, spec
        self.result = Table(origin=sheet.origin, row_numbers=list(sheet.row_numbers))
        self._row_units: list[Cell] = [None] * len(sheet.rows)

    def table(self, found: list[Match]) -> Table:
        self.review.unused += [f"{self.sheet.origin}: {note}" for note in self.sheet.skipped]
        if self.spec.grid and is_grid(self.sheet):
            return self._unpivoted()
        used: dict[str, Match] = {}
        for match in [*found, *(by_own_words(self.sheet, self.spec, found) if self.keyed else [])]:
            spec = self.spec.columns[match.column]
            if match.column in used:
                self._ask_which(used[match.column], match, spec)
            elif self._take(match, spec):
                used[match.column] = match
        taken = {match.index for match in used.values()}
        for column, spec in self.spec.columns.items():
            if spec.names_rows and column in used:
                self.result.columns.setdefault("name", list(self.result.columns[column]))
        if self.keyed and "name" in self.spec.columns:
            if "name" not in self.result.columns and 0 not in taken:
                self.result.columns["name"], taken = self._column(0, "text").cells, taken | {0}
            # Lines find a row by its leading column.
            self.result.columns = dict(
                sorted(self.result.columns.items(), key=lambda item: item[0] != "name")
            )
        if self.spec.other_columns:
            taken |= self._keep_others(taken)
        taken.update(
            index for index, header in enumerate(self.sheet.headers) if header in self.sheet.consulted
        )
        spare = [f'"{header}"' for index, header in enumerate(self.sheet.headers) if index not in taken]
        if spare and not self.spec.grid:
            self.review.unused.append(
                f"{self.sheet.origin}: column{'s' * (len(spare) > 1)} {listed(spare, 30)}"
            )
        if not self.result.columns:
            self.result.columns["name"] = read_column(self.sheet, 0, "text").cells
        if any(self._row_units):
            written = self.result.columns.get(UNIT, self._row_units)
            self.result.columns[UNIT] = [a or b for a, b in zip(written, self._row_units, strict=True)]
        return self.result

    def _keep_others(self, taken: set[int]) -> set[int]:
        """They go to lines under their headers, and the class's review lists those that no line reads."""
        others = [index for index in range(len(self.sheet.headers)) if index not in taken]
        headers = [_EACH.sub("", header).replace("()", "").strip() or header for header in self.sheet.headers]
        plain = self.sheet.model_copy(update={"headers": headers})
        add_open_columns(self.review, self.result, plain, others, self.spec.columns)
        return set(range(len(headers)))

    def _take(self, match: Match, spec: ColumnSpec) -> bool:
        if any(column in self.result.columns for column in spec.gives or [match.column]):
            return False
        try:
            self._read(match.index, match.column, spec)
        except InputError:
            # A header that only looks like a synonym, as "Service level" does, proves to be something else.
            if match.strength == ALIKE:
                return False
            raise
        if match.strength == ALIKE:
            meaning = spec.label or match.column
            self.review.assumptions.append(f"{self._place(match.index)} is read as the {meaning}")
        return True

    def _read(self, index: int, column: str, spec: ColumnSpec) -> None:
        columns = self.result.columns
        if spec.gives and spec.kind == "pair":
            halves = self._halves(index)
            columns.update(
                {name: self._column(half, "number", halves).cells for half, name in enumerate(spec.gives)}
            )
        elif spec.gives and f"{column}s" in self.spec.columns and self._has_several_windows(index):
            columns[f"{column}s"] = self._column(index, "text").cells
        elif spec.gives:
            ends: tuple[Kind, Kind] = ("window_start", "window_end")
            columns.update(
                {name: self._column(index, end).cells for name, end in zip(spec.gives, ends, strict=True)}
            )
            self.result.units.update(dict.fromkeys(spec.gives, CLOCK))
        elif spec.against:
            self._read_limits(index, column, spec)
        elif spec.kind == "number":
            self._note_rate(index, column, spec)
            columns[column], self.result.units[column] = self._numbers(index, spec)
        elif spec.kind == "date":
            columns[column] = self._days(index, self.sheet)
        elif spec.kind == "clock" and spec.dated:
            self._read_moments(index, column)
        elif spec.kind == "clock":
            columns[column], self.result.units[column] = self._column(index, "clock").cells, CLOCK
        elif spec.means:
            columns[column], changed = translated(self._column(index, "text").cells, spec)
            if pairs := [f"{word} as {meant}" for word, meant in changed.items()]:
                subject = f", for “{column.rpartition('.')[2]}”" * ({*changed.values()} <= {"yes", "no"})
                self.review.assumptions.append(
                    f"In {self._place(index)}, I read {listed(pairs, 12)}{subject}"
                )
        else:
            columns[column] = self._column(index, "text").cells

    def _read_moments(self, index: int, column: str) -> None:
        days, times, later = apart(self.sheet, index)
        cells = zip(self._column(index, "clock", times).cells, later, strict=True)
        self.result.columns[column] = [None if time is None else float(time) + DAY * n for time, n in cells]
        self.result.units[column] = CLOCK
        if any(found := self._days(index, days)):
            self.result.columns[f"{column}.day"] = found

    def _days(self, index: int, sheet: Sheet) -> list[Cell]:
        """A date with no year takes the one that is nearest to the dates before it, or else to today."""
        cells, near, years = self._column(index, "day", sheet).cells, date.today(), set()
        for row, cell in enumerate(cells):
            if str(cell).startswith("--"):
                cells[row] = found = in_year(str(cell), near, str(sheet.rows[row][index]))
                years.add(found[:4])
            near = date.fromisoformat(str(cells[row])) if str(cells[row])[0].isdigit() else near
        if years:
            self.review.assumptions.append(
                f"Dates with no year in {sheet.origin} are in {listed(sorted(years))}"
            )
        return cells

    def _has_several_windows(self, index: int) -> bool:
        """Such a column stays text, for a class that reads it under the plural of the window's name."""
        cells = (row[index] for row in self.sheet.rows)
        return any(isinstance(cell, str) and len(parse_windows(cell) or ()) > 1 for cell in cells)

    def _read_limits(self, index: int, column: str, spec: ColumnSpec) -> None:
        """Each row has a unit of its own: its cell's, or else the header's."""
        sheet, own = units_apart(self.sheet, index)
        columns, stated = self.result.columns, column_unit(sheet, index)
        columns[column], self.result.units[column] = self._column(index, "number", sheet).cells, spec.unit
        self._row_units = [a or b or stated or None for a, b in zip(self._row_units, own, strict=True)]

    def _note_rate(self, index: int, column: str, spec: ColumnSpec) -> None:
        if spec.per:
            self.sheet, header = rate_apart(self.sheet, index)
            stated = rate_of(header, spec.per, self._place(index))
            self.result.per[column] = stated or spec.per
            if units.measure(spec.per):
                self.review.assumptions += [f"{self._place(index)} is per {spec.per}"] * (not stated)
            else:  # the unit before the rate counts too, as in "Capacity (t/day)"
                headers = [without_rate(h) if at == index else h for at, h in enumerate(self.sheet.headers)]
                self.sheet = self.sheet.model_copy(update={"headers": headers})

    def _numbers(self, index: int, spec: ColumnSpec) -> tuple[list[Cell], str]:
        stated, about = column_unit(self.sheet, index), f"{self._place(index)}: unit"
        stated = stated or split_header(without_rate(self.sheet.headers[index]))[1] * bool(spec.per)
        # No sum is ever converted, so a currency that the file does not name is not assumed.
        bare = self.review.settled.get(about) or stated or spec.unit * (units.measure(spec.unit) != "money")
        unit = spec.unit if units.measure(spec.unit) == "time" else bare
        column = self._column(index, "number", unit=unit, bare_unit=bare)
        if spec.worked:
            written = [row[index] for row in self.sheet.rows]
            column.cells = in_working_days(self.review, self._place(index), written, column.cells, bare, unit)
        if unit == "%" and self._may_be_fractions(index, column.cells):
            return self._percentages(index, column.cells), unit
        if column.bare and units.measure(bare) and about not in self.review.settled:
            like = self.draft.values.get(spec.like or "")
            if like and like.unit != bare and not stated:
                largest = max(cell for cell in column.cells if isinstance(cell, float))
                options = [settle(about, unit) for unit in (like.unit, bare)]
                text = f"{self._place(index)} states no unit. Is it in {like.unit} or {bare}?"
                suggested = like.unit if largest <= float(like.value) else bare
                self.review.gaps.append(
                    Gap(about=about, kind="ambiguous", text=text, options=options, suggested=suggested)
                )
            else:
                self.review.assumptions.append(
                    f"Numbers without a unit in {self._place(index)} are in {bare}"
                )
        return column.cells, unit

    def _may_be_fractions(self, index: int, cells: list[Cell]) -> bool:
        """A workbook holds 0.6 in a cell that shows 60%."""
        signed = any("%" in str(row[index]) for row in self.sheet.rows)
        signed |= "%" in self.sheet.headers[index] and ", sheet " not in self.sheet.origin
        return not signed and 0 < max((cell for cell in cells if isinstance(cell, float)), default=0) <= 1

    def _percentages(self, index: int, cells: list[Cell]) -> list[Cell]:
        about = f"{self._place(index)}: percent"
        largest = max(cell for cell in cells if isinstance(cell, float))
        labels = [f"{largest * 100:g}%", f"{largest:g}%"]
        if self.review.settled.get(about) == labels[0]:
            return [round(cell * 100, 12) if isinstance(cell, float) else cell for cell in cells]
        if self.review.settled.get(about) != labels[1]:
            text = f"In {self._place(index)}, is {largest:g} {labels[0]} or {labels[1]}?"
            options = [settle(about, label) for label in labels]
            self.review.gaps.append(Gap(about=about, kind="ambiguous", text=text, options=options))
        return cells

    def _column(
        self, index: int, kind: Kind, sheet: Sheet | None = None, unit: str = "", bare_unit: str = ""
    ) -> Column:
        sheet = sheet or self.sheet
        about = f'{sheet.origin}, "{sheet.headers[index]}"'
        try:
            settled = self.review.settled.get(about)
            return read_column(sheet, index, kind, unit=unit, bare_unit=bare_unit, settled=settled)
        except Ambiguous as doubt:
            options = [settle(about, label) for label in doubt.options]
            self.review.gaps.append(
                Gap(
                    about=about,
                    kind="ambiguous",
                    text=doubt.question,
                    options=options,
                    suggested=doubt.suggested,
                )
            )
            return Column([None] * len(sheet.rows))

    def _halves(self, index: int) -> Sheet:
        rows: list[list[Cell]] = []
        for at, row in enumerate(self.sheet.rows):
            text = str(row[index] or "").strip("() ")
            halves: list[Cell] = (
                [*re.split(r"\s*;\s*|,\s+|,(?=-?\d+\.)|\s+(?=-?\d)", text)] if text else [None] * 2
            )
            if len(halves) != 2:
                raise Cells(self.sheet, index).error(at, "is not a pair of numbers. Write it as 52.21, 0.14.")
            rows.append(halves)
        return self.sheet.model_copy(update={"headers": ["latitude", "longitude"], "rows": rows})

    def _unpivoted(self) -> Table:
        """One long column, so that all the cells together settle how numbers are written."""
        sheet, names = self.sheet, read_column(self.sheet, 0, "text").cells
        across = sheet.headers[1:]
        numbers = [number for number in sheet.row_numbers for _ in across]
        rows = [[cell] for row in sheet.rows for cell in row[1:]]
        hints = [
            column_unit(sheet, 0),
            *(
                units.spelled(word)
                for word in re.findall(r"[^\W\d_]{2,}", " ".join([sheet.origin, *sheet.skipped]))
            ),
        ]
        spec = self.spec.columns["value"]
        unit = next((hint for hint in hints if hint and units.measure(hint) == units.measure(spec.unit)), "")
        header = f"{self.name} ({unit})" if unit else self.name
        self.sheet = sheet.model_copy(update={"headers": [header], "rows": rows, "row_numbers": numbers})
        values, unit = self._numbers(0, spec)
        origins = [name for name in names for _ in across]
        columns: dict[str, list[Cell]] = {
            "origin": origins,
            "destination": [*across] * len(names),
            "value": values,
        }
        return Table(columns=columns, units={"value": unit}, origin=sheet.origin, row_numbers=list(numbers))

    def _ask_which(self, first: Match, second: Match, spec: ColumnSpec) -> None:
        if spec.kind == "text" or first.strength != second.strength:
            return
        origin, headers = self.sheet.origin, [self.sheet.headers[match.index] for match in (first, second)]
        options = [
            Option(
                label=header,
                edits=[BindColumn(origin=origin, header=header, table=self.name, column=first.column)],
            )
            for header in headers
        ]
        text = f'In {origin}, is the {spec.label or first.column} under "{headers[0]}" or "{headers[1]}"?'
        about = f"{self.name}.{first.column}"
        self.review.gaps.append(
            Gap(about=about, kind="ambiguous", text=text, options=options, suggested=headers[0])
        )

    def _place(self, index: int) -> str:
        return f'{self.sheet.origin}, "{self.sheet.headers[index]}"'
