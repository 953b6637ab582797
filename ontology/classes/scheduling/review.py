"""What only scheduling can see in a partial instance."""

from contextlib import suppress

from ontology.classes.scheduling import resources, review_times, rows, rules
from ontology.classes.scheduling.links import Cycle
from ontology.classes.scheduling.names import COLUMNS
from ontology.classes.scheduling.problem import SchedulingProblem
from ontology.classes.scheduling.schema import Untimed, over, schema
from ontology.classes.shared import doubts
from ontology.classes.shared.names import Index, key, label, labels, words
from ontology.edits import AddRule, DropRule, SetObjective
from ontology.errors import InputError
from ontology.gaps import Option, Review
from ontology.instance import Instance, Objective, Table
from ontology.phrasing import listed

_MOSTLY = 0.8


def review(found: Review) -> None:
    instance = found.instance
    if "tasks" not in instance.tables:
        return
    _other_columns(found)
    _rows(found)
    doubts.negative_cells(found, signed=["links.lag"])
    if found.gaps:
        return
    review_times.ask_first_day(found)
    review_times.ask_hours(found)
    if problem := _problem(found):
        review_times.ask_present(found)
        review_times.ask_days_of_work(found)
        _goal(found, problem)
        _assumptions(found, problem)


def things(instance: Instance) -> dict[str, list[str]]:
    """Wherever words may name a task they may name a job, so `tasks` has both."""
    with suppress(InputError):
        subjects = rows.Subjects(rows.entries(instance))
        machines = resources.Resources(instance)
        names = machines.index.names
        known = {"tasks": subjects.names, "jobs": [*subjects.jobs], "resources": names}
        numbered = {
            "tasks": subjects.numbered | subjects.called,
            "jobs": subjects.numbered,
            "resources": machines.numbered,
        }
        return {table: [*names, *numbered[table]] for table, names in known.items()}
    return {}


def _other_columns(found: Review) -> None:
    """A column that is headed by a crew's name holds how many of it each task needs.

    One whose cells name earlier tasks holds the predecessors.
    """
    table = found.instance.tables["tasks"]
    known = resources.Names(labels(found.instance.tables.get("resources", Table()), "name"), "crew")
    for column in [name for name in table.columns if name not in COLUMNS["tasks"]]:
        header, cells = table.headers.get(column, column), table.columns[column]
        if "after" not in table.columns and _names_earlier_rows(table, column):
            table.columns["after"] = [*(each or None for each in labels(table, column))]
            found.assumptions.append(f'{table.origin}, "{header}" is read as what each must come after')
        elif (at := known.find(header)) is None:
            found.unused.append(f'{table.origin}: column "{header}"')
        else:
            needs = [f"{known.names[at]} x{label(cell)}" if cell else "" for cell in cells]
            crews = zip(labels(table, "crew"), needs, strict=True)
            table.columns["crew"] = ["; ".join(filter(None, pair)) or None for pair in crews]
        doubts.remove_column(table, column)
    table.headers = {}


def _names_earlier_rows(table: Table, column: str) -> bool:
    """A column of successors, which would turn each link round, names later ones."""
    at = {key(name): row for each in ("title", "name") for row, name in enumerate(labels(table, each))}
    earlier = [
        at.get(key(word), row) < row for row, cell in enumerate(labels(table, column)) for word in words(cell)
    ]
    return sum(earlier) >= max(2, _MOSTLY * len(earlier)) and not labels(table, column)[0]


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
    planned = {entry.job for entry in entries}
    if idle := [name for name in labels(jobs, "name") if name not in planned]:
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
    timed = {name for _, *pair in problem.changeovers for name in pair}
    named = {key(name): name for column in ("origin", "destination") for name in labels(table, column)}
    if strangers := [name for each, name in named.items() if each in timed - families - {""}]:
        if families.isdisjoint(named):
            question = (
                f"No task is of the families in {table.origin}: {listed(strangers)}. Give each its family."
            )
            doubts.ask(found, "tasks.family", "missing", question)
        found.unused.append(f"{table.origin}: {listed(strangers)}, of which there is no task")
    if len(table) and ("", "", "") not in problem.changeovers:
        found.assumptions.append(f"A changeover that {table.origin} does not list takes no time")
        if unlisted := sorted(families - named.keys()) * ("" not in timed):
            found.assumptions.append(f"{table.origin} has no changeover to or from {listed(unlisted, 5)}")
    if problem.changeovers and not any(
        c in t.columns for t in found.instance.tables.values() for c in ("family", "product")
    ):
        found.assumptions.append(f"Each {problem.words.job} is a family of its own for changeovers")
