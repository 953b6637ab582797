"""What a price is per, in a header or in the user's words."""

import re

from ontology import units
from ontology.errors import InputError
from ontology.tables import Sheet
from ontology.tables.cells import Cells

_PER = re.compile(r"\s*(?:/|(?<![a-z])per(?![a-z]))[\s_]*([^()（）\[\],;]+)", re.IGNORECASE)
_SAID = re.compile(r"(?:/|\b(?:per|an?)\s)\s*([^\W\d]+)", re.IGNORECASE)


def without_rate(header: str) -> str:
    """ "Price (€/kg)" gives "Price (€)"."""
    return _PER.sub("", header).replace("()", "").strip(" _") or header


def rate_measure(header: str) -> str | None:
    """ "Cost per mile" gives "length"."""
    found = _PER.search(header)
    return units.measure(units.spelled(found[1].replace("_", " ")) or "") if found else None


def rate_of(header: str, usual: str, place: str) -> str:
    """The unit that the header's numbers are per, or "". Raises InputError for one that will not do.

    Any will do where the usual one is a mere word, such as "unit".
    """
    if not (found := _PER.search(header)):
        return ""
    unit = units.spelled(found[1].replace("_", " "))
    if not units.measure(usual):
        return unit or found[1].replace("_", " ").strip().lower()
    if not unit or units.measure(unit) != units.measure(usual):
        raise InputError(
            f'{place}: "per {found[1].strip()}" cannot be turned into "per {usual}". Give it per {usual}.'
        )
    return unit


def rate_apart(sheet: Sheet, index: int) -> tuple[Sheet, str]:
    """The sheet with "$3" for each "$3/kg" of this column, and its header with the rate that they had."""
    header, cells = sheet.headers[index], Cells(sheet, index)
    found = {row: rate for row, cell in cells.filled().items() if (rate := _PER.search(str(cell)))}
    if not found:
        return sheet, header
    first = _PER.search(header) or next(iter(found.values()))
    for row, rate in found.items():
        if units.spelled(rate[1].strip()) != units.spelled(first[1].strip()):
            raise cells.error(
                row, f"is not per {first[1].strip()}, as the rest are. Use one unit throughout."
            )
    rows = [
        [*row[:index], without_rate(str(row[index])), *row[index + 1 :]] if at in found else row
        for at, row in enumerate(sheet.rows)
    ]
    return sheet.model_copy(update={"rows": rows}), f"{without_rate(header)} per {first[1]}"


def rate_said(words: str, usual: str) -> str:
    """As in "21 cents a kilo". "" if the words name none."""
    found = (units.spelled(word) or "" for word in _SAID.findall(words))
    return next((unit for unit in found if units.measure(unit) == units.measure(usual)), "")
