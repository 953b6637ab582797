"""One clause that gives cells a number: which rows its names pick out, and which column its words do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from agent.formulator.amounts import Way, effect, is_share, ways
from agent.formulator.names import masked, named_in
from agent.formulator.options import choose
from agent.formulator.questions.keyed_rows import keyed_tables, row_nouns, rows_named
from agent.formulator.values.evidence import CORRECTION, PAST, cued, cues_in
from agent.models.interface import Model
from agent.problem import Problem
from ontology import units
from ontology.check.rates import rate_said
from ontology.domain import ColumnSpec, TableSpec
from ontology.edits import ChangeCells, Edit, Remark
from ontology.errors import InputError
from ontology.instance import Cell, Source
from ontology.quantities import Quantity, quantities

_REASONS = re.compile(r"(?i)[,;:] | - |\b(?:so|because|since|due to)\b")
_REPLACED = re.compile(r"(?i)\b(not|instead of|from|rather than|was|(sheet|file) (says|has))\W*$")
EVERY = re.compile(r"(?i)\b(?:every|all\b|each\b(?! unit)|across\b)(?=( ?(?:\w+ ?){0,3}))")
_OUTCOME = re.compile(r"(?i)\b(total|overall|final) (cost|expense|price|bill)s?\b")
_A_SINGLE = re.compile(r"(?i)one (?!per\b|more\W*$|less\b|fewer\b|each\b|third|quarter|half)\w")
_PER_ONE = re.compile(r"(?i)an? (ton|hour)")
_MUST = re.compile(r"(?i)\b(must|ha(s|ve) to|should|within|apart)\b(?! (be|read|say|have been) \W?\d)")
_BEYOND = re.compile(r"(?i)\b(above|over|beyond|more than|exceed\w*) $")
_FLOOR = re.compile(r"(?i)\b(at least|min(imum)?|no (less|fewer) than|or more)\b")
_LABELS = re.compile(r"(?i)\b(in|since|ext\w*|ref\w*|code|number|no|po|id)\b\W*(is )?$")
"""Before a year or a reference."""
_COUNTS = re.compile(r"( \w+ing)? (?!(pound|buck|cent|time)s|thanks|tops)[a-z]{3,}(?<![isu])s\b")
_PRICES = ("dear", "cheap", "expens", "charg")
_STEP = re.compile(r"(?i)(\d ?(?:%|[a-z]+)? (?:more|less|fewer)) than\b")
"""The "than" of "20% more than last year" makes no limit of it."""
_GOODS, _NEAR = ("weight", "volume"), 5
Where = dict[str, Cell]


@dataclass(frozen=True)
class _Target:
    table: str
    column: str
    spec: ColumnSpec
    wheres: list[Where]
    rank: tuple[int, int, bool, bool, bool]
    """The names in a row, the cues, and whether it has values, like ones, and a name as its key."""
    possible: bool
    """One that is not still keeps a worse one from being changed in its place."""


class Clause:
    def __init__(self, text: str, problem: Problem) -> None:
        self.text, self._problem, self._tables = text, problem, keyed_tables(problem)
        columns = [
            (spec, key, table.columns.get(key, []))
            for spec, table in self._tables.values()
            for key in spec.keys
        ]
        names = dict.fromkeys(cell for _, _, cells in columns for cell in cells if isinstance(cell, str))
        self.named = named_in(text, names, [spec.columns[key].synonyms for spec, key, _ in columns])
        self.bare = _STEP.sub(lambda step: step[1].ljust(len(step[0])), masked(text, self.named))

    @cached_property
    def fresh(self) -> list[Quantity]:
        """Its numbers, but for one that is replaced, and the "one" of "only one supplier"."""
        found = [each for each in quantities(self.bare) if not _A_SINGLE.match(self.bare, each.start)]
        found[1:] = [each for each in found[1:] if not _PER_ONE.match(each.text)]
        return [each for each in found if not _REPLACED.search(self.bare[: each.start])] or found

    @cached_property
    def ways(self) -> list[Way]:
        """The "down" of "a line is down, so it makes 60" is part of the reason."""
        number, cuts = self.fresh[0], list(_REASONS.finditer(self.bare))
        start = max((cut.end() for cut in cuts if cut.end() <= number.start), default=0)
        end = min((cut.start() for cut in cuts if cut.start() >= number.end), default=len(self.bare))
        own = ways(self.bare[start:end], replace(number, start=number.start - start))
        return ways(self.bare, number) if own[1:] else own

    @cached_property
    def is_past(self) -> bool:
        return bool(PAST.search(re.sub(r"(?i)\bnext \w+", "", self.bare) if self.named else self.bare))

    @cached_property
    def targets(self) -> list[_Target]:
        """Those that fit best."""
        if len(self.fresh) != 1 or self.is_past or (self._is_beyond and not self.named):
            return []
        found = [each for name in self._tables for each in self._columns(name)]
        found = [each for each in found if each.rank[1] or (self.named and not _MUST.search(self.bare))]
        top = max((each.rank for each in found), default=None)
        return [each for each in found if each.rank == top and each.possible]

    def edits(self, model: Model, supposed: bool) -> list[Edit]:
        words = self.text.strip(" .")
        if not self.targets:
            # Another reader would take one of the names, and change all its rows.
            stranded = len({each.name for each in self.named}) > 1 and len(self.fresh) == 1
            # It would also apply "10% off above 200" to every unit.
            tiered = any(map(is_share, self.fresh)) and any(
                _BEYOND.search(self.bare[: each.start]) for each in self.fresh if not is_share(each)
            )
            refused = (stranded or tiered) and not self.is_past
            return [Remark(kind="unsupported", text=f"“{words}”")] * refused
        (names, cues, _, near, _), number = self.targets[0].rank, self.fresh[0]
        ceiling = all(cued("max", each.spec.cues) for each in self.targets)
        if (ceiling and _FLOOR.search(self.bare)) or (self._is_beyond and not (cues or supposed)):
            return [Remark(kind="unsupported", text=f"“{words}”")]
        if not (supposed or cues or names > 1 or number.unit or is_share(number)):
            if not near or _LABELS.search(self.bare[: number.start]):
                return [Remark(kind="unused", text=f"“{words}”")]
            if not CORRECTION.search(words) and len(words.split()) > 8:
                return []
        target = choose(model, words, {each.spec.label: each for each in self.targets})
        way = choose(model, words, {each: each for each in self.ways})
        times, plus = effect(way, self.amount(target.table, target.column), share=is_share(self.fresh[0]))
        source = Source(kind="words", text=words)
        return [
            ChangeCells(
                table=target.table, column=target.column, where=where, times=times, plus=plus, source=source
            )
            for where in target.wheres
        ]

    def suits(self, name: str, column: str) -> bool:
        """By its unit. A column with none holds amounts of goods."""
        (spec, table), quantity = self._tables[name], self.fresh[0]
        if is_share(quantity) or not quantity.unit:
            return True
        said = units.measure(quantity.unit)
        own = units.measure(spec.columns[column].unit or table.units.get(column, ""))
        return said == own or (said in _GOODS and own in (None, *_GOODS))

    def amount(self, name: str, column: str) -> float:
        """In the column's own unit, and per what it is per."""
        (spec, table), quantity = self._tables[name], self.fresh[0]
        if is_share(quantity):
            return quantity.plain
        unit, value = table.units.get(column, spec.columns[column].unit), quantity.value
        if units.measure(quantity.unit) not in (None, "money"):
            if not (unit := unit or self._unit_of_goods()):
                raise InputError(
                    f"“{self.text}” is in {quantity.unit}, and the tables have no unit. Leave it out."
                )
            value = units.convert(value, quantity.unit, unit)
        per = table.per.get(column, "")
        said = rate_said(self.bare, per) if units.measure(per) else ""
        return units.convert(value, per, said) if said else value

    def amount_for(self, name: str) -> Where:
        """As the first amount of goods in a table that may not be there yet. Empty if it is none."""
        quantity, unit = self.fresh[0], self._unit_of_goods()
        columns = [
            key
            for key, spec in self._problem.domain.tables[name].columns.items()
            if spec.per and not spec.unit
        ]
        if (
            not columns
            or (quantity.unit and units.measure(quantity.unit) not in _GOODS)
            or is_share(quantity)
        ):
            return {}
        return {
            columns[0]: units.convert(quantity.value, quantity.unit, unit)
            if unit and quantity.unit
            else quantity.value
        }

    def _unit_of_goods(self) -> str:
        """That of the domain's first table, which a column with none shares."""
        spec, table = self._tables[next(name for name in self._problem.domain.tables if name in self._tables)]
        return next((unit for name, unit in table.units.items() if unit and not spec.columns[name].unit), "")

    def _columns(self, name: str) -> Iterator[_Target]:
        (spec, table), quantity = self._tables[name], self.fresh[0]
        if not (groups := rows_named(self.bare, self.named, spec, table)):
            return
        rows, words = table.rows(), _OUTCOME.sub("", self.bare)
        wheres, every = [dict(each) for each in groups], self._is_about_every(name, spec)
        for column, about in spec.columns.items():
            if about.kind != "number" or not about.label or about.signed:
                continue
            if not self.suits(name, column):
                continue
            if self._counts_rows and not cued(quantity.noun, about.cues):
                continue
            if about.unit and not quantity.unit and _COUNTS.match(self.bare, quantity.end):
                continue
            filled = any(column in rows[row] for found in groups.values() for row in found)
            said = cues_in(words, about.cues)
            # With no name, only a word for the column itself makes a step of all its cells.
            if not (self.named or every or self.ways == ["becomes"] or _names_it(said, about)):
                continue
            cues = sum(len(cue.split()) for cue in said)
            # A new limit on a place is not a limit on each of the rows that mention it.
            each_row = all(len(found) == 1 for found in groups.values()) or len(wheres[0]) > 1
            for_all = every or (self._is_a_price and not (self.named or filled))
            if self.ways == ["becomes"] and not (self.named or for_all):
                continue
            fills = self.ways == ["becomes"] and (each_row or for_all)
            if filled or cues:
                rank = (
                    len(wheres[0]),
                    cues,
                    filled,
                    self._is_near(table.columns.get(column, [])),
                    "name" in wheres[0],
                )
                yield _Target(name, column, about, wheres, rank, filled or fills)

    def _is_near(self, cells: list[Cell]) -> bool:
        sizes, value = [each for each in cells if isinstance(each, float)], self.fresh[0].value
        return self.ways != ["becomes"] or (bool(sizes) and min(sizes) / _NEAR <= value <= max(sizes) * _NEAR)

    def _is_about_every(self, name: str, spec: TableSpec) -> bool:
        """As "all the lanes" is, and "for every lorry" is not."""
        nouns = row_nouns(name, spec) | {"board", "where", "one", "body"}
        headers = {word for each in spec.columns.values() if each.label for word in each.synonyms}
        said = [re.findall(r"[a-z]+", each[1].lower()) for each in EVERY.finditer(self.bare)]
        return any(word in nouns or word.removesuffix("s") in headers for words in said for word in words)

    @cached_property
    def _is_beyond(self) -> bool:
        return any(cued(self.bare, cues) for cues in self._problem.domain.beyond.values())

    @cached_property
    def _counts_rows(self) -> bool:
        """The 2 of "needs 2 suppliers" is no amount of goods."""
        nouns = {noun for name, (spec, _) in self._tables.items() for noun in row_nouns(name, spec)}
        return self.fresh[0].noun.removesuffix("s") in nouns - {"unit"}

    @cached_property
    def _is_a_price(self) -> bool:
        """One that no value of the domain is for."""
        hints = [hint for spec in self._problem.domain.parameters.values() for hint in spec.hints]
        asked = any(gap.about in self._problem.domain.parameters for gap in self._problem.gaps)
        return units.measure(self.fresh[0].unit) == "money" and not (asked or cued(self.bare, hints))


def _names_it(cues: list[str], spec: ColumnSpec) -> bool:
    own = f" {' '.join([spec.label, *spec.synonyms])}"
    return any(f" {cue}" in own or cue in _PRICES for cue in cues)
