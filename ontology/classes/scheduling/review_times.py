"""Questions about the first day, the working hours and the present moment."""

import re
from datetime import date, timedelta

from ontology.classes.scheduling import rows, rules
from ontology.classes.scheduling.times import Times, text
from ontology.classes.shared import doubts, values
from ontology.classes.shared.days import RELATIVE, Calendar, days_in
from ontology.classes.shared.names import labels
from ontology.edits import AddRule, Edit
from ontology.gaps import Option, Review, settle
from ontology.instance import Instance, Parameter, Rule, Source, Table
from ontology.phrasing import CLOCK, DAY, listed
from ontology.tables.days import WEEKDAYS, weekdays_in

NOTHING_STARTED = "nothing has started yet"
_FROM_NOW = ("down", "down until", "down for", "away until", "away for")
_WORKING_DAYS = (8, 10, 12, 24)


def ask_first_day(found: Review) -> None:
    """It is written as a date where there are dates, so that a saved instance means the same on any day."""
    instance, today = found.instance, date.today()
    said, first = text(instance, "start.day"), Calendar.of(days_in(*instance.tables.values())).first
    released = [day for table in instance.tables.values() for day in labels(table, "release.day") if day]
    if said and (first or not weekdays_in(said)):
        near = first if first and said.casefold() not in RELATIVE and not weekdays_in(said) else today
        day = near + timedelta(days=Calendar(near, near.weekday()).day(said, "The first day"))
        if first and weekdays_in(said) and day > first:
            day = first - timedelta(days=(first.weekday() - day.weekday()) % 7)
        _assume(found, "start.day", day.isoformat())
        if said.casefold() == "tomorrow" and "now.day" not in instance.parameters:
            _assume(found, "now.day", today.isoformat())
    elif not said and (release := Calendar.of(released).first) and _all_released(instance):
        _assume(
            found, "start.day", release.isoformat(), f"The plan starts on {release}, the first release date"
        )
    elif not said and (first or any(re.search(r'"\d+[-/. ]\w', rule.text) for rule in instance.rules)):
        days = [today + timedelta(days=ahead) for ahead in (0, 1, 7 - today.weekday())]
        days = [first - timedelta(days=first.weekday()), first] if first and first < today else days
        options = [
            Option(label=f"{day:%A} {day}", edits=[doubts.set_value("start.day", str(day))])
            for day in dict.fromkeys(days)
        ]
        doubts.ask(found, "start.day", "ambiguous", "On which day does the plan start?", options, True)
        _assume(found, "start.day", str(days[0]))
    elif not said and any(re.search(f'"(?:{"|".join(WEEKDAYS)})', rule.text) for rule in instance.rules):
        _assume(found, "start.day", "Monday", "The plan starts on a Monday")


def _all_released(instance: Instance) -> bool:
    """One late delivery of parts says nothing about when the rest can start."""
    tasks, jobs = (instance.tables.get(name, Table()) for name in ("tasks", "jobs"))
    owners = [owner or f"row {row}" for row, owner in enumerate(rows.owners(tasks))]
    dated = {owner for owner, day in zip(owners, labels(tasks, "release.day"), strict=True) if day}
    return dated == set(owners) or (len(jobs) > 0 and all(labels(jobs, "release.day")))


def ask_hours(found: Review) -> None:
    instance = found.instance
    given, table = instance.parameters, instance.tables.get("resources", Table())
    own = len(table) > 0 and all(labels(table, "end"))

    def hours(label: str, start: float, end: float, days: str) -> Option:
        edits: list[Edit] = [
            doubts.set_value(f"hours.{n}", t, CLOCK) for n, t in (("start", start), ("end", end))
        ]
        return Option(
            label=label, edits=edits + [doubts.set_value("hours.days", days)] * ("hours.days" not in given)
        )

    start, end = (values.parameter(instance, f"hours.{name}", CLOCK) for name in ("start", "end"))
    if start is None and end is None and not own:
        if Times(instance).calendar.first:
            usual = hours("08:00 to 17:00, Monday to Friday", 480, 1020, "Mon-Fri")
            options = [usual, hours("round the clock", 0, 0, "daily")]
            doubts.ask(found, "hours", "ambiguous", "What are the working hours and days?", options, True)
        else:
            found.assumptions.append("Work goes on round the clock, as no working hours are given")
    elif start is None and not own:
        doubts.ask(found, "hours.start", "missing", "When does the working day start?")
    elif end is None and not own:
        options = [hours("round the clock", start or 0, start or 0, "daily")]
        doubts.ask(found, "hours.end", "missing", "When does the working day end?", options)
    elif (
        "hours.days" not in given
        and not (len(table) and all(labels(table, "days")))
        and (start != end or own)
    ):
        _assume(found, "hours.days", "Mon-Fri", "The working days are Monday to Friday")
    for name, other in (("start", "end"), ("end", "start")):
        if f"break.{other}" in given and f"break.{name}" not in given:
            doubts.ask(found, f"break.{name}", "missing", f"When does the daily break {name}?")
    if (
        "start.day" not in given
        and (calendar := Times(instance).calendar).weekday == 0
        and not calendar.first
    ):
        found.assumptions.append("The plan starts on a Monday")


def ask_present(found: Review) -> None:
    instance = found.instance
    sudden = any(rule.form in _FROM_NOW for rule in rules.read(instance))
    if instance.start and sudden and "now.time" not in instance.parameters:
        question = "What time is it now? What the plan has done by then stays as it is."
        doubts.ask(found, "now.time", "ambiguous", question, [settle("now.time", NOTHING_STARTED)], True)
    present = Times(instance)
    for said in (each for each in rules.read(instance) if each.form == "down until" and present.replanning):
        times = present.when_said(said.rule)
        if (until := said.names[1][0])[2:3] == ":" and (end := times.moment(until, "")) <= times.now:
            about, when = f"rules.{said.name}: {said.rule.text}", times.calendar.moment_cell(end + DAY)
            later = said.rule.model_copy(update={"text": rules.written(said.form, said.names[0], when)})
            options = [
                settle(about, "it is over"),
                Option(label="until tomorrow", edits=[AddRule(rule=later)]),
            ]
            question = (
                f"It is past {until}. Is the downtime of {listed(said.names[0])} over, or until tomorrow?"
            )
            doubts.ask(found, about, "ambiguous", question, options)


def ask_days_of_work(found: Review) -> None:
    """ "It takes 2 days" arrives as 48 hours of work."""
    for said in rules.of_kind(rules.read(found.instance), "takes"):
        if re.search(r"(?i)\b(day|week)s?\b", said.rule.words):
            options = []
            for hours in _WORKING_DAYS:
                written = rules.written(said.form, said.names[0], said.numbers[0] / DAY * hours * 60)
                options.append(
                    Option(label=f"{hours} h", edits=[AddRule(rule=Rule(name=said.name, text=written))])
                )
            question = f"How many hours of work is a day in “{said.rule.words}”?"
            doubts.ask(found, f"rules.{said.name}", "ambiguous", question, options, True)


def _assume(found: Review, name: str, value: str, note: str = "") -> None:
    source = Source(kind="table", text=note or "the day that was named")
    given = found.instance.parameters.get(name)
    found.instance.parameters[name] = Parameter(value=value, source=given.source if given else source)
    found.assumptions += [note] * bool(note)
