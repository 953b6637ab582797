"""Reads sets of word problems, in our field names or those of the public sets."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ontology.decoding import json_in, text_of
from ontology.errors import InputError

# Ours; ORLM's and SIRL's copies and IndustryOR; MAMO; OptiBench and others.
REQUEST_KEYS = ("request", "en_question", "Question", "question")
LABEL_KEYS = ("objective", "en_answer", "Answer", "answer", "results")
ID_KEYS = ("id", "index")
NO_OPTIMUM = ("no best solution", "infeasible", "unbounded")
NO_OPTIMUM_CODES = (-9999, -99999)
"""How ORLM's and SIRL's copies mark a problem that has no optimum."""


@dataclass(frozen=True)
class WordProblem:
    id: str
    request: str
    label: float | None
    """None where the problem is infeasible or unbounded."""


def read_problems(path: Path) -> list[WordProblem]:
    problems: dict[str, WordProblem] = {}
    for index, (place, entry) in enumerate(_entries(path)):
        if not isinstance(entry, dict):
            raise InputError(f'{place} is not an object. Write {{"request": "...", "objective": 12}}.')
        key, request = _field(entry, REQUEST_KEYS, place)
        if not (isinstance(request, str) and request.strip()):
            raise InputError(f'{place}: "{key}" holds no text. Give the problem in words.')
        name = next((str(entry[key]) for key in ID_KEYS if key in entry), f"{path.stem}-{index}")
        if name in problems:
            raise InputError(f'{place}: the id "{name}" is taken already. Give each problem its own.')
        problems[name] = WordProblem(name, request, _label(*_field(entry, LABEL_KEYS, place), place))
    if not problems:
        raise InputError(f"{path} holds no problems. Write one JSON object a line.")
    return list(problems.values())


def _entries(path: Path) -> Iterator[tuple[str, Any]]:
    """Of JSON Lines, or of one JSON list, as OptiBench is published."""
    text = text_of(path)
    if text.lstrip().startswith("["):
        for number, entry in enumerate(_parsed(text, str(path)), 1):
            yield f"{path}, entry {number}", entry
        return
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield f"{path}, line {number}", _parsed(line, f"{path}, line {number}")


def _parsed(text: str, place: str) -> Any:
    return json_in(text, place, "Write one JSON object a line.")


def _field(entry: dict[str, Any], keys: tuple[str, ...], place: str) -> tuple[str, Any]:
    for key in keys:
        if key in entry:
            return key, entry[key]
    raise InputError(f'{place} has no "{keys[0]}". Add it, or one of: {", ".join(keys[1:])}.')


def _label(key: str, given: Any, place: str) -> float | None:
    if isinstance(given, dict) and given:  # OptiBench lists the variables, and then the objective
        given = list(given.values())[-1]
    if given is None or str(given).strip().lower() in NO_OPTIMUM:
        return None
    try:
        value = float(str(given))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise InputError(
            f'{place}: the {key} "{str(given)[:40]}" is not a number. '
            "Write it as 1250.5, or as null if the problem has no optimum."
        )
    return None if key != "objective" and value in NO_OPTIMUM_CODES else value
