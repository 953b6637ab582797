"""Writes sources and destinations out as lines, and asks for what they lack."""

from collections.abc import Sequence

from agent.formulator.algebra.notes.cues import cue_of
from agent.formulator.algebra.notes.goals import aim_in
from agent.formulator.algebra.notes.leftovers import REQUIREMENT, note_leftovers
from agent.formulator.algebra.notes.options import Option
from agent.formulator.algebra.notes.pieces import Piece
from agent.formulator.algebra.notes.places import DESTINATION, SOURCE
from agent.formulator.algebra.notes.reading import GOAL, Entry, Reading
from agent.formulator.algebra.notes.shipping import Shipping
from ontology.phrasing import listed


def flows_of(shipping: Shipping, messages: Sequence[Sequence[Piece]]) -> Reading | None:
    """None unless there are two of each, and most pairs have a cost."""
    names = {pair: f"{pair[0].name}_to_{pair[1].name}" for pair in shipping.pairs if shipping.has_cost(pair)}
    fewest = min(len(shipping.side(role)) for role in (SOURCE, DESTINATION))
    if fewest < 2 or 3 * len(names) < 2 * len(shipping.pairs):
        return None
    pers = [slot.fact.figure.per for slot in shipping.costs.values()]
    unit = next(filter(None, [*pers, *(slot.fact.figure.unit for slot in shipping.amounts.values())]), "")
    reading = Reading(dict.fromkeys(names.values(), "continuous"))
    reading.assumed += [f"The amounts are in {unit}."] * bool(unit)
    for place in shipping.roles:
        flow = " + ".join(name for pair, name in names.items() if place in pair)
        _balance(reading, shipping, place, flow or "0", unit)
    for pair in shipping.closed.keys() & names.keys():
        reading.entries[names[pair]] = Entry(shipping.closed[pair], [f"{names[pair]} = 0"])
    if aim := aim_in([piece for pieces in messages for piece in pieces], []):
        costs = shipping.cells | {
            pair: slot.fact.figure.spelled(per=unit) for pair, slot in shipping.costs.items()
        }
        terms = " + ".join(f"{costs[pair]}*{name}" for pair, name in names.items())
        reading.entries[GOAL] = Entry(aim.piece.text, [f"{aim.direction or 'minimize'} {terms}"])
        shipping.read.add(aim.piece)
    unpriced = [pair for pair in shipping.pairs if pair not in names and pair not in shipping.closed]
    if routes := listed([f"{one.name} to {other.name}" for one, other in unpriced]) if unpriced else "":
        reading.ask(routes, f"What is the cost from {routes}?", "there is no such route", suggest=False)
    _note_the_rest(reading, shipping, messages)
    return reading


def _balance(reading: Reading, shipping: Shipping, place: Option, flow: str, unit: str) -> None:
    role, name = shipping.roles[place], place.name
    if slot := shipping.amounts.get(place):
        lines = [f"{flow} {role} {fact.figure.spelled(unit)}" for fact in (slot.fact, slot.rival) if fact]
        clash = (slot.fact.piece.text, slot.rival.piece.text) if slot.rival else None
        reading.entries[name] = Entry(slot.fact.piece.text, lines, clash=clash)
    elif place in shipping.given:
        reading.entries[name] = Entry(name, [f"{flow} {role} {shipping.given[place]}"])
    elif role == SOURCE:
        reading.ask(name, f"How much can {name} supply? I have no stock or capacity for it.", "no limit")
    else:
        reading.ask(name, f"How much does {name} need? I have no demand for it.", "nothing", suggest=False)


def _note_the_rest(reading: Reading, shipping: Shipping, messages: Sequence[Sequence[Piece]]) -> None:
    reading.loose += [slot.rival.piece.text for slot in shipping.costs.values() if slot.rival]
    for piece in shipping.loose:
        measured = any(token.figure and token.figure.unit for token in piece.figures)
        matters = measured or cue_of(*piece.plain.split("#")[:2]).firm
        (reading.loose if matters else reading.unused).append(piece.text)

    def covered(piece: Piece) -> bool:
        return bool(shipping.places.spots(piece)) and not REQUIREMENT.search(piece.plain)

    note_leftovers(reading, messages, shipping.read | set(shipping.loose), covered)
