"""The shapes of an assignment's rules, and each rule in plain words."""

from dataclasses import replace

from ontology.classes.assignment.places import Grouped
from ontology.classes.assignment.problem import AssignmentProblem
from ontology.classes.assignment.wording import Wording
from ontology.classes.shared.names import Index
from ontology.classes.shared.rules import CAPS, PLACINGS, Condition, placing_slots, read_rules
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.phrasing import DAY

FOREVER = 1e9
_CLOSURES = {
    "closed": "NAMES closed from TIME until TIME",
    "closed_from": "NAMES closed from TIME",
    "closed_until": "NAMES closed until TIME",
    "closed_on": "NAMES closed on NAME from TIME until TIME",
    "closed_on_from": "NAMES closed on NAME from TIME",
    "closed_on_until": "NAMES closed on NAME until TIME",
    "closed_all_day": "NAMES closed on NAME",
}
SHAPES = {**PLACINGS, **_CLOSURES, "next_to": "NAME next to NAME", **CAPS}


def rules(problem: AssignmentProblem, instance: Instance, items: Grouped, places: Grouped) -> list[Condition]:
    """A group's name gives way to those of its members, and every closure takes the form "closed"."""
    goals = Index(problem.goals, "goal with data")
    slots = placing_slots(items, places) | dict.fromkeys(_CLOSURES, (places,))
    slots |= {"next_to": (places, places), **dict.fromkeys(CAPS, (goals,))}
    found = []
    for rule in read_rules(instance, SHAPES, slots):
        names = [
            _members(problem, rule, known, said, known is items) if isinstance(known, Grouped) else said
            for said, known in zip(rule.names, slots[rule.form], strict=False)
        ]
        if rule.form == "closed_all_day" and not problem.timed:  # the plan is for one day, whichever that is
            rule, names = replace(rule, form="do_not_use"), names[:1]
        elif rule.form in _CLOSURES:
            rule = replace(rule, form="closed", numbers=_closure(problem, rule))
        found.append(replace(rule, names=names))
    return found


def _members(
    problem: AssignmentProblem, rule: Condition, known: Grouped, said: list[str], items: bool
) -> list[str]:
    things = [each.name for each in (problem.items if items else problem.places)]
    members = known.members([known.at(name, "") for name in said])
    if items and rule.form in ("on", "with", "not_with"):
        # Of a job for three people, only one part can go to the person who is named.
        firsts = {problem.items[at].base: at for at in reversed(members)}
        members = [at for at in members if at in firsts.values() or things[at] in said]
    if rule.form in ("with", "not_with", "next_to") and len(members) > 1:
        raise InputError(f'Rule "{rule.name}": "{said[0]}" stands for several. Name one of them.')
    return [things[at] for at in members]


def _closure(problem: AssignmentProblem, rule: Condition) -> list[float]:
    day = problem.calendar.day(rule.names[1][0], f'Rule "{rule.name}"') if len(rule.names) > 1 else 0
    if not problem.timed:
        raise InputError(
            f'Rule "{rule.name}" has a time, and the {problem.nouns.item} table has none. Add them.'
        )
    if len(rule.numbers) == 1:
        time = DAY * day + rule.numbers[0]
        return [time, FOREVER] if rule.form.endswith("from") else [-FOREVER, time]
    start, end = rule.numbers or (0, DAY)
    return [DAY * day + start, DAY * day + end + DAY * (end <= start)]


def clause(problem: AssignmentProblem, rule: Condition) -> str:
    words, nouns = Wording(problem), problem.nouns
    if rule.form in CAPS:
        goal = rule.names[0][0]
        return f"{words.label(goal)} is {rule.form.replace('_', ' ')} {words.figure(goal, rule.numbers[0])}"
    if rule.form == "next_to":
        return f"two wide ones are never {nouns.on} {nouns.places([*rule.names[0], *rule.names[1]])} at once"
    if rule.form != "closed":
        return nouns.clause(rule)
    times = [
        f"{word} {words.time(t)}"
        for word, t in zip(("from", "until"), rule.numbers, strict=True)
        if abs(t) < FOREVER
    ]
    return f"{nouns.places(rule.names[0])} cannot be used {' '.join(times)}"
