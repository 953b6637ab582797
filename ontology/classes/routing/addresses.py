"""The stops' addresses, and the table of the places that were found for them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from ontology.classes.shared.doubts import numbers
from ontology.classes.shared.names import labels
from ontology.instance import Data, Instance, Table

FOUND = "addresses"
BOOK = "your address book"
PARTS = ("address", "town", "postcode")

Doubt = Literal["", "street", "unlike", "several"]


class Match(Data):
    """With no location, it records that the source knows no such address."""

    address: str
    source: str
    lat: float | None = Field(default=None, ge=-90, le=90)
    lon: float | None = Field(default=None, ge=-180, le=180)
    label: str = ""
    """What the source calls the place."""
    doubt: Doubt = ""
    credit: str = ""


def key(address: str) -> str:
    """Case, accents and punctuation make no other address."""
    bare = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", address.casefold()))
    return " ".join("".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in bare).split())


def address_lines(stops: Table) -> list[str]:
    """Each row's address, town and postcode as one line. A town alone is no address."""
    rows = zip(*(labels(stops, part) for part in PARTS), strict=True)
    return [" ".join(", ".join(filter(None, row)).split()) if key(row[0] + row[2]) else "" for row in rows]


def unlocated(instance: Instance) -> dict[int, str]:
    """By row, the addresses that are all that there is to go by."""
    stops = instance.tables["stops"]
    if {"distances", "durations"} & instance.tables.keys() or {"x", "y"} <= stops.columns.keys():
        return {}
    rows = enumerate(zip(address_lines(stops), numbers(stops, "lat"), numbers(stops, "lon"), strict=True))
    return {row: text for row, (text, lat, lon) in rows if text and lat is None and lon is None}


def matches(table: Table | None) -> dict[str, list[Match]]:
    """By the address's key."""
    found = defaultdict(list)
    for row in table.rows() if table else []:
        match = Match.model_validate(row)
        found[key(match.address)].append(match)
    return dict(found)


def table_of(found: Mapping[str, list[Match]]) -> Table:
    every = [match for some in found.values() for match in some]
    return Table(columns={name: [getattr(match, name) for match in every] for name in Match.model_fields})
