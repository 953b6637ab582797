"""The options and columns, or the places and costs, that a note's table brings."""

import json
import re
from collections.abc import Sequence

from agent.formulator.algebra.catalogue import Catalogue
from agent.formulator.algebra.notes.columns import Column
from agent.formulator.algebra.notes.facts import Label
from agent.formulator.algebra.notes.ledger import Ledger
from agent.formulator.algebra.notes.manner import Manner
from agent.formulator.algebra.notes.options import Option, Options
from agent.formulator.algebra.notes.pieces import Cutter, Piece
from agent.formulator.algebra.notes.places import DESTINATION, SOURCE, places_in
from agent.formulator.algebra.notes.shipping import Shipping
from agent.formulator.algebra.notes.vocabulary import MONEY
from ontology import units
from ontology.algebra.indexed import shown
from ontology.algebra.tables import TableView, safe_name

MOST_PAIRS = 100
_THOUSANDS = re.compile(r"(?i)\bk ?[$£€]|[$£€] ?(k\b|'?000)")
_AMOUNTS = {
    SOURCE: re.compile(r"(?i)\b(supply|stock|avail|capacity|has\b|max)"),
    DESTINATION: re.compile(r"(?i)\b(demand|need|require|order)"),
}


def ledger_of(catalogue: Catalogue, cutter: Cutter, pieces: Sequence[Piece]) -> Ledger:
    view, columns = catalogue.view, []
    for total, name in catalogue.totals.items():
        header, unit = view.header(name).replace("_", " "), view.table.units[name]
        tokens = [token for piece in cutter.pieces(header) for token in piece.tokens]
        per = next(filter(None, map(units.spelled, re.findall(r"(?:/|\bper )(\w+)", header))), "")
        measure = "money" if re.search("[$£€]", header) else units.measure(unit) or ""
        thousands = bool(_THOUSANDS.search(header))
        columns.append(Column(Label.of(tokens, measure), unit, per, total=total, thousands=thousands))
    options = [Option(name, frozenset(cutter.stems(row))) for name, row in catalogue.rows.items()]
    manner = Manner.of(pieces, 0 if catalogue.bounds else len(options), [each.per for each in columns])
    return Ledger(Options(options), manner, columns)


def shipping_of(view: TableView, cutter: Cutter, pieces: Sequence[Piece]) -> Shipping | None:
    """For a grid of costs, or a list with a row for each pair."""
    cells = _listed(view) if len(view.key) == 2 else _grid(view) if len(view.key) == 1 else {}
    if not 4 <= len(cells) <= MOST_PAIRS:
        return None
    sides = [list(dict.fromkeys(pair[side] for pair in cells)) for side in (0, 1)]
    margins = {
        name: role
        for side in sides
        for name in side
        for role, words in _AMOUNTS.items()
        if words.search(name)
    }
    places = [
        {name: Option(safe_name(name), frozenset(cutter.stems(name))) for name in side if name not in margins}
        for side in sides
    ]
    # A margin of supplies stands across the sources. Otherwise the words say which side is which.
    votes = [(int(name in sides[0]), role) for name, role in margins.items()]
    spoken = [
        (side, role)
        for said, role in places_in(pieces).items()
        for side in (0, 1)
        if any(place.words & said.words for place in places[side].values())
    ]
    if len({side for side, _ in votes + spoken}) < 2:
        return None
    turned = sum((side == 0) != (role == SOURCE) for side, role in votes + spoken) * 2 > len(votes + spoken)
    sources, destinations = places[::-1] if turned else places
    shipping = Shipping(
        dict.fromkeys(sources.values(), SOURCE) | dict.fromkeys(destinations.values(), DESTINATION), {}
    )
    for pair, cell in cells.items():
        ends = [places[side][name] for side, name in enumerate(pair) if name in places[side]]
        if len(ends) == 2:
            shipping.cells[ends[turned], ends[not turned]] = cell
        elif ends:
            shipping.given[ends[0]] = cell
    return shipping


def _grid(view: TableView) -> dict[tuple[str, str], str]:
    costs = [
        each
        for each in view.table.units
        if not any(words.search(view.header(each)) for words in _AMOUNTS.values())
    ]
    kinds = {(view.table.units[each], any(word in MONEY for word in each.split("_"))) for each in costs}
    if len(kinds) > 1:
        return {}
    rows = [shown(cell) for cell in view.cells[view.key[0]][: MOST_PAIRS + 1] if cell is not None]
    return {
        (row, view.header(column)): f"{view.name}.{column}[{_quoted(row)}]"
        for column in view.table.units
        for row, cell in zip(rows, view.cells[column], strict=False)
        if isinstance(cell, float) and column not in view.key
    }


def _listed(view: TableView) -> dict[tuple[str, str], str]:
    amounts = [column for column in view.table.units if column not in view.key]
    ends = zip(*(view.cells[column][: MOST_PAIRS + 1] for column in view.key), strict=True)
    pairs = [(shown(one), shown(other)) for one, other in ends if one is not None and other is not None]
    if len(amounts) != 1:
        return {}
    return {pair: f"{view.name}.{amounts[0]}[{', '.join(map(_quoted, pair))}]" for pair in pairs}


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)
