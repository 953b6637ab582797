"""Writes a ledger out as lines, and asks for what it lacks."""

import re
from collections.abc import Sequence

from agent.formulator.algebra.notes import limits
from agent.formulator.algebra.notes.columns import Column, Slot
from agent.formulator.algebra.notes.facts import Fact, Label
from agent.formulator.algebra.notes.goals import direction_of, implied_aim
from agent.formulator.algebra.notes.ledger import Ledger
from agent.formulator.algebra.notes.leftovers import NO_LIMIT, note_leftovers
from agent.formulator.algebra.notes.pieces import Piece
from agent.formulator.algebra.notes.reading import GOAL, Entry, Reading
from agent.formulator.algebra.notes.vocabulary import overlap
from ontology import units
from ontology.phrasing import listed


def written_out(ledger: Ledger, messages: Sequence[Sequence[Piece]], total: str = "") -> Reading:
    """`total` stands for all the options together, where a table has them."""
    names, manner = ledger.options.names, ledger.manner
    reading, total = Reading(dict.fromkeys(names, manner.kind)), total or " + ".join(names)
    for (on, sense), limit in ledger.limits.items():
        key = (on if isinstance(on, str) else ledger.columns.index(on), sense)
        reading.entries[key] = _limit(ledger, limit, total)
        if limit.guessed:
            words = limit.slot.fact.piece.text
            reading.ask(
                words, f"I took “{words}” as a limit on {listed(names)} together. Is that right?", "yes"
            )
    reading.entries |= {key: Entry(each.words, each.lines) for key, each in ledger.relations.items()}
    if not ledger.aim and (implied := implied_aim(messages[0], ledger.columns, ledger.limited)):
        ledger.aim = implied
        way = "least" if implied.direction == "minimize" else "most"
        reading.assumed.append(f"The goal is the {way} {'cost' if way == 'least' else 'money'}.")
    if ledger.aim and ledger.goals:
        reading.entries[GOAL] = _goal(ledger, total)
    if manner.basis:
        reading.assumed.append(f"The amounts are in {manner.basis}.")
    idle = [piece for pieces in messages for piece in pieces if piece not in ledger.read]
    _ask_for_rates(reading, ledger)
    _ask_for_totals(reading, ledger, idle)
    for fact in ledger.loose:
        if fact.figure.value != len(names) or fact.figure.unit or fact.cue.firm:
            (reading.loose if _matters(fact, ledger) else reading.unused).append(fact.piece.text)
    reading.unsupported += [piece.text for piece in ledger.beyond]
    note_leftovers(
        reading, messages, ledger.read, lambda piece: any(_speaks_of(piece, each) for each in ledger.columns)
    )
    return reading


def _limit(ledger: Ledger, limit: limits.Limit, total: str) -> Entry:
    def line(on: limits.Subject, sense: str, rival: bool = False) -> str:
        return limits.line(limit, on, sense, ledger.options.names, total, ledger.manner, rival)

    fact, first = limit.slot.fact, limit.on[0]
    if clash := _clash([limit.slot, *(() if isinstance(first, str) else first.cells.values())]):
        return Entry(
            fact.piece.text, [line(first, limit.senses[0], rival) for rival in (False, True)], clash=clash
        )
    rivals = [on for on in limit.on if on == first or on not in ledger.limited]
    return Entry(fact.piece.text, [line(on, sense) for on in rivals for sense in limit.senses])


def _goal(ledger: Ledger, total: str) -> Entry:
    assert ledger.aim
    direction, words = direction_of(ledger.aim, ledger.columns), ledger.aim.piece.text

    def line(columns: Sequence[Column], rival: bool = False) -> str:
        first, *less = [each.sum(ledger.options.names, ledger.manner.basis, rival) for each in columns] or [
            total
        ]
        return f"{direction} {first}" + "".join(f" - ({each})" for each in less)

    if clash := _clash([slot for column in ledger.goals[0] for slot in column.cells.values()]):
        return Entry(words, [line(ledger.goals[0], rival) for rival in (False, True)], clash=clash)
    return Entry(words, [line(each) for each in ledger.goals])


def _clash(slots: Sequence[Slot]) -> tuple[str, str] | None:
    return next(((slot.fact.piece.text, slot.rival.piece.text) for slot in slots if slot.rival), None)


