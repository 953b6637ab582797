"""Tells notes from a word problem, and reads them in whichever shape they have."""

import re
from collections.abc import Hashable, Sequence
from functools import lru_cache

from agent.formulator.algebra.catalogue import AMOUNT, Catalogue
from agent.formulator.algebra.markup import plain
from agent.formulator.algebra.notes.entries import written_out
from agent.formulator.algebra.notes.flows import flows_of
from agent.formulator.algebra.notes.pieces import Cutter
from agent.formulator.algebra.notes.places import places_in
from agent.formulator.algebra.notes.reading import GOAL, Entry, Reading
from agent.formulator.algebra.notes.search import best_ledger
from agent.formulator.algebra.notes.shipping import Shipping
from agent.formulator.algebra.notes.tables import ledger_of, shipping_of
from agent.formulator.algebra.unknowns import symbols
from ontology import units
from ontology.algebra.declarations import COLUMNS
from ontology.algebra.tables import TableView
from ontology.instance import Instance
from ontology.quantities import quantities, sentences

STORY, LONGEST = 45, 200
"""In words."""
_ASKS = re.compile(r"(?i)\b(how (many|much|should|can)|what is the|determine|find|formulate|calculate)\b")
_AIMS = re.compile(r"(?i)m(ini|axi)m(i[sz]|um)")
_OURS = re.compile(r"\b(I|[Ww]e|[Oo]ur|[Mm]y)\b")
_SPOKEN = re.compile(r"(?i)\b(i|we|our|my)\b|\d(h|hrs?|kg|t|kw)\b")


def are_notes(text: str) -> bool:
    """A word problem is told in full sentences, and asks formally for a minimum or a maximum."""
    said, size = sentences(plain(text)), len(text.split())
    if size > LONGEST or (symbols(text) and re.search(r"[+*<>]|imi[sz]e", text)) or "respectively" in text:
        return False
    careless = sum(each[0].islower() for each in said) * 3 > len(said)
    asks, aims = bool(_ASKS.search(text)), bool(_AIMS.search(text))
    told = size >= STORY * (2 if _SPOKEN.search(text) else 1) and (asks or aims)
    return (careless and size < 3 * STORY) or not (told or (asks and aims))


def is_plainly_read(text: str, instance: Instance) -> bool:
    """A short request in the user's own person is notes however formal, if they leave nothing open."""
    reading = _OURS.search(text) and len(text.split()) < 2 * STORY and read_notes([text], instance)
    if not reading or reading.gaps or reading.loose or GOAL not in reading.entries:
        return False
    return not symbols(text) and all(len(entry.lines) == 1 for entry in reading.entries.values())


@lru_cache(maxsize=4)
def line_up(text: str) -> bool:
    """Whether it is notes whose figures all have a place. Among priced options, one may be missing."""
    reading = are_notes(text) and read_notes([text], Instance(problem_class="general"))
    priced = sum(units.measure(each.unit) == "money" for each in quantities(text)) > 1
    if not reading or reading.loose or (reading.gaps and not priced):
        return False
    return len(reading.entries) > 1 and (GOAL in reading.entries or not reading.unused)


def read_notes(messages: Sequence[str], instance: Instance) -> Reading | None:
    """None where they have no shape that is known here."""
    cutter = Cutter()
    cut = [cutter.pieces(message) for message in messages]
    pieces = [piece for each in cut for piece in each]
    views = [TableView(name, table) for name, table in instance.tables.items() if name not in COLUMNS]
    if len(views) > 1:
        return None
    if shipping := shipping_of(views[0], cutter, pieces) if views else Shipping(places_in(pieces), {}):
        for each in cut:
            shipping.take(each)
        if reading := flows_of(shipping, cut):
            return reading
    if not views:
        return written_out(ledger, cut) if (ledger := best_ledger(cut)) else None
    if not (catalogue := Catalogue.of(instance)):
        return None
    ledger = ledger_of(catalogue, cutter, pieces)
    for each in cut:
        ledger.take(each)
    if not ledger.columns or (ledger.aim and not ledger.goals):
        return None
    reading = written_out(ledger, cut, catalogue.total)
    reading.unknowns, reading.catalogue = {f"{AMOUNT}[{catalogue.view.name}]": ledger.manner.kind}, catalogue
    bounds: dict[Hashable, Entry] = {
        column: Entry(f"the column {catalogue.view.header(column)}", catalogue.bound_offers(column))
        for column in catalogue.bounds
    }
    reading.entries = {**bounds, **reading.entries}
    return reading
