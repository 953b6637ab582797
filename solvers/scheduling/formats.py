"""The standard files. Jobs and tasks count from 0, and machines keep the file's own numbers."""

import re
from collections.abc import Iterator
from pathlib import Path

from ontology.classes.scheduling.rows import MOST_TASKS
from ontology.decoding import text_of
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Parameter, Table


class _Numbers:
    """Whole numbers in turn, wherever the lines break."""

    def __init__(self, path: Path, lines: list[tuple[int, str]]) -> None:
        self._name, self.line = path.name, lines[0][0] if lines else 1
        self._words: Iterator[tuple[int, str]] = ((at, word) for at, line in lines for word in line.split())

    def error(self, fault: str) -> InputError:
        return InputError(f"{self._name}, line {self.line}: {fault}")

    def take(self, what: str, least: int = 0, most: int = 5_000_000) -> int:
        self.line, word = next(self._words, (self.line, ""))
        if not word:
            raise self.error(
                f"the file ends where {what} should follow. Check that it is whole, and its format."
            )
        if not (re.fullmatch(r"[0-9]{1,12}", word) and least <= int(word) <= most):
            raise self.error(
                f'"{word[:20]}" should be {what}, a whole number from {least} to {most:,}. '
                "Correct it, or check the format."
            )
        return int(word)

    def finish(self) -> None:
        for self.line, word in self._words:  # noqa: B020
            raise self.error(
                f'"{word[:20]}" is more than the file announces. Check its counts, and its format.'
            )


def _lines(path: Path) -> list[tuple[int, str]]:
    lines = ((at, line.partition("#")[0].strip()) for at, line in enumerate(text_of(path).splitlines(), 1))
    return [(at, line) for at, line in lines if line]


def _table(path: Path, rows: list[tuple[int, dict[str, Cell]]]) -> Table:
    columns = {name: [cells[name] for _, cells in rows] for name in (rows[0][1] if rows else ())}
    return Table(columns=columns, origin=path.name, row_numbers=[line for line, _ in rows])


def _instance(**tables: Table) -> Instance:
    return Instance(problem_class="scheduling", parameters={"plain": Parameter(value=1)}, tables=tables)


def _operation(numbers: _Numbers, job: int, step: int, machine: int) -> tuple[int, dict[str, Cell]]:
    duration = float(numbers.take("a duration"))
    return numbers.line, {"job": str(job), "step": str(step), "machine": str(machine), "duration": duration}


def read_jobshop(path: Path) -> Instance:
    """As in the OR-Library: the jobs and machines, then a machine and a duration for each step."""
    numbers = _Numbers(path, _lines(path))
    jobs = numbers.take("the number of jobs", 1, MOST_TASKS)
    machines = numbers.take("the number of machines", 1, MOST_TASKS // jobs)
    rows = [
        _operation(numbers, job, step, numbers.take("a machine", 0, machines))
        for job in range(jobs)
        for step in range(machines)
    ]
    numbers.finish()
    return _instance(tasks=_table(path, rows))


def read_fjsp(path: Path) -> Instance:
    """As Brandimarte wrote them. A third number on the first line is the mean flexibility."""
    lines = _lines(path)
    numbers = _Numbers(path, [(at, " ".join(line.split()[:2])) for at, line in lines[:1]] + lines[1:])
    jobs, machines = (numbers.take(f"the number of {what}", 1, MOST_TASKS) for what in ("jobs", "machines"))
    rows = []
    for job in range(jobs):
        for step in range(numbers.take("a job's number of operations", 0, MOST_TASKS)):
            for _ in range(numbers.take("an operation's number of machines", 1, machines)):
                rows.append(_operation(numbers, job, step, numbers.take("a machine", 0, machines)))
    numbers.finish()
    return _instance(tasks=_table(path, rows))


def is_psplib(head: str) -> bool:
    return "supersource/sink" in head


def read_psplib(path: Path) -> Instance:
    """Single-mode files. The project is job 0, and its activities, with the two dummies, are its tasks."""
    lines = list(enumerate(text_of(path).splitlines(), 1))
    order, requests, stock = (
        _section(path, lines, title)
        for title in ("PRECEDENCE RELATIONS", "REQUESTS/DURATIONS", "AVAILABILITIES")
    )
    pools = [
        "".join(name) for name in re.findall(r"\b([RND]) ?(\d+)", " ".join(text for _, text in stock[:1]))
    ]
    count = sum(text.lstrip()[0].isdigit() for _, text in order)
    links, numbers = [], _figures(path, order)
    for task in range(count):
        numbers.take("the next activity's number", task + 1, task + 1)
        if numbers.take("the number of modes", 1) > 1:
            raise numbers.error("this activity has several modes. Only single-mode files (.sm) are read.")
        for _ in range(numbers.take("the number of successors", 0, count)):
            cells: dict[str, Cell] = {
                "first": str(task),
                "second": str(numbers.take("a successor", 1, count) - 1),
            }
            links.append((numbers.line, cells))
    numbers.finish()
    tasks = list(_activities(_figures(path, requests), count, pools))
    numbers = _figures(path, stock)
    sizes: list[tuple[int, dict[str, Cell]]] = [
        (numbers.line, {"name": pool, "capacity": float(numbers.take("a capacity"))}) for pool in pools
    ]
    if any(not pool.startswith("R") for pool in pools):
        raise numbers.error("there is a resource that is not renewable. Only renewable ones (R) are read.")
    return _instance(tasks=_table(path, tasks), links=_table(path, links), resources=_table(path, sizes))


def _activities(numbers: _Numbers, count: int, pools: list[str]) -> Iterator[tuple[int, dict[str, Cell]]]:
    for task in range(count):
        numbers.take("the next activity's number", task + 1, task + 1)
        numbers.take("its mode", 1, 1)
        duration = float(numbers.take("a duration"))
        crew = "; ".join(f"{pool} x{amount}" for pool in pools if (amount := numbers.take("a demand")))
        yield numbers.line, {"job": "0", "name": str(task), "duration": duration, "crew": crew or None}
    numbers.finish()


def _section(path: Path, lines: list[tuple[int, str]], title: str) -> list[tuple[int, str]]:
    start = next((at for at, (_, text) in enumerate(lines) if title in text), None)
    if start is None:
        raise InputError(f"{path.name} has no section {title}. Check that it is a whole PSPLIB file.")
    rest = lines[start + 1 :]
    end = next((at for at, (_, text) in enumerate(rest) if text.lstrip().startswith("*")), len(rest))
    return [(number, text) for number, text in rest[:end] if text.strip()]


def _figures(path: Path, section: list[tuple[int, str]]) -> _Numbers:
    """Without the headings."""
    return _Numbers(path, [(at, text) for at, text in section if text.lstrip()[0].isdigit()])
