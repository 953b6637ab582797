"""Changes to the cells of tables whose rows are picked out by several names: "north to Quay now costs 9"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from agent.formulator.amounts import Way, effect, is_share, plainly, ways
from agent.formulator.names import masked, named_in
from agent.formulator.options import choose
from agent.formulator.questions.keyed_rows import row_nouns, rows_named
from agent.formulator.referents import with_referent
from agent.formulator.values.evidence import CORRECTION, PAST, cued, cues_in
from agent.models.interface import Model
from agent.problem import Problem
from ontology import units
from ontology.check.rates import rate_said
from ontology.domain import ColumnSpec, TableSpec
from ontology.draft import Change
from ontology.edits import ChangeCells, Edit, Remark
from ontology.errors import InputError
from ontology.instance import Cell, Source, Table
from ontology.quantities import Quantity, quantities, sentences

_CLAUSES = re.compile(r",? (?:and|but|while) |[,;] ")
_REASONS = re.compile(r"(?i)[,;:] | - |\b(?:so|because|since|due to)\b")
_REPLACED = re.compile(r"(?i)\b(not|instead of|from|rather than|was|(sheet|file) (says|has))\W*$")
_EVERY = re.compile(r"(?i)\b(?:every|all\b|each\b(?! unit)|across\b)(?=( ?(?:\w+ ?){0,3}))")
_OUTCOME = re.compile(r"(?i)\b(total|overall|final) (cost|expense|price|bill)s?\b")
_A_SINGLE = re.compile(r"(?i)one (?!per\b|more\W*$|less\b|fewer\b|each\b|third|quarter|half)\w")
_PER_ONE = re.compile(r"(?i)an? (ton|hour)")
_MUST = re.compile(r"(?i)\b(must|ha(s|ve) to|should|within|apart)\b(?! (be|read|say|have been) \W?\d)")
_BEYOND = re.compile(r"(?i)\b(above|over|beyond|more than|exceed\w*) $")
Where = dict[str, Cell]


@dataclass(frozen=True)
class _Target:
    table: str
    column: str
    spec: ColumnSpec
    wheres: list[Where]
    rank: tuple[int, int, bool, bool]
    """The names in each row, the cues, whether it has values, and whether the rows go by one of the names."""
    possible: bool
    """One that is not still keeps a worse one from being changed in its place."""


def read_keyed(model: Model, text: str, problem: Problem, supposed: bool) -> tuple[Change, str]:
    """Also the words that are left."""
    change, left, earlier = Change(), [], list[str]()
    for sentence in sentences(text) if _keyed(problem) else ():
        names = _Clause(sentence, problem).named
        clauses = _clauses(sentence if names else with_referent(sentence, earlier), problem)
        edits = [clause.edits(model, supposed) for clause in clauses]
        change.edits += [edit for own in edits for edit in own]
        kept = [clause.text for clause, own in zip(clauses, edits, strict=True) if not own]
        left.append(", ".join(kept) if any(edits) else sentence)
        earlier = [each.name for each in names]
    return change, "\n".join(filter(None, left)) if change.edits else text


def changes_cells(text: str, problem: Problem) -> bool:
    """Whether the words name some rows, or a column, and give them a number."""
    return bool(_keyed(problem)) and any(
        clause.targets for sentence in sentences(text) for clause in _clauses(sentence, problem)
    )


def names_a_row(text: str, problem: Problem) -> bool:
    """Whether the words name one that other tables may refer to."""
    tables = [table for _, table in _keyed(problem).values()]
    return bool(named_in(text, [name for table in tables for name in table.names() if name]))


def with_subject(words: str, whole: str, problem: Problem) -> str:
    """ "How is Quay affected if demand rises 5%?" is about Quay's, though the supposed words leave it out."""
    if not _keyed(problem) or _EVERY.search(words) or not (own := _Clause(plainly(words), problem)).targets:
        return words
    said = {each.name for each in own.named}
    subjects = [each.name for each in _Clause(whole, problem).named if each.name not in said]
    if len(subjects) != 1 or any("name" in where for each in own.targets for where in each.wheres):
        return words
    longer = _Clause(f"{subjects[0]}: {own.text}", problem)
    fits = [(each.table, each.column) for each in longer.targets if "name" in each.wheres[0]]
    return longer.text if fits and set(fits) <= {(each.table, each.column) for each in own.targets} else words


def _keyed(problem: Problem) -> dict[str, tuple[TableSpec, Table]]:
    specs = problem.domain.tables
    return {
        name: (specs[name], table)
        for name, table in problem.tables.items()
        if name in specs and specs[name].keys
    }


