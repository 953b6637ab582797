"""An address is sought in the user's address book, and then at the geocoder, if one is named."""

from collections import defaultdict

from pydantic import ValidationError

from ontology.classes.routing import addresses
from ontology.classes.routing.addresses import BOOK, FOUND, Match, key
from ontology.classes.routing.doubts.addresses import taken_unasked
from ontology.classes.shared.doubts import numbers
from ontology.classes.shared.names import labels
from ontology.edits import Learn
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.plan import Row
from solvers import progress
from solvers.lookups import Desk
from solvers.routing.lookups.nominatim import GEOCODER, search, source

MOST_SEARCHES = 1_000


def find(review: Review, desk: Desk) -> list[Learn]:
    if not any(gap.about == "stops.location" for gap in review.gaps):
        return []
    known, book = addresses.matches(review.found.get(FOUND)), desk.book(FOUND)
    wanted = {key(text): text for text in addresses.unlocated(review.instance).values()}
    # One that another geocoder did not find is worth a new try.
    wanted = {at: text for at, text in wanted.items() if all(m.lat is None for m in known.get(at, []))}
    new = {at: [_booked(text, book[at])] for at, text in wanted.items() if at in book}
    if url := desk.url(GEOCODER):
        tried = {at for at, found in known.items() if found[0].source == source(url)}
        new |= _searched({at: text for at, text in wanted.items() if at not in new and at not in tried}, desk)
    return [Learn(about=FOUND, table=addresses.table_of(known | new))] if new else []


def keep(review: Review, desk: Desk) -> None:
    """Books each address whose location is beyond doubt. One with two locations is left out."""
    stops, guessed = review.instance.tables["stops"], taken_unasked(review)
    located: dict[str, dict[tuple[float, float], Row]] = defaultdict(dict)
    columns = (
        addresses.address_lines(stops),
        numbers(stops, "lat"),
        numbers(stops, "lon"),
        labels(stops, "located_by"),
    )
    for text, lat, lon, by in zip(*columns, strict=True):
        if text and lat is not None and lon is not None and (lat or lon) and key(text) not in guessed:
            entry: Row = {"address": text, "lat": lat, "lon": lon, "source": by or stops.origin}
            located[key(text)][lat, lon] = entry
    book = desk.book(FOUND) if located else {}
    desk.keep(
        FOUND,
        {
            at: entry
            for at, entries in located.items()
            for point, entry in entries.items()
            if len(entries) == 1
            and entry["source"] != BOOK
            and point != (book.get(at, {}).get("lat"), book.get(at, {}).get("lon"))
        },
    )


def _booked(text: str, entry: Row) -> Match:
    try:
        return Match.model_validate(
            {"address": text, "lat": entry["lat"], "lon": entry["lon"], "source": BOOK}
        )
    except (KeyError, ValidationError):
        raise InputError(
            f'The address book has no sound lat and lon for "{text}". Correct its file, which /memory names.'
        ) from None


def _searched(wanted: dict[str, str], desk: Desk) -> dict[str, list[Match]]:
    if len(wanted) > MOST_SEARCHES:
        raise InputError(
            f"{len(wanted):,} addresses have no location, and at one a second I look up at most "
            f"{MOST_SEARCHES:,}. Add latitude and longitude columns, or hand the stops over in parts."
        )
    found = {}
    for count, (at, text) in enumerate(wanted.items(), 1):
        progress.tell(progress.News(f"Sending addresses to {desk.url(GEOCODER)}: {count} of {len(wanted)}"))
        found[at] = search(text, desk)
    return found
