"""Numbers that count something for which the domain has no word, and limits that would limit nothing."""

import re
from collections.abc import Container, Iterable, Sequence

from agent.formulator.values.evidence import cued, is_within
from agent.formulator.values.offer import Weighed
from agent.formulator.values.parts import EACH, Part
from agent.problem import Problem
from ontology import units
from ontology.domain import ParameterSpec
from ontology.quantities import quantities

GLUE = re.compile(
    r"is|as|was|has|this|pls|plus|tops|and|for|to|at|in|on|of|its|not|today|tomorrow|now|each|left|with"
    r"|because|since"
)


def limits_nothing(name: str, problem: Problem) -> bool:
    """As a capacity in litres does, where the table has no volumes. One without a unit may be any load's."""
    specs = problem.domain.parameters
    for title, table in problem.tables.items():
        known = problem.domain.tables[title].columns if title in problem.domain.tables else {}
        loads = {
            column: spec.like
            for column, spec in known.items()
            if spec.like and specs[spec.like].label == specs[name].label
        }
        families = {column.partition(".")[0] for column in loads}
        loaded = not families.isdisjoint(column.partition(".")[0] for column in table.columns)
        if name in loads.values():
            return loaded and name not in map(loads.get, table.columns)
        if loads:
            return not (loaded or specs[name].unit)
    return False


def is_of_something_else(part: Part, specs: Iterable[ParameterSpec], counted: Container[str]) -> bool:
    """Whether a noun that the domain does not know follows it: "3 curtainsiders", "2 bacon rolls", "3x"."""
    hints = [hint for spec in specs for hint in spec.hints + spec.cues if hint not in counted]
    if re.match(r" of (the|those|our)\b", part.after or part.clause.partition(part.text)[2]):
        return True
    word = re.match(r" ?([a-z]+)( [a-z]{2,}[^isu\W]s\b)?", part.after)
    if not word or GLUE.fullmatch(word[1]) or (cued(word[1], hints) and not word[1].endswith("ers")):
        return False
    return (
        word[1].endswith("s")
        or bool(word[2] and len(word[1]) > 3 and not cued(word[0], hints))
        or not cued(part.before + part.after * (word[1] == "x"), hints)
    )


def of_unknown_things(part: Part, names: Sequence[str], problem: Problem) -> Weighed:
    """The first unknown plural may be this user's word for what must be counted, and another for the load."""
    quantity, specs = part.quantity, problem.domain.parameters
    assert quantity
    alone = part.clause.strip() == quantity.text
    if quantity.text.lower() == "one" and not alone:
        return Weighed([], backed=False)
    ours = "instead" in part.clause or re.search(r"\b(on|with|for) (our|my) $", part.before)
    first = next((each.noun for each in quantities(part.message) if not each.unit), "")
    counts = [
        name
        for name, spec in specs.items()
        if spec.question and spec.nouns and is_within(quantity, spec, possible=False)
        if alone or part.multiplies or ours or not _is_known(name, part, problem)
        if name not in part.said or quantity.noun == first
    ]
    if counts:
        return Weighed(
            counts,
            backed=counts[0].startswith(part.asked)
            or part.multiplies
            or bool(ours)
            or len(part.clause.split()) <= 4,
        )
    loads = [name for name in names if not specs[name].unit and cued(part.text, specs[name].hints)]
    loads = [name for name in loads if not _is_given_in_a_unit(name, part, problem)]
    bounded = re.search(r"(?i)\b(max\w*|more than|most|tops|up to)\b", part.text) and EACH.search(part.text)
    if (loads or bounded) and all(
        limits_nothing(name, problem) for name in loads
    ):  # "at most 5 gardens each"
        loads = [name for name in names if specs[name].nouns and cued(part.text, specs[name].cues)] or loads
    return Weighed(loads, backed=bool(loads))


def _is_given_in_a_unit(name: str, part: Part, problem: Problem) -> bool:
    """Beside "800 kg" and a table that has only weights, "2 men on each" is no second capacity."""
    specs, said = problem.domain.parameters, {units.measure(each.unit) for each in quantities(part.message)}
    columns = [column for table in problem.tables.values() for column in table.columns]
    if any(column.endswith(f".{name.rpartition('.')[2]}") for column in columns):
        return False
    return any(
        spec.label == specs[name].label and units.measure(spec.unit) in said - {None}
        for spec in specs.values()
    )


def _is_known(name: str, part: Part, problem: Problem) -> bool:
    spec = problem.domain.parameters[name]
    counted = any(cued(each.noun, spec.nouns) and each.value > 1 for each in quantities(part.message))
    return counted or name in problem.draft.values or spec.unless in problem.tables
