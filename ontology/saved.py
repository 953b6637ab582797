"""An instance and its result as one JSON file."""

from pathlib import Path

from ontology.instance import Data, Instance
from ontology.plan import Plan
from ontology.stored import as_stored, read_stored

FORMAT = 1
_REMEDY = "Give a file that /export or --out wrote."


class Saved(Data):
    format: int = FORMAT
    instance: Instance
    plan: Plan | None = None


def read_saved(path: Path) -> Saved:
    return read_stored(path, Saved, FORMAT, _REMEDY)


def as_saved(content: object, name: str) -> Saved:
    return as_stored(content, name, Saved, FORMAT, _REMEDY)
