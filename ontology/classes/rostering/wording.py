"""A roster's figures and limits in plain words."""

from ontology.classes.rostering.problem import RosterProblem, Slot
from ontology.classes.shared.values import amount
from ontology.phrasing import counted, number

LABELS = {
    "uncovered": "the number of unfilled places",
    "extra": "the number of shifts beyond the cover",
    "preferences": "the number of wishes missed",
    "fairness": "the time outside fair shares",
    "cost": "the wage bill",
    "staff": "the number of people used",
    "changes": "the number of days changed",
}
_LIMITS = {
    "max_hours": ("at most", "a week"),
    "min_hours": ("at least", "a week"),
    "max_shifts": ("at most", "a week"),
    "max_days": ("at most", "in a row"),
    "max_nights": ("at most", "in a row"),
    "max_weekends": ("at most", "in all"),
}


def unit(problem: RosterProblem, name: str) -> str:
    return {"cost": problem.money, "fairness": "h"}.get(name, "")


def figure(problem: RosterProblem, name: str, value: float) -> str:
    return amount(value, unit(problem, name))


def people(count: float) -> str:
    return counted(count, "person")


def quantity(limit: str, value: float) -> str:
    """As "40 h" or "5 days"."""
    noun = limit.partition("_")[2].removesuffix("s")
    return f"{number(value)} h" if noun == "hour" else counted(value, noun)


def works(limit: str, value: float) -> str:
    """As "at most 40 h a week"."""
    return f"{_LIMITS[limit][0]} {quantity(limit, value)} {_LIMITS[limit][1]}"


def loosened(limit: str, by: float) -> str:
    """As "4 h more a week"."""
    return f"{quantity(limit, by)} {'less' if limit == 'min_hours' else 'more'} {_LIMITS[limit][1]}"


def slot_name(problem: RosterProblem, slot: Slot) -> str:
    return f"{slot.shift} on {problem.calendar.name(slot.day)}"
