"""What a note wants least or most of."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from agent.formulator.algebra.notes.columns import Column
from agent.formulator.algebra.notes.facts import Label
from agent.formulator.algebra.notes.pieces import Piece
from agent.formulator.algebra.notes.vocabulary import MONEY, overlap, stem
from ontology import units

_OUTRIGHT = re.compile(
    r"\b(?:(cheap(?:est|ly)?|minimi[sz]\w+|fewest|as (?:few|little)|lowest|smallest)|(maximi[sz]\w+"
    r"|highest|as (?:many|much)(?! as (?:we|you|i)\b)))\b"
)
_LOOSE = re.compile(
    r"\b(?:(min|minimum|minimal|least|low|down|shortest)|(max|maximum|maximal|most|biggest|greatest|largest|top)|best"
    r"|optim\w+)\b(?! (?:of )?#| orders?| demand| sales)"
)


@dataclass(frozen=True)
class Aim:
    piece: Piece
    direction: str
    """Empty for "best"."""
    label: Label
    plainness: int

    @property
    def counts(self) -> bool:
        return bool(re.search(r"\b(fewest|number of|as (few|many))\b", self.piece.plain))


def aim_in(pieces: Sequence[Piece], columns: Sequence[Column]) -> Aim | None:
    """The plainest. "Max" is a goal only beside money or the name of a column, and with no figure."""
    aims = []
    for piece in pieces:
        text = re.sub(r"\bat (least|most)\b", "", piece.plain)
        if not (found := _OUTRIGHT.search(text) or _LOOSE.search(text)):
            continue
        label = Label.of(piece.tokens, _measure_after(text[found.end() :]))
        money = any(word in MONEY or word == "make" for word in text.split())
        about = money or any(
            _shared(label, each) or label.measure == each.label.measure != "" for each in columns
        )
        beside = any(word in MONEY for word in text[found.end() :].split()[:2])
        # "Most power" is the goal though no column is called so.
        terse = not found.start() and label.nouns and len(text.split()) < 5
        if found.re is _OUTRIGHT or beside or (not piece.figures and (about or terse or not found.lastindex)):
            direction = "minimize" if found[1] else "maximize" if found[2] else ""
            aims.append(Aim(piece, direction, label, (found.re is _OUTRIGHT) + about + money))
    return max(reversed(aims), key=lambda aim: aim.plainness, default=None)


def implied_aim(
    pieces: Sequence[Piece], columns: Sequence[Column], limited: Collection[object]
) -> Aim | None:
    """A bare "how many of each?" is after the one sum of money that nothing limits."""
    asking = [piece for piece in pieces if re.match(r"how (many|much)|what should|which", piece.plain)]
    spare = [each.label for each in columns if each.label.kind and each not in limited]
    if not asking or len(spare) != 1:
        return None
    label = Label(measure="money", kind=spare[0].kind)
    return Aim(asking[-1], "minimize" if label.kind == "cost" else "maximize", label, 0)


def direction_of(aim: Aim, columns: Sequence[Column]) -> str:
    kinds = {aim.label.kind} - {""} or {column.label.kind for column in columns} - {""}
    return aim.direction or ("minimize" if kinds == {"cost"} else "maximize")


def weighed(aim: Aim, columns: Sequence[Column], limited: Collection[Column]) -> list[list[Column]]:
    """Each reading is a column, less any after it. With no column it is the number of units."""
    money = [each for each in columns if each.label.measure == "money"]
    of = {kind: [each for each in money if each.label.kind == kind] for kind in ("cost", "gain", "price", "")}
    spare = [each for each in columns if each not in limited]
    named = sorted(
        (each for each in columns if _shared(aim.label, each)), key=lambda each: -_shared(aim.label, each)
    )
    if named and named[0] not in money and not (aim.label.measure == "money" and money):
        return [[named[0]]]
    if alike := [each for each in columns if each.label.measure == aim.label.measure not in ("", "money")]:
        return [[each] for each in sorted(alike, key=lambda each: each in limited)]
    if aim.counts:
        return [[]]
    if direction_of(aim, columns) == "minimize":
        likely = of["cost"] or of[""] or of["price"]
    elif aim.label.kind == "price" or not of["gain"]:
        likely = of["price"] or of[""] or of["gain"]
        if likely and of["cost"] and re.search(r"\b(profit|margin|net|contribution)", aim.piece.plain):
            return [[likely[0], *of["cost"]]]
    else:
        likely = of["gain"]
        if of["cost"] and re.search(r"\b(net of|after|minus|less) (the |their )?\w*cost", aim.piece.plain):
            return [[likely[0], *of["cost"]]]
    unnamed = [each for each in spare if not each.label.measure][::-1]
    likely = likely or [each for each in unnamed if not each.sizes] or unnamed
    likely = likely or [each for each in spare if each not in money] * (aim.label.measure != "money")
    return [
        [each]
        for each in [each for each in likely if each in named][:1]
        or [each for each in likely if each in spare]
        or likely
    ]


def _measure_after(words: str) -> str:
    """Of "the most kW for the money"."""
    return units.measure(units.spelled(words.strip().removeprefix("total ").partition(" ")[0]) or "") or ""


def _shared(label: Label, column: Column) -> int:
    verbs = label.verbs - {stem(each) for each in ("make", "take", "do", "need", "use")}
    return overlap(label.nouns, column.label.nouns) + overlap(verbs, column.label.verbs | column.label.nouns)
