"""Signs that single out a kind of decision, where the headers of a log or a table of payoffs tell little."""

import re
from collections.abc import Sequence

from agent.formulator.claims import Claims
from ontology.domain import Domain
from ontology.quantities import quantities
from ontology.tables import Sheet
from ontology.tables.grid import shape
from solvers import registry

LOG_ROWS, LONGEST_RUN = 30, 300
MANY = 4
"""So many numbers in a message may be a word problem."""


def notated(text: str) -> str | None:
    """The first domain whose class finds a whole problem in the words, in its own notation."""
    for name, domain in registry.domains().items():
        if (notation := registry.problem_class(domain.problem_class).notation) and notation(text, None)[0]:
            return name
    return None


def cued(text: str, sheets: Sequence[Sheet], held: Claims) -> list[Domain]:
    """Those with the most cues. One may be there by chance, as the turbine of a maintenance plan is.

    So it takes two to outweigh a word problem, or a domain that has a use for all the sheets.
    """
    among = registry.domains().values()
    counts = {each.name: count_cues(each.cues, text) for each in among}
    known = max((len(held[name].known) for name in _at_home(sheets, held)), default=0)

    def least(name: str) -> int:
        rivalled = len(held[name].known) < known if sheets else len(quantities(text)) >= MANY
        return 1 + rivalled

    return [each for each in among if least(each.name) <= counts[each.name] == max(counts.values())]


def is_log(sheet: Sheet) -> bool:
    """Many rows of readings, led by a reading, a time or a batch's number, or by a site's name.

    A list of things has few rows under each name.
    """
    top = sheet.rows[:LOG_ROWS]
    if len(top) < LOG_ROWS or len(sheet.rows) < len(sheet.headers) + 2:
        return False
    numeric = [
        2 * sum(shape(cell) in ("number", "coordinate") for cell in cells) > len(top)
        for cells in zip(*top, strict=True)
    ]
    counted = all(re.search(r"\d", str(row[0])) for row in top if row[0] is not None)
    counted |= len({row[0] for row in sheet.rows[:LONGEST_RUN]}) * LOG_ROWS <= len(sheet.rows[:LONGEST_RUN])
    return counted and sum(numeric) >= (3 if shape(top[0][0]) != "text" else 4)


def _at_home(sheets: Sequence[Sheet], held: Claims) -> list[str]:
    """The domains that have all their tables, and know half the headers of some sheet."""
    return [
        name
        for name, claim in held.items()
        if claim.served
        and any(2 * len(claim.known & {*each.headers}) >= len(each.headers) for each in sheets)
    ]


def count_cues(cues: Sequence[str], text: str) -> int:
    text = text.lower()
    starts = (r"(?<!\w)" * cue[:1].isalnum() + re.escape(cue) for cue in map(str.lower, cues) if cue in text)
    return sum(bool(re.search(start, text)) for start in starts)
