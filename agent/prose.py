"""The user's own words in a message. A cell of a pasted table is only data, whatever it says."""

from ontology.errors import InputError
from ontology.tables import split_message


def prose_of(text: str) -> str:
    try:
        return split_message(text)[0]
    except InputError:
        return ""
