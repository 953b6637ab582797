"""How well a note's figures line up under one choice of options."""

from collections import Counter

from agent.formulator.algebra.notes.columns import Column
from agent.formulator.algebra.notes.ledger import Ledger
from agent.formulator.algebra.notes.limits import ALL, Limit


def fit(ledger: Ledger) -> float:
    """Figures that stand parallel count for it. Holes, clashes and figures with no place count against it."""
    return _of_options(ledger) + _of_columns(ledger) + _of_limits(ledger) - _strays(ledger)


def _of_options(ledger: Ledger) -> float:
    options = ledger.options
    complete = sum(all(name in column.cells for column in ledger.columns) for name in options.names)
    sized = sum(bool(option.size) for option in options.all)
    mixed = 0 < sized < len(options.all)
    # Of two that fit alike, "200L drum" says more than "drum", and "drum" more than "200L" or "2 min press".
    sizes = [(option.words, option.size.measure) for option in options.all if option.size]
    told = sum(1 if words and measure != "time" else -1 for words, measure in sizes) / 10
    return complete * (len(ledger.columns) > 1) / 2 - 2 * len(options.nested) - 1.5 * mixed + told


def _of_columns(ledger: Ledger) -> float:
    used = ledger.limited | {column for reading in ledger.goals[:1] for column in reading}
    score = -3.0 * bool(ledger.aim and not ledger.goals)
    for column in ledger.columns:
        filled = len(column.cells)
        holes = len(ledger.options.names) - filled
        score += 2 * filled * (filled > 1) + (1.5 - 4 * holes if column in used else -1 - 2.5 * holes)
        score -= 2 * (column.largest > 25 * column.smallest > 0)
    return score


def _of_limits(ledger: Ledger) -> float:
    return (
        sum(map(_of_limit, ledger.limits.values()))
        + len(ledger.relations)
        - sum(1 + bool(fact.cue.sense) for fact in ledger.loose)
        - 1.5 * sum(bool(slot.rival) for slot in ledger.slots)
        - 2 * (ledger.manner.blend and ALL not in ledger.limited)
    )


def _of_limit(limit: Limit) -> float:
    """A total is not to be trusted where nothing says what it is, or where one unit takes more."""
    on, fact = limit.on[0], limit.slot.fact
    if not (fact.cue.sense or fact.label.nouns or fact.figure.unit or fact.owner):
        return -1.5
    total = isinstance(on, Column) and not (limit.share or fact.figure.per)
    too_small = isinstance(on, Column) and total and fact.figure.size(on.unit) < on.largest
    return (not limit.guessed and len(limit.on) == 1) - 1.5 * too_small


def _strays(ledger: Ledger) -> float:
    """Amounts per unit that follow a word said nowhere else, which is likelier an option that was missed."""
    said = Counter(noun for slot in ledger.slots for noun in slot.fact.label.nouns)
    rates = [slot.fact for column in ledger.columns for slot in column.cells.values()]
    rated = Counter(noun for fact in rates for noun in fact.label.nouns)
    return sum(0.75 * any(each[noun] == 1 for noun in fact.lead) for fact in rates for each in (said, rated))
