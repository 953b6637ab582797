"""Which columns are set and which are measured: as the rules and the settings say, or else by their look."""

import re
from dataclasses import replace
from functools import cached_property

from ontology.classes.experiments.logs import Row, Rows, parted, text_of
from ontology.classes.experiments.problem import (
    BOUNDS,
    FORMS,
    GOALS,
    LINKS,
    MOST_LEVELS,
    NAME,
    OF_SETTINGS,
    ROLES,
)
from ontology.classes.shared.records import among, bare
from ontology.classes.shared.rules import Condition, read_rules
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import listed

SET, MEASURED, IGNORED = ROLES
_LOW = (
    r"impurit|cost|loss|error|defect|scrap|rough|latency|warp|poros|shrink|waste|emission|rmse|mse|mae"
    r"|regret|delay|wait|drag|wear|haze|reject|by ?product|deviation|burr|void|distortion|fuel|energy"
)
_HIGH = (
    r"yield|purity|strength|accuracy|score|conversion|selectivity|efficien|hardness|throughput|profit|tit(re"
    r"|er)|quality|revenue|recovery|adhesion|reward|auc\b|f1\b|ee\b|lift|gloss|taste|rating|conductivity"
    r"|activity"
)
WANTED_LOW = re.compile(rf"\b({_LOW})")
_OUTCOME = re.compile(
    rf"\b({_LOW}|{_HIGH}|viscosity|result|objective|response|outcome|output|constraint|measured)"
)
_DIAL = re.compile(r"\b(temp|time|pressure|speed|rate|ph\b|power|flow|dos|conc|ratio|load|feed|set|x ?\d)")
_REMARK = re.compile(
    r"\b(date|timestamp|notes?|comments?|remarks?|operator|technician|analyst|id|index|status|unnamed"
    r"|initials|(run|std|standard) order|pt ?type|blocks?|replicate|seed)$"
)
_KINDS = {
    "whole": "int|whole|discrete|count",
    "categorical": "cat|choice|nominal|text|str|enum|bool|qualit|list|option",
    "continuous": "cont|real|float|double|decimal|num|quant|uniform|range|ordinal|factor|input|setting|deci",
    "log": "log",
    "linear": "lin",
    "variance": "variance",
    "spread": "spread|sd|st(an)?d",
    "mean": "mean|average",
    "rate": "rate",
    "uncertain": "uncertain|unknown",
    "maximise": "maxim",
    "minimise": "minim",
    "measure": "outcome|output|response|result|measure|constraint|objective",
}


def looks_measured(header: str) -> bool:
    return bool(_OUTCOME.search(bare(header)))


def kinds_in(row: Row) -> list[str]:
    """What a row of the settings calls itself."""
    found = []
    for column in ("kind", "scale"):
        text = text_of(row.get(column)).casefold()
        words = [kind for kind, starts in _KINDS.items() if re.search(rf"\b({starts})", text)]
        if text and not words and column == "kind":
            raise InputError(
                f'The settings: "{row[column]}" is not a kind of setting, for {row.get(NAME)}. '
                "Write continuous, whole, categorical, log, uncertain or outcome."
            )
        found += words or ["log"] * (text in ("yes", "y", "true", "1", "x"))
    return found


