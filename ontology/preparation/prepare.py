"""Takes the steps in order. A step that cannot be taken becomes a question, and never an error."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from ontology.algebra import names_in, parse_expression
from ontology.edits import DropStep
from ontology.errors import InputError
from ontology.gaps import Gap, Option
from ontology.preparation import steps as kinds
from ontology.preparation.bench import Bench, Waiting
from ontology.preparation.deriving import derived
from ontology.preparation.filtering import NothingLeft, filtered
from ontology.preparation.joining import joined
from ontology.preparation.series import lagged, resampled
from ontology.preparation.steps import Step
from ontology.preparation.unpivoting import unpivoted
from ontology.tables import Sheet, split_header

DROP = "drop this step"


@dataclass
class Prepared:
    sheets: dict[str, Sheet]
    """By origin, without those that were joined to another. While there are gaps, they are provisional."""
    done: list[str] = field(default_factory=list)
    """A sentence for each step that was taken."""
    gaps: list[Gap] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)


def prepare(
    given: Mapping[str, Sheet],
    steps: Sequence[Step],
    settled: Mapping[str, str],
    spared: Collection[str] = (),
) -> Prepared:
    sheets, bench, done = dict(given), Bench(settled, spared), []
    absorbed = set()
    for step in steps:
        try:
            done += _on_each(bench, sheets, _targets(given, step), step)
            absorbed.update([step.other] if isinstance(step, kinds.Join) else [])
        except Waiting:
            break
        except InputError as error:
            about, text = f"{step.origin}: {step.text}", f"I cannot {step.text}. {error}"
            option = Option(label=DROP, edits=[DropStep(step=step)])
            bench.gaps.append(Gap(about=about, kind="contradictory", text=text, options=[option]))
            break
    left = {origin: sheet for origin, sheet in sheets.items() if origin not in absorbed}
    return Prepared(left, done, bench.gaps, bench.unused)


def header_names(sheet: Sheet) -> set[str]:
    return {split_header(header)[0] for header in sheet.headers}


def twins(given: Mapping[str, Sheet], origin: str) -> list[str]:
    """This file and the others with the same headers, in the order given. A workbook's sheet has none."""
    names = header_names(given[origin])
    return [
        other
        for other, sheet in given.items()
        if other == origin or (", sheet " not in other + origin and header_names(sheet) == names)
    ]


def _targets(given: Mapping[str, Sheet], step: Step) -> list[str]:
    """Another day's file with the same headers is prepared alike, so that it is never planned raw."""
    others = [step.other] if isinstance(step, kinds.Join) else []
    for origin in (step.origin, *others):
        if origin not in given:
            raise InputError(f"There is no {origin}. Hand it over.")
    return [origin for origin in twins(given, step.origin) if origin not in others]


def _on_each(bench: Bench, sheets: dict[str, Sheet], origins: list[str], step: Step) -> list[str]:
    """Changes `sheets`. An older file that a filter empties is set aside."""
    done = []
    for origin in filter(sheets.__contains__, origins):
        try:
            sheets[origin], said = _taken(bench, sheets, origin, step)
        except NothingLeft:
            if origin == origins[-1]:
                raise
            bench.unused.append(f"{sheets.pop(origin).origin}: no row of it is left")
        else:
            consulted = [*sheets[origin].consulted, *_consulted(step)]
            sheets[origin] = sheets[origin].model_copy(update={"consulted": consulted})
            done.append(f"{origin}: {said}")
    return done


def _consulted(step: Step) -> list[str]:
    match step:
        case kinds.Filter():
            return [condition.column for condition in step.conditions]
        case kinds.Derive():
            return names_in(parse_expression(step.formula))
        case kinds.Join():
            return [step.key]
    return []


def _taken(bench: Bench, sheets: dict[str, Sheet], origin: str, step: Step) -> tuple[Sheet, str]:
    sheet = sheets[origin]
    match step:
        case kinds.Filter():
            return filtered(bench, sheet, step)
        case kinds.Derive():
            return derived(bench, sheet, step)
        case kinds.Join():
            return joined(bench, sheet, sheets[step.other], step)
        case kinds.Unpivot():
            return unpivoted(sheet, step)
        case kinds.Resample():
            return resampled(bench, sheet, step)
        case kinds.Lag():
            return lagged(bench, sheet, step)
        case _:
            assert_never(step)
