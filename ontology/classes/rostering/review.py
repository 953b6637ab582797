"""What is missing, in doubt or unused in a partial roster."""

import re
from datetime import date, timedelta

from ontology import rule_forms
from ontology.classes.rostering import requests, slots
from ontology.classes.rostering.schema import schema
from ontology.classes.shared import doubts
from ontology.classes.shared.days import RELATIVE, Calendar
from ontology.classes.shared.doubts import ask, named, set_value
from ontology.classes.shared.names import Index, key, labels, lists, repeats
from ontology.edits import AddRule
from ontology.gaps import Option, Review, settle
from ontology.instance import Table
from ontology.phrasing import CLOCK, listed
from ontology.tables.clock import parse_window
from ontology.tables.dates import parse_date

_TIMED = re.compile(r"(\D*?)[ (:,]*(\d[^()]*\d[apmAPM ]*)\)?")
_MARK = "x"
_MARKS = {"they cannot work": requests.OFF, "they can work": requests.AVAILABLE}
_NAMED_SHIFTS = {
    "they ask for it": requests.WISH_ON,
    "they can work only that": requests.ONLY,
    "it is fixed": requests.FIXED,
}


def review(review: Review) -> None:
    """Each step sees the instance as the steps before it left it."""
    tables = review.instance.tables
    if not tables.get("staff"):
        return
    if not (tables.get("shifts") or tables.get("cover")):
        text = (
            "Which shifts are there, and how many people does each "
            "need? Give a table with Shift, Start, End and Needed."
        )
        ask(review, "shifts", "missing", text)
        return
    doubts.duplicates(review, "staff", "person")
    doubts.duplicates(review, "shifts", "shift")
    doubts.negative_cells(review)
    if review.gaps:
        return
    for name, column in (("shifts", "name"), ("cover", "shift")):
        _times_from_names(tables.get(name, Table()), column)
    _cover(review)
    _skills(review)
    _leave(review)
    _first_day(review)
    _relative_days(review)
    if rows := [row for row, rate in enumerate(tables["staff"].columns.get("rate", [])) if rate is None]:
        ask(review, "staff.rate", "missing", f"What is the hourly rate of {named(tables['staff'], rows)}?")
    doubts.unusable_goal(review, schema)
    doubts.unreadable_rules(review, schema)
    if not review.gaps:
        _leave_outside(review)


def _times_from_names(table: Table, column: str) -> None:
    """ "Early (07:00-15:00)" is the shift Early, with its times."""
    found = [_TIMED.fullmatch(name) for name in labels(table, column)]
    windows = [parse_window(each[2].lower()) for each in found if each]
    spans = [each for each in windows if each and None not in each]
    if "start" in table.columns or not found or len(spans) < len(found):
        return
    table.columns[column] = [each[1] or each[2] for each in found if each]
    for at, end in enumerate(("start", "end")):
        table.columns[end], table.units[end] = [each[at] for each in spans], CLOCK


def _cover(review: Review) -> None:
    instance = review.instance
    table, cover = instance.tables.get("shifts", Table()), instance.tables.get("cover", Table())
    if table:
        doubts.references(review, "cover", "shift", Index.of(table, "shift"), needed=True)
    names = slots.cover_shifts(cover)
    timed = {
        key(name)
        for source, called in ((table, table.names()), (cover, names))
        for name, times in zip(called, slots.times(source), strict=False)
        if times
    }
    if untimed := [name for name in slots.shift_index(instance).names if key(name) not in timed]:
        text = (
            "When does each shift start and end? I have no times for "
            f"{listed(untimed)}. Give a table with Shift, Start and End."
        )
        ask(review, "shifts.start", "missing", text)
    said = any(" needs " in rule.text for rule in instance.rules)
    if not (cover or said or "needed" in table.columns or "shifts.needed" in instance.parameters):
        ask(review, "shifts.needed", "missing", "How many people does each shift need?")
    elif cover and "needed" not in cover.columns:
        review.assumptions.append(f"Each row of {cover.origin} needs 1 person")
    rows = [
        " ".join(filter(None, cells))
        for cells in zip(names, labels(cover, "day"), labels(cover, "skill"), strict=True)
    ]
    for first, second, *_ in repeats(list(map(key, rows)))[:1]:
        text = (
            f"{rows[first]} stands in {cover.place(first)} and in {cover.place(second)}. "
            "Which number holds? Keep one row, with the sum if both count."
        )
        ask(review, "cover", "contradictory", text)


