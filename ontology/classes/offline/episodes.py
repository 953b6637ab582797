"""From the rows of a log to its episodes: each row in its turn, with the state that followed it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from ontology.classes.offline.roles import Roles
from ontology.classes.shared.logs import Spacing, moments, span
from ontology.classes.shared.names import as_first_spelt, flags, label
from ontology.classes.shared.records import header_named, is_numeric, not_read, own_columns, readings
from ontology.classes.shared.values import LARGEST, factor
from ontology.errors import InputError
from ontology.instance import Cell, Table
from ontology.phrasing import counted, number

State = tuple[Cell, ...]


class Entry(NamedTuple):
    state: State
    action: Cell
    reward: float
    after: State | None
    ends: bool


@dataclass
class Episodes:
    runs: list[tuple[str, list[Entry]]] = field(default_factory=list)
    """Each with the name of its site."""
    latest: dict[str, State | None] = field(default_factory=dict)
    """By site, the state that its log ends in."""
    assumptions: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)


class Reader:
    """Adds a sheet's episodes. It has the log's headers, though it may lack the site's."""

    def __init__(self, table: Table, roles: Roles, found: Episodes) -> None:
        self.table, self.roles, self.found = table, roles, found
        self.states = list(zip(*map(self._cells, roles["state"]), strict=True))
        self.actions = self._cells(roles["action"][0])
        self.done = [False] * len(table)
        for header in roles["done"]:
            self.done = flags(table, own_columns(table)[header_named(table, header)])

    def read(self, site: str, ending: bool) -> None:
        """`site` names the rows that name none. With `ending`, nothing follows an episode's last row."""
        followers, rewards = self.roles.followers(), self._rewards()
        given = [self._cells(followers[each]) if each in followers else None for each in self.roles["state"]]
        runs, gaps = self._runs(site, linked=None in given)
        lengths = {len(rows) for _, rows in runs}
        if not ending and len(runs) == sum(self.done) > 2 and len(lengths) == 1 and lengths != {1}:
            self.done = [False] * len(self.table)
            self.found.assumptions.append(
                f"Every episode is done after {counted(max(lengths), 'row')}, which is taken as a time limit"
            )
        lost = []
        for name, rows in runs:
            entries: list[Entry] = []
            for row, then in zip(rows, [*rows[1:], None], strict=True):
                seen = self.states[then] if then is not None and then not in gaps else [None] * len(given)
                after = tuple(
                    [cells[row] if cells else cell for cells, cell in zip(given, seen, strict=True)]
                )
                state, action, reward = self.states[row], self.actions[row], rewards[row]
                ends = self.done[row] or (ending and then is None)
                if None in state or action is None or reward is None:
                    lost += [row] * (None in state or action is not None or then is not None)
                    self.found.latest[name] = None if None in state or action is not None else state
                    if ends and entries:
                        entries[-1] = entries[-1]._replace(ends=True)
                    continue
                entries.append(Entry(state, action, reward, None if None in after else after, ends))
                self.found.latest[name] = None if ends else entries[-1].after
            self.found.runs += [(name, entries)] * bool(entries)
        self._left_out(lost, "state, action or reward")

    def _cells(self, name: str) -> list[Cell]:
        header = header_named(self.table, name)
        cells = self.table.columns[key := own_columns(self.table)[header]]
        idle = name in self.roles["action"] and any(label(cell).casefold() == "none" for cell in set(cells))
        if idle or not is_numeric(self.table, header):
            return [label(cell) or None for cell in cells]
        self.found.unused += not_read(self.table, header)
        usual = self.roles.table.units.get(self.roles.keys[name], "")
        scale = factor(self.table.units.get(key, ""), usual, f'{self.table.origin}, "{header}"')
        values = readings(self.table, header)
        for row in (row for row, value in enumerate(values) if value and abs(value) > LARGEST):
            raise InputError(f'{self.table.place(row)}, "{header}" is too large. Give at most {LARGEST:g}.')
        return [value and value * scale for value in values]

    def _rewards(self) -> list[float | None]:
        totals: list[float | None] = [0.0] * len(self.table)
        for sign, role in ((1, "reward"), (-1, "cost")):
            for cells in map(self._cells, self.roles[role]):
                totals = [
                    total + sign * cell if total is not None and isinstance(cell, float) else None
                    for total, cell in zip(totals, cells, strict=True)
                ]
        return totals

    def _names(self, role: str) -> Iterator[list[str]]:
        for name in self.roles[role]:
            try:
                cells = self.table.columns[own_columns(self.table)[header_named(self.table, name)]]
            except InputError:
                continue
            names = {cell: label(cell) for cell in set(cells)}
            # A name that is written once, as in a merged cell, holds for the rows below it.
            written = as_first_spelt([names[cell] for cell in cells])
            yield list(accumulate(written, _or_above))

    def _runs(self, site: str, linked: bool) -> tuple[list[tuple[str, list[int]]], set[int]]:
        """The rows of each episode in their order, and those that come after a gap."""
        groups: dict[tuple[str, ...], list[int]] = {}
        sites = next(self._names("site"), [site] * len(self.table))
        for row, names in enumerate(zip(sites, *self._names("episode"), strict=True)):
            groups.setdefault(names, []).append(row)
        runs, gaps = [(names[0], rows) for names, rows in groups.items()], set[int]()
        if self.roles["time"]:
            runs, gaps = self._in_time(runs, header_named(self.table, self.roles["time"][0]), linked)
        return [
            (name, part) for name, rows in runs for part in _cut(rows, [*map(self.done.__getitem__, rows)])
        ], gaps

    def _in_time(
        self, groups: list[tuple[str, list[int]]], header: str, linked: bool
    ) -> tuple[list[tuple[str, list[int]]], set[int]]:
        read, timed = moments(self.table, header)
        times, runs = {row: time for row, time in enumerate(read) if time is not None}, []
        self._left_out([row for row in range(len(read)) if row not in times], "time")
        for name, every in groups:
            rows = [row for row in every if row in times]
            own = [times[row] for row in rows]
            # A count that starts again and again marks a new episode each time.
            again = own and Counter(own)[own[0]] > 1
            falls = [bool(again) and later < earlier for earlier, later in pairwise(own)]
            runs += [(name, sorted(part, key=times.__getitem__)) for part in _cut(rows, [*falls, False])]
        pairs = [pair for _, rows in runs for pair in pairwise(rows)]
        for first, second in (pair for pair in pairs if linked and times[pair[0]] == times[pair[1]]):
            raise InputError(
                f'{self.table.place(first)} and {self.table.place(second)} have the same "{header}", '
                "so I cannot "
                "tell which state followed which. Name the column that tells the episodes or the sites apart."
            )
        if not (pairs := [(first, second) for first, second in pairs if times[first] < times[second]]):
            return runs, set()
        spacing = Spacing.of([0, *accumulate(times[second] - times[first] for first, second in pairs)])
        rows = [pairs[0][0], *(second for _, second in pairs)]
        done = {"gaps": "No step is taken across a gap", "uneven": "Each still counts as one step"}
        faults = spacing.faults(self.table, rows, span if timed else number)
        self.found.assumptions += [f"{text}. {done[fault]}" for fault, text in faults.items()]
        return runs, {rows[at] for at in spacing.gaps}

    def _left_out(self, rows: list[int], lacking: str) -> None:
        if rows:
            self.found.unused.append(
                f"{counted(len(rows), 'row')} with no {lacking}, such as {self.table.place(rows[0])}"
            )


def _or_above(above: str, own: str) -> str:
    return own or above


def _cut(rows: list[int], lasts: list[bool]) -> list[list[int]]:
    ends = [at + 1 for at, last in enumerate(lasts) if last]
    return [rows[start:end] for start, end in pairwise([0, *ends, len(rows)]) if start < end]
