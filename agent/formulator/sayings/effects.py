"""The edits that a filled saying makes."""

import re
from collections.abc import Sequence
from itertools import product

from agent.formulator.sayings.days import as_span, days_in
from agent.formulator.sayings.fitting import Fit
from agent.formulator.sayings.known import of_class
from agent.formulator.sayings.mentions import AMOUNT, Mention
from agent.formulator.sayings.superseding import superseded
from agent.formulator.values.evidence import EARLIEST_BARE_HOUR, time_of_day, words_meant
from agent.problem import Problem
from ontology import rule_forms, units
from ontology.domain import spoken
from ontology.edits import AddRow, AddRule, DropRule, Edit, Remark, SetCell, SetObjective, SetValue
from ontology.gaps import Gap, Option
from ontology.instance import Cell, Objective, Parameter, Rule, Source
from ontology.phrasing import CLOCK, DAY
from ontology.quantities import Quantity, quantities
from ontology.saying import BLANK, kind_of
from ontology.spots import cell_name, spots

_SUM = re.compile(rf"{BLANK.pattern} \+ {BLANK.pattern}")
_WISH = re.compile(
    r"(?i)\b(ideally|if (at all )?poss(ible)?|where possible|hates?|dislikes?|keen|if it can be"
    r"|prefer\w*|rather|would like|['’]d like|if (you"
    r"|we) can"
    r"|try (to|and)|nice|hop(es?|ing))\b"
)
_LIFTED = re.compile(
    r"(?i)\b(scrap|forget|ignore|lift|no longer|any ?more|need ?n['’]?t|need not|no need"
    r"|(do|does) ?n['’o]?t (need|have) to|n['’]?t matter)\b"
)
_REPLACES = re.compile(
    r"(?i)\b(sorry|actually|i meant?|correction|oops|instead|after all|make (it|that))\b|^no,"
)


