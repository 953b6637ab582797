"""Headers that are no synonym, but are made of the words of one column's synonyms: "Max weekly sales"."""

import re
from collections.abc import Sequence

from ontology import units
from ontology.check.limits.cells import measure, unit_in
from ontology.check.match import ALIKE, Match
from ontology.check.rates import without_rate
from ontology.domain import ColumnSpec, TableSpec
from ontology.tables import Sheet, column_unit
from ontology.tables.cells import has_value
from ontology.tables.grid import shape

_NEUTRAL = re.compile(
    r"the|of|to|in|on|at|for|we|our|be|per|each|ea|unit|item|piece|pc|qty|quantity|no|this|next|current|now"
    r"|week|weekly|wk|month|monthly|day|daily|period|total|est|estimated|expected|planned|spec|target|level"
    r"|volume|number"
)
_ANOTHER = re.compile(r"last|prev\w*|prior|old|past|actual|ytd|bag|sack|pack|drum|pallet|used|reorder|load")
"""They make it another time's figure, or a container's."""
_PACK = "(?:case|box|pallet|pack|carton|crate|tray|bag|drum|roll)"
_PER_PACK = re.compile(rf"(?i)(per |/ ?){_PACK}")
_COUNTED_IN = re.compile(rf"(?i)\b{_PACK}e?s\b")
"""In a column of counts, they only say what is counted."""
_LEAST = re.compile(r"(?i)min\W*(?:pcs|pieces|(?:per |a )?(?:week|wk|month|day))?\W*")
"""No minutes."""
_CURRENCY = re.compile(
    r"(?i)[a-z]{0,2}\$|[€£¥₹]|\b(usd|eur|gbp|chf|aud|cad|nzd|inr|zar|sek|nok|dkk|pln|brl|mxn|aed|rs|kr|zł)\b"
)
_SAMPLE = 50


def words_of(text: str) -> set[str]:
    """Without units, and without the words that any header may have."""
    said = re.findall(r"[^\W\d_]+", _CURRENCY.sub(" ", without_rate(text)).lower())
    singular = {re.sub(r"(?<=..[^s])s$", "", word) for word in said}
    return {
        word for word in singular if not _NEUTRAL.fullmatch(word) and (word == "min" or not unit_in(word))
    }


def known_words(text: str, spec: ColumnSpec) -> float:
    """The share of its words that the column's synonyms have."""
    said, known = words_of(text), {word for each in spec.synonyms for word in words_of(each)}
    return len(said & known) / len(said) if said else 0


def is_numeric(sheet: Sheet, index: int) -> bool:
    cells = [row[index] for row in sheet.rows[:_SAMPLE] if has_value(row[index])]
    return 2 * sum(shape(cell) in ("number", "coordinate") for cell in cells) > len(cells)


def by_own_words(sheet: Sheet, table: TableSpec, found: Sequence[Match]) -> list[Match]:
    """A header's unit is enough where only one column and one header have such a unit."""
    taken, filled = {match.index for match in found}, {match.column for match in found}
    first = table.columns[table.signs[0]] if table.signs and filled.isdisjoint(table.signs) else None
    scores = {
        (index, column): score
        for index in range(1, len(sheet.headers))
        for column, spec in table.columns.items()
        if index not in taken and column not in filled and spec.kind == "number" and not spec.against
        if (score := _score(sheet, index, spec, table, first))
    }
    return [
        Match(index, column, ALIKE)
        for (index, column), score in scores.items()
        if sum(other >= score for (at, name), other in scores.items() if at == index or name == column) == 1
    ]


def _score(sheet: Sheet, index: int, spec: ColumnSpec, table: TableSpec, first: ColumnSpec | None) -> float:
    """A sum of money with no word for it is the `first` sign, if the sheet has no other."""
    header, wanted = sheet.headers[index], units.measure(spec.unit)
    header = header if spec.unit else _COUNTED_IN.sub("", header)
    priced = _CURRENCY.search(header)
    stated = "money" if priced else measure(unit_in(header) or column_unit(sheet, index))
    stated = None if _LEAST.fullmatch(header) else stated
    if stated not in (None, wanted) or any(map(_ANOTHER.fullmatch, words_of(header))):
        return 0
    if not is_numeric(sheet, index) or (not spec.unit and _PER_PACK.search(header)):
        return 0
    share = known_words(header, spec)
    if stated in (None, "share"):
        # "Min" is among the words of "min run" too, but is a whole synonym only of the least.
        whole = any(words_of(each) == words_of(header) for each in spec.synonyms)
        return share + whole / 10 if share > 0.5 else 0
    alone = sum(units.measure(each.unit) == stated for each in table.columns.values()) == 1
    alone |= stated == "money" and spec is first
    return share + (alone and not re.match(r"(?i)min", header)) / 10
