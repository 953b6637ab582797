"""Brings a host's sheets and its limits' to one plain layout each."""

from collections.abc import Iterable, Sequence

from ontology.check.headers import tables_for
from ontology.check.limits.bounds import bounded, multiplied, split
from ontology.check.limits.layouts import joined, texts, upright, widened, worded
from ontology.check.limits.likeness import likeness, paired
from ontology.check.limits.pair import SPOKEN, Pair
from ontology.domain import Domain
from ontology.tables import Sheet


def recast(given: Iterable[Sheet], domain: Domain) -> tuple[list[Sheet], list[tuple[str, Sheet]]]:
    """The sheets, and apart from them the limits that stood inside one or came in words, with their table."""
    sheets, inner = list(given), list[tuple[str, Sheet]]()
    for pair in Pair.all_of(domain):
        spoken = [sheet for sheet in sheets if sheet.origin.startswith(f"{SPOKEN} on ")]
        sheets, found = _parted([sheet for sheet in sheets if sheet not in spoken], pair)
        lists = [sheet for sheet in sheets if tables_for(sheet, domain) == [pair.limits]]
        rows = [row for sheet in spoken for row in sheet.rows]
        together = {"origin": SPOKEN, "rows": rows, "row_numbers": list(range(1, len(rows) + 1))}
        for sheet in [*found, *(each.model_copy(update=together) for each in spoken[:1])]:
            inner.append((pair.limits, _without_known(sheet, lists)))
            lists.append(sheet)
        sheets = _gathered(sheets, pair)
    return sheets, inner


def headers_in_use(given: Sequence[Sheet], domain: Domain) -> set[str]:
    """The host's, if the sheets hold a host and its limits, and most of those name a column of it."""
    sheets, inner = recast(given, domain)
    for pair in Pair.all_of(domain):
        host = next((sheet for sheet in sheets if sheet.rows and pair.signs(sheet)), None)
        lists = [
            each for each in sheets if any(pair.limit_called(header, 0.5) for header in each.headers[1:])
        ]
        lists = [sheet for sheet in lists if sheet is not host]
        if host is None:
            continue
        for limits in [*lists, *(sheet for _, sheet in inner)]:
            declared = pair.host_columns(host)
            free = {each: each for at, each in enumerate(host.headers) if at not in declared}
            found = max((paired(texts(limits, at), free) for at in worded(limits)), key=len, default={})
            if 2 * len(found) > len(limits.rows):
                return {*found.values(), *(host.headers[at] for at in declared)}
    return set()


def _parted(sheets: list[Sheet], pair: Pair) -> tuple[list[Sheet], list[Sheet]]:
    kept, limits = [], []
    for sheet in sheets:
        others = [each for each in sheets if each is not sheet]
        if not sheet.rows or len(sheet.headers) < 2:
            kept.append(sheet)
        elif plain := bounded(sheet, pair) or multiplied(sheet, pair):
            kept.append(plain)
        else:
            rest, inner = split(upright(widened(sheet, others, pair), others, pair), others, pair)
            kept += [each] if (each := rest or inner) else []
            limits += [inner] if rest and inner else []
    return kept, limits


def _gathered(sheets: list[Sheet], pair: Pair) -> list[Sheet]:
    """A price list and a table of what each thing uses are one host."""
    host = next((sheet for sheet in sheets if sheet.rows and pair.signs(sheet)), None)
    if host is None:
        return sheets
    whole, rest = host, []
    for sheet in sheets:
        both = joined(whole, sheet, pair) if sheet is not host and sheet.rows else None
        whole = both or whole
        rest += [] if both else [sheet]
    return [whole if sheet is host else sheet for sheet in rest]


def _without_known(sheet: Sheet, lists: list[Sheet]) -> Sheet:
    """A sheet of limits alone has the last word on those that it names."""
    known = {name: each.origin for each in lists for at in worded(each)[:2] for name in texts(each, at)}
    rivals = [
        next((known[each] for each in known if likeness(name, each) == 1), "") for name in texts(sheet, 0)
    ]
    kept = [row for row, rival in enumerate(rivals) if not rival]
    notes = [
        f"{name}, as {rival} has it" for name, rival in zip(texts(sheet, 0), rivals, strict=True) if rival
    ]
    return sheet.model_copy(
        update={
            "rows": [sheet.rows[row] for row in kept],
            "row_numbers": [sheet.row_numbers[row] for row in kept],
            "skipped": [*sheet.skipped, *notes],
        }
    )
