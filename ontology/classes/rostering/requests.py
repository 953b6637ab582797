"""Who can, cannot, must and would like to work when: from the tables, and from the rules."""

import re
from collections.abc import Collection, Iterator, Sequence

from ontology.classes.rostering.problem import Request, RosterProblem
from ontology.classes.rostering.rules import clause, days_of
from ontology.classes.shared.names import Index, labels, words
from ontology.classes.shared.rules import Condition
from ontology.instance import Instance, Table
from ontology.phrasing import listed
from ontology.tables.days import is_day

OFF, WISH_OFF, WISH_ON, FIXED, ONLY, AVAILABLE = KINDS = (
    "off",
    "wish off",
    "wish on",
    "fixed",
    "only",
    "available",
)
"""Of a row of leave. Any other word, such as "sick", is leave: off, and fewer hours are due."""
_OF_DAYS = ("off", "away", "away_until", "away_before", "only_days", "works", "not_on_day", "on_day")
_COLUMNS = {
    "available": ("can work only", True, None),
    "shifts": ("can work only", True, None),
    "unavailable": ("cannot work", False, None),
    "prefers": ("prefers", True, 1),
    "avoids": ("would rather not work", False, 1),
}
"""Each with its verb, whether it is the other slots that are unwanted, and its penalty."""
_DENIED = {None: "unavailable", 1: "avoids"}
_ALL_BUT = re.compile(r"(?i)(not?|never|(any|all|every)\w*( days?| shifts?)? (but|except)|except)( on)? ")
_ONLY = re.compile(r"(?i)^only | only$")


def marks_open_days(table: Table) -> bool:
    """Whether it mostly says when people can work, so that they cannot on the days that it leaves out."""
    return 2 * sum(kind in (AVAILABLE, ONLY) for kind in labels(table, "kind")) > len(table)


