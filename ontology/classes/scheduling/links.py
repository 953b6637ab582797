"""What each task waits for: the step before it, its predecessors, a table of links, and rules."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import groupby, pairwise, product

from ontology.classes.scheduling import rules
from ontology.classes.scheduling.problem import Link
from ontology.classes.scheduling.rows import Entry, Subjects
from ontology.classes.scheduling.times import Times
from ontology.classes.shared import values
from ontology.classes.shared.names import key, labels, words
from ontology.classes.shared.rules import Condition as Said
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import listed
from ontology.tables.durations import parse_duration

KINDS = ("fs", "ss", "ff", "sf")
_TYPED = re.compile(
    r"(?P<name>.+?) ?[(:]? ?(?P<kind>fs|ss|ff|sf)? ?(?:(?P<sign>[-+]) ?(?P<lag>\d[\w .,:]*))?\)?",
    re.IGNORECASE,
)
_MOST_NAMED = 5


class Cycle(InputError):
    def __init__(self, links: list[Link], names: Sequence[str]) -> None:
        self.links = links
        steps = [f"{names[link.second]} waits for {names[link.first]} ({link.place})" for link in links]
        super().__init__(
            f"The order of work goes round in a circle: {listed(steps, 12)}. Remove one of these."
        )


class LinkReader:
    def __init__(self, instance: Instance, found: list[Entry], subjects: Subjects, times: Times) -> None:
        self._table, self._listed = (instance.tables.get(name, Table()) for name in ("tasks", "links"))
        self._entries, self._subjects, self._times = found, subjects, times
        self._waits = values.column(self._table, "wait", "min")
        self._removed = set(map(key, [*self._table.removed, *instance.tables.get("jobs", Table()).removed]))
        self._local = {
            (entry.job, key(name)): [at]
            for at, entry in enumerate(found)
            for name in filter(None, (entry.title, entry.step, entry.label))
        }
        self._strangers: list[str] = []

    def links(self, said: list[Said]) -> list[Link]:
        written = [*self._from_cells(), *self._from_table()]
        if self._strangers:
            raise InputError(
                f"There is no task {listed(self._strangers, _MOST_NAMED, 'or')}. "
                "Correct the name, or add the task."
            )
        links = [*self._in_order(written), *written]
        return links + [
            link for rule in rules.of_kind(said, "before") for link in self._from_rule(rule, links)
        ]

    def _find(self, name: str, job: str = "") -> list[int]:
        """A job's own task comes first."""
        return self._local.get((job, key(name))) or self._subjects.find(name)

    def _wait(self, task: int) -> int:
        row = self._entries[task].rows[0]
        return self._times.length(self._waits[row] or 0, self._table.place(row))

    def _link(self, first: int, second: int, kind: str, lag: float, place: str) -> Link:
        name = f"{self._entries[second].name} after {self._entries[first].name}"
        least = self._times.length(lag, place) + (self._wait(first) if kind == "fs" else 0)
        return Link(first, second, least, kind[0] == "s", kind[1] == "f", name, place)

    def _from_cells(self) -> Iterator[Link]:
        cells = labels(self._table, "after")
        for at, entry in enumerate(self._entries):
            cell = next(filter(None, (cells[row] for row in entry.rows)), "")
            place = self._table.place(entry.rows[0])
            for part in self._parts(cell, entry.job):
                name, kind, lag = self._typed(part, entry.job, place)
                yield from (
                    self._link(first, at, kind, lag, place) for first in self._known(name, entry.job, place)
                )

    def _parts(self, cell: str, job: str) -> Iterator[str]:
        """ "A B" is two if both are tasks, and "A + 2h" is one."""
        for part in [cell] if self._find(cell, job) else words(re.sub(r"\s*\+\s*(?=\d+ ?[a-z])", "+", cell)):
            pieces = re.split(r"[\s/+&]+", part)
            several = not self._find(part, job) and all(self._find(piece, job) for piece in pieces)
            yield from pieces if several else [part]

    def _typed(self, part: str, job: str, place: str) -> tuple[str, str, float]:
        """As a project planner writes them: "12SS+2h"."""
        match = None if self._find(part, job) else _TYPED.fullmatch(part)
        if not match or not (self._find(match["name"], job) or key(match["name"]) in self._removed):
            return part, "fs", 0
        text = match["lag"] or "0"
        lag = float(text) if text.isdigit() and (self._times.plain or not int(text)) else parse_duration(text)
        if lag is None:
            raise InputError(f'{place}: the lag in "{part}" has no unit. Write it as {match["name"]}+2h.')
        return match["name"], (match["kind"] or "fs").lower(), -lag if match["sign"] == "-" else lag

    def _known(self, name: str, job: str, place: str) -> list[int]:
        found = self._find(name, job)
        if not found and key(name) not in self._removed:
            self._strangers.append(f'"{name}" ({place})')
        return found

    def _from_table(self) -> Iterator[Link]:
        table = self._listed
        columns = (labels(table, name) for name in ("first", "second", "kind"))
        lags = values.column(table, "lag", "min", signed=True)
        for row, (first, second, written) in enumerate(zip(*columns, strict=True)):
            place = table.place(row)
            ends = re.findall("finish|end|start", written.lower())
            kind = (
                "".join("fs"[end == "start"] for end in ends) or written.lower().removeprefix("pr_") or "fs"
            )
            if kind not in KINDS:
                raise InputError(f'{place}: "{written}" is not a kind of link. Write FS, SS, FF or SF.')
            for one, other in product(self._known(first, "", place), self._known(second, "", place)):
                yield self._link(one, other, kind, lags[row] or 0, place)

    def _in_order(self, written: list[Link]) -> Iterator[Link]:
        """Steps with one number may go side by side. A job with links of its own has only those."""
        entries = self._entries
        linked = {
            entries[link.first].job for link in written if entries[link.first].job == entries[link.second].job
        }
        for job, tasks in self._subjects.jobs.items():
            stepped = all(entries[at].step for at in tasks)
            if job in linked or not (stepped or not written):
                continue
            ranks = {at: _rank(entries[at].step) if stepped else [at] for at in tasks}
            stages = [list(same) for _, same in groupby(sorted(tasks, key=ranks.__getitem__), ranks.get)]
            for one, other in (pair for stage in pairwise(stages) for pair in product(*stage)):
                yield Link(one, other, self._wait(one), place=self._table.place(entries[other].rows[0]))

    def _from_rule(self, rule: Said, links: list[Link]) -> Iterator[Link]:
        place = rules.place(rule)
        firsts, seconds = (set(self._subjects.tasks(names, place)) for names in rule.names)
        plain = [link for link in links if not (link.from_start or link.to_end or link.lag < 0)]
        lasts = firsts - {link.first for link in plain if link.second in firsts}
        heads = seconds - {link.second for link in plain if link.first in seconds}
        lag = self._times.length(rule.numbers[0], place) if rule.numbers else 0
        for one, other in product(sorted(lasts), sorted(heads)):
            yield Link(one, other, lag, name=rule.name, place=f'rule "{rule.name}"')


