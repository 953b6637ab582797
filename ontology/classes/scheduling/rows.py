"""Which tasks the rows of the tasks table stand for, and what they are called."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ontology.classes.shared.names import Index, as_first_spelt, key, labels, repeats, row_names, unique_names
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.naming import remedy

MOST_TASKS = 20_000
_MOSTLY = 0.75
_STEPS, _OF = ("op", "operation", "step"), ("of", "on", "for")
_MOST_CALLED = 500
"""Tasks. In a longer list each goes only by its own name."""


@dataclass(frozen=True)
class Entry:
    """A task. Several rows are its alternatives, and a product's rows serve each of its jobs."""

    name: str
    job: str
    label: str
    title: str
    step: str
    rows: list[int]
    job_row: int | None


def steps(table: Table) -> list[str]:
    """Under a header such as "Operation", numbers are steps."""
    titles = labels(table, "title")
    return titles if "step" not in table.columns and all(map(str.isdigit, titles)) else labels(table, "step")


def owners(table: Table) -> list[str]:
    """Each row's job or product. An empty cell of an ordered list continues the one above."""
    found = labels(table, "job" if "job" in table.columns else "product")
    if "after" not in table.columns:
        for row in range(1, len(found)):
            found[row] = found[row] or found[row - 1]
    return as_first_spelt(found)


def task_labels(table: Table) -> list[str]:
    counts: Counter[str] = Counter()
    found = []
    for owner, *given in zip(
        owners(table), labels(table, "name"), labels(table, "title"), steps(table), strict=True
    ):
        counts[owner] += 1
        found.append(next(filter(None, given), str(counts[owner])))
    return found


def identities(table: Table) -> list[str]:
    """Rows that have the same are duplicates. Neighbours that differ only in their machine are not."""
    names, machines = labels(table, "name"), labels(table, "machine")
    # Names that nearly all differ are meant to be ids. Others, such as "Drill", belong to their job.
    titles, ids = labels(table, "title"), all(names) and len(set(names)) >= _MOSTLY * len(names)
    places = list(zip(owners(table), steps(table), task_labels(table), strict=True))
    found = [
        label if ids else " ".join(dict.fromkeys(filter(None, (owner, step, label))))
        for owner, step, label in places
    ]
    for rows in repeats(found):
        apart = len({machines[row] for row in rows} - {""}) == len(rows)
        together = places[rows[0]][1] or rows[-1] - rows[0] < len(rows)
        if apart and together and len({(titles[row], places[row]) for row in rows}) == 1:
            for row in rows:
                found[row] += f" on {machines[row]}"
    return found


def is_routing(instance: Instance) -> bool:
    """Whether the rows are the steps of products, which the jobs order."""
    tasks, jobs = (instance.tables.get(name, Table()) for name in ("tasks", "jobs"))
    return "job" not in tasks.columns and "product" in tasks.columns and "product" in jobs.columns


def entries(instance: Instance) -> list[Entry]:
    table, jobs = instance.tables.get("tasks", Table()), instance.tables.get("jobs", Table())
    called = identities(table)
    for rows in repeats(called):
        places = " and ".join(map(table.place, rows[:2]))
        raise InputError(f'"{called[rows[0]]}" names two rows: {places}. Rename or remove one.')
    by_owner: dict[str, dict[tuple[str, str], list[int]]] = defaultdict(dict)
    for row, (owner, step, label) in enumerate(
        zip(owners(table), steps(table), task_labels(table), strict=True)
    ):
        by_owner[owner].setdefault((step, label), []).append(row)
    ordered = _ordered(jobs, list(by_owner)) if is_routing(instance) else _owned(table, jobs, by_owner)
    if (count := sum(len(by_owner[owner]) for _, _, owner in ordered)) > MOST_TASKS:
        raise InputError(f"There are {count:,} tasks, and the most is {MOST_TASKS:,}. Plan a shorter period.")
    found = []
    for job, job_row, owner in ordered:
        uses = Counter(label for _, label in by_owner[owner])
        found += [
            (job, label if uses[label] == 1 else f"{label} {step}", step, rows, job_row)
            for (step, label), rows in by_owner[owner].items()
        ]
    uses, titles = Counter(label for _, label, *_ in found), labels(table, "title")
    shared = len(uses) < len(found) or "name" not in table.columns
    return [
        Entry(_name(job, label, shared), job, label, titles[rows[0]], step, rows, job_row)
        for job, label, step, rows, job_row in found
    ]


