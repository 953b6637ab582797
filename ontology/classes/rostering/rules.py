"""The shapes of a roster's rules, and each rule in plain words."""

from collections.abc import Sequence

from ontology.classes.rostering.problem import RosterProblem
from ontology.classes.rostering.wording import LABELS, figure, people
from ontology.classes.shared.names import Index
from ontology.classes.shared.rules import CAPS, Condition, read_rules
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.phrasing import listed, number

_FORMS = {
    "off": ("NAMES off NAMES", "pd", "{0} {be} off {1}"),
    "away": ("NAMES on leave NAMES", "pd", "{0} {be} on leave {1}"),
    "away_until": ("NAMES on leave until NAME", "pd", "{0} {be} on leave {1}"),
    "away_before": ("NAMES on leave before NAME", "pd", "{0} {be} on leave {1}"),
    "out": ("NAMES out", "p", "{0} {do} not work at all"),
    "free": ("NAMES free NAMES", "pd", "{0} can work {1}, whatever the tables say"),
    "works": ("NAMES works NAMES", "pd", "{0} must work {1}"),
    "only_days": ("NAMES only works NAMES", "pd", "{0} can work only {1}"),
    "only_on": ("NAMES only on NAMES", "ps", "{0} can work only {1}"),
    "ever": ("NAMES sometimes on NAMES", "ps", "{0} must work {1} at least once"),
    "not_on": ("NAMES not on NAMES", "ps", "{0} {do} not work {1}"),
    "on_day": ("NAMES on NAMES on NAMES", "psd", "{0} must work {1} {2}"),
    "not_on_day": ("NAMES not on NAMES on NAMES", "psd", "{0} {do} not work {1} {2}"),
    "with": ("NAME with NAME", "pp", "{0} works only on shifts with {1}"),
    "not_with": ("NAME not with NAME", "pp", "{0} and {1} never share a shift"),
    "not_after": ("no NAME after NAME", "ss", "nobody works {0} on the day after {1}"),
    "skilled": ("each shift has NUMBER NAME", "k", "each shift has at least {n} with the skill {0}"),
    "needs": ("NAMES needs NUMBER", "s", "{0} needs {people} each day"),
    "needs_on": ("NAMES needs NUMBER on NAMES", "sd", "{0} needs {people} {1}"),
    "needs_skill": ("NAMES needs NUMBER NAME", "sk", "{0} needs {n} with the skill {1}"),
    "needs_skill_on": ("NAMES needs NUMBER NAME on NAMES", "skd", "{0} needs {n} with the skill {1} {2}"),
    "keep": ("keep until NAME", "d", "the earlier roster stands {0}"),
}
"""Each with its shape, what its names are (people, shifts, skills or days), and its clause."""
SHAPES = {form: shape for form, (shape, _, _) in _FORMS.items()} | {"at_most": CAPS["at_most"]}
STATEMENTS = ("free", "needs", "needs_on", "needs_skill", "needs_skill_on")
"""These change the data, so they can be neither broken nor priced."""
TIES = ("with", "not_with", "not_after", "skilled", "keep", "at_most")
"""Those that are more than requests."""


def rules(problem: RosterProblem, instance: Instance, staff: Index, shifts: Index) -> list[Condition]:
    held = [
        *(skill for person in problem.staff for skill in person.skills),
        *(skill for slot in problem.slots for skill in slot.needs),
    ]
    known = {"p": staff, "s": shifts, "k": Index(list(filter(None, dict.fromkeys(held))), "skill"), "d": None}
    slots: dict[str, Sequence[Index | None]] = {
        form: [known[each] for each in kinds] for form, (_, kinds, _) in _FORMS.items()
    }
    found = read_rules(
        instance,
        SHAPES,
        slots | {"at_most": [Index(["preferences", "fairness", "cost", "staff", "changes"], "goal")]},
    )
    for rule in found:
        for text in day_names(rule):
            if not problem.calendar.days(text, problem.days, f'Rule "{rule.name}"'):
                ends = " to ".join(problem.calendar.name(day) for day in (0, problem.days - 1))
                raise InputError(f'Rule "{rule.name}": {text} is not in the roster, which runs from {ends}.')
        if rule.form != "at_most" and any(count % 1 or count < 0 for count in rule.numbers):
            raise InputError(f'Rule "{rule.name}": {number(rule.numbers[0])} is not a number of people.')
    return found


def day_names(rule: Condition) -> list[str]:
    return rule.names[-1] if rule.form in _FORMS and _FORMS[rule.form][1].endswith("d") else []


def days_of(problem: RosterProblem, rule: Condition) -> list[int]:
    """All of them, for a rule that names none."""
    days = problem.calendar.days("; ".join(day_names(rule)) or "daily", problem.days, rule.name)
    if rule.form == "away_before":  # "back on Monday" is next week's, where the roster starts on one
        return list(range(next((day for day in days if day), problem.days)))
    return list(range(days[0] + 1)) if rule.form in ("away_until", "keep") else days


def clause(problem: RosterProblem, rule: Condition) -> str:
    if rule.form == "at_most":
        return f"{LABELS[rule.names[0][0]]} is at most {figure(problem, rule.names[0][0], rule.numbers[0])}"
    _, kinds, text = _FORMS[rule.form]
    parts = [
        "on " + listed([problem.calendar.name(day) for day in days_of(problem, rule)], 5)
        if kind == "d"
        else listed(names, word="or" if kind == "s" and at else "and")
        for at, (kind, names) in enumerate(zip(kinds, rule.names, strict=True))
    ]
    several, count = len(rule.names[0]) > 1, next(iter(rule.numbers), 0)
    return text.format(
        *parts,
        be="are" if several else "is",
        do="do" if several else "does",
        n=number(count),
        people=people(count),
    )
