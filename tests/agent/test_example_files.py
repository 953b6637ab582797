"""Every domain's example, saved in other ways, poses the problem that the clean files pose."""

import csv
import dataclasses
import io
import random
import re
from datetime import datetime

import numpy as np
import pytest
import xlsxwriter
from pydantic import BaseModel

from agent.kit.unaided import stated
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddSheet
from ontology.instance import Instance
from ontology.tables import read_file
from solvers import registry, running

ROUNDS = 5
WAYS = {
    "separator": [",", ";", "\t", "|", "xlsx"],
    "encoding": ["utf-8", "utf-8-sig", "utf-16", "cp1252"],
    "line_end": ["\n", "\r\n", "\r"],
    "first_line": ["", "sep="],
    "headers": [str, str.upper, str.lower],
    "references": [str, str.upper, str.lower, lambda name: name.replace(" ", "\xa0")],
    "marks": [("", "."), (",", "."), (".", ","), (" ", ","), ("'", ".")],
    "dates": ["%Y/%m/%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y"],
    "times": ["%H:%M", "%I:%M %p", "%H:%M:%S"],
    "padding": ["", " "],
    "titles": [
        [],
        [["Weekly export"], []],
        [["Report for the north, draft"], ["Exported on:", "3 March"], []],
    ],
    "blanks": [False, True],
    "total": ["", "Total", "GRAND TOTAL"],
}
NUMBER, WORDS = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?"), re.compile(r"[A-Za-z][A-Za-z -]*\d*")
MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)? ?(\d\d:\d\d)?(:\d\d)?")
PLACES = {"origin", "row", "row_numbers", "headers", "header"}
"""Where things stand in a file, and how they are headed, is no part of a problem."""


def number(text, way, measured):
    whole, _, fraction = text.partition(".")
    if way["separator"] == "xlsx":
        return float(text)
    group, decimal = way["marks"]
    measured &= (group, way["separator"]) != (".", ",")  # between commas, 1.250 is one and a quarter
    whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", group, whole) if measured else whole
    return whole + (decimal + fraction) * bool(fraction)


def moment(text, way):
    day, time, seconds = MOMENT.fullmatch(text).groups()
    at = datetime.fromisoformat(f"{day or '2025-01-01'} {time or '00:00'}{seconds or ''}")
    if way["separator"] == "xlsx":
        return at if day and time else at.date() if day else at.time()
    return at.strftime(
        " ".join([way["dates"]] * bool(day) + ["%X" if seconds else way["times"]] * bool(time))
    )


def retyped(rows, way, draw, seen):
    """A name keeps its spelling where it first stands."""
    header, *body = rows

    def cell(text, column):
        if NUMBER.fullmatch(text):
            return number(text, way, "(" in column)
        if text and MOMENT.fullmatch(text):
            return moment(text, way)
        again = text in seen and WORDS.fullmatch(text) and draw.random() < 0.5
        seen.add(text)
        return way["padding"] + (way["references"](text) if again else text) + way["padding"]

    table = [[way["headers"](each) + way["padding"] for each in header]]
    table += [[cell(*each) for each in zip(row, header, strict=True)] for row in body]
    sums = [
        number(f"{sum(float(row[at] or 0) for row in body):.2f}", way, True)
        if "(" in column and all(NUMBER.fullmatch(row[at] or "0") for row in body)
        else ""
        for at, column in enumerate(header)
    ]
    table += [[way["total"], *sums[1:]]] * bool(way["total"])
    if way["blanks"]:
        table.insert(draw.randint(2, len(table)), [""] * len(header))
        at = draw.randint(1, len(header))
        table = [["", *row[:at], "", *row[at:]] for row in table]
    return [*way["titles"], *table]


