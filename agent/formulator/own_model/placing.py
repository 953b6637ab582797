"""Gives a figure that is said of some rows its place: a cell, a limit, or a rule on their amounts."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from agent.formulator.algebra.notes.cues import TOGETHER
from agent.formulator.algebra.notes.figures import Figure, convertible
from agent.formulator.amounts import Way, effect, moved
from agent.formulator.options import choose
from agent.formulator.own_model import columns
from agent.formulator.own_model.amounts import SENSES, WORDS, Amounts
from agent.formulator.own_model.bounds import Bound, implied, is_raised, stated, steps
from agent.formulator.own_model.cells import Cells
from agent.formulator.own_model.clauses import Statement
from agent.formulator.own_model.things import Thing
from agent.formulator.values.evidence import cued
from agent.models.interface import Model
from ontology import units
from ontology.check.limits import converted, measure, unit_in
from ontology.domain import ColumnSpec
from ontology.draft import Change
from ontology.edits import Edit, Settle
from ontology.errors import InputError
from ontology.gaps import Gap, Option

_EACH = re.compile(r"\b(each|both|apiece|either|any one)\b")
_SUMMED = re.compile(r"@ (plus )?@|\b(sum|across|any mix)\b")
_FACTOR = re.compile(r"(?i)half|double|twice|triple|third|quarter")


@dataclass
class Placer:
    model: Model
    cells: Cells
    amounts: Amounts
    change: Change = field(default_factory=Change)

    def place(self, at: Statement, things: Sequence[Thing], bound: Bound = "", given: str = "") -> bool:
        """`bound` is the answer to a doubt, and `given` a condition. False if it has no place."""
        limits, rows = [each for each in things if each.pair], [each for each in things if not each.pair]
        bound = stated(at) or bound
        if limits and rows:
            return self._use(at, rows, limits[-1]) or self.place(at, things[-1:], bound, given)
        if limits:
            return not given and all(self._limit(at, each, bound) for each in limits)
        if given or (rows[1:] and (TOGETHER.search(at.clause.plain) or _SUMMED.search(at.clause.plain))):
            return self._rule(at, rows, bound or implied(at) or "least", given)
        if rows[1:] and bound and self.amounts.fits(rows[0], at.figure) and not _EACH.search(at.plain):
            ways: dict[str, Callable[[Placer], object]] = {
                "each": lambda own: [own._cell(at, each, bound) for each in rows],
                "together": lambda own: own._rule(at, rows, bound),
            }
            ways = dict(reversed(ways.items())) if at.counts else ways
            return self._ask(at, f"Is “{at.text}” for each of them, or for them together?", ways)
        return all(self._cell(at, each, bound) for each in rows)

    def _limit(self, at: Statement, thing: Thing, bound: Bound) -> bool:
        assert thing.pair
        pair, figure, row = thing.pair, _in_full(at), self.cells.row(thing)
        specs = {name: pair.spec.columns[name] for name in pair.columns}
        ways, held = steps(at), [name for name in specs if row.get(name) is not None]
        share = _is_share(figure) and measure(thing.unit or specs[pair.columns[0]].unit) != "share"
        if not (share and held) and not _counts_in(figure, thing, at, specs[pair.columns[0]]):
            return False
        ways = ways if share or (len(ways) == 1 and ways != ["is multiplied by"] and held) else ["becomes"]
        if (
            at.was is not None
            and not columns.holding(at.was, specs, row)
            and at.was < figure.value
            and not bound
        ):
            figure = replace(figure, low=at.was)
        if figure.low is not None and columns.bounding(specs, "least"):
            self.put(at, thing, pair.bounds("least")[0], replace(figure, value=figure.low))
            bound = "most"
        names = pair.columns if len(specs) == 1 else columns.bounding(specs, bound)
        names = names or columns.holding(at.was, specs, row) or held * (len(held) == 1)
        if len(specs) == 1 and bound == "least" and not re.search(r"\b(have|has|got) at least$", at.lead):
            return False
        if not names and held:
            inside = sum(isinstance(cell := row[name], float) and cell < figure.value for name in held) == 1
            near = columns.nearest(figure.value, held, row)[:1]
            low = is_raised(at) or implied(at) == "least" if inside else near == pair.bounds("least")
            return self._ask_bound(
                at, thing, ["least", "most", "exactly"] if low else ["most", "least", "exactly"]
            )
        if not (names := names or columns.bounding(specs, implied(at))):
            return self._ask_bound(at, thing, ["least", "most", "exactly"])
        for name in names:
            self.put(at, thing, name, figure, self._way(at, ways))
        return True

    def _use(self, at: Statement, rows: Sequence[Thing], limit: Thing) -> bool:
        """ "A chair now takes 25 min of cutting"."""
        figure = _in_full(at)
        if (
            not limit.column
            or stated(at)
            or (figure.unit and measure(figure.unit) != measure(limit.unit or figure.unit))
        ):
            return False
        ways = steps(at)
        for thing in rows:
            way = ways[0] if len(ways) == 1 and ways != ["is multiplied by"] else "becomes"
            self.put(at, thing, limit.column, figure, way, limit.unit)
        return True

    def _cell(self, at: Statement, thing: Thing, bound: Bound) -> bool:
        specs = columns.settable(self.cells.problem.domain.tables[thing.table])
        figure, ways, row = at.figure, steps(at), self.cells.row(thing)
        held = {name: spec for name, spec in specs.items() if row.get(name)}
        if _is_share(figure) and not bound and (moves := self._moved(at, specs, held, ways)):
            self.put(at, thing, self._one_of(at, specs, moves), figure, self._way(at, ways))
            return True
        at = replace(at, figure=(figure := _in_percent(figure)))
        fitting = columns.fitting(at, specs)
        if self._counts_other_things(at, thing, specs):
            return False
        if figure.low is not None and columns.bounding(fitting, "least"):
            self.put(at, thing, columns.bounding(fitting, "least")[0], replace(figure, value=figure.low))
            bound = "most"
        opposed = columns.bounding(fitting, {"least": "most", "most": "least"}.get(bound, ""))  # type: ignore[arg-type]
        names = [name for name in columns.cued(at, fitting) if name not in opposed and bound != "exactly"]
        names = [name for name in names if not columns.bounding({name: specs[name]}, "exactly")] or names
        names = names or columns.holding(at.was, fitting, row)
        if bound and not figure.unit and figure.value <= 100:
            names = names or columns.bounding({n: s for n, s in fitting.items() if s.unit == "%"}, bound)
        prices = [name for name in held if name in fitting and columns.is_money(specs[name])]
        if not (names or bound or (figure.unit and figure.measure != "money")):
            counted = (
                implied(at)
                and not figure.unit
                and (at.counts or not columns.nearest(figure.value, prices, row))
            )
            names = [] if counted else self._likeliest(at, thing, fitting, prices, ways)
        if not names and (bound := bound or implied(at)):
            names = columns.bounding(fitting, bound)
            if len(names) < 1 + (bound == "exactly"):
                return self._rule(at, [thing], bound)
        if not names and at.counts | bool(figure.unit) and self.amounts.fits(thing, figure):
            only = columns.bounding(fitting, "exactly")
            if len(only) != 1 or re.search(r"\b(use|put|add)\b", at.lead):
                return self._ask_bound(at, thing, ["exactly", "least", "most"])
            names = only
        way = ways[0] if len(ways) == 1 and not _is_share(figure) else "becomes"
        for name in names if bound == "exactly" or not names else [self._one_of(at, specs, names)]:
            self.put(at, thing, name, figure, way)
        return bool(names)

    def _counts_other_things(self, at: Statement, thing: Thing, specs: dict[str, ColumnSpec]) -> bool:
        """As "25 kg bags" and "4 legs" do. "At most 40 loaves" counts the row itself."""
        if not at.noun.endswith("s") or any(cued(at.noun, spec.cues) for spec in specs.values()):
            return False
        whole = self.amounts.fits(thing, replace(at.figure, unit="")) and not at.figure.unit
        return not (whole and (stated(at) or "of @" in at.trail or columns.cued(at, specs)))

    def _likeliest(
        self, at: Statement, thing: Thing, fitting: dict[str, ColumnSpec], prices: list[str], ways: list[Way]
    ) -> list[str]:
        """For a figure with no word for its column: the one that is asked for, or a cell of its size."""
        row, asked = self.cells.row(thing), {gap.about for gap in self.cells.problem.gaps}
        if names := [name for name in fitting if f"{thing.table}.{name}" in asked and row.get(name) is None]:
            return names
        prices = [name for name in prices if fitting[name].default is None] or prices
        if ways != ["becomes"]:
            return prices[:1] if not at.counts else []
        near = columns.nearest(at.figure.value, list(fitting), row) if not at.counts else []
        rated = (
            prices
            if at.figure.per or at.figure.unit or (near and columns.nearest(at.figure.value, prices, row))
            else []
        )
        return [name for name in near if name in prices] or rated or near

    def _moved(
        self, at: Statement, specs: dict[str, ColumnSpec], held: dict[str, ColumnSpec], ways: list[Way]
    ) -> list[str]:
        """The columns that a share could raise or lower. With no word for one, a price."""
        named = [name for name in columns.cued(at, held) if specs[name].unit != "%"]
        signed = ways in (["goes up by"], ["goes down by"]) or not at.figure.unit
        if not signed and (not named or at.counts):
            return []
        prices = [name for name, spec in held.items() if columns.is_money(spec) and spec.default is None]
        return named or prices[:1] * (not at.counts)

    def _rule(self, at: Statement, things: Sequence[Thing], bound: Bound, given: str = "") -> bool:
        figure = _in_percent(at.figure)
        if not self.amounts.fits(things[0], figure):
            return False
        ends = (
            {bound: figure}
            if figure.low is None
            else {"least": replace(figure, value=figure.low), "most": figure}
        )
        words = at.clause.sentence.text if given else at.text
        self.change.edits += [self.amounts.bound(things, way, end, words, given) for way, end in ends.items()]  # type: ignore[arg-type]
        return True

    def put(
        self, at: Statement, thing: Thing, column: str, figure: Figure, way: Way = "becomes", unit: str = ""
    ) -> None:
        """In the unit of the cell, where that has one."""
        table = self.cells.things.tables.get(thing.table)
        own = unit or (thing.unit if thing.pair else table.units.get(column, "") if table else "")
        spec = self.cells.problem.domain.tables[thing.table].columns.get(column)
        own = own or (spec.unit if spec and not thing.pair and not columns.is_money(spec) else "")
        value, per = figure.value, table.per.get(column, "") if table else ""
        share = (
            way != "becomes"
            and _is_share(figure)
            and measure(own or figure.unit * bool(thing.pair)) != "share"
        )
        share |= way != "becomes" and figure.unit == "%" and not own and not (spec and spec.unit == "%")
        if share:
            value = value / 100 if figure.unit else value
        elif thing.pair and way == "becomes" and not thing.listed:
            own = figure.unit or own
        elif own and measure(figure.unit) == measure(own) not in (None, "money"):
            value = converted(value, figure.unit, own)
        if per and convertible(figure.per, per):
            value = units.convert(value, per, figure.per) / float(figure.scale[1:] or 1)
        old = self.cells.row(thing).get(column)
        value = moved(old if isinstance(old, float) else 0, *effect(way, value, share=share))
        if value < 0 and not (spec and spec.signed):
            raise InputError(
                f"“{at.text}” leaves {thing.name} with less than nothing. Give the new figure itself."
            )
        # The rate is left out of the source, or the figure would be converted again.
        words = (
            re.sub(r"(?i) ?(/|\b(per|an?) ) ?(\d+ ?)?[a-z]+", "", at.text) if per and figure.per else at.text
        )
        self.cells.put(thing, column, value, own or figure.unit * (not share), words)

    def _way(self, at: Statement, ways: Sequence[Way]) -> Way:
        return choose(self.model, at.clause.text, {way: way for way in ways})

    def _one_of(self, at: Statement, specs: dict[str, ColumnSpec], names: Sequence[str]) -> str:
        return choose(self.model, at.clause.text, {specs[name].label: name for name in names})

    def _ask_bound(self, at: Statement, thing: Thing, bounds: Sequence[Bound]) -> bool:
        def reading(bound: Bound) -> Callable[[Placer], object]:
            return lambda own: own.place(at, [thing], bound)

        question = which_way(at.text)
        return self._ask(at, question, {WORDS[SENSES[bound]]: reading(bound) for bound in bounds})

    def _ask(self, at: Statement, question: str, readings: dict[str, Callable[["Placer"], object]]) -> bool:
        options = {}
        for label, reading in readings.items():
            own = Placer(self.model, replace(self.cells, said={}), self.amounts)
            reading(own)
            options[label] = [*own.cells.edits(), *own.change.edits]
        self.change.doubts.append(doubt(at.text, question, options))
        return True


def which_way(words: str) -> str:
    return f"Is “{words}” a least, a most or an exact amount?"


def doubt(words: str, question: str, readings: dict[str, list[Edit]], about: str = "") -> Gap:
    """The first reading is suggested."""
    about = about or f"reading: {words}"
    options = [
        Option(label=label, edits=[*edits, Settle(about=about, answer=label)])
        for label, edits in readings.items()
    ]
    return Gap(
        about=about,
        kind="ambiguous",
        text=question,
        options=options,
        suggested=options[0].label,
    )


def _is_share(figure: Figure) -> bool:
    return figure.unit == "%" or (not figure.unit and bool(_FACTOR.search(figure.said)))


def _in_percent(figure: Figure) -> Figure:
    return (
        replace(figure, value=100 * figure.value, unit="%")
        if _is_share(figure) and not figure.unit
        else figure
    )


def _in_full(at: Statement) -> Figure:
    """With a unit of content, as in "180 g/kg" and "40 ppm"."""
    figure = at.figure
    content = unit_in(
        f"{figure.unit}/{figure.per}" if figure.per else at.trail.partition(" ")[0] * (not figure.unit)
    )
    return replace(figure, unit=content, per="") if measure(content) == "share" else figure


def _counts_in(figure: Figure, thing: Thing, at: Statement, spec: ColumnSpec) -> bool:
    """Whether it is in a unit of the limit's. Neither "2 days" nor "2 welders" is so many hours."""
    if not figure.unit:
        counted = (
            at.counts and at.trail.startswith("@") and at.clause.sentence.text[at.after[0].end - 1] == "s"
        )
        other = at.after and at.after[0].stem and at.after[0].word != "@" and at.after[0].word.endswith("s")
        return not (measure(thing.unit) == "time" and (counted or other))
    if thing.unit:
        return measure(figure.unit) == measure(thing.unit) and (
            figure.unit == thing.unit or figure.unit not in ("day", "week")
        )
    return figure.unit not in ("day", "week", "clock") and (
        spec.unit != "%" or figure.measure in ("share", "%") or bool(figure.per)
    )
