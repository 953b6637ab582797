"""Writes a domain's first folder: an ontology, example data, a case and the schema."""

import re
from pathlib import Path
from typing import Any

import yaml

from agent.export import folder as folders
from agent.export.sheets import as_csv
from agent.kit import schema
from ontology import units
from ontology.definition import ONTOLOGY
from ontology.domain import FORMAT, NAME, Domain, Example, spoken
from ontology.errors import InputError
from ontology.instance import Instance, Parameter, Table
from ontology.phrasing import CLOCK, clock
from ontology.plan import Row
from solvers import registry

CASES = "cases/tuned/cases.yaml"
_HEADER = f"""\
# yaml-language-server: $schema={schema.FILE}
# Rewrite summary, about and openers in your users' words: by them a message finds this domain.
"""
_EXTENDING = """
# The rest comes from {parent}, which `optalk domains show {parent}` lists. Under tables, parameters,
# goals and phrasings, give only what differs. An empty value removes what is inherited.
"""


def write_domain(folder: Path, class_name: str | None, parent_name: str | None) -> list[Path]:
    """The folder's name is the domain's. Returns the files written."""
    _require_new(folder)
    words = _words(folder.name)
    parent = registry.domain(parent_name) if parent_name else _starter(class_name or "")
    if parent and class_name not in (None, parent.problem_class):
        raise InputError(f"{parent.name} is of the class {parent.problem_class}. Leave out --class.")
    head = {"format": FORMAT, "name": folder.name, "class": class_name or (parent and parent.problem_class)}
    body, example, files = _from_parent(parent) if parent else _from_class(class_name or "")
    about = {"summary": f"plans for {words}", "about": f"plans for {words}", "openers": [f"Plan the {words}"]}
    content = head | ({"extends": parent.name} if parent else {}) | about | body
    if example:
        example = example.model_copy(update={"request": f"For {words}: {example.request}"})
        content["example"] = example.model_dump(exclude_defaults=True) | _values(example)
        files[CASES] = _yaml([_case(example)]).encode()
    ontology = _HEADER + _yaml(content) + (_EXTENDING.format(parent=parent.name) if parent else "")
    files = {ONTOLOGY: ontology.encode(), **files, schema.FILE: schema.schema_text().encode()}
    folders.put(folder, files, [], None)
    return [folder / name for name in files]


def _require_new(folder: Path) -> None:
    if not re.fullmatch(NAME, folder.name):
        raise InputError(f'"{folder.name}" cannot name a domain. Use lower-case letters, digits, - and _.')
    if folder.name in registry.domains():
        raise InputError(f'There is a domain "{folder.name}" already. Choose another name.')
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists, so nothing was written. Choose another name.")


def _starter(class_name: str) -> Domain | None:
    """The class's first domain with an example, and one with tables if there is any."""
    kind = registry.problem_class(class_name)
    found = [each for each in registry.domains().values() if each.problem_class == kind.name and each.example]
    return min(found, key=lambda each: not each.tables, default=None)


def _from_parent(parent: Domain) -> tuple[dict[str, Any], Example | None, dict[str, bytes]]:
    paths = [parent.folder / name for name in parent.example.files] if parent.example else []
    example = parent.example and parent.example.model_copy(update={"files": [path.name for path in paths]})
    return {}, example, {path.name: path.read_bytes() for path in paths}


def _from_class(class_name: str) -> tuple[dict[str, Any], Example | None, dict[str, bytes]]:
    """For a class that has no domain yet, its sample is put into words and files."""
    vocabulary = registry.problem_class(class_name).vocabulary
    sample = (vocabulary and vocabulary.sample) or Instance(problem_class=class_name)
    body = {
        "tables": {name: _table_spec(name, table) for name, table in sample.tables.items()},
        "parameters": {name: _parameter_spec(name, given) for name, given in sample.parameters.items()},
    }
    files = {f"{name}.csv": as_csv(_rows(table)) for name, table in sample.tables.items()}
    values = {name: spoken(given) for name, given in sample.parameters.items()}
    request = " ".join(["make a plan.", *(f"The {_words(name)} is {said}." for name, said in values.items())])
    example = Example(request=request, files=list(files), values=dict(values))
    return body, example if files or values else None, files


def _table_spec(name: str, table: Table) -> dict[str, Any]:
    columns: dict[str, dict[str, Any]] = {}
    for key, cells in table.columns.items():
        unit = table.units.get(key, "")
        kind = (
            CLOCK if unit == CLOCK else "text" if any(isinstance(cell, str) for cell in cells) else "number"
        )
        columns[key] = {"label": _words(key), "kind": kind, "synonyms": [_words(key)]}
        columns[key] |= {"unit": unit} if units.measure(unit) else {}
    question = f"Which {_words(name)} are there? Give me a file, or paste a table."
    return {"question": question, "signs": list(columns), "columns": columns}


def _parameter_spec(name: str, given: Parameter) -> dict[str, Any]:
    counts = given.unit not in ("", CLOCK) and not units.measure(given.unit)
    spec = {"label": _words(name), "unit": given.unit, "question": f"What is the {_words(name)}?"}
    return spec | ({"nouns": [given.unit]} if counts else {})


def _rows(table: Table) -> list[Row]:
    def header(key: str) -> str:
        return _words(key) + (f" ({table.units[key]})" if units.measure(table.units.get(key, "")) else "")

    return [
        {
            header(key): clock(cell) if table.units.get(key) == CLOCK and isinstance(cell, float) else cell
            for key, cell in row.items()
        }
        for row in table.rows()
    ]


def _case(example: Example) -> dict[str, Any]:
    turn = {"say": example.request, "files": [f"../../{name}" for name in example.files]}
    return {"id": "example", "turns": [turn], "expect": _values(example) | {"status": "solved"}}


def _values(example: Example) -> dict[str, Any]:
    return {"values": example.written_values()} if example.values else {}


def _words(name: str) -> str:
    return re.sub(r"[-_.]+", " ", name).lower()


def _yaml(content: object) -> str:
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=100)
