"""Names, days and grids, as several classes read them."""

from datetime import date

import pytest

from ontology.applying import with_edits
from ontology.classes.shared import doubts
from ontology.classes.shared.days import Calendar
from ontology.classes.shared.names import Index, flags, lists
from ontology.edits import RemoveRow
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.instance import Instance, Table
from ontology.tables.days import day_and_time, in_year, weekdays_in


def table(**columns):
    rows = len(next(iter(columns.values())))
    return Table(columns=columns, origin="t.csv", row_numbers=list(range(2, rows + 2)))


def test_cells_hold_lists_and_flags():
    cells = table(a=["Forklift;  first aid", "-", "RN/ICU", "A/B"], b=["Y", None, "no", "x"])
    assert lists(cells, "a") == [["forklift", "first aid"], [], ["rn", "icu"], ["a/b"]]
    assert flags(cells, "b") == [True, False, False, True]
    with pytest.raises(InputError, match=r"t\.csv, row 2"):
        flags(cells, "a")


def test_a_name_with_a_comma_stays_whole():
    known = Index(["Smith, J", "A1", "A2", "7"], "gate")
    assert known.column(table(a=["smith, j; a1", "A1 A2", "gate 7", 7.0]), "a") == [[0, 1], [1, 2], [3], [3]]


def test_repeated_and_unknown_names_are_asked_about_with_their_rows():
    def reviewed(settled):
        tables = {"jobs": table(name=["cut", "weld", "cut"], after=[None, "cutt", None])}
        review = Review(Instance(problem_class="any", tables=tables), settled)
        doubts.duplicates(review, "jobs", "job")
        doubts.references(review, "jobs", "after", Index.of(review.instance.tables["jobs"], "job"))
        return review

    repeated, unknown = reviewed({}).gaps
    assert "cut (t.csv, row 2 and t.csv, row 4)" in repeated.text
    assert '"cutt" (t.csv, row 3)' in unknown.text
    mended = reviewed({repeated.about: doubts.SEPARATE, unknown.about: "I meant cut"})
    assert not mended.gaps
    assert mended.instance.tables["jobs"].rows()[1:] == [
        {"name": "weld", "after": "cut"},
        {"name": "cut (2)"},
    ]


def test_a_row_that_was_left_out_is_no_stranger():
    instance = Instance(problem_class="any", tables={"jobs": table(name=["a", "b"], after=[None, "a"])})
    jobs = with_edits(instance, [RemoveRow(table="jobs", row="a")]).tables["jobs"]
    assert Index.of(jobs, "job").column(jobs, "after") == [[]]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Fri-Mon", [4, 5, 6, 0]),
        ("weekends", [5, 6]),
        ("Tues & Thurs", [1, 3]),
        ("Mo We", [0, 2]),
        ("May", []),
    ],
)
def test_weekdays(text, days):
    assert weekdays_in(text) == days


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2027-01-04T06:10", ("2027-01-04", "06:10", 0)),
        ("4 Jan 2pm", ("4 jan", "2pm", 0)),
        ("Mon 14:00", ("mon", "14:00", 0)),
        ("06:10+1", ("", "06:10", 1)),
        ("4/1/2027", ("4/1/2027", "", 0)),
        ("46391.5", ("46391", "12:00", 0)),
        ("0610", ("", "0610", 0)),
    ],
)
def test_a_day_and_a_time_in_one_cell(text, parts):
    assert day_and_time(text) == parts


def test_a_weekday_settles_the_year():
    assert in_year("--01-04", date(2026, 12, 1)) == "2027-01-04"
    assert in_year("--01-04", date(2026, 12, 1), "Sun 4 Jan") == "2026-01-04"


@pytest.mark.parametrize("days", [[], ["Monday", "Sunday"], ["2027-01-05", "2027-01-03"]])
def test_a_calendar_reads_what_it_writes(days):
    calendar = Calendar.of(days)
    assert calendar.weekday == (6 if days else None)
    for minutes in (0, 600, 2000, 15_000):
        assert calendar.moment(calendar.moment_cell(minutes), "") == minutes


def test_a_calendar_finds_the_days_that_words_name():
    calendar = Calendar.of(["2027-01-04"])
    assert calendar.days("weekends", 14, "") == [5, 6, 12, 13]
    assert calendar.days("2 Jan to 5 Jan; 2027-01-12", 14, "") == [0, 1, 8]
    with pytest.raises(InputError, match="either of two days"):
        calendar.day("3/4/2027", "Rule")
