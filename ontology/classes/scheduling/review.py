"""What only scheduling can see in a partial instance."""

import re
from contextlib import suppress
from datetime import date, timedelta

from ontology.classes.scheduling import resources, rows, rules
from ontology.classes.scheduling.links import Cycle
from ontology.classes.scheduling.names import COLUMNS
from ontology.classes.scheduling.problem import SchedulingProblem
from ontology.classes.scheduling.schema import Untimed, over, schema
from ontology.classes.scheduling.times import Times, text
from ontology.classes.shared import doubts, values
from ontology.classes.shared.days import RELATIVE, Calendar, days_in
from ontology.classes.shared.names import Index, key, label, labels
from ontology.edits import AddRule, DropRule, Edit, SetObjective
from ontology.errors import InputError
from ontology.gaps import Option, Review, settle
from ontology.instance import Instance, Objective, Parameter, Rule, Source, Table
from ontology.phrasing import CLOCK, DAY, listed
from ontology.tables.days import WEEKDAYS, weekdays_in

NOTHING_STARTED = "nothing has started yet"
_WORKING_DAYS = (8, 10, 12, 24)


def review(found: Review) -> None:
    instance = found.instance
    if "tasks" not in instance.tables:
        return
    _fold_trades(found)
    _rows(found)
    doubts.negative_cells(found, signed=["links.lag"])
    if found.gaps:
        return
    _first_day(found)
    _hours(found)
    if problem := _problem(found):
        _present(found)
        _days_of_work(found)
        _goal(found, problem)
        _assumptions(found, problem)


def things(instance: Instance) -> dict[str, list[str]]:
    """Wherever words may name a task they may name a job, so `tasks` has both."""
    with suppress(InputError):
        subjects = rows.Subjects(rows.entries(instance))
        machines = resources.Resources(instance)
        names = machines.index.names
        known = {"tasks": subjects.names, "jobs": [*subjects.jobs], "resources": names}
        numbered = {"tasks": subjects.numbered, "jobs": subjects.numbered, "resources": machines.numbered}
        return {table: [*names, *numbered[table]] for table, names in known.items()}
    return {}


def _fold_trades(found: Review) -> None:
    """A column that is headed by a crew's name holds how many of it each task needs."""
    table = found.instance.tables["tasks"]
    known = resources.Names(labels(found.instance.tables.get("resources", Table()), "name"), "crew")
    for column in [name for name in table.columns if name not in COLUMNS["tasks"]]:
        header, cells = table.headers.get(column, column), table.columns[column]
        if (at := known.find(header)) is None:
            found.unused.append(f'{table.origin}: column "{header}"')
        else:
            needs = [f"{known.names[at]} x{label(cell)}" if cell else "" for cell in cells]
            crews = zip(labels(table, "crew"), needs, strict=True)
            table.columns["crew"] = ["; ".join(filter(None, pair)) or None for pair in crews]
        doubts.remove_column(table, column)
    table.headers = {}


def _rows(found: Review) -> None:
    tables, nouns = found.instance.tables, found.instance.nouns
    tasks, names = tables["tasks"], rows.identities(tables["tasks"])
    if len(set(names)) < len(names):
        tasks.columns["name"] = [*rows.task_labels(tasks)]
        doubts.duplicates(found, "tasks", nouns.get("task", "task"), names)
    doubts.duplicates(found, "jobs", nouns.get("job", "job"))
    doubts.duplicates(found, "resources", "resource", resources.identities(tables.get("resources", Table())))
    if "jobs" in tables and "job" in tasks.columns:
        known = Index(labels(tables["jobs"], "name"), nouns.get("job", "job"))
        if not tables["jobs"].removed:
            doubts.references(found, "tasks", "job", known, needed=True)


def _assume(found: Review, name: str, value: str, note: str = "") -> None:
    source = Source(kind="table", text=note or "the day that was named")
    given = found.instance.parameters.get(name)
    found.instance.parameters[name] = Parameter(value=value, source=given.source if given else source)
    found.assumptions += [note] * bool(note)


def _first_day(found: Review) -> None:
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


def _hours(found: Review) -> None:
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


