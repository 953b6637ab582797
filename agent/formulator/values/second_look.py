"""Before a value is asked for, looks whether a number that found no place was meant for it."""

import re
from collections.abc import Sequence

from agent.formulator.values.evidence import PAST, cued, is_reference, is_within
from agent.formulator.values.parts import EACH, Part
from agent.problem import Problem
from ontology import units
from ontology.domain import ParameterSpec, spoken
from ontology.draft import Change
from ontology.edits import Remark, SetValue
from ontology.gaps import Gap, Option
from ontology.instance import Parameter, Source


def second_look(left: Sequence[Part], problem: Problem) -> tuple[Change, list[Part]]:
    """Also the parts that it took. One is taken where the words back it, and otherwise only suggested."""
    change, tried, used = Change(), list[Part](), list[Part]()
    for gap in (gap for gap in problem.gaps if gap.kind == "missing"):
        specs = problem.domain.parameters
        names = [name for name in specs if gap.about in (name, name.rpartition(".")[0])]
        found = [
            (part, name, value)
            for part in left
            for name in names
            if part not in tried
            and (value := _value(part, name, specs[name], problem, alone=len(names) == 1))
        ]
        if not found:
            continue
        part, name, value = found[0]
        tried.append(part)
        edit, words = SetValue(name=name, to=value), f"“{part.text.strip()}”"
        if _is_backed(part, specs[name]):
            used.append(part)
            taken = f"{words} gives the {specs[name].label}: {spoken(value)}"
            change.edits += [edit, Remark(kind="assumed", text=taken)]
        else:
            text, option = f"{gap.text} You wrote {words}.", Option(label=spoken(value), edits=[edit])
            change.doubts.append(
                Gap(about=name, kind="ambiguous", text=text, options=[option], suggested=option.label)
            )
    return change, used


def _value(part: Part, name: str, spec: ParameterSpec, problem: Problem, *, alone: bool) -> Parameter | None:
    quantity = part.quantity
    if not quantity or PAST.search(part.clause) or is_reference(part) or _counts_rows(part, problem):
        return None
    nouns = {noun for each in problem.domain.parameters.values() for noun in each.nouns}
    if cued(part.text, spec.against) or (not quantity.unit and nouns.intersection(part.before.split()[-1:])):
        return None  # the 1 of "zone 1" is a name
    if quantity.unit:
        fits = units.measure(quantity.unit) == units.measure(spec.unit) is not None
    else:
        fits = not units.measure(spec.unit) and (alone or _is_limit_on_table(name, problem))
        fits = fits and (
            quantity.text.lower() != "one" or part.clause.strip().lower().startswith(("one", "just"))
        )
    if (
        not fits
        or spec.row_of
        or spec.words
        or spec.unit == "clock"
        or not is_within(quantity, spec, possible=False)
    ):
        return None
    source = Source(kind="words", text=part.text.strip())
    return Parameter(value=quantity.value, unit=quantity.unit or spec.unit, source=source)


def _counts_rows(part: Part, problem: Problem) -> bool:
    """As "12 shops" does, where a table has twelve rows or calls them shops."""
    assert part.quantity
    noun = part.quantity.noun.removesuffix("s")
    for name, table in problem.tables.items():
        spec = problem.domain.tables[name].columns.get("name") if name in problem.domain.tables else None
        if (spec and noun in spec.synonyms) or 0 <= len(table) - part.quantity.value <= 1:
            return not EACH.search(part.clause)
    return False


def _is_limit_on_table(name: str, problem: Problem) -> bool:
    """Whether a table has a column of the same measure: load.parcels for vehicles.capacity.parcels."""
    measure = name.rpartition(".")[2]
    return any(
        column.endswith(f".{measure}") for table in problem.tables.values() for column in table.columns
    )


def _is_backed(part: Part, spec: ParameterSpec) -> bool:
    """A count is, where what follows holds for each of them. A limit is, where it is said of each."""
    following = part.message.partition(part.text)[2]
    if spec.whole and spec.question:
        nearby = " ".join(re.split(r"[,.;] ", following)[:2])
        return len(part.before.split()) <= 3 and bool(EACH.search(nearby) or re.search(r"\d", nearby))
    return bool(EACH.search(part.clause))
