"""What is missing, in doubt or unused in a partial problem of a fleet."""

from ontology.check.rows import remove_rows
from ontology.classes.robots.faults import faults, told
from ontology.classes.robots.floor import Marks, quoted, said
from ontology.classes.robots.problem import RobotsProblem
from ontology.classes.robots.schema import names_in, schema
from ontology.classes.shared import doubts
from ontology.classes.shared.doubts import ask
from ontology.classes.shared.names import called, labels
from ontology.errors import InputError
from ontology.gaps import Gap, Review, settle
from ontology.instance import Instance, Parameter, Source, Table
from ontology.phrasing import counted, listed

WITHOUT = "plan without them"
_ANSWERS = {"walls": "no, they are obstacles", "floor": "yes, they are floor"}
_RARE = 0.05
"""A mark on more of the map than this is likelier a rack than a station."""


def review(review: Review) -> None:
    tables = review.instance.tables
    lacking = any(gap.about.startswith(("robots.", "tasks.")) for gap in review.gaps)
    if lacking or not (tables.get("map") and "robots" in tables):
        return
    if doubts.in_turn(review, _rows, _marks, _faults, asking=_question):
        doubts.unreadable_rules(review, schema)


def _question(error: InputError) -> Gap:
    if str(error).startswith("Where"):
        return doubts.lacking_data(error, "tasks")
    return Gap(about="tables", kind="contradictory", text=str(error))


def _rows(review: Review) -> None:
    for noun in ("robot", "task", "goal"):
        if "name" in review.instance.tables.get(f"{noun}s", Table()).columns:
            doubts.duplicates(review, f"{noun}s", noun)


def _plain(instance: Instance) -> RobotsProblem:
    return schema(instance.model_copy(update={"rules": []}))


def _marks(review: Review) -> None:
    """Floor is suggested only for a mark that has a use, so that no robot is sent through an obstacle."""
    instance, marks = review.instance, Marks(review.instance)
    if unusual := sorted(marks.walls - {"#", *said(instance, "walls")}):
        review.assumptions.append(f"In {marks.origin}, cells marked {quoted(unusual)} are obstacles")
    if not marks.unknown:
        return
    trial = instance.model_copy(update={"parameters": dict(instance.parameters)})
    _add(trial, "floor", marks.unknown)
    problem, cells = _plain(trial), marks.places()
    stood = {cell for each in problem.robots for cell in (each.start, each.goal)}
    used = stood | {cell for each in problem.tasks for cell in (each.pick, each.drop)}
    used |= {each.cell for each in problem.open_goals}
    rare = {mark for mark in marks.unknown if len(cells[mark]) <= max(_RARE * marks.counts.total(), 2)}
    likely = [mark for mark in marks.unknown if (used if mark in rare else stood).intersection(cells[mark])]
    others = [mark for mark in marks.unknown if mark not in likely]
    for usual, group in ((usual, group) for usual, group in (("floor", likely), ("walls", others)) if group):
        about = f"map.marks: {quoted(group)} in {marks.origin}"
        options = [settle(about, _ANSWERS[name]) for name in sorted(_ANSWERS, key=lambda name: name != usual)]
        text = f"Can robots drive on the cells marked {quoted(group)} in {marks.origin}?"
        ask(review, about, "ambiguous", text, options, suggest_first=True)
        _add(instance, "floor" if review.settled.get(about) == _ANSWERS["floor"] else "walls", group)


def _add(instance: Instance, name: str, marks: list[str]) -> None:
    given = instance.parameters.get(name)
    value = "; ".join([*([str(given.value)] if given else []), *marks])
    instance.parameters[name] = Parameter(
        value=value, source=Source(kind="words", text="an answer to a question")
    )


def _faults(review: Review) -> None:
    """What only a rule brings about is left to the solve, which names it and offers repairs."""
    instance = review.instance
    problem = _plain(instance)
    if (spare := len(instance.tables["robots"]) - len(problem.robots)) > 0:
        review.unused.append(f"the last {counted(spare, 'robot')} of {problem.origin or 'the table'}")
    if not problem.tasks:
        doubts.set_aside(review, "handling", "the time for a pick or a drop: there are no tasks")
    review.assumptions.append("In a step, a robot waits or moves one cell up, down, left or right")
    if problem.tasks and not any(rule.text == "return to start" for rule in instance.rules):
        review.assumptions += ["A robot with no goal may stop anywhere once its tasks are done"] * any(
            not each.goal for each in problem.robots
        )
    if not (found := faults(problem)):
        return
    about = f"{found[0].table}.cells: {told(found)}"
    gone = {
        each.table: {row for other in found if other.table == each.table for row in other.rows}
        for each in found
    }
    if review.settled.get(about) != WITHOUT:
        left = len(problem.robots) > len(gone.get("robots", ()))
        text = f"{told(found)} Correct the cell or the map, or say what to do."
        review.gaps.append(
            Gap(about=about, kind="contradictory", text=text, options=[settle(about, WITHOUT)] * left)
        )
        return
    for name, rows in gone.items():
        table, noun = instance.tables[name], name.removesuffix("s")
        table.columns["name"], table.removed = [*names_in(table, noun)], [*table.removed, *sorted(rows)]
        remove_rows(table, {at for at, each in enumerate(labels(table, "name")) if each in rows})
        review.unused.append(f"{listed([called(row, noun) for row in sorted(rows)])}: left out, as you chose")
    if "robots" in instance.parameters:
        count = len(problem.robots) - len(gone.get("robots", ()))
        instance.parameters["robots"] = instance.parameters["robots"].model_copy(
            update={"value": float(count)}
        )
