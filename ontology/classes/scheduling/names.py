"""The parameters, tables and columns of a scheduling instance."""

from typing import get_args

from ontology.classes.scheduling.problem import Goal
from ontology.vocabulary import Vocabulary


def _dated(*names: str) -> list[str]:
    return [column for name in names for column in (name, f"{name}.day")]


PARAMETERS = [
    *("start.day", "hours.start", "hours.end", "hours.days", "break.start", "break.end"),
    *("now.day", "now.time", "changeover", "pause", "plain"),
]
COLUMNS = {
    "tasks": [
        *("name", "title", "job", "product", "step", "status", "duration", "setup", "each", "quantity"),
        *("machine", "crew", "crew_size", "after", "wait", "family", "pause", "weight"),
        *_dated("release", "due", "deadline", "pin"),
    ],
    "jobs": ["name", "product", "quantity", "family", "weight", *_dated("release", "due", "deadline")],
    "resources": ["name", "group", "capacity", "start", "end", "days"],
    "links": ["first", "second", "kind", "lag"],
    "changeovers": ["machine", "origin", "destination", "value"],
    "downtime": ["resource", "count", "reason", "day", *_dated("start", "end")],
}
VOCABULARY = Vocabulary(PARAMETERS, COLUMNS, get_args(Goal), ("job", "task", "machine"))
