"""The JSON Schema of `ontology.yaml`, from the models that read it."""

import ast
import inspect
import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic import BaseModel

from ontology.domain import Domain

FILE = "ontology.schema.json"


def schema_text() -> str:
    schema = Domain.model_json_schema()
    del schema["properties"]["folder"]
    models = {model.__name__: model for model in _models(BaseModel) if model.__module__ == Domain.__module__}
    for name, definition in [("Domain", schema), *schema["$defs"].items()]:
        # A domain that extends another gives only what differs, and removes with an empty value.
        definition.pop("required", None)
        notes = dict(_notes(models[name])) if name in models else {}
        for key, each in definition.get("properties", {}).items():
            each.pop("title", None)
            each.update({"description": notes[key]} if key in notes else {})
            if isinstance(each.get("additionalProperties"), dict):
                each["additionalProperties"] = {"anyOf": [each["additionalProperties"], {"type": "null"}]}
            if key not in ("name", "summary", "about") and isinstance(each.get("type"), str):
                each["type"] = [each["type"], "null"]
            if "anyOf" in each and {"type": "null"} not in each["anyOf"]:
                each["anyOf"].append({"type": "null"})
    rules: dict[str, Any] = {
        "required": ["name", "summary", "about"],
        "anyOf": [{"required": ["class"]}, {"required": ["extends"]}],
    }
    return json.dumps(
        {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, **rules}, indent=1
    )


def _models(base: type[BaseModel]) -> Iterator[type[BaseModel]]:
    for model in base.__subclasses__():
        yield model
        yield from _models(model)


def _notes(model: type[BaseModel]) -> Iterator[tuple[str, str]]:
    """The string under each field. Pydantic can read these too, but would at every start of the program."""
    for owner in model.__mro__:
        if owner.__module__ == model.__module__:
            (definition,) = ast.parse(inspect.getsource(owner)).body
            for pair in pairwise(getattr(definition, "body", [])):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(
                        value=ast.Constant(value=str(note))
                    ):
                        yield model.model_fields[name].alias or name, " ".join(note.split())
