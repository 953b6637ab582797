"""JSON files that carry a format number."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from ontology.decoding import json_in, text_of
from ontology.errors import InputError

Stored = TypeVar("Stored", bound=BaseModel)


class NewerFormat(InputError):
    """It is not damaged, so it must not be replaced."""


def read_stored(path: Path, kind: type[Stored], newest: int, remedy: str) -> Stored:
    """Raises InputError. `remedy` is said of a file that is not of this kind."""
    content = json_in(text_of(path), path, remedy)
    return as_stored(content, str(path), kind, newest, remedy)


def as_stored(content: object, name: str, kind: type[Stored], newest: int, remedy: str) -> Stored:
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        raise InputError(f'{name} has no "format" number. {remedy}')
    if content["format"] > newest:
        raise NewerFormat(f"{name} has format {content['format']}, from a newer Optalk. Upgrade to open it.")
    try:
        return kind.model_validate(content)
    except ValidationError as error:
        raise InputError.from_validation(name, error) from None
