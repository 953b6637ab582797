"""Figures that name no row and are one of the domain's parameters: a batch's weight, or a most of things."""

import re
from collections.abc import Sequence

from agent.formulator.own_model.bounds import implied, stated, steps
from agent.formulator.own_model.placer import Placer, doubt
from agent.formulator.own_model.statements import Statement
from agent.formulator.values.evidence import CORRECTION, cued
from ontology import units
from ontology.domain import ParameterSpec
from ontology.edits import Edit, Remark, SetValue
from ontology.instance import Parameter, Source
from ontology.phrasing import plural

_PACKED = re.compile(r"(bag|sack|drum|tote|lorry|truck|silo|bin|pallet|tub|bucket)s?\b")
_PERIODS = {"month", "year", "shift", "season", "quarter"}
_ROOM = re.compile(
    r"\b(fits?|holds?|room|space|enough|handle|manage|cope|can (take|do|run|store|ship|dose))\b"
)
_KINDS = re.compile(r"\b(diff\w*|distinct|separate|types?|kinds?|sorts?)\b")


def measured(at: Statement, rivals: Sequence[Statement], placer: Placer, text: str) -> bool:
    """The one weight of a message is the weight that must be known, unless its words point to another."""
    problem = placer.cells.problem
    specs = {
        name: spec
        for name, spec in problem.domain.parameters.items()
        if at.figure.unit and not at.figure.per and units.measure(spec.unit) == at.figure.measure
    }
    known = any(spec.question and name in problem.draft.values for name, spec in specs.items())
    meant = {each.token: _weighed(each, specs, known or _is_lesser(each, rivals)) for each in rivals}
    name = meant[at.token]
    if not name or [*meant.values()].count(name) > 1:
        return False
    if name in problem.draft.values:
        changed = CORRECTION.search(text) or cued(at.plain, [*specs[name].hints, *specs[name].cues])
        if not changed or steps(at) != ["becomes"]:
            return False
    placer.change.edits.append(valued(name, at, at.figure.unit))
    return True


def counted(at: Statement, placer: Placer) -> bool:
    """A most that is under the number of rows is of different rows. An unknown noun is asked about."""
    cells, value = placer.cells, at.figure.value
    said = [each.word for each in at.after[:4]]
    nouns = {each for word in said for each in (word, word.removesuffix("s"))}
    firm = stated(at) == "most"
    if (
        at.figure.unit
        or _PERIODS & nouns
        or not value.is_integer()
        or not (firm or _ROOM.search(at.lead) or implied(at) == "most")
    ):
        return False
    table = next(iter(placer.amounts.tables), "")
    rows = len(cells.things.tables.get(table, ())) or None
    specs = {name: spec for name, spec in cells.problem.domain.parameters.items() if spec.nouns}
    kinds = _KINDS.search(" ".join(said)) or (value <= rows if rows else None)
    by_noun = [name for name, spec in specs.items() if {*spec.nouns, *map(plural, spec.nouns)} & nouns]
    # The first parameter that counts things counts the rows that are used.
    by_size = (
        [*specs][:1] if kinds else [name for name in [*specs][1:] if rows or cued(at.plain, specs[name].cues)]
    )
    names = by_noun if len(by_noun) == 1 else by_size
    if len(names) != 1:
        return False
    edit, spec = valued(names[0], at, specs[names[0]].unit), specs[names[0]]
    own = {
        word for each in cells.problem.domain.tables[table].columns["name"].synonyms for word in each.split()
    }
    if by_noun or own & nouns or _KINDS.search(" ".join(said)) or cued(at.plain, spec.cues):
        placer.change.edits.append(edit)
    elif firm or _ROOM.search(at.lead):
        readings: dict[str, list[Edit]] = {
            "yes": [edit],
            "no": [Remark(kind="unsupported", text=f"“{at.text}”")],
        }
        gap = doubt(at.text, f"Does “{at.text}” give the {spec.label}?", readings, about=names[0])
        placer.change.doubts.append(gap)
    else:
        return False
    return True


def valued(name: str, at: Statement, unit: str) -> SetValue:
    source = Source(kind="words", text=at.text)
    return SetValue(name=name, to=Parameter(value=at.figure.value, unit=unit, source=source))


def _is_lesser(at: Statement, rivals: Sequence[Statement]) -> bool:
    return any(each.figure.size(at.figure.unit) > 4 * at.figure.value for each in rivals)


def _weighed(at: Statement, specs: dict[str, ParameterSpec], lesser: bool) -> str | None:
    """Where a larger weight is known, a cue anywhere in the sentence or a "least" is enough."""
    usual = {
        name: spec
        for name, spec in specs.items()
        if (lesser and stated(at) == "least")
        or not spec.plausible
        or spec.plausible[0] <= at.figure.size(spec.unit) <= spec.plausible[1]
    }
    words = at.clause.sentence.text if lesser else at.clause.text
    names = [
        name
        for name, spec in usual.items()
        if spec.cues and not cued(at.noun or at.trail.partition(" ")[0], spec.against)
        if cued(words, spec.cues) or (lesser and stated(at) == "least")
    ]
    names = names or [name for name, spec in usual.items() if spec.question]
    return names[0] if len(names) == 1 and not _PACKED.match(at.trail) else None
