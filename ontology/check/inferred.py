"""Headers that match no synonym, in a sheet whose table is known: read by their cells, or by elimination."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence

from ontology import units
from ontology.check.headers import matches
from ontology.check.match import ALIKE, Match
from ontology.check.rewording import is_aside
from ontology.classes.shared.names import key, label, words
from ontology.domain import ColumnSpec, Domain, TableSpec
from ontology.edits import BindColumn
from ontology.tables import Sheet, column_unit, split_header
from ontology.tables.days import WEEKDAYS
from ontology.tables.grid import shape

_SAMPLE, _MOST_WORDS = 200, 5
_MOSTLY = 0.7
_AXES = {"x": "x", "col": "x", "column": "x", "y": "y", "row": "y"}
_OF_GOODS = (None, "weight", "volume")
_PRICED = re.compile(r"(?i)[$€£¥₹]|\b(cost|price|rate|fee|charge|rent|lease|tariff|usd|eur|gbp)")
_BY_TIME = re.compile(r"(/|per) ?(y|ann|mo|w|q|day|period)")
_MOMENT = re.compile(rf"(?i)\d[-/.]\d+[-/.]\d|\b({'|'.join(f'{day[:3]}|{day}' for day in WEEKDAYS)})\b")


def bound(
    sheet: Sheet, name: str, domain: Domain, bindings: Sequence[BindColumn], every: Iterable[Sheet]
) -> list[Match]:
    """The column of each header that has one, the surest first. `every` is all the problem's sheets."""
    table = domain.tables[name]
    found = matches(sheet, name, table, bindings)
    # Where a domain's own lines may read any header, an unknown one is data.
    if domain.declarations or table.is_record or table.grid:
        return found
    told = {each.header for each in bindings if each.origin == sheet.origin}
    left = _Left(sheet, table, found, told)
    left.take_shared([each for each in every if each.origin != sheet.origin])
    left.take_names()
    left.take_points()
    left.take_needed()
    if table.keys:
        left.take_cued()
    return left.found


def table_by_elimination(
    sheet: Sheet, domain: Domain, among: Container[str], every: Sequence[Sheet]
) -> list[str]:
    """For a sheet with no table's sign: the one table, if any, that would then use most of its headers."""
    used = {}
    for name in (name for name in domain.tables if name in among):
        found = {each.column: each for each in bound(sheet, name, domain, (), every)}
        sure = [each for each in found.values() if each.strength > ALIKE]
        if sure and found.keys() & domain.tables[name].signs and 2 * len(found) > len(sheet.headers):
            used[name] = len(found)
    return sorted(used, key=lambda name: -used[name])[:1]


def candidates(sheet: Sheet, spec: ColumnSpec, taken: Container[str]) -> list[str]:
    """The headers, but those `taken`, whose cells could be this column's."""
    return [
        header
        for at, header in enumerate(sheet.headers)
        if header not in taken and not is_aside(header) and _could_hold(sheet, at, spec)
    ]