def _rank(step: str) -> list[int]:
    return [int(figures) for figures in re.findall(r"\d{1,18}", step)] or [*map(ord, step.casefold())]


def ranked(links: Sequence[Link], names: Sequence[str]) -> list[int]:
    """The tasks, each after all that it waits for. Raises Cycle."""
    waits: dict[int, list[int]] = {at: [] for at in range(len(names))}
    for link in links:
        waits[link.second].append(link.first)
    try:
        return list(TopologicalSorter(waits).static_order())
    except CycleError as error:
        between = {(link.first, link.second): link for link in links}
        raise Cycle([between[pair] for pair in pairwise(error.args[1])], names) from None


def bridged(links: list[Link], skipped: Collection[int]) -> list[Link]:
    """What waited for a skipped task waits for whatever that one waited for."""
    into: dict[int, list[Link]] = defaultdict(list)
    for link in links:
        into[link.second].append(link)
    found = [link for link in links if link.second not in skipped]
    seen = {(link.first, link.second) for link in found}
    for link in found:
        for earlier in into[link.first] if link.first in skipped else ():
            if (earlier.first, link.second) not in seen:
                seen.add((earlier.first, link.second))
                ends = earlier.from_start, link.to_end
                found.append(Link(earlier.first, link.second, earlier.lag, *ends, link.name, link.place))
    return found
