"""An instance and its result as one JSON file."""

import json
from pathlib import Path

from pydantic import ValidationError

from ontology.errors import InputError
from ontology.instance import Data, Instance
from ontology.plan import Plan

FORMAT = 1


class Saved(Data):
    format: int = FORMAT
    instance: Instance
    plan: Plan | None = None


def read_saved(path: Path) -> Saved:
    try:
        content = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{path.name} is not JSON: {error}. Give a file that /export or --out wrote."
        ) from None
    return as_saved(content, path.name)


def as_saved(content: object, name: str) -> Saved:
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        raise InputError(f'{name} has no "format" number. Give a file that /export or --out wrote.')
    if content["format"] > FORMAT:
        raise InputError(f"{name} has format {content['format']}, from a newer Optalk. Upgrade to open it.")
    try:
        return Saved.model_validate(content)
    except ValidationError as error:
        raise InputError.from_validation(name, error) from None
