"""An assignment's requirements: their words, the edits that loosen them, and the room in each."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from ontology.classes.assignment.problem import LIMITS, AssignmentProblem, Item, Place
from ontology.classes.assignment.read_back import conditions, supply
from ontology.classes.assignment.rules import SHAPES, clause
from ontology.classes.assignment.wording import Wording
from ontology.classes.shared.names import article
from ontology.classes.shared.rules import CAPS, PLACINGS
from ontology.edits import SetValue
from ontology.instance import Instance, Parameter
from ontology.phrasing import counted, duration, listed, number, plural
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.assignment import report
from solvers.assignment.solve import rows_of
from solvers.discrete.limits import Limit, Moving, cell_limit, leaving_out, rule_limit, said, value_limit
from solvers.hooks import Change, Slack

PLACED, SUPPLY, BUFFER, FROZEN = "items.placed", "places.count", "buffer", "now"


def limit_name(instance: Instance, place: Place, limit: str) -> str:
    """ "" for one that is in the nature of things, as that a gate takes one aircraft."""
    if limit in place.cells:
        return f"places.{place.name}.{limit}"
    return f"places.{limit}" * (f"places.{limit}" in instance.parameters and not place.spare)


def limits(instance: Instance, problem: AssignmentProblem) -> Iterator[Limit]:
    nouns = problem.nouns
    placed = Requirement(name=PLACED, text=f"every {nouns.item} has {article(nouns.place)}", work=True)
    yield Limit(placed, lambda _: _without_unplaced(instance, problem))
    if problem.buffer:
        text = (
            f"{article(nouns.place)} stays free for {duration(problem.buffer)} between {plural(nouns.item)}"
        )
        moving = Moving(lambda less: f"{duration(less)} less between {plural(nouns.item)}", "min", -1)
        yield value_limit(instance, BUFFER, text, moving)
    for rule in (rule for rule in problem.rules if rule.penalty is None):
        step = {"at_most": 1, "at_least": -1}.get(rule.form)
        yield rule_limit(rule, SHAPES, partial(clause, problem), step)
    if "places" not in instance.tables or "overflow" in instance.nouns:
        count = Requirement(name=SUPPLY, text=f"there are only {listed(supply(problem))}", step=1)
        yield Limit(count, partial(_more_places, instance, problem))
    yield from _of_places(instance, problem)
    for name, text in conditions(problem).items():
        label = f"opening the {name.partition('.')[2]} {plural(nouns.place)} to all"
        opened = Change(label, [SetValue(name=name, to=Parameter(value=0, source=said(label)))])
        yield Limit(Requirement(name=name, text=text), lambda _, c=opened if "." in name else None: c)  # type: ignore[misc]
    if any(item.frozen for item in problem.items):
        yield Limit(Requirement(name=FROZEN, text="what has begun stays where it is"))


def _of_places(instance: Instance, problem: AssignmentProblem) -> Iterator[Limit]:
    words, seen = Wording(problem), {""}
    for place in problem.places:
        for limit in (each for each in LIMITS if each in place.limits):
            if (name := limit_name(instance, place, limit)) in seen:
                continue
            seen.add(name)
            who = (
                problem.nouns.places([place.name]) if limit in place.cells else f"each {problem.nouns.place}"
            )
            text = f"{who} takes at most {words.limit(limit, place.limits[limit])}"
            moving = Moving(partial(_room_for, words, limit, who), problem.units.load * (limit == "capacity"))
            if place.row is not None and limit in place.cells:
                yield cell_limit(
                    instance, name, ("places", place.row, place.cells[limit]), text, moving, [place.name]
                )
            else:
                yield value_limit(instance, name, text, moving)


def _room_for(words: Wording, limit: str, who: str, more: float) -> str:
    return f"{words.figure('load', more) if limit == 'capacity' else words.items(more)} more for {who}"


def _more_places(instance: Instance, problem: AssignmentProblem, count: float | None) -> Change | None:
    if count is None or count > len(problem.items):
        return None
    name, noun = (
        ("overflow.count", problem.units.overflow)
        if "places" in instance.tables
        else (SUPPLY, problem.nouns.place)
    )
    label, given = (
        counted(count, f"more {noun}"),
        instance.parameters.get(name, Parameter(value=0, unit=noun)),
    )
    more = Parameter(value=float(given.value) + count, unit=given.unit, source=said(label))
    return Change(label, [SetValue(name=name, to=more)])


def _without_unplaced(instance: Instance, problem: AssignmentProblem) -> Change | None:
    left = [str(row["item"]) for row in instance.start_tables.get("unplaced", [])]
    placings = [rule for rule in problem.rules if rule.form in PLACINGS and set(left) & set(rule.items)]
    edits = leaving_out(instance, "items", left, placings, SHAPES)
    return Change(f"leaving out {problem.nouns.items(left)}", edits) if edits else None


def slack(instance: Instance, problem: AssignmentProblem, plan: Plan) -> list[Slack]:
    words, nouns, placed = Wording(problem), problem.nouns, dict(rows_of(problem, plan.tables))
    held, left = (
        report.usage(problem, placed),
        [item.name for item in problem.items if item.name not in placed],
    )
    text = f"There is no {nouns.place} for {nouns.items(left)}." if left else f"Every {nouns.item} is placed."
    found = {PLACED: Slack(PLACED, -len(left), text, bool(left))}
    for at, place in enumerate(problem.places):
        for limit, most in place.limits.items():
            name, used = limit_name(instance, place, limit), report.taken(problem, at, held[at], limit)
            if name and (name not in found or most - used < found[name].room):
                text = (
                    f"{nouns.places([place.name])} has {words.limit(limit, used)}, "
                    f"of {words.limit(limit, most)}."
                )
                least = (
                    min((item.loads.get(at, item.load) for item in problem.items), default=1)
                    if limit == "capacity"
                    else 1
                )
                found[name] = Slack(
                    name, most - used, text, most - used < max(least, 1e-9), max(least, round(most / 10), 1)
                )
    if problem.buffer and (gaps := _turns(problem, held)):
        text = (
            f"The tightest turn is {duration(min(gaps))}, "
            f"and the least allowed is {duration(problem.buffer)}."
        )
        found[BUFFER] = Slack(
            BUFFER, min(gaps) - problem.buffer, text, min(gaps) < problem.buffer + 10, min(problem.buffer, 5)
        )
    for rule in (rule for rule in problem.rules if rule.penalty is None):
        text, room = f"There is a rule that {clause(problem, rule)}.", 0.0
        if rule.form in CAPS:
            room = (rule.numbers[0] - plan.figures[rule.names[0][0]]) * (1 if rule.form == "at_most" else -1)
            text += f" It has {number(room)} to spare."
        found[rule.name] = Slack(rule.name, room, text, room < 1, 1 if rule.form in CAPS else None)
    for name, text in conditions(problem).items():
        if name.startswith("reserved."):
            found[name] = Slack(name, 0, f"{text.capitalize()}.", True)
    return list(found.values())


def _turns(problem: AssignmentProblem, held: list[list[Item]]) -> list[float]:
    singles = [
        items for place, items in zip(problem.places, held, strict=True) if place.limits.get("spaces") == 1
    ]
    spans = [sorted(span for item in items for span in item.spans) for items in singles]
    return [later[0] - first[1] for each in spans for first, later in pairwise(each)]
