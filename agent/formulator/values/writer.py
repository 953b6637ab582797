"""Turns the labelled parts of a message into edits."""

import re
from collections.abc import Iterable
from itertools import pairwise

from agent.formulator.amounts import effect, is_share, moved, ways
from agent.formulator.options import choose
from agent.formulator.values.clashes import Said, settled
from agent.formulator.values.evidence import (
    EARLIEST_BARE_HOUR,
    takes_back,
    time_of_day,
    withdrawn,
    words_meant,
)
from agent.formulator.values.offer import Meaning
from agent.formulator.values.parts import ONLY_A_TIME, Part, counted_noun
from agent.formulator.values.rows import Row
from agent.formulator.values.second_look import second_look
from agent.models.interface import Model
from agent.problem import Problem
from ontology import units
from ontology.domain import ParameterSpec
from ontology.draft import Change
from ontology.edits import ChangeCells, Remark, RemoveRow, RestoreRow, SetCell, SetObjective, Settle, SetValue
from ontology.errors import InputError
from ontology.gaps import Gap, Option
from ontology.instance import Objective, Parameter, Source, Table
from ontology.phrasing import CLOCK, DAY, listed

_LATE_IN_THE_DAY = re.compile(
    r"(?i)\b(evening|afternoon|tonight)(['’]?s)? (run|round|shift|route|deliver|drop)"
)
SHORTEST_DAY = 120
"""Minutes. "Back by 10" is in the morning if that leaves this long since an earlier time."""
NEARBY = 180
"""Minutes. A time that is corrected to one this near stays in the same half of the day."""


