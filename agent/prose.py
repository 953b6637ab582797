"""The user's own words in a message. A cell of a pasted table is only data, whatever it says."""

import re

from ontology.errors import InputError
from ontology.tables import split_message

VARIABLE = re.compile(r"^[^\S\n]*var\s+\w", re.MULTILINE)
_CELLS = re.compile(r"[\t|]|\S[,;]\S|  ")
STATEMENT = re.compile(r"\s*(var\s|m(in|ax)|subject to|s\.t\.|#|$)|.*[<>=≤≥(\[]", re.IGNORECASE)


def prose_of(text: str) -> str:
    try:
        return split_message(text)[0]
    except InputError:
        return ""


def is_model(text: str) -> bool:
    """At a glance: it declares a variable, and its other lines are statements or could be a table's."""
    lines = filter(None, text.split("\n")) if VARIABLE.search(text) else ["prose"]
    return all(STATEMENT.match(line) or _CELLS.search(line) for line in lines)