def saved(files, way, draw, folder):
    seen, tables, others = set(), {}, []
    for path in files:
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".csv":
            tables[path.stem] = retyped(list(csv.reader(io.StringIO(text))), way, draw, seen)
        else:
            others.append(folder / path.name)
            others[-1].write_text(text, encoding=way["encoding"], newline=way["line_end"])
    if way["separator"] == "xlsx":
        with xlsxwriter.Workbook(folder / "all.xlsx", {"in_memory": True}) as book:
            codes = {"datetime": "dd/mm/yyyy hh:mm", "date": "dd/mm/yyyy", "time": "hh:mm"}
            formats = {kind: book.add_format({"num_format": code}) for kind, code in codes.items()}
            for title, rows in tables.items():
                sheet = book.add_worksheet(title)
                for down, row in enumerate(rows):
                    for across, cell in enumerate(row):
                        sheet.write(down, across, cell, formats.get(type(cell).__name__))
        return [*others, folder / "all.xlsx"]
    for title, rows in tables.items():
        with (folder / f"{title}.csv").open("w", encoding=way["encoding"], newline="") as file:
            file.write(way["first_line"] and f"sep={way['separator']}{way['line_end']}")
            csv.writer(file, delimiter=way["separator"], lineterminator=way["line_end"]).writerows(rows)
    return [*others, *(folder / f"{title}.csv" for title in tables)]


def shortened(path, folder):
    """A long log keeps its two ends."""
    lines = path.read_text(encoding="utf-8").splitlines()
    (folder / path.name).write_text("\n".join(lines[:150] + lines[150:][-50:]), encoding="utf-8")
    return folder / path.name


def posed(problem, way=None):
    """A date or a number that can be read in two ways is asked about, and is answered as it was meant."""
    for _ in range(20):
        edits = []
        for gap in problem.review.gaps:
            if doubt := re.search(r'"([^"]*)" could be .* Which is it\?', gap.text):
                second = way["dates"].startswith("%m") if "/" in doubt[1] else way["marks"][1] in doubt[1]
                edits += gap.options[second].edits
        if not edits:
            if not (gap := next((gap for gap in problem.review.gaps if gap.suggested), None)):
                break
            edits = gap.edits_of(gap.suggested)
        problem = problem.after(Change(edits=edits))
    assert [gap.text for gap in problem.review.gaps] == [], way
    return problem.review


def unplaced(text):
    return re.sub(r"\w+\.(csv|xlsx, sheet \w+)|row \d+", "", text).casefold()


def facts(value, path=()):
    """All that a typed problem holds, whatever the letter case. A name that split in two shows twice."""
    if isinstance(value, str):
        yield path, unplaced(value)
    elif isinstance(value, float):
        yield path, float(f"{value:.9g}")
    elif value is None or isinstance(value, int):
        yield path, value
    elif isinstance(value, np.ndarray):
        yield path, value.round(6).tobytes() if value.dtype.kind == "f" else str(value.tolist()).casefold()
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from () if key in PLACES else facts(each, (*path, unplaced(str(key))))
    elif isinstance(value, set | frozenset):
        yield path, tuple(sorted(str(each).casefold() for each in value))
    elif isinstance(value, list | tuple):
        for at, each in enumerate(value):
            yield from facts(each, (*path, at))
    elif dataclasses.is_dataclass(value):
        yield from facts({each.name: getattr(value, each.name) for each in dataclasses.fields(value)}, path)
    elif isinstance(value, BaseModel) and not isinstance(value, Instance):
        yield from facts(dict(value), path)


def rounds(draw):
    """Each way is taken in some round, among others that are drawn at random."""
    orders = {kind: draw.sample(options, len(options)) for kind, options in WAYS.items()}
    return [{kind: each[at % len(each)] for kind, each in orders.items()} for at in range(ROUNDS)]


@pytest.mark.parametrize("name", [name for name, each in registry.domains().items() if each.example.files])
def test_an_example_saved_in_other_ways_is_the_same_problem(name, tmp_path, tmp_path_factory):
    domain, draw = registry.domain(name), random.Random(name)
    files = [shortened(path, tmp_path_factory.mktemp("clean")) for path in domain.worked_example()[1]]
    example = stated(domain, files, domain.example.written_values(), domain.example.rules)
    clean = set(facts(running.typed(posed(example).instance)))
    first, *values = example.changes
    said = [edit for edit in first.edits if not isinstance(edit, AddSheet)]
    tables = sum(path.suffix == ".csv" for path in files)
    for way in rounds(draw):
        sheets = [
            AddSheet(sheet=each) for path in saved(files, way, draw, tmp_path) for each in read_file(path)
        ]
        review = posed(Problem([Change(edits=said + sheets), *values]), way)
        assert sorted(set(facts(running.typed(review.instance))) ^ clean, key=str)[:6] == [], way
        listed = " ".join(review.unused)
        assert listed.count("a total") == tables * bool(way["total"]), way
        assert listed.count("above the header") == tables * sum(map(bool, way["titles"])), way