def _clauses(sentence: str, problem: Problem) -> list["_Clause"]:
    """Each has one new number. Words with none go with the next, and the last of them with the one before."""
    whole = _Clause(plainly(sentence), problem)
    spans, start = [], 0
    for cut in _CLAUSES.finditer(whole.bare):
        before, after = (
            any(a <= each.start < b for each in whole.fresh)
            for a, b in ((start, cut.start()), (cut.end(), len(whole.text)))
        )
        if before and after:
            spans.append((start, cut.start()))
            start = cut.end()
    return (
        [_Clause(whole.text[a:b], problem) for a, b in [*spans, (start, len(whole.text))]]
        if spans
        else [whole]
    )


class _Clause:
    def __init__(self, text: str, problem: Problem) -> None:
        self.text, self._problem, self._tables = text, problem, _keyed(problem)
        columns = [
            (spec, key, table.columns.get(key, []))
            for spec, table in self._tables.values()
            for key in spec.keys
        ]
        names = dict.fromkeys(cell for _, _, cells in columns for cell in cells if isinstance(cell, str))
        self.named = named_in(text, names, [spec.columns[key].synonyms for spec, key, _ in columns])
        self.bare = masked(text, self.named)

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
        if len(self.fresh) != 1 or self.is_past:
            return []
        if not self.named and any(cued(self.bare, cues) for cues in self._problem.domain.beyond.values()):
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
        names, cues, *_ = self.targets[0].rank
        telling = cues or names > 1 or self.fresh[0].unit or is_share(self.fresh[0])
        if not (supposed or telling or CORRECTION.search(words) or len(words.split()) <= 8):
            return []
        target = choose(model, words, {each.spec.label: each for each in self.targets})
        way = choose(model, words, {each: each for each in self.ways})
        times, plus = effect(way, self._amount(target), share=is_share(self.fresh[0]))
        source = Source(kind="words", text=words)
        return [
            ChangeCells(
                table=target.table, column=target.column, where=where, times=times, plus=plus, source=source
            )
            for where in target.wheres
        ]

    def _amount(self, target: _Target) -> float:
        """In the column's own unit, and per what it is per."""
        table, quantity = self._tables[target.table][1], self.fresh[0]
        if is_share(quantity):
            return quantity.plain
        unit, value = table.units.get(target.column, target.spec.unit), quantity.value
        if units.measure(quantity.unit) not in (None, "money"):
            if not (unit := unit or self._unit_of_goods()):
                raise InputError(
                    f"“{self.text}” is in {quantity.unit}, and the tables have no unit. Leave it out."
                )
            value = units.convert(value, quantity.unit, unit)
        per = table.per.get(target.column, "")
        said = rate_said(self.bare, per) if units.measure(per) else ""
        return units.convert(value, per, said) if said else value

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
            if not _fits(quantity, about.unit or table.units.get(column, "")):
                continue
            if self._counts_rows and not cued(quantity.noun, about.cues):
                continue
            filled = any(column in rows[row] for found in groups.values() for row in found)
            cues = sum(len(cue.split()) for cue in cues_in(words, about.cues))
            # A new limit on a place is not a limit on each of the rows that mention it.
            each_row = all(len(found) == 1 for found in groups.values()) or len(wheres[0]) > 1
            for_all = every or (self._is_a_price and not (self.named or filled))
            if self.ways == ["becomes"] and not (self.named or for_all):
                continue
            fills = self.ways == ["becomes"] and (each_row or for_all)
            if filled or cues:
                rank = (len(wheres[0]), cues, filled, "name" in wheres[0])
                yield _Target(name, column, about, wheres, rank, filled or fills)

    def _is_about_every(self, name: str, spec: TableSpec) -> bool:
        """As "all the lanes" is, and "for every lorry" is not."""
        nouns = row_nouns(name, spec) | {"board", "where", "one", "body"}
        headers = {word for each in spec.columns.values() if each.label for word in each.synonyms}
        said = [re.findall(r"[a-z]+", each[1].lower()) for each in _EVERY.finditer(self.bare)]
        return any(word in nouns or word.removesuffix("s") in headers for words in said for word in words)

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


def _fits(quantity: Quantity, unit: str) -> bool:
    """A column with no unit holds amounts of goods."""
    if is_share(quantity) or not quantity.unit:
        return True
    measure = units.measure(quantity.unit)
    goods = ("weight", "volume")
    return measure == units.measure(unit) or (measure in goods and units.measure(unit) in (None, *goods))