def _skills(review: Review) -> None:
    """A column headed "Nurses" asks for the skill "nurse"."""
    staff, cover = review.instance.tables["staff"], review.instance.tables.get("cover", Table())
    held = list(
        dict.fromkeys(skill for name in ("role", "skills") for cell in lists(staff, name) for skill in cell)
    )
    asked = " ".join([*labels(cover, "skill"), *(rule.text for rule in review.instance.rules)]).casefold()
    if idle := [each for cell in lists(staff, "skills") for each in cell if each.casefold() not in asked]:
        review.assumptions.append(f"No shift needs these skills: {listed(list(dict.fromkeys(idle)), 8)}")
    if not any(wanted := labels(cover, "skill")):
        return
    known = Index(held, "person with the skill")
    spellings = {
        text: [
            at for each in (text, text.removesuffix("s"), f"{text}s") if (at := known.find(each)) is not None
        ]
        for text in wanted
    }
    cover.columns["skill"] = [
        held[spellings[text][0]] if text and spellings[text] else text or None for text in wanted
    ]
    doubts.references(review, "cover", "skill", known, needed=True)
    cover.columns["skill"] = [
        held[at] if (at := known.find(text)) is not None else text or None for text in labels(cover, "skill")
    ]
    review.assumptions.append(
        "A person fills one skill on a shift, and a number with no skill is the shift's total"
    )


def _leave(review: Review) -> None:
    table, shifts = review.instance.tables.get("leave"), slots.shift_index(review.instance)
    if not table:
        return
    doubts.references(
        review, "leave", "person", Index.of(review.instance.tables["staff"], "person"), needed=True
    )
    doubts.references(review, "leave", "shift", shifts, needed=True)
    if not {"day", "until", "shift"} & set(table.columns):
        ask(review, "leave.day", "missing", f"On which days? {table.origin} has no column of dates.")
    kinds, own = labels(table, "kind"), labels(table, "shift")
    meanings: dict[str, str] = {}
    if _MARK in map(str.casefold, kinds):
        meanings[_MARK] = _meaning(review, table, "an X", _MARKS)
    for text in set(kinds) - set(requests.KINDS):
        if text and all(shifts.find(part) is not None for part in shifts.parts(text)):
            meanings[text.casefold()] = _meaning(review, table, "the name of a shift", _NAMED_SHIFTS)
    table.columns["shift"] = [
        (text if text.casefold() in meanings.keys() - {_MARK} else shift) or None
        for text, shift in zip(kinds, own, strict=True)
    ]
    table.columns["kind"] = [meanings.get(text.casefold(), text) or None for text in kinds]
    if others := sorted(set(labels(table, "kind")) - {"", "leave", *requests.KINDS}):
        review.assumptions.append(f"In {table.origin}, these count as leave: {listed(others)}")
    if requests.marks_open_days(table):
        review.assumptions.append(f"Those in {table.origin} cannot work on the days that it leaves empty")


def _meaning(review: Review, table: Table, mark: str, meanings: dict[str, str]) -> str:
    about = f"{table.origin}: {mark}"
    options = [settle(about, label) for label in meanings]
    ask(
        review,
        about,
        "ambiguous",
        f"In {table.origin}, what does {mark} mean?",
        options,
        "avail" not in table.origin.lower(),
    )
    return meanings.get(review.settled.get(about, ""), requests.OFF)


def _first_day(review: Review) -> None:
    """A date means nothing in a roster that is only Monday to Sunday."""
    instance, (calendar, _) = review.instance, slots.horizon(review.instance)
    texts = labels(instance.tables.get("leave", Table()), "day")
    texts += [name.strip('"') for rule in instance.rules for name in re.findall(rule_forms.QUOTED, rule.text)]
    dates = [
        Calendar.starting(text, None, "A day").first
        for text in set(texts)
        if len(set(parse_date(text).values())) == 1
    ]
    if calendar.first or not (earliest := min(filter(None, dates), default=None)):
        return
    first = earliest - timedelta(days=(earliest.weekday() - (calendar.weekday or 0)) % 7)
    days = [first - timedelta(weeks=back) for back in range(3)]
    options = [
        Option(label=Calendar(day, day.weekday()).name(0), edits=[set_value("first_day", day.isoformat())])
        for day in days
    ]
    ask(
        review,
        "first day",
        "missing",
        'On which date does the roster start? Say, for example, "start on 4 Jan".',
        options,
        True,
    )


def _relative_days(review: Review) -> None:
    """ "Tomorrow" must not move on with the conversation, so it is turned into a day once."""
    calendar, _ = slots.horizon(review.instance)
    for rule in review.instance.rules:
        for ahead, word in enumerate(RELATIVE):
            if f'"{word}"' in rule.text:
                day = date.today() + timedelta(days=ahead)
                cell = day.isoformat() if calendar.first else f"{day:%A}"
                fixed = rule.model_copy(update={"text": rule.text.replace(f'"{word}"', f'"{cell}"')})
                option = Option(label=cell, edits=[AddRule(rule=fixed)])
                ask(
                    review,
                    f"rules.{rule.name}",
                    "ambiguous",
                    f"Is “{word}” {cell}? If not, name the day.",
                    [option],
                    True,
                )


def _leave_outside(review: Review) -> None:
    table, (calendar, days) = review.instance.tables.get("leave", Table()), slots.horizon(review.instance)
    ends = enumerate(zip(labels(table, "day"), labels(table, "until"), strict=True))
    spans = {row: " to ".join(filter(None, pair)) for row, pair in ends if any(pair)}
    if rows := sorted(
        {table.place(row) for row, text in spans.items() if not calendar.days(text, days, table.place(row))}
    ):
        review.unused.append(f"{listed(rows, 3)}: outside the roster's days")
