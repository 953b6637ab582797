"""Finds a suite by what was typed: a bundled suite's name, a file, or a name within a folder."""

from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from evals.accuracy.suite import Options, Suite
from evals.accuracy.words import words
from ontology.errors import InputError

BUNDLED: dict[str, str] = {
    "field": "evals.accuracy.field:field",
    "followups": "evals.accuracy.followups:followups",
    "whatif": "evals.accuracy.whatif:whatif",
}
"""By name, the function that takes Options and returns the Suite."""


def find_suite(name: str, options: Options) -> Suite[Any]:
    if name in BUNDLED:
        load: Callable[[Options], Suite[Any]] = resolve_name(BUNDLED[name])
        return load(options)
    if options.half or options.domain:
        raise InputError(f"--half and --domain choose among a bundled suite's cases, and {name} is not one.")
    inside = [options.data / f"{name}{ending}" for ending in (".jsonl", ".json", "")] if options.data else []
    for path in [*inside, Path(name).expanduser()]:
        if path.is_file():
            return words(path)
    where = f"there is no {inside[0]}" if inside else "it is not a file"
    raise InputError(
        f'"{name}" is not a bundled suite ({", ".join(BUNDLED)}), and {where}. '
        "Give a JSON Lines file, or its folder with --data."
    )