def _name(job: str, label: str, shared: bool) -> str:
    if not (job and shared):
        return label
    return f"{'job ' * job.isdigit()}{job} {'op ' * label.isdigit()}{label}"


def _ordered(jobs: Table, products: list[str]) -> list[tuple[str, int | None, str]]:
    known = Index(products, "routing for the product")
    return [
        (name, row, products[known.at(product, jobs.place(row))])
        for row, (name, product) in enumerate(zip(unique_names(jobs), labels(jobs, "product"), strict=True))
    ]


def _owned(
    table: Table, jobs: Table, by_owner: dict[str, dict[tuple[str, str], list[int]]]
) -> list[tuple[str, int | None, str]]:
    known, removed = Index(unique_names(jobs), "job"), set(map(key, jobs.removed))
    found = []
    for owner, tasks in by_owner.items():
        if (row := known.find(owner)) is None and key(owner) in removed:
            continue
        if row is None and owner and len(jobs):
            place = table.place(next(iter(tasks.values()))[0])
            raise InputError(f'{place}: there is no job "{owner}". {remedy(owner, row_names(jobs))}')
        found.append((owner if row is None else known.names[row], row, owner))
    return found


def numbered(names: Iterable[str], nouns: Iterable[str], prefix: str = "") -> dict[str, str]:
    """People say "machine 3" for M3 and "order 1042" for SO-1042, where no other has that number."""
    pattern = re.compile(rf"(?i)(?:{prefix}[a-z]{{0,2}}[-_ ]?)?0*(\d+)")
    found = {name: match[1] for name in names if (match := pattern.fullmatch(name))}
    uses = Counter(found.values())
    return {f"{noun} {digits}": name for name, digits in found.items() if uses[digits] == 1 for noun in nouns}


def _callings(found: list[Entry]) -> dict[str, str]:
    """Other ways to say "J1 Drill": "drill on J1", "J1's drill", "J1 step 20" and "op 20 of J1"."""
    said = [
        (calling, entry.name)
        for entry in found
        for part in filter(None, [entry.title, *(f"{noun} {entry.step}" for noun in _STEPS if entry.step)])
        for calling in [
            f"{entry.job} {part}",
            f"{entry.job}'s {part}",
            *(f"{part} {w} {entry.job}" for w in _OF),
        ]
        if entry.job and calling != entry.name and not part.isdigit()
    ]
    uses = Counter(calling for calling, _ in said)
    return {calling: name for calling, name in said if uses[calling] == 1}


class Subjects:
    """What a rule or a cell may name: a task, a task by its title, or all the tasks of a job."""

    def __init__(self, found: list[Entry]) -> None:
        titles = Counter(entry.title for entry in found)
        self.jobs: dict[str, list[int]] = defaultdict(list)
        for at, entry in enumerate(found):
            self.jobs[entry.job].append(at)
        self.jobs.pop("", None)
        self._tasks = {e.title: [at] for at, e in enumerate(found) if e.title and titles[e.title] == 1}
        self._tasks |= self.jobs | {entry.name: [at] for at, entry in enumerate(found)}
        self._index = Index(list(self._tasks), "job or task")
        self.numbered = numbered(self.jobs, ("job", "order"))
        self._entries = found
        self._names = [entry.name for entry in found]

    @cached_property
    def called(self) -> dict[str, str]:
        return _callings(self._entries) if len(self._entries) <= _MOST_CALLED else {}

    @property
    def names(self) -> list[str]:
        return self._index.names

    def find(self, name: str) -> list[int]:
        found = self._index.find(name)
        return [] if found is None else self._tasks[self.names[found]]

    def spelt(self, names: list[str], place: str) -> tuple[str, ...]:
        """Raises InputError."""
        meant = [
            name if self.find(name) else self.called.get(name) or self.numbered.get(name, name)
            for name in names
        ]
        found = [self.names[self._index.at(name, place)] for name in meant]
        own = (name if name in self.jobs else self._names[self._tasks[name][0]] for name in found)
        return tuple(dict.fromkeys(own))

    def tasks(self, names: list[str], place: str) -> tuple[int, ...]:
        return tuple(dict.fromkeys(at for name in self.spelt(names, place) for at in self._tasks[name]))
