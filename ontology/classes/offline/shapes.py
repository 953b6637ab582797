"""The roles that a column's cells suggest, where its header tells nothing."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from ontology.classes.offline.problem import MOST_ACTIONS
from ontology.classes.shared.names import flag
from ontology.classes.shared.records import own_columns, readings
from ontology.instance import Cell, Table

_LEAST_EPISODES = 3
_TELLING = 8
"""The ratio of the variance between groups to that within them from which a column bears on another."""


def parting(table: Table, headers: Sequence[str], beside: Sequence[str], timed: bool) -> list[str]:
    """The first that tells episodes apart: no time comes twice under a name, or each name has one stretch."""
    if timed and len(set(_rows(table, beside))) == len(table):
        return []
    for header in headers:
        rows = _rows(table, [header, *beside])
        names = len(set(_rows(table, [header])))
        if timed:
            parts = len(set(rows)) == len(table)
        else:
            parts = names >= _LEAST_EPISODES and len(set(rows)) == sum(1 for _ in groupby(rows))
        if parts and names < len(table):
            return [header]
    return []


def ending(table: Table, flags: Sequence[str], episode: Sequence[str]) -> list[str]:
    """The first that is set in the last row of most episodes, and in no other."""
    lasts = {*{name: row for row, name in enumerate(_rows(table, episode))}.values()} if flags else set()
    for header in flags if len(lasts) < len(table) else ():
        marked = {row for row, (cell,) in enumerate(_rows(table, [header])) if cell and flag(cell)}
        if marked <= lasts and 2 * len(marked) > len(lasts):
            return [header]
    return []


def last_that_matters(table: Table, state: str, headers: Sequence[str], outcome: str) -> list[str]:
    """Of those with as few values as an action has, the last by which a state's outcome differs."""
    for header in reversed(headers):
        states: dict[Cell, dict[Cell, list[float]]] = {}
        for (own, cell), value in zip(_rows(table, [state, header]), readings(table, outcome), strict=True):
            if value is not None:
                states.setdefault(own, {}).setdefault(cell, []).append(value)
        whole: dict[Cell, list[float]] = {}
        for cell, values in (each for groups in states.values() for each in groups.items()):
            whole.setdefault(cell, []).extend(values)
        few = list(states.values()) if len(states) <= MOST_ACTIONS else []
        if len(whole) <= MOST_ACTIONS and any(_differ(list(each.values())) for each in [whole, *few]):
            return [header]
    return []


def _differ(groups: Sequence[Sequence[float]]) -> bool:
    """By a one-way analysis of variance."""
    if len(groups) < 2:
        return False
    values, means = [value for group in groups for value in group], [*map(fmean, groups)]
    mean = fmean(values)
    between = sum(len(group) * (own - mean) ** 2 for group, own in zip(groups, means, strict=True))
    within = sum((value - own) ** 2 for group, own in zip(groups, means, strict=True) for value in group)
    return between * (len(values) - len(groups)) > _TELLING * within * (len(groups) - 1)


def _rows(table: Table, headers: Sequence[str]) -> list[tuple[Cell, ...]]:
    keys = own_columns(table)
    return list(zip(*(table.columns[keys[header]] for header in headers), strict=True))