def _ask_for_rates(reading: Reading, ledger: Ledger) -> None:
    """An option may well use none of a resource. It is hardly ever free, or of no use for what is needed."""
    weighed = [column for each in ledger.goals[:1] for column in each]
    for index, column in enumerate(ledger.columns):
        lacking = [name for name in ledger.options.names if name not in column.cells and not column.total]
        if lacking and (column in weighed or column in ledger.limited):
            spoken = listed([name.replace("_", " ") for name in lacking])
            text = f"I have {_described(column)}, but none for {spoken}. How much is it for {spoken}?"
            vital = column in weighed or (column, ">=") in ledger.limits
            reading.ask(f"column {index} of {spoken}", text, "nothing", suggest=not vital)
        if len({slot.fact.figure.per for slot in column.cells.values()} & {"h", "day", "week"}) > 1:
            text = (
                f"I took {_described(column)} as they stand, but they are for different times. Is that right?"
            )
            reading.ask(f"times of column {index}", text, "yes")
    if ledger.aim and not ledger.goals:
        text = (
            f"For “{ledger.aim.piece.text}” I need the cost, price or profit of each option. What are they?"
        )
        reading.ask("goal", text, "another goal", suggest=False)


def _ask_for_totals(reading: Reading, ledger: Ledger, idle: Sequence[Piece]) -> None:
    weighed = [column for each in ledger.goals[:1] for column in each]
    least = GOAL in reading.entries and reading.entries[GOAL].lines[0].startswith("min")
    needed = any(sense != "<=" and not limit.share for (_, sense), limit in ledger.limits.items())
    asked = len(reading.gaps)
    for index, column in enumerate(ledger.columns):
        spoken = [piece.text for piece in idle if _speaks_of(piece, column) and not piece.figures]
        budgeted = not least and (
            column.label.kind == "cost"
            or (
                column.label.measure == "money" and not any(each.label.measure == "money" for each in weighed)
            )
        )
        ample = (column.sizes and bool(needed if least else ledger.limits)) or any(
            NO_LIMIT.search(piece.plain) for piece in idle if _speaks_of(piece, column)
        )
        if column in ledger.limited or column in weighed or ample or not ledger.aim:
            continue
        if (column.label.measure == "money" and not budgeted) or (
            column.total and not spoken and ledger.limits
        ):
            reading.unused += [slot.fact.piece.text for slot in column.cells.values()]
            continue
        need = (
            "How much, or how many, do you need in all?" if least else "How much is available, or how many?"
        )
        need = (
            "What is the budget?" if budgeted else "What must the mix have?" if column.unit == "%" else need
        )
        said = f" You said “{spoken[-1]}”." if spoken else ""
        reading.ask(
            f"total of column {index}", f"I have {_described(column)} but no total.{said} {need}", "no limit"
        )
    if least and not needed and (len(reading.gaps) == asked or ledger.manner.blend):
        what = (
            "How much is the batch, in all?"
            if ledger.manner.blend
            else "How much, or how many, do you need in all?"
        )
        reading.ask("need", f"I found nothing that requires any amount. {what}", "nothing")


def _described(column: Column) -> str:
    if column.total:
        return f"the column {column.total.removeprefix('total_').replace('_', ' ')}"
    what = {"cost": "cost or price", "gain": "profit or margin", "price": "selling price"}.get(
        column.label.kind
    )
    measure = {"money": "price or cost", "time": "time, in hours or minutes,"}.get(
        column.label.measure, column.label.measure
    )
    quotes = listed([f"“{slot.fact.piece.text}”" for slot in column.cells.values()], 3)
    return f"the {what or measure or 'amount'} in {quotes}"


def _speaks_of(piece: Piece, column: Column) -> bool:
    label = Label.of(piece.tokens)
    if overlap(label.nouns, column.label.nouns):
        return True
    if label.measure == column.label.measure != "" and re.search(r"\b(hours|hrs|time|budget)\b", piece.plain):
        return not column.label.nouns or not label.nouns or label.measure == "money" or not column.total
    return False


def _matters(fact: Fact, ledger: Ledger) -> bool:
    """A figure that is said to be a limit, or that is of a kind with others. "12 years old" is neither."""
    kinds = {column.label.measure for column in ledger.columns} | {
        units.measure(each.per) for each in ledger.columns
    }
    nouns = {noun for column in ledger.columns for noun in column.label.nouns}
    alike = fact.label.measure and fact.label.measure in {*kinds, "share", units.measure(ledger.manner.basis)}
    return bool(fact.cue.sense or fact.named or fact.corrects or alike or overlap(fact.label.nouns, nouns))