class Effects:
    def __init__(self, fit: Fit, sentence: str, problem: Problem) -> None:
        self._fit, self._sentence, self._problem = fit, sentence, problem
        self._words = sentence[fit.start : fit.end].strip()
        self._source = Source(kind="words", text=self._words)
        self._assumed: list[str] = []
        self._said = {name: self._held(name, mentions) for name, mentions in fit.filled.items()}
        for name, text in fit.saying.otherwise.items():
            if name not in self._said:
                self._said[name] = [self._constant(text, kind_of(fit.saying.blanks[name]))]
                self._assumed.append(f"{text} for “{name.replace('_', ' ')}”")
        if not any(map(self._is_filled, fit.saying.rules)):
            self._take_likeliest_columns()

    def _take_likeliest_columns(self) -> None:
        """ "Never order more than 4" is about the first column that the class lists for the blank."""
        for name, blank in self._fit.saying.blanks.items():
            if name not in self._said and blank.endswith(".*?"):
                for header in of_class(self._problem).get(kind_of(blank), ())[:1]:
                    self._said[name] = [Parameter(value=header, source=self._source)]
                    self._assumed.append(f"{header} as the column")

    def edits(self) -> list[Edit]:
        saying = self._fit.saying
        offers = self._on_offers()
        edits = [
            *(offers or self._rule()),
            *self._further_rules(),
            *(each for key, text in saying.values.items() for each in self._value(key, text)),
        ]
        edits += [each for table, cells in saying.row.items() for each in self._row(table, cells)]
        edits += words_meant(self._problem.domain, self._words)
        if saying.goal:
            edits.append(SetObjective(objective=Objective(text=saying.goal, words=self._words)))
        if saying.always:
            edits.append(Remark(kind="assumed", text=saying.always))
        if self._assumed:
            taken = " and ".join(self._assumed)
            edits.append(Remark(kind="assumed", text=f"“{self._words}” is taken with {taken}"))
        return edits

    def _on_offers(self) -> list[Edit]:
        saying, problem = self._fit.saying, self._problem
        accepts, rejects, drops = (
            tuple(BLANK.sub(self._in_rule, text).casefold() for text in texts)
            for texts in (saying.accepts, saying.rejects, saying.drops)
        )
        if not (accepts or rejects or drops):
            return []
        edits: list[Edit] = [
            DropRule(name=name)
            for name, rule in problem.draft.rules.items()
            if rule.text.casefold().startswith(drops)
        ]
        for gap in problem.gaps:
            if yes := offering(gap, accepts):
                edits += yes.edits
            elif yes := offering(gap, rejects):
                edits += next((option.edits for option in gap.options if option is not yes), [])
        return edits or [Remark(kind="unused", text=f"“{self._words}”: it changes no rule")] * (
            not saying.rules
        )

    def _held(self, name: str, mentions: Sequence[Mention]) -> list[Parameter]:
        kind, held = kind_of(self._fit.saying.blanks[name]), list[Parameter]()
        for mention in mentions:
            held += [Parameter(value=each, source=self._source) for each in mention.names]
            if not (quantity := mention.quantity):
                continue
            if kind == CLOCK:
                value, unit = time_of_day(quantity, 60 * EARLIEST_BARE_HOUR), CLOCK
            elif kind == AMOUNT:
                value, unit = self._in_column_unit(quantity), ""
            elif not quantity.unit and (shared := self._shared_unit(quantity, kind)):
                value, unit = quantity.value, shared
            else:
                value, unit = quantity.value, quantity.unit or self._bare_unit(kind)
                self._assumed += [f"{quantity.text} in {unit}"] * (unit != quantity.unit)
            held.append(Parameter(value=value, unit=unit, source=self._source))
        return held

    def _unit_of(self) -> str:
        table, _, column = (self._fit.saying.unit_of or "").partition(".")
        return held.units.get(column, "") if (held := self._problem.tables.get(table)) else ""

    def _bare_unit(self, kind: str) -> str:
        own = self._unit_of()
        if units.measure(kind) in (None, "money"):
            return ""
        return own if units.measure(own) == units.measure(kind) else kind

    def _shared_unit(self, quantity: Quantity, kind: str) -> str:
        """In "2.5 x 2 mm" and "at 1, 2 mm" the last unit holds for both."""
        for other in (each.quantity for each in self._fit.mentions if each.quantity):
            between = self._sentence[quantity.end : other.start].strip().lower()
            if (
                between in ("x", "×", "*", "by", ",")
                and units.measure(other.unit) == units.measure(kind) == "length"
            ):
                return other.unit
        return ""

    def _in_column_unit(self, quantity: Quantity) -> float:
        """In "30 to 90 min" the last unit holds for both."""
        found = [each.quantity for each in self._fit.mentions if each.quantity]
        later = (each.unit for each in found if each.unit and each.start >= quantity.start)
        said, own = next(later, ""), next((each.unit for each in self._fit.mentions if each.unit), "")
        own = own or self._unit_of()
        alike = units.measure(said) == units.measure(own) not in (None, "money")
        return units.convert(quantity.value, said, own) if alike else quantity.value

    def _constant(self, text: str, kind: str = "") -> Parameter:
        found = quantities(text)
        if not found or found[0].text != text or text.isalpha():
            return Parameter(value=text, source=self._source)
        unit = found[0].unit or kind * bool(units.measure(kind))
        return Parameter(value=found[0].value, unit=unit, source=self._source)

    def _is_filled(self, *texts: str) -> bool:
        return all(name in self._said for text in texts for name in BLANK.findall(text))

    def _parameter(self, text: str) -> Parameter:
        if (whole := BLANK.fullmatch(text)) and len(held := self._said[whole[1]]) == 1:
            return held[0]
        if terms := _SUM.fullmatch(text):
            (first,), (second,) = self._said[terms[1]], self._said[terms[2]]
            timed = first.unit == CLOCK
            total = float(first.value) + units.convert(
                float(second.value), second.unit, "min" if timed else first.unit
            )
            return first.model_copy(update={"value": total % DAY if timed else total})
        return self._constant(BLANK.sub(lambda blank: as_span([*map(spoken, self._said[blank[1]])]), text))

    def _rule(self) -> list[Edit]:
        saying, rules = self._fit.saying, self._problem.draft.rules
        if (shape := next(filter(self._is_filled, saying.rules), None)) is None:
            return []
        text = BLANK.sub(self._in_rule, shape)
        alike = [name for name, rule in rules.items() if _names(rule.text) == _names(text) != set()]
        if saying.lifts or (alike and _LIFTED.search(self._words)):
            return [DropRule(name=name) for name in alike]
        same = [name for name, rule in rules.items() if rule.text == text]
        names = (f"{self._fit.label} {number}" for number in range(1, len(rules) + 2))
        name = same[0] if same else next(name for name in names if name not in rules)
        penalty = saying.penalty if _WISH.search(self._sentence) else None
        corrects = _REPLACES.search(self._sentence)
        replaced = [each for each in [*alike, *self._on_other_days(text)] if each != name and corrects]
        # Said again, it comes after what was said of the same things in between.
        replaced += [name] * (name in alike[:-1])
        replaced += superseded(text, saying, self._problem)
        rule = Rule(name=name, text=text, words=self._words, penalty=penalty)
        return [*(DropRule(name=each) for each in dict.fromkeys(replaced)), AddRule(rule=rule)]

    def _on_other_days(self, text: str) -> list[str]:
        """The rules of the last message that differ from this one only in their days."""
        said = [change.edits for change in self._problem.changes[:-1] if change.words]
        return [
            edit.rule.name
            for edit in (said[-1] if said else ())
            if isinstance(edit, AddRule) and edit.rule.name in self._problem.draft.rules
            if edit.rule.text != text and _undated(edit.rule.text) == _undated(text)
        ]

    def _further_rules(self) -> list[Edit]:
        texts = [BLANK.sub(self._in_rule, shape) for shape in self._fit.saying.also_rules]
        return [
            AddRule(rule=Rule(name=text.replace('"', ""), text=text, words=self._words)) for text in texts
        ]

    def _in_rule(self, blank: re.Match[str]) -> str:
        held, kind = self._said[blank[1]], kind_of(self._fit.saying.blanks[blank[1]])
        if isinstance(first := held[0].value, str):
            return rule_forms.blank("NAMES", [str(each.value) for each in held])
        value = units.convert(first, held[0].unit, kind) if units.measure(kind) else first
        return rule_forms.blank("TIME" if kind == CLOCK else "NUMBER", value)

    def _value(self, key: str, text: str) -> list[Edit]:
        if not self._is_filled(key, text):
            return []
        if not (row := BLANK.search(key)):
            return [SetValue(name=key, to=self._parameter(text))]
        table, column = key[: row.start() - 1], key[row.end() + 1 :]
        return [
            SetCell(table=table, row=str(each.value), column=name, to=to)
            for each in self._said[row[1]]
            for name, to in self._as_held(table, column, self._parameter(text)).items()
        ]

    def _as_held(self, table: str, column: str, given: Parameter) -> dict[str, Parameter]:
        """A cell of a grid goes to the columns of its x and its y, where the table has those instead."""
        held = self._problem.tables[table].columns if table in self._problem.tables else {}
        spot = next(spots(str(given.value)), None) if f"{column}.x" in held and column not in held else None
        if not (spot and spot.xs and spot.ys and cell_name((spot.xs[0], spot.ys[0])) == given.value):
            return {column: given}
        ends = {"x": spot.xs[0], "y": spot.ys[0]}
        return {f"{column}.{axis}": Parameter(value=at, source=self._source) for axis, at in ends.items()}

    def _row(self, table: str, cells: dict[str, str]) -> list[Edit]:
        """One for each of a list's members."""
        options = {
            column: self._said[whole[1]] if (whole := BLANK.fullmatch(text)) else [self._parameter(text)]
            for column, text in cells.items()
            if self._is_filled(text)
        }
        return [
            AddRow(
                table=table,
                cells={
                    column: self._cell(table, column, each) for column, each in zip(options, row, strict=True)
                },
                source=self._source,
            )
            for row in product(*options.values())
        ]

    def _cell(self, table: str, column: str, given: Parameter) -> Cell:
        spec, held = self._problem.domain.tables[table].columns[column], self._problem.tables.get(table)
        unit = held.units.get(column, spec.unit) if held else spec.unit
        if isinstance(given.value, str) or not (units.measure(unit) and units.measure(given.unit)):
            return given.value
        return units.convert(given.value, given.unit, unit)


def offering(gap: Gap, starts: tuple[str, ...]) -> Option | None:
    """The option that adds a rule whose text has one of these starts, in lower case."""
    for option in gap.options:
        if any(isinstance(e, AddRule) and e.rule.text.casefold().startswith(starts) for e in option.edits):
            return option
    return None


def lifted(sentence: str, mentions: Sequence[Mention], problem: Problem) -> list[Edit]:
    """For "forget the rule about Mill Road": the one rule that has all these names."""
    names = {rule_forms.blank("NAME", name) for each in mentions if each.is_thing for name in each.names}
    rules = [name for name, rule in problem.draft.rules.items() if names <= _names(rule.text)]
    about = re.search(
        r"(?i)\b(scrap|forget|ignore|lift|drop|remove|cancel)\b.*\b(rule|constraint|what i said)", sentence
    )
    return [DropRule(name=rules[0])] if about and len(rules) == 1 else []


def _undated(text: str) -> str:
    return re.sub(rule_forms.QUOTED, lambda name: "" if any(days_in(name[0])) else name[0], text)


def _names(text: str) -> set[str]:
    return set(re.findall(rule_forms.QUOTED, text))
