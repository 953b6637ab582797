"""The things and the columns that a problem has, by the kinds of blank that they fill."""

import re
from collections.abc import Mapping, Sequence

from agent.formulator.sayings.headers import callings
from agent.formulator.sayings.mentions import ANY_COLUMN, Mention
from agent.formulator.sayings.terms import terms
from agent.formulator.values.evidence import tidied
from agent.problem import Problem
from ontology.domain import Domain
from ontology.phrasing import plural
from ontology.quantities import quantities
from ontology.tables import split_header

_NARROW = 2
"""A sheet of so few columns may be a list of readings, and not yet the whole table."""


def things_of(kind: str, message: str, problem: Problem) -> list[str]:
    table, _, column = kind.partition(".")
    if table not in problem.domain.tables:
        return []
    given = problem.tables.get(table)
    if column and not kind.endswith(ANY_COLUMN):
        cells = given.columns.get(column, []) if given else []
        return [word for cell in dict.fromkeys(cells) if isinstance(cell, str) for word in _listed(cell)]
    if column:
        return [] if problem.domain.tables[table].open_ended else list(of_class(problem).get(kind, ()))
    rows = of_class(problem).get(table) or (given.names() if given else [])
    return [name for name in rows if name] or _numbered(table, message, problem)


def introducers(kind: str, problem: Problem) -> list[list[str]]:
    """Where a column holds bare numbers, its headers say that one is meant: "shop 2"."""
    table, _, column = kind.partition(".")
    spec = problem.domain.tables[table].columns.get(column)
    return [[word for word in spec.synonyms if len(word) > 2 and word != "from"]] if spec else []


def of_class(problem: Problem) -> Mapping[str, Sequence[str]]:
    return problem.problem_class.things(problem.readable.instance) if problem.readable else {}


def columns_of(kinds: set[str], message: str, problem: Problem) -> dict[str, Mention]:
    """By what they may be called, the columns that keep the user's own headers."""
    cues = {cue for saying in problem.domain.sayings.values() for cue in saying.cues}
    common = {word for saying in problem.domain.sayings.values() for word in saying.also}
    units_of: dict[str, str] = {}
    kinds_of: dict[str, set[str]] = {}
    for kind in sorted(kinds):
        if kind.endswith(ANY_COLUMN) and (table := problem.tables.get(kind.removesuffix(ANY_COLUMN))):
            for key, header in table.headers.items():
                units_of[header] = table.units.get(key, "")
                kinds_of.setdefault(header, set()).add(kind)
        if (spec := problem.domain.tables.get(name := kind.removesuffix(ANY_COLUMN))) and spec.open_ended:
            headers = list(of_class(problem).get(kind, ()))
            if name not in problem.tables or len(problem.tables[name].headers) <= _NARROW:
                headers += terms(tidied(message), callings(headers, message, cues))
            for header in headers:
                units_of.setdefault(header, split_header(header)[1])
                kinds_of.setdefault(header, set()).add(kind)
    return {
        calling: Mention(0, 0, frozenset(kinds_of[headers[0]]), headers, unit=units_of[headers[0]])
        for calling, headers in callings(units_of, message, cues, common).items()
        if calling in units_of or not _means_a_value(calling, len(headers), problem.domain)
    }


def _means_a_value(calling: str, count: int, domain: Domain) -> bool:
    """Where a value holds for all the columns of a kind, "the heaters" and "the temperature" ask for that."""
    specs = [spec for spec in domain.parameters.values() if spec.possible and spec.possible[0] < 0]
    if count > 1:
        return any(calling in spec.cues for spec in specs)
    return len(calling) > 3 and any(spec.label.split()[-1].startswith(calling) for spec in specs)


def _listed(cell: str) -> list[str]:
    return [word for word in re.split(r"\s*[;,|/]\s*", cell.strip()) if word]


def _numbered(table: str, message: str, problem: Problem) -> list[str]:
    """ "Van 2" of a fleet whose size this same message gives."""
    if not (spec := problem.domain.parameters.get(f"{table}.count")) or not spec.nouns:
        return []
    said = re.findall(rf"(?i)\b({'|'.join(spec.nouns)}) (?:no\.? ?|#)?(\d+)\b", message)
    counted = [noun for each in quantities(message) for noun in spec.nouns if each.noun == plural(noun)]
    return [f"{counted[0] if counted else noun.lower()} {number}" for noun, number in said]
