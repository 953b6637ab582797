"""How a note's options are counted: one by one, by a measure, or as a yes or a no."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.formulator.algebra.notes.pieces import Piece
from ontology import units

WHOLE = re.compile(
    r"\b(whole (?!lot|crew|team|job\b|thing|site|batch|order|day|week)\w+|integers?|(finished|complete"
    r"|full) \w+( only|s\b)"
    r"|no (partial|part|half|fraction)\w*|(cant|dont) (\w+ )?(split|half|part))"
)
FRACTIONS = re.compile(
    r"\b(fraction\w*|decimals?|part\w*(?: \w+)?) (is |are )?(fine|ok|okay|allowed)|\bcontinuous\b"
    r"|\bany amount|\b(also|allow\w*) fractions"
)
ONCE = re.compile(
    r"\ball or nothing|\b(only|at most|just) once\b|\bonce (only|each|at most)|\byes (or |/ |, )?no\b"
    r"|\bnot at all\b"
    r"|\bin or out\b|\btake it or leave|\bone offs?\b|\bor (we )?dont\b|\bno repeats"
)
BEYOND = re.compile(
    r"\b(set ?up|changeover|discount\w*|surcharge|fixed (cost|charge|fee)|flat (fee|charge)"
    r"|if (\w+ ){0,3}any\b"
    r"|plus # (if|to (start|fire))|start ?up|(after|beyond) the first|in (batches|multiples|lots) of)\b"
)
_PICKING = re.compile(
    r"\b(which(?! mix| combo| combination)|pick|choose|select|shortlist|fund"
    r"|approve|projects|capex|npv|candidates)\b"
)
_COUNTING = re.compile(r"\bhow (many|much)\b|\b(mix|units|per unit|build|produce|orders|of each)\b")
_BULK = ("weight", "volume", "length", "area", "energy")


@dataclass(frozen=True)
class Manner:
    basis: str
    """The unit that the options are measured in, if they are not counted."""
    blend: bool
    once: bool
    whole: bool

    @classmethod
    def of(cls, pieces: Sequence[Piece], size: int, pers: Sequence[str] = ()) -> "Manner":
        """`size` is the number of options, and `pers` are the units that a table's columns are per."""
        text = " , ".join(piece.plain for piece in pieces)
        figures = [token.figure for piece in pieces for token in piece.figures if token.figure]
        spoken = [units.spelled(word) or "" for word in re.findall(r"(?:\bper|/) (\w+)", text)]
        pers = [*pers, *(each.per for each in figures if each.per), *spoken]
        bulk = [each for each in pers if units.measure(each) in _BULK]
        batches = [each.unit for each in figures if each.measure in ("weight", "volume") and not each.per]
        shares = sum(each.unit == "%" for each in figures)
        blend = bool(re.search(r"\b(blend\w*|batch|mixing|melt|ration|octane|cetane)\b", text) and bulk) or (
            shares > 2 and bool(batches)
        )
        timed = [each for each in pers if units.measure(each) == "time"]
        asked = re.search(
            r"\bhow (long|many (hours|hrs|days))|\b(fractions?|parts?)( of)?( an?)? (hour|day)", text
        )
        running = (len(timed) >= size and asked) or (
            len(timed) >= 2 * size and any(each.measure == "time" for each in figures)
        )
        basis = next(iter([*bulk, *batches * blend, *timed * bool(running)]), "")
        picks = (
            size > 2
            and not basis
            and _PICKING.search(text)
            and not _COUNTING.search(text)
            and "cheapest" not in text
        )
        whole = not FRACTIONS.search(text) and (not basis or basis == "day" or bool(WHOLE.search(text)))
        return cls(basis, blend, bool(ONCE.search(text) or picks), whole)

    @property
    def kind(self) -> str:
        return "binary" if self.once else "whole" if self.whole else "continuous"