class Roles:
    """`notes` gets a sentence for each thing that is guessed."""

    def __init__(self, instance: Instance) -> None:
        self.notes: list[str] = []
        self._stated = instance.tables.get("settings", Table())
        self._conditions = read_rules(instance, FORMS, {})
        (self.file, self.told), (self.readings, self.told_readings) = (
            parted(instance.tables.get(name, Table())) for name in ("trials", "measurements")
        )
        self._sort_files()
        self.headers = list(self.file.headers)
        said = [self._label(row) for row in self._stated.rows()]
        said += [name for rule in self._conditions if not self.file.headers for name in _columns(rule)]
        for name in [*said, *self.told.headers]:
            self.headers += [name] * (among(name, self.headers) is None)

    def _sort_files(self) -> None:
        """Neither table has headers of its own to be known by, so either file may have come as the other."""
        names = [self._label(row) for row in self._stated.rows()]
        names += [name for rule in self._conditions for name in _columns(rule)]

        def fit(file: Rows) -> tuple[int, int]:
            return sum(among(name, file.headers) is not None for name in names), len(file.headers)

        uncertain = any("source" in row or "uncertain" in kinds_in(row) for row in self._stated.rows())
        uncertain |= any(
            rule.form == "uncertain" or " is the " in FORMS[rule.form] for rule in self._conditions
        )
        if self.readings.headers:
            swapped = fit(self.readings) > fit(self.file)
        else:
            swapped = uncertain and len(set(names)) > 1 >= fit(self.file)[0]
        if swapped:
            self.file, self.readings = self.readings, self.file

    def _label(self, row: Row) -> str:
        name, unit = text_of(row.get(NAME)), text_of(row.get("unit")).strip("-– ")
        if not name:
            raise InputError(
                f"{self._stated.origin or 'The settings'}: a row has no name. Name each setting."
            )
        return f"{name} ({unit})" if unit and not name.endswith(")") else name

    @cached_property
    def stated(self) -> dict[str, Row]:
        """The rows of the settings table, by header."""
        found = {self.header(self._label(row)): row for row in self._stated.rows()}
        if len(found) < len(self._stated):
            raise InputError(
                f"{self._stated.origin or 'The settings'} names a setting twice. Keep one row for each."
            )
        return found

    def header(self, name: str) -> str:
        if (found := among(name, self.headers)) is None:
            known = listed([f'"{each}"' for each in self.headers], 20, word="or")
            raise InputError(
                f'"{name}" is not one column of {self.file.origin or "the trials"}. Use {known}.'
            )
        return found

    def cells(self, header: str) -> list[float | str]:
        told = [
            cell for each in self.told.headers if bare(each) == bare(header) for cell in self.told.cells(each)
        ]
        return self.file.cells(header) + told

    def is_text(self, header: str) -> bool:
        cells = self.cells(header)
        return 2 * sum(isinstance(cell, str) for cell in cells) > len(cells)

    @cached_property
    def rules(self) -> list[Condition]:
        """With each column under its header."""
        found = []
        for rule in self._conditions:
            if rule.penalty is not None:
                raise InputError(f'Rule "{rule.name}" has a penalty, but trials keep every rule. Remove it.')
            count = _lists_of_columns(rule)
            names = [[self.header(name) for name in each] for each in rule.names[:count]]
            found.append(replace(rule, names=names + rule.names[count:]))
        return found

    def about(self, header: str) -> list[Condition]:
        return [rule for rule in self.rules if header in _columns(rule)]

    @cached_property
    def goals(self) -> dict[str, tuple[str, float]]:
        """By outcome, the last thing that was asked of it. A goal that is said "instead" ends the others."""
        found = {
            header: (kind, 0.0)
            for header, row in self.stated.items()
            for kind in kinds_in(row)
            if kind in GOALS
        }
        for rule in (each for each in self.rules if each.form in GOALS):
            if re.search(r"(?i)\b(instead|actually|rather|now|meant|sorry)\b", rule.rule.words):
                found.clear()
            found[rule.names[0][0]] = rule.form, sum(rule.numbers)
        return found

    def _said(self, header: str) -> str | None:
        if header in self.goals:
            return MEASURED
        for rule in reversed(self.about(header)):
            if rule.form not in BOUNDS:
                return (
                    rule.form if rule.form in ROLES else SET if rule.form in OF_SETTINGS | LINKS else MEASURED
                )
        if header in self.stated:
            return MEASURED if {"measure", *GOALS} & {*kinds_in(self.stated[header])} else SET
        return None

    @cached_property
    def of(self) -> dict[str, str]:
        """By header. In a log, the settings usually come first and the outcomes after them."""
        found = {header: self._said(header) or self._idle(header) for header in self.headers}
        closed = bool(self.stated) or any(rule.form == SET for rule in self.rules)
        free = [header for header in self.file.headers if found[header] != IGNORED]
        first = min((free.index(each) for each in self.goals if each in free), default=0)
        while first > 1 and not found[free[first - 1]] and self._may_lead_outcomes(free[first - 1]):
            first -= 1
        guessed = [header for header, role in found.items() if role is None]
        for header in guessed:
            forms = {rule.form for rule in self.about(header)}
            ranged = "range" in forms or {"at_least", "at_most"} <= forms
            if closed or header not in free:
                is_set = ranged and not looks_measured(header)
            elif first:
                is_set = free.index(header) < first or (ranged and bool(_DIAL.search(bare(header))))
            else:
                is_set = not looks_measured(header)
            found[header] = SET if is_set else MEASURED
        for role, verb in ((SET, "you set"), (MEASURED, "is measured")):
            if names := [
                each for each in guessed if found[each] == role and (role == SET or self.about(each))
            ]:
                self.notes += [f"I take {listed(names, 30)} for what {verb}"] * bool(free or role == MEASURED)
        return {header: role or IGNORED for header, role in found.items()}

    def _may_lead_outcomes(self, header: str) -> bool:
        one_sided = len({rule.form for rule in self.about(header)} & {"at_least", "at_most"}) == 1
        return not _DIAL.search(bare(header)) and (one_sided or looks_measured(header))

    def _idle(self, header: str) -> str | None:
        """Dates, remarks and row numbers."""
        if self.about(header):
            return None
        cells = self.file.cells(header)
        kinds = len({text_of(cell).casefold() for cell in cells})
        wordy = self.is_text(header) and kinds > min(MOST_LEVELS, max(0.7 * len(cells), 4))
        counts = header in self.file.headers[:1] and len(cells) > 5 and len(self.file.headers) > 2
        counts = counts and cells in ([*range(len(cells))], [*range(1, len(cells) + 1)])
        return IGNORED if wordy or counts or _REMARK.search(bare(header)) else None


def _lists_of_columns(rule: Condition) -> int:
    """How many of its lists of names, from the first, hold columns of the trials."""
    return {"only": 0, "never": 0, "ratio_at_most": 2, "ratio_at_least": 2}.get(rule.form, 1)


def _columns(rule: Condition) -> list[str]:
    return [name for names in rule.names[: _lists_of_columns(rule)] for name in names]