def _problem(found: Review) -> SchedulingProblem | None:
    """Whatever the schema refuses becomes a question, so that it is named before any solve."""
    try:
        return schema(found.instance)
    except Cycle as cycle:
        ruled = {rule.name for rule in found.instance.rules}
        options = [
            Option(
                label=f"drop {name}",
                edits=[DropRule(name=name) if name in ruled else AddRule(rule=rules.waiver(name))],
            )
            for name in dict.fromkeys(link.name for link in cycle.links[:8] if link.name)
        ]
        doubts.ask(found, "tasks.after", "contradictory", str(cycle), options)
    except Untimed as error:
        doubts.ask(found, "tasks.duration", "missing", str(error))
    except resources.Uncounted as error:
        doubts.ask(found, "resources.capacity", "missing", str(error))
    except InputError as error:
        doubts.unreadable_rules(found, schema)
        if not found.gaps:
            doubts.ask(found, "tables", "contradictory", str(error))
    return None


def _present(found: Review) -> None:
    instance = found.instance
    sudden = any(rule.form in ("down", "down until", "away until") for rule in rules.read(instance))
    if instance.start and sudden and "now.time" not in instance.parameters:
        question = "What time is it now? What the plan has done by then stays as it is."
        doubts.ask(found, "now.time", "ambiguous", question, [settle("now.time", NOTHING_STARTED)], True)
    times = Times(instance)
    for said in (each for each in rules.read(instance) if each.form == "down until" and times.replanning):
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


def _days_of_work(found: Review) -> None:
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


def _goal(found: Review, problem: SchedulingProblem) -> None:
    other = Option(label="finish soonest instead", edits=[SetObjective(objective=Objective(text="makespan"))])
    if problem.goal in ("lateness", "late_jobs") and not problem.dues:
        doubts.ask(found, "jobs.due", "missing", "When is each job due? No table gives a due date.", [other])
    if problem.goal == "changeover" and not problem.changeovers:
        question = "How long does a changeover take? Give one time, or a table of from, to and time."
        doubts.ask(found, "changeover", "missing", question, [other])


def _assumptions(found: Review, problem: SchedulingProblem) -> None:
    instance, table, noun = found.instance, found.instance.tables["tasks"], problem.words.task
    entries, jobs = rows.entries(instance), instance.tables.get("jobs", Table())
    if done := [entries[at].name for at in over(instance, entries)]:
        found.unused.append(f"{listed(done)}: over, by the status in {table.origin}")
    if idle := [name for name in labels(jobs, "name") if name not in {entry.job for entry in entries}]:
        found.unused.append(f"{listed(idle)}: in {jobs.origin}, but with no {noun}")
    if several := [entry.name for entry in entries if len(entry.rows) > 1]:
        found.assumptions.append(f"The rows of {listed(several, 3)} are alternatives, of which one is done")
    if not any(rows.steps(table)) and any(not link.name for link in problem.links):
        found.assumptions.append(f"Each {problem.words.job} goes in the order of its rows")
    if "each" not in table.columns and any("quantity" in each.columns for each in (table, jobs)):
        found.unused.append("the quantities: each duration is taken to be for the whole lot")
    if "crew_size" in table.columns and "crew" not in table.columns:
        doubts.ask(found, "tasks.crew", "missing", f"Which crew does each {noun} need? Add a column for it.")
    closed = problem.of_kind("down") or problem.week or any(each.week for each in problem.resources.values())
    if closed and "pause" not in instance.parameters and not all(labels(table, "pause")):
        found.assumptions.append(
            "Work may pause over breaks, nights and downtime, unless you say that it cannot"
        )
    _changeovers(found, problem)


def _changeovers(found: Review, problem: SchedulingProblem) -> None:
    table, families = (
        found.instance.tables.get("changeovers", Table()),
        {task.family for task in problem.tasks},
    )
    listed_ = {name for _, *pair in problem.changeovers for name in pair}
    named = {key(name): name for column in ("origin", "destination") for name in labels(table, column)}
    if strangers := [name for each, name in named.items() if each in listed_ - families - {""}]:
        if families.isdisjoint(named):
            question = (
                f"No task is of the families in {table.origin}: {listed(strangers)}. Give each its family."
            )
            doubts.ask(found, "tasks.family", "missing", question)
        found.unused.append(f"{table.origin}: {listed(strangers)}, of which there is no task")
    if len(table) and ("", "", "") not in problem.changeovers:
        found.assumptions.append(f"A changeover that {table.origin} does not list takes no time")
    if problem.changeovers and not any(
        c in t.columns for t in found.instance.tables.values() for c in ("family", "product")
    ):
        found.assumptions.append(f"Each {problem.words.job} is a family of its own for changeovers")
