"""Gives stops the locations that were found for their addresses, and asks where a match is in doubt."""

from collections import defaultdict

from ontology.classes.routing import addresses
from ontology.classes.routing.addresses import FOUND, Match, key
from ontology.classes.routing.doubts.asking import leave_out
from ontology.classes.shared.doubts import ask, named
from ontology.edits import Settle
from ontology.gaps import Option, Review
from ontology.phrasing import counted, listed

_ABOUT = "stops.address"
_NEITHER, _MIDDLE = "no, I will give the coordinates", "use the middle of the street"


def locate(review: Review) -> None:
    stops, found = review.instance.tables["stops"], addresses.matches(review.found.get(FOUND))
    rows: dict[str, list[int]] = defaultdict(list)
    for row, text in addresses.unlocated(review.instance).items():
        rows[key(text)].append(row)
    for column in ("lat", "lon") if rows else ():
        stops.columns.setdefault(column, [None] * len(stops))
    known = {at: found[at] for at in rows if at in found and found[at][0].lat is not None}
    _ask_about_streets(review, {at: rows[at] for at, some in known.items() if some[0].doubt == "street"})
    sources: dict[tuple[str, str], int] = defaultdict(int)
    for at, some in known.items():
        if some[0].doubt in ("unlike", "several"):
            _ask_which(review, at, some, rows[at])
        if match := _taken(review, at, some):
            sources[match.source, match.credit] += len(rows[at])
            for column, cell in (("lat", match.lat), ("lon", match.lon), ("located_by", match.source)):
                for row in rows[at]:
                    stops.columns.setdefault(column, [None] * len(stops))[row] = cell
    review.assumptions += [
        f"For {counted(count, 'row')}, the location is that of the address in {source}"
        + f" ({credit})" * bool(credit)
        for (source, credit), count in sources.items()
    ]


def explain_missing(review: Review) -> None:
    """The question for coordinates waits for the doubtful matches, and then says where I have looked."""
    if any(gap.about.startswith(_ABOUT) for gap in review.gaps):
        review.gaps = [gap for gap in review.gaps if gap.about != "stops.location"]
    gap = next((gap for gap in review.gaps if gap.about == "stops.location"), None)
    if not gap or not (open_ := list(dict.fromkeys(addresses.unlocated(review.instance).values()))):
        return
    found, quoted = (
        addresses.matches(review.found.get(FOUND)),
        listed([f"“{text}”" for text in open_], 3, "or"),
    )
    gap.text += " Say them as “NAME is at 52.21, 0.15”."
    if tried := [found[key(text)][0].source for text in open_ if key(text) in found]:
        gap.text += f" No match for {quoted} came from {tried[0]}."
    else:
        gap.text += f" Your address book does not have {quoted}. To use a Nominatim server: /set geocoder=URL"


def taken_unasked(review: Review) -> set[str]:
    """The addresses in doubt for which the suggestion was taken, with nobody there to look at it."""
    return {
        at
        for at, some in addresses.matches(review.found.get(FOUND)).items()
        if some[0].doubt
        and any(line.endswith(f"Taken as: {_answer(some[0])}") for line in review.assumptions)
    }


def _answer(match: Match) -> str:
    return _MIDDLE if match.doubt == "street" else match.label


def _taken(review: Review, at: str, found: list[Match]) -> Match | None:
    said = review.settled.get(f"{_ABOUT}: {at}")
    return next((match for match in found if not match.doubt or _answer(match) == said), None)


def _option(label: str, *keys: str) -> Option:
    return Option(label=label, edits=[Settle(about=f"{_ABOUT}: {at}", answer=label) for at in keys])


def _ask_which(review: Review, at: str, found: list[Match], rows: list[int]) -> None:
    fault = "has several matches. Which is it?" if len(found) > 1 else "has no exact match. Is this it?"
    text = f"“{found[0].address}”, the address of {named(review.instance.tables['stops'], rows)}, {fault}"
    options = [_option(label, at) for label in (*(match.label for match in found), _NEITHER)]
    ask(review, f"{_ABOUT}: {at}", "ambiguous", text, options + leave_out(review, rows), suggest_first=True)


def _ask_about_streets(review: Review, rows: dict[str, list[int]]) -> None:
    """In one question, since a map often lacks the house numbers of a whole district."""
    if open_ := [at for at in rows if f"{_ABOUT}: {at}" not in review.settled]:
        which = named(review.instance.tables["stops"], [row for at in open_ for row in rows[at]])
        text = f"For {which}, the geocoder found the street but not the building. Is that near enough?"
        options = [_option(label, *open_) for label in (_MIDDLE, _NEITHER)]
        ask(review, f"{_ABOUT}.street", "ambiguous", text, options, suggest_first=True)
