"""Corrections that point to a value by its old figure: "not 800, 950", "10 is too tight, make it 15"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.formulator.values.evidence import bare_clock, cued, withdrawn
from agent.formulator.values.offer import Meaning
from agent.formulator.values.parts import Part
from agent.formulator.values.rows import Row
from agent.problem import Problem
from ontology import units
from ontology.edits import Edit, SetCell, SetValue
from ontology.instance import Parameter, Source
from ontology.phrasing import CLOCK, DAY
from ontology.quantities import Quantity, quantities

FURTHEST = 4
"""A new figure without a unit is within this factor of the old one."""

_QUOTED = re.compile(r"\b(change|swap|replace|correct|amend|said|wrote|typed|told you)( the| that)? $")
_OPENS = re.compile(r"\W*((and|but|so|sorry|no|oh|hm+|actually|i think|the|that)\W+)*")
_JUDGED = re.compile(
    r"( \w+){0,2} ?(->|→|=>|\b(is|was|are|were|should|seems|sounds|looks|wo|does)(n['’]?t)?\b)"
)
_APPROVED = re.compile(r"(?<!not )(?<!n't )\b(fine|right|ok(ay)?|correct|good|still|enough)\b")
_BARE = re.compile(
    r"(?i)(\W|\b(no|nope|sorry|oops|wait|actually|typo|i meant?|make (it|that)|it['’]?s|my (bad|mistake))\b)*"
)
_OFFERS = re.compile(r"^\W*((so|just|and|but) )*(take|use|try|give \w+|allow|go (with|for)|put|call it)\b")

Holder = tuple[str, Meaning, tuple[Row, ...], Parameter]
"""A label, its meaning, the row if it is a cell's, and the present value."""


def replaced(found: Sequence[Part], problem: Problem) -> dict[int, tuple[Part, dict[str, Meaning]]]:
    """By their places among the parts, the old figure and the new one, each with its only meaning."""
    numbers = [at for at, part in enumerate(found) if part.quantity]
    pairs: dict[int, tuple[Part, dict[str, Meaning]]] = {}
    if len(numbers) == 1 and (cell := _just_set(found[numbers[0]], problem)):
        return {numbers[0]: (replace(found[numbers[0]], rows=cell[2]), {cell[0]: cell[1]})}
    for place, at in enumerate(numbers):
        old = found[at]
        if at in pairs or not _is_old(old):
            continue
        before, after = numbers[max(place - 1, 0) : place], numbers[place + 1 : place + 2]
        for other in [*before, *after] if withdrawn(old) else after:
            new = found[other]
            holders = [
                each
                for each in _holders(old if old.rows else new, problem)
                if _equals(old, each[3]) and other not in pairs and _may_replace(new, each, problem)
            ]
            named = [each for each in holders if cued(old.text, [w for w in each[0].split() if len(w) > 4])]
            holders = named or [each for each in holders if each[3].unit != CLOCK] or holders  # 800 or 8:00
            if len(holders) == 1:
                label, meaning, rows, _ = holders[0]
                pairs[at] = old, {label: Meaning("nothing", meaning.name)}
                pairs[other] = replace(new, rows=rows), {label: meaning}
                break
    return pairs


def in_other_unit(text: str, problem: Problem) -> list[Edit]:
    """ "That was pounds, not kilos" is about the one value that was given in kilos."""
    said = re.search(r"(?i)\b(\w+),? not (?:in )?(\w+)\W*$", text)
    if not said or quantities(text) or re.search(r"(?i)\b(column|sheet|file|list|table|\w{5,}s are)\b", text):
        return []
    new, old = units.spelled(said[1]), units.spelled(said[2])
    names = [name for name, given in problem.draft.values.items() if given.unit == old]
    if not (new and old and units.measure(new) == units.measure(old) and len(names) == 1):
        return []
    value = problem.draft.values[names[0]].value
    return [
        SetValue(name=names[0], to=Parameter(value=value, unit=new, source=Source(kind="words", text=text)))
    ]


def _just_set(part: Part, problem: Problem) -> Holder | None:
    """The cell that the last message ended with, where this one is no more than "no, 350"."""
    assert part.quantity
    said = [change.edits for change in problem.changes if change.words][-1:]
    cells = [edit for edits in said for edit in edits if isinstance(edit, SetCell)][-1:]
    words = part.message.replace(part.quantity.text, " ")
    if not (cells and _BARE.fullmatch(words) and words.strip()):
        return None
    holders = [each for each in _holders(replace(part, rows=()), problem) if each[2]]
    return next((each for each in holders if _may_replace(part, each, problem)), None)


def _is_old(part: Part) -> bool:
    judged = _OPENS.fullmatch(part.before) and _JUDGED.match(part.after)
    return bool(
        withdrawn(part) or _QUOTED.search(part.before) or (judged and not _APPROVED.search(part.after))
    )


def _holders(part: Part, problem: Problem) -> Iterator[Holder]:
    """The cells of the row that it names, or else the values and the cell that was set last."""
    last = [edit for edit in problem.draft.row_edits[-1:] if isinstance(edit, SetCell)]
    for table, name in part.rows[:1] or [(edit.table, edit.row) for edit in last]:
        held, spec = problem.tables.get(table), problem.domain.tables.get(table)
        if not (held and spec and name in held.names()):
            continue
        for key, column in spec.columns.items():
            cell = held.columns[key][held.names().index(name)] if key in held.columns else None
            if column.label and isinstance(cell, float) and (part.rows or key == last[0].column):
                value = Parameter(
                    value=cell, unit=CLOCK if column.kind == "clock" else held.units.get(key, "")
                )
                yield column.label, Meaning("cell", key, table=table), ((table, name),), value
    if not part.named and problem.readable:
        for name, value in problem.readable.instance.parameters.items():
            if name in problem.domain.parameters and not isinstance(value.value, str):
                yield problem.domain.label(name), Meaning("parameter", name), (), value


def _equals(old: Part, present: Parameter) -> bool:
    assert old.quantity
    size = _size(old.quantity, present)
    if present.unit == CLOCK:
        return size is not None and (size - float(present.value)) % (DAY / 2) == 0
    return size == present.value and not old.is_time


def _size(quantity: Quantity, present: Parameter) -> float | None:
    """In the present value's unit, if it can be one of its kind."""
    if present.unit == CLOCK:
        return quantity.value if quantity.unit == CLOCK else bare_clock(quantity)
    if not quantity.unit or quantity.unit == present.unit:
        return quantity.value
    alike = units.measure(quantity.unit) == units.measure(present.unit) not in (None, "money")
    return units.convert(quantity.value, quantity.unit, present.unit) if alike else None


def _may_replace(new: Part, holder: Holder, problem: Problem) -> bool:
    """Not where its own words speak for something else, or make a step of it."""
    _, meaning, _, present = holder
    assert new.quantity
    size, words = _size(new.quantity, present), _OFFERS.sub("", new.text.lower())
    if (
        size is None
        or withdrawn(new)
        or re.search(
            r"\b(more|less|fewer|extra|another|(up|down) by|(?!aft|und|ov|ord|driv)\w+er)\b(?! like)", words
        )
    ):
        return False
    if present.unit != CLOCK:
        near = abs(float(present.value)) / FURTHEST <= abs(size) <= abs(float(present.value)) * FURTHEST
        if new.is_time or not (new.quantity.unit or near):
            return False
    hinted = [
        name for name, spec in problem.domain.parameters.items() if cued(words, spec.hints + spec.nouns)
    ]
    return meaning.name in hinted or not (hinted or new.counts_things) or words.strip().startswith("to ")
