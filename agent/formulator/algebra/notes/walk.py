"""Goes through a message, and tells what each figure is by its own words and by those before it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from agent.formulator.algebra.notes.cues import CORRECTION, TOGETHER, Cue
from agent.formulator.algebra.notes.facts import Fact, Label, Role
from agent.formulator.algebra.notes.options import Option, Options, Spots
from agent.formulator.algebra.notes.pieces import Piece, Token, joined
from agent.formulator.algebra.notes.sides import Sides, sides
from agent.formulator.algebra.notes.vocabulary import MONEY, VERBS
from ontology import units

_GOES_ON = {"it", "its", "they", "theyre", "those", "these", "each", "that", "cost", "profit", "margin"} | {
    word for word in [*VERBS, *MONEY] if word.endswith("s")
}
_POINTS_BACK = re.compile(r"\b(available|of (those|them|these)|in stock|ha(s|ve)|got)\b")
_SPENDING = re.compile(r"\b(budget|spend\w*|capex|outlay|costs?|cash|profit|margin)\b")
_REPLACED = re.compile(r"\b(not|instead of|rather than|was)( the)?$")
_VERB = re.compile(
    r"(?P<ours>\b(?:can|we|i|must|to) (?:only )?)?(?P<verb>\w+)(?P<hedge> up to| max| only| about| at most)?$"
)
_FRACTION = re.compile(r"(?i)half|third|quarter|fifth|tenth")
_OURS = re.compile(r"\b(we|i|got|weve|budget|available)\b")


class Walk:
    """An option stays the subject until its sentence ends or a total is given."""

    def __init__(self, options: Options, basis: str) -> None:
        """`basis` is the unit that the options are measured in, if any."""
        self.basis, self.facts = basis, list[Fact]()
        self.subject: Option | None = None
        self.latest: Option | None = None
        self.each = set(options.shared)
        """What one of any option is called."""

    def through(self, pieces: Sequence[Piece], spots: Spots, taken: Collection[Token]) -> list[Fact]:
        """The `taken` tokens are read already."""
        for piece in pieces:
            if piece.opens and piece.plain.partition(" ")[0] not in _GOES_ON:
                self.subject = None
            for each in (found := list(sides(piece, spots, taken))):
                self._add(self._fact(each), each.lead)
            if not piece.figures and all(
                each.stem and each not in spots for each in piece.tokens[1:] or piece.tokens
            ):
                self.subject = None  # a name by itself, which is no option
            named = {spots[each] for each in piece.tokens if each in spots and each not in taken}
            if named and not (found and self.subject):
                introduced = not piece.figures or piece.tokens[-1] in spots or piece.figures[0] in spots
                self.subject = self.latest = named.pop() if introduced and len(named) == 1 else None
        return self.facts

    def _add(self, fact: Fact, lead: str) -> None:
        last = self.facts[-1] if self.facts else None
        near = last if last and last.piece.sentence == fact.piece.sentence else None
        if near and _REPLACED.search(lead) and fact.figure.unit in ("", near.figure.unit):
            self.facts[-1] = replace(near, replaces=fact.figure.value)
        elif (
            near and near.piece is fact.piece and re.search(r"\b(from|not) # (to|but)? ?#", fact.piece.plain)
        ):
            self.facts[-1] = _again(near, fact, replaces=near.figure.value)
        elif last and fact.corrects and not (fact.named or fact.label.nouns):
            self.facts.append(_again(last, fact))
        else:
            self.facts.append(_carried(near, fact) if near else fact)
        self.subject = self.facts[-1].owner
        self.latest = self.subject or self.latest

    def _fact(self, at: Sides) -> Fact:
        self.each |= at.per_nouns
        if at.cue.firm and at.option and _FRACTION.search(at.figure.said) and not at.figure.unit:
            at = replace(at, figure=replace(at.figure, value=100 * at.figure.value, unit="%"))
        around, piece = [*at.before, *at.after], at.piece
        own = [each for each in around if each not in at.spots and each.stem not in self.each]
        if at.cue.sense and not at.figure.unit and not _SPENDING.search(joined(around)):
            own = [each for each in own if each.word not in MONEY or each in at.after]  # "can sell 40"
        counted = any(each.stem and each in own for each in at.after[:1])
        label, owner = Label.of(own, at.figure.measure, counted), at.option or self.subject
        bare = not (at.figure.unit or counted or label.measure)
        if not owner and bare and at.cue.sense and _POINTS_BACK.search(piece.plain):
            owner = self.latest
        role = self._role(at, label, counted) if owner else "total"
        if role == "total" or (role == "count" and TOGETHER.search(piece.plain) and not at.counts):
            nouns = frozenset(each.stem for each in around if each.stem and each.word != "time")
            role, owner, label = "total", None, replace(label, nouns=nouns)
        corrects = bool(CORRECTION.search(f"{piece.sentence[: at.start][-16:].lower()} {piece.plain}"))
        lead = label.nouns & {each.stem for each in at.before}
        return Fact(at.figure, piece, role, owner, label, at.cue, bool(at.option), corrects, lead)

    def _role(self, at: Sides, label: Label, counted: bool) -> Role:
        """Of a figure that has an option for its subject."""
        figure, cue = at.figure, at.cue
        measured = self.basis and figure.measure == units.measure(self.basis) and not (figure.per or counted)
        if (
            (measured and (cue.sense or figure.unit == self.basis))
            or (at.counts and not figure.unit and label.measure != "money")
            or (figure.unit == "%" and cue.firm and at.option and not label.nouns)
        ):
            return "count"
        # "Carries up to 800 kg" describes a van, and "we can carry 800 kg" limits the plan.
        verb = _VERB.search(at.lead)
        described = (
            verb
            and verb["verb"] in VERBS
            and not verb["ours"]
            and (at.option or not cue.firm or verb["hedge"])
        )
        goes_on = not cue.firm and figure.unit and re.fullmatch(r"(and |, )?(it )?(has|wants)", at.lead)
        priced = at.option and not cue.firm and at.lead.endswith((" at", " for"))
        if described or goes_on or priced or not cue.sense:
            return "rate"
        if not (figure.unit or counted or label.measure):
            return "count"
        return "rate" if at.option and not at.counts and not _OURS.search(at.lead) else "total"


def _again(old: Fact, new: Fact, replaces: float | None = None) -> Fact:
    figure = replace(
        new.figure, unit=new.figure.unit or old.figure.unit, per=new.figure.per or old.figure.per
    )
    return replace(old, figure=figure, piece=new.piece, corrects=True, replaces=replaces)


def _carried(last: Fact, fact: Fact) -> Fact:
    """A list says once what holds for all of it: "max 9 gates, 20 panels" and "gates earn 70, panels 40"."""
    if "rate" not in (last.role, fact.role) and not fact.cue.sense and last.role == fact.role:
        trails = re.search(r"#.*\b(tops|max|min|or more|or less)$", last.piece.plain)
        return (
            fact if trails else replace(fact, cue=Cue(last.cue.sense, last.cue.firm and fact.role == "count"))
        )
    bare = not (fact.label.nouns or fact.label.verbs) and fact.label.measure in ("", last.label.measure)
    if bare and (last.role, fact.role) == ("count", "rate") and fact.named and len(fact.piece.figures) == 1:
        figure = replace(fact.figure, unit=last.figure.unit)
        return replace(fact, role="count", cue=last.cue, figure=figure) if last.owner != fact.owner else fact
    if last.role == fact.role == "rate" and last.owner != fact.owner and len(last.piece.figures) == 1:
        alone = bare and last.named and len(fact.piece.figures) == 1
        return replace(fact, label=last.label) if alone else fact
    return fact