class Requests:
    def __init__(self, problem: RosterProblem, instance: Instance, staff: Index, shifts: Index) -> None:
        self._problem, self._tables, self._staff, self._shifts = problem, instance.tables, staff, shifts
        self._freed = {
            (staff.at(name, ""), day)
            for rule in problem.rules
            if rule.form == "free"
            for name in rule.names[0]
            for day in self._days(rule.names[1], rule.name)
        }

    def every(self) -> list[Request]:
        listed_ones = [*self._of_staff(), *self._of_leave()]
        for request in (each for each in listed_ones if each.penalty is None and not each.wanted):
            request.slots = [
                at for at in request.slots if (request.person, self._problem.slots[at].day) not in self._freed
            ]
        ruled = [request for rule in self._problem.rules for request in self._of_rule(rule)]
        return [each for each in [*listed_ones, *ruled] if each.slots or each.wanted]

    def _days(self, texts: Sequence[str], place: str) -> list[int]:
        return self._problem.calendar.days("; ".join(texts), self._problem.days, place)

    def _slots(
        self, days: Collection[int] | None, shifts: Collection[str] | None, others: bool = False
    ) -> list[int]:
        """None is any."""
        return [
            at
            for at, slot in enumerate(self._problem.slots)
            if ((days is None or slot.day in days) and (shifts is None or slot.shift in shifts)) != others
        ]

    def _meant(self, text: str, place: str) -> set[int]:
        """A cell may list shifts and days. Where it has both, it means those shifts on those days."""
        parts = [text] if is_day(text) else self._shifts.parts(text)
        days = [part for part in parts if self._shift(part) is None]
        shifts = [name for part in parts if (name := self._shift(part))]
        return set(self._slots(self._days(days, place) if days else None, shifts or None))

    def _shift(self, word: str) -> str | None:
        """ "Nights" is the shift Night, and "earlies" Early."""
        spellings = (word, word.removesuffix("s"), word.removesuffix("ies") + "y", f"{word}s")
        return next(
            (self._shifts.names[at] for each in spellings if (at := self._shifts.find(each)) is not None),
            None,
        )

    def _of_staff(self) -> Iterator[Request]:
        table = self._tables["staff"]
        for column, (verb, others, penalty) in _COLUMNS.items():
            for row, text in enumerate(labels(table, column)):
                if not words(text):
                    continue
                name, place = self._staff.names[row], f'{table.place(row)}, "{column}"'
                barred = _ALL_BUT.match(text)
                said = _ONLY.sub("", text[barred.end() :] if barred else text)
                whole = others and not barred
                pieces = [said] if whole else said.split(";") if is_day(said) else self._shifts.parts(said)
                meant = {at for piece in pieces for at in self._meant(piece, place)}
                slots = [at for at in range(len(self._problem.slots)) if (at in meant) != whole]
                yield Request(
                    name=f"staff.{name}.{column}",
                    text=f"{name} {_COLUMNS[_DENIED[penalty]][0] if barred else verb} {said}",
                    person=row,
                    slots=slots,
                    penalty=penalty,
                )

    def _of_leave(self) -> Iterator[Request]:
        table, calendar = self._tables.get("leave", Table()), self._problem.calendar
        cells = zip(*(labels(table, name) for name in ("day", "until", "kind")), strict=True)
        people, shifts = self._staff.column(table, "person"), self._shifts.column(table, "shift")
        open_days: dict[int, set[int]] = {}
        for row, (first, last, kind) in enumerate(cells):
            days = self._days(
                [f"{first} to {last}" if first and last else first or last or "daily"], table.place(row)
            )
            names, kind = [self._shifts.names[at] for at in shifts[row]] or None, kind.casefold()
            when = (
                f"on {calendar.name(days[0])}"
                if len(days) == 1
                else f"on {len(days)} days from {calendar.name(days[0])}"
                if days
                else ""
            )
            for person in people[row]:
                if kind in (AVAILABLE, ONLY):
                    open_days.setdefault(person, set()).update(days)
                if days and kind != AVAILABLE:
                    yield from self._of_row(person, kind, days, names, when)
        if marks_open_days(table):
            for person, days_open in open_days.items():
                name = self._staff.names[person]
                text = f"{name} works only on the days that {table.origin or 'the table'} marks"
                yield Request(
                    name=f"leave.{name}",
                    text=text,
                    person=person,
                    slots=self._slots(days_open, None, others=True),
                )

    def _of_row(
        self, person: int, kind: str, days: list[int], shifts: list[str] | None, when: str
    ) -> Iterator[Request]:
        who, what = self._problem.staff[person], f" {listed(shifts, word='or')}" if shifts else ""
        name, penalty = f"leave.{who.name} {when}{what}", 1 if kind in (WISH_ON, WISH_OFF) else None
        if kind in (WISH_ON, FIXED):
            text = f"{who.name} works{what} {when}"
            yield from (
                Request(
                    name=name,
                    text=text,
                    person=person,
                    slots=self._slots([day], shifts),
                    wanted=True,
                    penalty=penalty,
                )
                for day in days
            )
        elif kind == ONLY:
            slots = sorted(set(self._slots(days, None)) - set(self._slots(days, shifts)))
            yield Request(
                name=name, text=f"{who.name} can work only{what} {when}", person=person, slots=slots
            )
        else:
            if kind not in KINDS and not shifts:
                who.leave = sorted({*who.leave, *(day for day in days if (person, day) not in self._freed)})
            text = f"{who.name} does not work{what} {when}" if shifts else f"{who.name} is off {when}"
            yield Request(
                name=name, text=text, person=person, slots=self._slots(days, shifts), penalty=penalty
            )

    def _of_rule(self, rule: Condition) -> Iterator[Request]:
        days = days_of(self._problem, rule) if rule.form in _OF_DAYS else None
        shifts = rule.names[1] if rule.form in ("not_on", "only_on", "ever", "not_on_day", "on_day") else None
        if days is None and shifts is None and rule.form != "out":
            return
        wanted = rule.form in ("works", "on_day", "ever")
        groups = (
            [self._slots([day], shifts) for day in days or ()]
            if wanted and days
            else [self._slots(days, shifts, "only" in rule.form)]
        )
        for person in (self._staff.at(name, "") for name in rule.names[0]):
            if rule.form in ("away", "away_until", "away_before", "out") and rule.penalty is None:
                who = self._problem.staff[person]
                who.leave = sorted({*who.leave, *(range(self._problem.days) if days is None else days)})
            text = clause(self._problem, rule)
            yield from (
                Request(
                    name=rule.name, text=text, person=person, slots=each, wanted=wanted, penalty=rule.penalty
                )
                for each in groups
            )