class Writer:
    def __init__(self, model: Model, problem: Problem, text: str) -> None:
        self.model, self.problem, self.text, self.change = model, problem, text, Change()
        self.beyond: dict[str, dict[str, None]] = {}
        """By sentence, the clauses that cannot be modelled. Together they are one question."""
        self.idle: list[Part] = []
        """Those that say nothing by themselves. They are quoted with a requirement in their sentence."""
        self.relative: list[Part] = []
        self.placeless: list[Part] = []
        self.lead = ""
        """The part before, if it has no number: "weekly demand" before "mean 40"."""
        self.said: dict[str, list[Said]] = {}

    def add(self, part: Part, meaning: Meaning) -> None:
        words, edits = part.clause.strip(), self.change.edits
        if part.sentence in self.beyond and ONLY_A_TIME.fullmatch(words) and not part.rows:
            meaning = Meaning("unsupported")  # "slower in the rush hour, before 9"
        if self._words(part, meaning) and not part.quantity and not meaning.name:
            return
        match meaning.kind:
            case "parameter" if self._counts_its_table(part, meaning):
                pass
            case "parameter":
                spec = self.problem.domain.parameters[meaning.name]
                self.relative += [part] * meaning.relative
                self.said.setdefault(meaning.name, []).append((part, self._parameter(part, meaning, spec)))
            case "cell" if not withdrawn(part):
                edits += [self._cell(part, meaning, row) for row in part.rows]
            case "column":
                times, plus = self._effect(
                    part, self.problem.tables[meaning.table].units.get(meaning.name, "")
                )
                source = Source(kind="words", text=words)
                edits.append(
                    ChangeCells(
                        table=meaning.table, column=meaning.name, times=times, plus=plus, source=source
                    )
                )
            case "remove" if meaning.doubted:
                self.change.doubts.append(_may_be_off(part))
            case "remove":
                edits += [RemoveRow(table=table, row=name) for table, name in part.rows]
                edits += [part.unused] * bool(part.quantity)
            case "restore":
                edits += [RestoreRow(table=table, row=name) for table, name in part.rows]
            case "clear":
                edits.append(SetValue(name=meaning.name, to=None))
            case "goal":
                edits.append(SetObjective(objective=Objective(text=meaning.name, words=words)))
            case "unsupported":
                self.beyond.setdefault(part.sentence, {})[words] = None
            case "unused":
                self.placeless.append(part)
            case "nothing" if not meaning.name:
                self.idle.append(part)

    def _counts_its_table(self, part: Part, meaning: Meaning) -> bool:
        """ "The 4 robots" of a table of four are no limit, which would shut out a fifth."""
        table = self.problem.tables.get(meaning.name)
        stated = table and part.quantity and not meaning.relative and part.quantity.value == len(table)
        return bool(stated) and meaning.name not in self.problem.draft.values

    def _words(self, part: Part, meaning: Meaning) -> bool:
        """Sets the parameters that hold words, and says whether the part gave one."""
        domain, near = self.problem.domain, meaning.name
        edits = words_meant(domain, part.text)
        if near:
            edits += words_meant(domain, part.text, near) or words_meant(domain, self.lead, near)
        self.lead = "" if part.quantity else part.text
        self.change.edits += edits
        return bool(edits)

    def finish(self) -> Change:
        for name, said in self.said.items():
            self.said[name] = self._without_reasons(said)
        for sentence, clauses in self.beyond.items():
            self.change.edits.append(Remark(kind="unsupported", text=self._quoted(sentence, clauses)))
        for name, said in self.said.items():
            if not self._is_said_again_with_unit(name):
                one = settled(name, said, self.relative, self.text, self.problem)
                self.change.edits += one.edits
                self.change.doubts += one.doubts
        numbers = [part for part in self.placeless if part.quantity]
        more, used = second_look(numbers, self.problem.after(self.change)) if numbers else (Change(), [])
        self.change.edits += more.edits + [part.unused for part in self.placeless if part not in used]
        self.change.doubts += more.doubts
        return self.change

    def _without_reasons(self, said: list[Said]) -> list[Said]:
        """A second figure that follows a requirement belongs to it: "avoid the bridge, its limit is 3 t"."""
        kept = said[:1]
        for part, value in said[1:]:
            lead = part.sentence.partition(part.clause)[0] + part.clause
            if any(each in lead for each in self.beyond.get(part.sentence, ())) and not takes_back(
                part.before
            ):
                self.beyond[part.sentence][part.clause.strip()] = None
            else:
                kept.append((part, value))
        return kept

    def _quoted(self, sentence: str, clauses: Iterable[str]) -> str:
        """With the clauses around them that have no other place, which often say what the matter is."""
        around = [part.clause.strip() for part in (*self.idle, *self.placeless) if part.sentence == sentence]
        every = sorted({*clauses, *(each for each in around if len(each.split()) > 1)}, key=sentence.find)
        self.placeless = [
            part for part in self.placeless if part.quantity or part.clause.strip() not in every
        ]
        text = every[0]
        for last, following in pairwise(every):
            between = sentence[sentence.find(last) + len(last) : sentence.find(following)]
            text += (" … " if re.search(r"\w", between) else between) + following
        return f"“{text}”"

    def _is_said_again_with_unit(self, name: str) -> bool:
        """As in "about 900, yes, 900 kg"."""
        label, last = self.problem.domain.label, self.said[name][-1][1]
        return not last.unit and any(
            label(other) == label(name) and said[-1][1].unit and said[-1][1].value == last.value
            for other, said in self.said.items()
        )

    def _parameter(self, part: Part, meaning: Meaning, spec: ParameterSpec) -> Parameter:
        source, quantity = Source(kind="words", text=part.text.strip()), part.quantity
        if quantity is None:
            return Parameter(value=part.rows[0][1], source=source)
        present = self.problem.draft.values.get(meaning.name)
        if meaning.relative:
            just = [
                value
                for each, value in self.said.get(meaning.name, [])
                if each not in self.relative and each.quantity and each.quantity.value != quantity.value
            ]
            present = next(reversed(just), present) or self.problem.review.instance.parameters.get(
                meaning.name
            )
        if meaning.relative and present:
            return Parameter(
                value=moved(float(present.value), *self._effect(part, present.unit)),
                unit=present.unit,
                source=source,
            )
        if spec.unit == CLOCK:
            earliest = spec.plausible[0] if spec.plausible else 0
            earliest = min(earliest, float(present.value) - NEARBY) if present else earliest
            if _LATE_IN_THE_DAY.search(self.text) and not present:
                earliest = DAY / 2 - NEARBY / 2
            earliest = min([earliest, *(each + SHORTEST_DAY for each in self._times(but=meaning.name))])
            return Parameter(value=time_of_day(quantity, earliest), unit=CLOCK, source=source)
        if spec.also_in:
            unit = spec.unit_of(quantity.value, quantity.unit or quantity.noun, present)
            return Parameter(value=quantity.value, unit=unit, source=source)
        if quantity.unit == "%" and not spec.unit:
            less = ways(part.text, quantity) == ["goes down by"]
            factor = 1 - quantity.plain if less else quantity.plain + (quantity.value <= 100)
            return Parameter(value=round(factor, 12), source=source)
        unit = quantity.unit or counted_noun(part, spec.nouns) or (present.unit if present else spec.unit)
        if not quantity.unit and not present and units.measure(unit) == "money":
            unit = ""  # it is in whatever currency the other sums are
        elif not quantity.unit and not present and units.measure(unit):
            self.change.edits.append(Remark(kind="assumed", text=f"“{part.text.strip()}” is in {unit}"))
        return Parameter(value=quantity.value, unit=unit, source=source)

    def _cell(self, part: Part, meaning: Meaning, row: Row) -> SetCell:
        assert part.quantity
        table, spec = self.problem.tables[row[0]], self.problem.domain.tables[row[0]].columns[meaning.name]
        value, unit = part.quantity.value, part.quantity.unit or table.units.get(meaning.name, spec.unit)
        if meaning.relative:
            unit = CLOCK if spec.kind == "clock" else table.units.get(meaning.name, "")
            present = dict(zip(table.names(), table.columns.get(meaning.name, []), strict=False)).get(row[1])
            usual = self.problem.review.instance.parameters.get(f"{row[0]}.{meaning.name}")
            if present is None and usual and units.measure(usual.unit):
                present, unit = usual.value, usual.unit
            if present is None and unit == CLOCK:
                raise InputError(f"{row[1]} has no {spec.label} to move. Give the time itself, as in 10:30.")
            value = moved(float(present or 0), *self._effect(part, unit))
        elif spec.kind == "clock":
            held = dict(zip(table.names(), table.columns.get(meaning.name, []), strict=False)).get(row[1])
            near = [held - NEARBY / 2] if isinstance(held, float) else []
            late = [each - NEARBY for each in near if each >= 0.75 * DAY]
            earliest = late[0] if late else min([self._morning(table, meaning.name), *near])
            value, unit = time_of_day(part.quantity, earliest), CLOCK
        elif unit == "%" and not part.quantity.unit and is_share(part.quantity):
            value *= 100
        to = Parameter(value=value, unit=unit, source=Source(kind="words", text=part.clause.strip()))
        return SetCell(table=row[0], row=row[1], column=meaning.name, to=to)

    def _times(self, but: str = "") -> list[float]:
        values = self.problem.draft.values | {name: said[-1][1] for name, said in self.said.items() if said}
        return [float(each.value) for name, each in values.items() if each.unit == CLOCK and name != but]

    def _morning(self, table: Table, column: str) -> float:
        """A bare hour before this is in the afternoon: all are, where the whole column is."""
        cells = [cell for cell in table.columns.get(column, []) if isinstance(cell, float)]
        first = min(cells, default=60 * EARLIEST_BARE_HOUR)
        late = first >= DAY / 2 and min(self._times(), default=0) >= DAY / 2
        return first if late else min(first, 60 * EARLIEST_BARE_HOUR)

    def _effect(self, part: Part, unit: str) -> tuple[float, float]:
        """On a value in this unit. The model tells the direction where the words leave it open."""
        by = part.quantity
        assert by
        way = choose(self.model, part.clause.strip(), {each: each for each in ways(part.text, by)})
        if by.unit == unit == "%":
            return effect(way, by.value, share=False)
        if is_share(by) or not (by.unit and unit) or units.measure(by.unit) == "money":
            return effect(way, by.plain, share=is_share(by))
        return effect(way, units.convert(by.value, by.unit, "min" if unit == CLOCK else unit), share=False)


def _may_be_off(part: Part) -> Gap:
    names = listed([name for _, name in part.rows])
    about, out = f"left out: {names}", [RemoveRow(table=table, row=name) for table, name in part.rows]
    yes = Option(label="leave it out", edits=[*out, Settle(about=about, answer="yes")])
    no = Option(label="keep it", edits=[part.unused, Settle(about=about, answer="no")])
    text = f"Shall I leave out {names}? You wrote “{part.sentence}”."
    return Gap(about=about, kind="ambiguous", text=text, options=[yes, no], suggested=yes.label)
