"""Machines and pools: which there are, how many, and when they work."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ontology.classes.scheduling import rules
from ontology.classes.scheduling.problem import Resource
from ontology.classes.scheduling.rows import numbered
from ontology.classes.scheduling.times import Shift, Times
from ontology.classes.shared import values
from ontology.classes.shared.names import Index, key, labels, repeats, row_names, told_apart, words
from ontology.classes.shared.rules import Condition as Said
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import CLOCK, listed

MOST_MACHINES, LARGEST_POOL = 2_000, 10**9
_AMOUNTS = (
    re.compile(r"(?P<amount>\d+(?:\.\d+)?) ?[x×]? (?P<name>.+)", re.IGNORECASE),
    re.compile(
        r"(?P<name>.+?)(?: [x×*]| ?[:=(\[]) ?(?P<amount>\d+(?:\.\d+)?)(?P<percent>%)?[)\]]?", re.IGNORECASE
    ),
)


class Uncounted(InputError):
    """Nothing says how large some pools are."""


def identities(table: Table) -> list[str]:
    """Rows that have the same are duplicates. Those that differ only in their hours are shifts."""
    names, sizes = row_names(table), labels(table, "capacity")
    hours = [
        " ".join(each) for each in zip(*(labels(table, c) for c in ("start", "end", "days")), strict=True)
    ]
    for rows in repeats(list(names)):
        if len({hours[row] for row in rows}) == len(rows) and len({sizes[row] for row in rows}) == 1:
            for row in rows:
                names[row] += f" {hours[row]}"
    return names


class Names(Index):
    """A fitter is one of the "Fitters"."""

    def find(self, name: str) -> int | None:
        found = (Index.find(self, each) for each in (name, f"{name}s", name.removesuffix("s")))
        return next((at for at in found if at is not None), None)


class Resources:
    """Those that the resources table does not list are known by the cells that name them."""

    def __init__(self, instance: Instance) -> None:
        self._tasks, self.table = (instance.tables.get(name, Table()) for name in ("tasks", "resources"))
        self._noun = instance.nouns.get("machine", "machine")
        self.rows: dict[str, list[int]] = defaultdict(list)
        self._groups: dict[str, list[str]] = defaultdict(list)
        for row, (name, group) in enumerate(
            zip(row_names(self.table), labels(self.table, "group"), strict=True)
        ):
            self.rows[name].append(row)
            for each in words(group):
                self._groups[each].append(name)
        self._reindex()
        machines, crews = (dict.fromkeys(labels(self._tasks, column)) for column in ("machine", "crew"))
        self._adopt([name for cell in machines for name in self._alternatives(cell)])
        self._adopt([name for cell in crews for name, _ in self._crew(cell)])
        self.numbered = numbered(self.rows, [self._noun], self._noun[0])
        self._copies: dict[str, list[str]] = {}

    def _reindex(self) -> None:
        self.index = Names(list(dict.fromkeys([*self.rows, *self._groups])), self._noun, self.table.removed)

    def _adopt(self, names: list[str]) -> None:
        """A table that lists none of a column's names is about the other column."""
        if all(self.index.find(name) is None for name in names):
            spelt = {key(name).removesuffix("s"): name for name in reversed(names)}
            self.rows |= {spelt[key(name).removesuffix("s")]: [] for name in names}
            self._reindex()

    def _alternatives(self, cell: str) -> list[str]:
        if not cell or self.index.find(cell) is not None:
            return [cell] * bool(cell)
        return self.index.parts(re.sub(r"(?i) or |/", "; ", cell))

    def _crew(self, cell: str) -> Iterator[tuple[str, float | None]]:
        for part in [cell] if cell and self.index.find(cell) is not None else words(cell):
            match = next(filter(None, (each.fullmatch(part) for each in _AMOUNTS)), None)
            if not match or self.index.find(part) is not None:
                yield part, None
            else:
                yield match["name"], float(match["amount"]) / (100 if match.groupdict().get("percent") else 1)

    def strangers(self) -> list[str]:
        """Each name in the tasks that is no resource, with its first row."""
        found: dict[str, str] = {}
        cells = zip(labels(self._tasks, "machine"), labels(self._tasks, "crew"), strict=True)
        for (machines, crew), row in reversed(
            {c: row for row, c in reversed(list(enumerate(cells)))}.items()
        ):
            for name in [*self._alternatives(machines), *(name for name, _ in self._crew(crew))]:
                if self.index.find(name) is None:
                    found.setdefault(name, f'"{name}" ({self._tasks.place(row)})')
        return list(found.values())

    def _originals(self, name: str, place: str) -> list[str]:
        name = name if self.index.find(name) is not None else self.numbered.get(name, name)
        name = self.index.names[self.index.at(name, place)]
        return [name] if name in self.rows else self._groups[name]

    def machines(self, cell: str, place: str) -> list[str]:
        originals = [each for name in self._alternatives(cell) for each in self._originals(name, place)]
        found = [copy for name in dict.fromkeys(originals) for copy in self._copies.get(name, [name])]
        if not found and words(cell):
            raise InputError(f'{place}: only "{cell}" can do this, and there is none. Name another.')
        return found

    def needs(self, cell: str, size: float | None, place: str) -> dict[str, int]:
        """`size` is of the first that the cell names."""
        found: dict[str, int] = defaultdict(int)
        for name, amount in self._crew(cell):
            if (name := self.index.names[self.index.at(name, place)]) not in self.rows:
                raise InputError(f'{place}: "{name}" is a group. Name one crew, or give the group a row.')
            amount = next(each for each in (amount, None if found else size, 1) if each is not None)
            found[name] += values.whole(amount, place, 0)
        return {name: amount for name, amount in found.items() if amount}

    def named(self, names: list[str], place: str) -> tuple[str, ...]:
        """The name of a row is only the first of its identical machines."""
        copies = {key(copy): copy for each in self._copies.values() for copy in each}
        meant = [name if key(name) in copies else self.numbered.get(name, name) for name in names]
        found = [[copies[key(n)]] if key(n) in copies else self._members(n, place) for n in meant]
        return tuple(dict.fromkeys(name for each in found for name in each))

    def _members(self, name: str, place: str) -> list[str]:
        return [copy for each in self._originals(name, place) for copy in self._copies.get(each, [each])]

    def built(self, times: Times, said: list[Said]) -> dict[str, Resource]:
        called = identities(self.table)
        for rows in repeats(called):
            places = " and ".join(map(self.table.place, rows[:2]))
            raise InputError(f'"{called[rows[0]]}" names two rows: {places}. Rename or remove one.')
        if strangers := self.strangers():
            raise InputError(
                f"{self.table.origin or 'The resources table'} does not list {listed(strangers, 5, 'or')}. "
                f"Correct the name, or add a row. It has {listed(self.index.names, 12)}."
            )
        machines, pools = self._used()
        sizes, found = self._sizes(said), dict[str, Resource]()
        if uncounted := [name for name in pools if name not in sizes]:
            raise Uncounted(f"How many do you have of {listed(uncounted, 10)}? Say it, or give me a table.")
        if sum(sizes.get(name, 1) for name in machines) > MOST_MACHINES:
            raise InputError(f"There are over {MOST_MACHINES:,} machines, which is the most. Plan in parts.")
        for name, rows in self.rows.items():
            week = times.week(self._shifts(rows), self.table.place(rows[0])) if rows else times.week()
            if name in machines:
                self._copies[name] = told_apart([name] * sizes.get(name, 1))
                found |= {copy: Resource(copy, True, 1, week, name) for copy in self._copies[name]}
            else:
                found[name] = Resource(name, False, min(sizes.get(name, 1), LARGEST_POOL), week, name)
        return found

    def _used(self) -> tuple[dict[str, str], dict[str, str]]:
        """As machines and as pools, each with a place that uses it so."""
        machines, pools, table = dict[str, str](), dict[str, str](), self._tasks
        for cell, row in {cell: row for row, cell in enumerate(labels(table, "machine"))}.items():
            machines |= dict.fromkeys(self.machines(cell, table.place(row)), table.place(row))
        for cell, row in {cell: row for row, cell in enumerate(labels(table, "crew"))}.items():
            pools |= dict.fromkeys(self.needs(cell, None, table.place(row)), table.place(row))
        for name in (name for name in machines if name in pools):
            raise InputError(
                f"{name} is a {self._noun} in {machines[name]} and part of a crew in {pools[name]}. "
                "Name it in only one of the two columns."
            )
        return machines, pools

    def _sizes(self, said: list[Said]) -> dict[str, int]:
        cells = zip(row_names(self.table), values.column(self.table, "capacity"), strict=True)
        sizes = {
            name: values.whole(size, self.table.place(row), 0)
            for row, (name, size) in enumerate(cells)
            if size is not None
        }
        for rule in rules.of_kind(said, "has"):
            name, *others = self._originals(rule.names[0][0], rules.place(rule))
            if others:
                raise InputError(
                    f"{rules.place(rule)} counts a group. Count one of {listed([name, *others])}."
                )
            sizes[name] = values.whole(rule.numbers[0], rules.place(rule), 0)
        return sizes

    def _shifts(self, rows: list[int]) -> list[Shift]:
        starts, ends = (values.column(self.table, name, CLOCK) for name in ("start", "end"))
        days = labels(self.table, "days")
        return [(starts[row], ends[row], days[row]) for row in rows]
