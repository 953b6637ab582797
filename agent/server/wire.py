"""Results that only the server has."""

from typing import Any, Literal

from agent.api.results import Result
from ontology.plan import Plan
from ontology.queries import Finding


class Ran(Result):
    plan: Plan | None = None
    finding: Finding | None = None
    misfit: str | None = None
    """Why the query does not fit the instance, which is no fault of the server's."""


class Health(Result):
    status: Literal["ok", "busy"]
    """"busy" means that the next solve would be refused."""
    version: str
    running: int
    waiting: int


class Listed(Result):
    name: str
    problem_class: str
    summary: str


class Listing(Result):
    domains: list[Listed]


class Description(Listed):
    ontology: dict[str, Any]
    """Values, columns and goals by key, with units, ranges, defaults and known headers."""
    notes: list[str]
    """How to write a draft of this domain."""
    draft_schema: dict[str, Any]
    """The JSON Schema of such a draft."""
    example_request: str | None
    example: dict[str, Any] | None
    """The draft for that request."""
