"""The format of a case, and where a domain keeps its cases."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError

from ontology.definition import read_yaml
from ontology.domain import Domain
from ontology.errors import InputError
from ontology.instance import Data
from ontology.naming import remedy
from ontology.plan import PlanStatus

Half = Literal["tuned", "held-out"]
HALVES: tuple[Half, ...] = ("tuned", "held-out")
Texts = Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class Turn(Data):
    say: str = ""
    files: Texts = []


class Hidden(Turn):
    """Said only when a question's `about` starts with one of `about`, or its text holds one of `words`."""

    about: Texts = []
    words: Texts = []


class Expected(Data):
    """The problem at the end. Values are text: "3", "1.2 t", "16:30" or a name."""

    values: dict[str, str] = {}
    cells: dict[str, dict[str, dict[str, str]]] = {}
    """By table, row name and column."""
    removed: dict[str, Texts] = {}
    goal: str | None = None
    rules: Texts = []
    unsupported: Texts = []
    unused: Texts = []
    optimum: float | None = None
    status: PlanStatus | None = None


class Case(Data):
    id: str
    tags: Texts = []
    turns: list[
        Annotated[Turn, BeforeValidator(lambda given: {"say": given} if isinstance(given, str) else given)]
    ] = Field(min_length=1)
    hidden: list[Hidden] = []
    may_ask: Texts = []
    """Starts of the `about` of other questions that are fair, such as for what a later turn brings."""
    expect: Expected
    domain: str
    folder: Path


def load_cases(domain: Domain, half: Half) -> list[Case]:
    """Those in every YAML file of the domain's `cases/<half>/`. Raises InputError."""
    files = sorted((domain.folder / "cases" / half).glob("*.yaml"))
    cases = [_case(entry, place, path, domain) for path in files for place, entry in _entries(path)]
    for name, times in Counter(case.id for case in cases).items():
        if times > 1:
            raise InputError(f'{files[0].parent}: {times} cases have the id "{name}". Give each its own.')
    return cases


def _entries(path: Path) -> list[tuple[str, Any]]:
    """Each with its place."""
    document = read_yaml(path, as_text=True)
    if not isinstance(entries := document.data or [], list):
        raise InputError(f'{path} is not a list of cases. Start each case with "- id:".')
    return [(f"{path}, line {document.lines[index,]}", entry) for index, entry in enumerate(entries)]


def _case(entry: Any, place: str, path: Path, domain: Domain) -> Case:
    given = {**entry, "domain": domain.name, "folder": path.parent} if isinstance(entry, dict) else entry
    try:
        case = Case.model_validate(given)
    except ValidationError as error:
        raise InputError.from_validation(place, error) from None
    for name in (name for turn in [*case.turns, *case.hidden] for name in turn.files):
        file = (case.folder / name).resolve()
        if not (file.is_file() and file.is_relative_to(domain.folder.resolve())):
            raise InputError(f'{place}: "{name}" is not a file of this domain. Put it beside {path.name}.')
    for name in case.expect.values:
        if domain.parameters and name not in domain.parameters:
            raise InputError(f'{place}: "{name}" is not a value. {remedy(name, domain.parameters)}')
    if any(not (fact.about or fact.words) for fact in case.hidden):
        raise InputError(f"{place}: no question can draw out one hidden fact. Give it `about` or `words`.")
    return case
