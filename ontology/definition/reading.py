"""From a folder's `ontology.yaml` to a Domain."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from ontology.definition import references
from ontology.definition.document import Document, Faults, Place, read_yaml
from ontology.definition.extension import extended, inherited_phrasings
from ontology.domain import FORMAT, Domain
from ontology.naming import remedy
from ontology.vocabulary import Vocabulary

ONTOLOGY = "ontology.yaml"
_WANTED = {
    "string_type": "text (put quotes around it)",
    "float": "a number",
    "finite": "a number",
    "int_": "a whole number",
    "bool": "true or false",
    "list_type": "a list, as in [a, b]",
    "tuple_type": "a pair, as in [1, 10]",
    "dict_type": "a mapping of names to values",
    "model_type": "a mapping of keys to values",
    "string_pattern": "a short word of lower-case letters, digits and -",
}


def read_definition(folder: Path) -> Document:
    """Raises Faults. Its data is a mapping, which is not yet validated."""
    document = read_yaml(folder / ONTOLOGY)
    if not isinstance(document.data, dict):
        raise Faults([document.fault((), 'this is not a domain. Start it with "name:".')])
    if isinstance(number := document.data.get("format"), int) and number > FORMAT:
        raise Faults([document.fault(("format",), f"format {number} is from a newer Optalk. Upgrade.")])
    return document


def built(
    document: Document, domains: Mapping[str, Domain], classes: Mapping[str, Vocabulary | None]
) -> Domain:
    """`domains` are those that it may extend. Raises Faults."""
    data, parent = document.data, None
    if "folder" in data:
        raise Faults([document.fault(("folder",), '"folder" is not a key here. Remove it.')])
    if name := data.get("extends"):
        if not isinstance(name, str) or name not in domains:
            text = f'"{name}" is not a domain that loads. {remedy(str(name), domains)}'
            raise Faults([document.fault(("extends",), text)])
        data = extended(parent := domains[name], data)
    try:
        domain = Domain.model_validate({**data, "folder": document.path.parent})
    except ValidationError as error:
        raise Faults([document.fault(each["loc"], _explained(each)) for each in error.errors()]) from None
    found = list(references.faults(domain, classes.get(domain.problem_class)))
    if (kind := domain.problem_class) not in classes:
        found.insert(0, (("class",), f'"{kind}" is not a problem class that loads. {remedy(kind, classes)}'))
    if found:
        raise Faults([document.fault(place, text) for place, text in found])
    if parent:
        domain.phrasings = inherited_phrasings(parent, domain) + domain.phrasings
    return domain


def _explained(error: Mapping[str, Any]) -> str:
    place, given = error["loc"], error["input"]
    key = next((step for step in reversed(place) if isinstance(step, str)), "the file")
    if error["type"] == "extra_forbidden":
        return f'"{key}" is not a key here. {remedy(key, _keys(place[:-1]))}'
    if error["type"] == "missing":
        return f'"{key}" is missing. Add it.' if place[-1] == key else f'"{key}" needs two items. Add one.'
    shown = {dict: "a mapping", list: "a list", type(None): "empty"}.get(type(given), f'"{str(given)[:60]}"')
    if wanted := next((words for start, words in _WANTED.items() if error["type"].startswith(start)), None):
        return f'"{key}" is {shown} here. It must be {wanted}.'
    return f'"{key}" is {shown}. {error["msg"].removeprefix("Value error, ").rstrip(".")}.'


def _keys(place: Place) -> list[str]:
    """Those of the mapping at this place. A step that is no field is a name or an index."""
    model: type[BaseModel] = Domain
    inside = False
    for step in place:
        if inside or step not in model.model_fields:
            inside = False
            continue
        annotation = model.model_fields[str(step)].annotation
        inside = getattr(annotation, "__origin__", None) in (dict, list)
        held = [annotation, *get_args(annotation)]
        model = next((each for each in held if isinstance(each, type) and issubclass(each, BaseModel)), model)
    return [field.alias or name for name, field in model.model_fields.items() if name != "folder"]