class _Left:
    """The headers and the columns that are not yet paired."""

    def __init__(self, sheet: Sheet, table: TableSpec, found: list[Match], told: set[str]) -> None:
        self._sheet, self._table, self._told = _top(sheet), table, told | {*sheet.consulted}
        self.found = list(found)

    @property
    def _free(self) -> list[int]:
        taken = {each.index for each in self.found}
        return [
            at for at, each in enumerate(self._sheet.headers) if at not in taken and each not in self._told
        ]

    @property
    def _unfilled(self) -> dict[str, ColumnSpec]:
        columns = self._table.columns
        filled = {part for each in self.found for part in [each.column, *(columns[each.column].gives or ())]}
        return {name: spec for name, spec in columns.items() if name not in filled}

    def take_shared(self, others: Sequence[Sheet]) -> None:
        """Names that another sheet lists under "Machine" are machines here too."""
        for at in self._free:
            own = _names(self._sheet, at)
            if len(own) < 2 or is_aside(self._sheet.headers[at]):
                continue
            for calling in _headers_over(own, others):
                able = [
                    name
                    for name, spec in self._unfilled.items()
                    if spec.kind == "text"
                    and calling in spec.synonyms
                    and (name != "name" or _differ(self._sheet, at))
                ]
                if able:
                    self.found.append(Match(at, able[0], ALIKE))
                    break

    def take_names(self) -> None:
        """The rows are named by what other cells refer to, or else by a leading column of codes.

        Where those repeat they name a group of rows, which is the column that is declared before `name`.
        """
        sheet, order = self._sheet, list(self._table.columns)
        if "name" not in order:
            return
        group = order[0] if order[0] != "name" and self._table.columns[order[0]].kind == "text" else ""
        if group in self._unfilled and not _differ(sheet, 0):
            self.found = [each for each in self.found if not each.guessed]
        texts = [each.index for each in self.found if self._table.columns[each.column].kind == "text"]
        for at in (at for at in self._free if "name" in self._unfilled and _differ(sheet, at)):
            if any(_refers(sheet, other, at) for other in texts):
                self.found.append(Match(at, "name", ALIKE))
        if self.found and 0 in self._free and _is_coded(sheet, 0) and not is_aside(sheet.headers[0]):
            column = "name" if _differ(sheet, 0) else group
            self.found += [Match(0, column, ALIKE)] * (column in self._unfilled)

    def take_points(self) -> None:
        """Headers that differ only in an x and a y are the table's points, in the order of both."""
        points, unfilled = defaultdict[str, dict[str, int]](dict), self._unfilled
        for at in (at for at in self._free if not is_aside(self._sheet.headers[at])):
            said = split_header(self._sheet.headers[at])[0].split()
            for axis in _AXES.keys() & said:
                points[" ".join(word for word in said if word != axis)][_AXES[axis]] = at
        whole = [each for each in points.values() if len(each) == 2]
        names = [name for name in unfilled if f"{name}.x" in unfilled and f"{name}.y" in unfilled]
        for name, point in zip(names, whole if len(whole) <= len(names) else [], strict=False):
            self.found += [Match(at, f"{name}.{axis}", ALIKE) for axis, at in point.items()]

    def take_needed(self) -> None:
        """A column that the table cannot do without goes to the only header that could hold it."""
        sheet = self._sheet
        offers = {name: self._offers(spec) for name, spec in self._unfilled.items() if self._is_needed(name)}
        wanted = Counter(at for each in offers.values() for at in each)
        self.found += [
            Match(each[0], name, ALIKE)
            for name, each in offers.items()
            if len(each) == 1
            and wanted[each[0]] == 1
            and _is_telling(sheet, each[0], self._table.columns[name])
        ]

    def take_cued(self) -> None:
        """A header's words pick a column by its cues, and a lone amount or price takes the usual one."""
        sheet = self._sheet
        numeric = [at for at in range(len(sheet.headers)) if _is_numeric(sheet, at)]
        surer = {each.column for each in self.found if each.strength > ALIKE}
        self.found = [each for each in self.found if each.strength > ALIKE or each.column not in surer]
        for at in (at for at in self._free if at in numeric):
            header, priced = sheet.headers[at].lower(), bool(_PRICED.search(sheet.headers[at]))
            if is_aside(header) or (not priced and units.measure(column_unit(sheet, at)) not in _OF_GOODS):
                continue
            alike = {
                name: sum(len(cue) for cue in spec.cues if re.search(rf"\b{re.escape(cue)}", header))
                for name, spec in self._table.columns.items()
                if spec.label and spec.kind == "number" and (units.measure(spec.unit) == "money") == priced
            }
            rivals = [sheet.headers[each] for each in numeric if each != at and each in self._free]
            alone = all(bool(_PRICED.search(each)) != priced or is_aside(each) for each in rivals)
            best = max(alike, key=alike.__getitem__, default="")
            per = priced and re.search(r"/|\bper\b", header) and not _BY_TIME.search(header)
            if not alike.get(best) and per:
                best = next((name for name in alike if self._table.columns[name].per), best)
            leading = best in self._table.signs or best in (each.cells for each in self._table.layouts)
            if best in self._unfilled and (alike[best] or (alone and (leading or per))):
                self.found.append(Match(at, best, ALIKE))

    def _is_needed(self, name: str) -> bool:
        spec, unfilled, signs = self._table.columns[name], self._unfilled, self._table.signs
        if spec.question:
            return all(each in unfilled for each in spec.instead)
        if name not in signs or not (spec.label or (spec.dated and name == signs[0])):
            return False
        # Beside another sign, it takes a header in its unit to call for this one.
        stated = {units.measure(column_unit(self._sheet, at)) for at in self._free} - {None}
        return unfilled.keys() >= {*signs} or units.measure(spec.unit) in stated

    def _offers(self, spec: ColumnSpec) -> list[int]:
        """Of several, those that state a unit, or have a word of a synonym."""
        sheet = self._sheet
        able = [at for at in self._free if not is_aside(sheet.headers[at]) and _could_hold(sheet, at, spec)]
        able = [at for at in able if _is_telling(sheet, at, spec)] or able
        return [at for at in able if echoes(sheet.headers[at], spec)] or able


