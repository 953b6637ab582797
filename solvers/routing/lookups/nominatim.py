"""Nominatim's /search, and which of its answers can be taken without a question."""

import math
import re
from itertools import pairwise

from pydantic import BaseModel, Field, TypeAdapter

from ontology.classes.routing.addresses import Doubt, Match, key
from ontology.classes.shared.names import told_apart
from solvers.lookups import Desk, Service

# The public server's policy is one request a second, and the tenth more covers an uneven network.
GEOCODER = Service(
    name="geocoder",
    label="geocoder",
    sends="the addresses of stops with no location",
    cues=("nominatim", "geocod"),
    words=("address", "addresses", "find", "locate", "stops", "them"),
    pause=1.1,
)
STREET_RANK, HOUSE_RANK = 26, 28
SAME_PLACE_KM = 0.2
MOST_OFFERED, LONGEST_LABEL = 4, 150
_KM_PER_DEGREE = 111.2


class _Place(BaseModel):
    lat: float = Field(ge=-90, le=90)
    lon: float = Field(ge=-180, le=180)
    display_name: str
    place_rank: int = HOUSE_RANK
    """Some compatible servers give none, and the words then decide."""
    licence: str = ""

    def km(self, other: "_Place") -> float:
        east = (self.lon - other.lon) * math.cos(math.radians(self.lat))
        return _KM_PER_DEGREE * math.hypot(self.lat - other.lat, east)


_PLACES = TypeAdapter(list[_Place])


def source(url: str) -> str:
    return f"the geocoder at {url}"


def search(address: str, desk: Desk) -> list[Match]:
    """One sure match, or several in doubt, or one with no location."""
    url = desk.url(GEOCODER) or ""
    path = "" if re.search(r"/search(\.php)?$", url) else "/search"
    places: list[_Place] = []
    for place in desk.get(GEOCODER, path, {"q": address, "format": "jsonv2", "limit": "5"}, _PLACES):
        if not any(place.km(each) < SAME_PLACE_KM and place.place_rank <= each.place_rank for each in places):
            places.append(place)
    if not places:
        return [Match(address=address, source=source(url))]
    places, doubt = _narrowed(address, places)
    labels = told_apart([place.display_name[:LONGEST_LABEL] for place in places])
    shared = {"address": address, "doubt": doubt, "source": source(url)}
    return [
        Match.model_validate(
            {**shared, "lat": p.lat, "lon": p.lon, "label": label, "credit": p.licence[:200]}
        )
        for p, label in zip(places[:MOST_OFFERED], labels, strict=False)
    ]


def _narrowed(address: str, places: list[_Place]) -> tuple[list[_Place], Doubt]:
    houses = [each for each in places if each.place_rank >= HOUSE_RANK and _agrees(address, each, True)]
    if houses:
        return houses, "" if len(houses) == 1 else "several"
    street = places[0]
    if len(places) == 1 and STREET_RANK <= street.place_rank < HOUSE_RANK and _agrees(address, street, False):
        return places, "street"
    return places, "unlike" if len(places) == 1 else "several"


def _agrees(address: str, place: _Place, in_numbers: bool) -> bool:
    """Whether the place has each number and word of the address. "Rd" stands for "Road"."""
    said, found = key(address).split(), key(place.display_name).split()
    numbers = [word for word in said if any(map(str.isdigit, word))]
    joined = {*found, *map("".join, pairwise(found))}  # a postcode without its space
    return (not in_numbers or set(numbers) <= joined) and all(
        any(
            re.match(".*?".join(map(re.escape, word)) if len(word) < 5 else re.escape(word), each)
            for each in found
        )
        for word in said
        if word not in numbers
    )
