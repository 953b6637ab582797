"""What to say about a name that is not known."""

from collections.abc import Iterable

from rapidfuzz import process

from ontology.phrasing import listed

MOST_LISTED = 40


def remedy(name: str, known: Iterable[str], otherwise: str = "Remove it.") -> str:
    """The nearest name, or else the known ones. `otherwise` is said where there are none."""
    names = list(known)
    if near := process.extractOne(name, names, score_cutoff=80):
        return f'Did you mean "{near[0]}"?'
    return f"Use one of: {listed(names, MOST_LISTED, 'or')}." if names else otherwise