def _top(sheet: Sheet) -> Sheet:
    return sheet.model_copy(update={"rows": sheet.rows[:_SAMPLE], "row_numbers": sheet.row_numbers[:_SAMPLE]})


def _cells(sheet: Sheet, at: int) -> list[str]:
    return [label(row[at]) for row in sheet.rows[:_SAMPLE] if shape(row[at]) != "blank"]


def _names(sheet: Sheet, at: int) -> set[str]:
    """Neither a small number nor a yes is a name."""
    found = {key(word) for cell in set(_cells(sheet, at)) for word in words(cell)}
    named = all(shape(each) == "text" or re.fullmatch(r"\d{4,}", each) for each in found)
    return found if named and not found <= {"yes", "no", "y", "n", "x", "true", "false"} else set()


def _headers_over(names: set[str], sheets: Sequence[Sheet]) -> Iterator[str]:
    for sheet in sheets:
        for at, header in enumerate(sheet.headers):
            held = {key(label(row[at])) for row in sheet.rows[:_SAMPLE]}
            if len(names & held) >= max(2, _MOSTLY * len(names)):
                yield split_header(header)[0]


def _differ(sheet: Sheet, at: int) -> bool:
    return len(set(_cells(sheet, at))) == len(sheet.rows)


def _is_coded(sheet: Sheet, at: int) -> bool:
    cells = _cells(sheet, at)
    return bool(cells) and all(shape(cell) == "text" and re.search(r"[^\W\d]", cell) for cell in cells)


def _refers(sheet: Sheet, at: int, to: int) -> bool:
    """Whether its cells name other rows by what those have in the column `to`. "A10SS+2h" names A10."""
    names = {key(label(row[to])): index for index, row in enumerate(sheet.rows)}
    said = [
        names.get(key(word), names.get(key(re.sub(r"(?i)[fs]{2}\b.*", "", word)), index)) != index
        for index, row in enumerate(sheet.rows)
        for word in words(label(row[at]))
    ]
    # Steps that count from 1 are among the numbers of any list, and are never empty as a first link is.
    counts = all(map(str.isdigit, names)) and len(_cells(sheet, at)) == len(sheet.rows)
    return sum(said) >= max(2, _MOSTLY * len(said)) and not counts


def _is_numeric(sheet: Sheet, at: int) -> bool:
    cells = _cells(sheet, at)
    return bool(cells) and all(shape(cell) == "number" for cell in cells)


def _could_hold(sheet: Sheet, at: int, spec: ColumnSpec) -> bool:
    if not (cells := _cells(sheet, at)):
        return False
    if spec.kind == "number":
        unit = column_unit(_top(sheet), at)
        fits = not unit or units.measure(unit) == units.measure(spec.unit)
        return fits and all(shape(cell) in ("number", "coordinate") for cell in cells)
    timed = [shape(cell) in ("date", "time") or bool(_MOMENT.search(cell)) for cell in cells]
    if spec.kind == "text":
        short = all(len(cell.split()) <= _MOST_WORDS for cell in cells)
        return short and _is_coded(sheet, at) and not any(timed) and 2 * len(cells) > len(_top(sheet).rows)
    return spec.kind in ("clock", "date") and all(timed)


def _is_telling(sheet: Sheet, at: int, spec: ColumnSpec) -> bool:
    """Any number could be a bare one, and a sum of money could be a price or a cost."""
    if spec.kind == "number":
        stated = column_unit(sheet, at) and units.measure(spec.unit) not in ("money", "share")
        return bool(stated) or echoes(sheet.headers[at], spec)
    return spec.kind != "text" or not _differ(sheet, at) or echoes(sheet.headers[at], spec)


def echoes(header: str, spec: ColumnSpec) -> bool:
    """Whether one of its words is a synonym."""
    said = {word.removesuffix("s") for word in split_header(header)[0].split() if len(word) > 2}
    return any(each.removesuffix("s") in said for each in spec.synonyms)
