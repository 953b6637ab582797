"""Tables that a program holds give the sheet that the same table gives as a file."""

from datetime import time
from decimal import Decimal

import numpy
import pandas
import pytest

from ontology.errors import InputError
from ontology.tables import read_column
from ontology.tables.records import read_records

ROWS = [{"id": "007", "kg": 1.5}, {"id": "b"}]


@pytest.mark.parametrize(
    "table",
    [
        ROWS,
        iter(ROWS),
        [["id", "kg"], ["007", Decimal("1.5")], ("b", float("nan"))],
        {"id": numpy.array(["007", "b"]), "kg": [numpy.float32(1.5), pandas.NA]},
        pandas.DataFrame(ROWS),
        pandas.DataFrame(ROWS, index=[4, 9]).convert_dtypes(),
        pandas.DataFrame(ROWS).set_index("id"),
        pandas.DataFrame(ROWS).set_index("id", drop=False).astype({"id": "category"}),
    ],
)
def test_every_shape_gives_the_same_sheet(table):
    sheet = read_records("t", table)
    assert (sheet.headers, sheet.rows, sheet.row_numbers) == (
        ["id", "kg"],
        [["007", 1.5], ["b", None]],
        [1, 2],
    )


def test_numbers_keep_their_digits():
    frame = pandas.DataFrame(
        {
            "id": pandas.array([2**60 + 1, None], dtype="Int64"),
            "lat": numpy.array([52.2, 0.1], dtype="float32"),
        }
    )
    assert read_records("t", frame).rows == [["1152921504606846977", 52.2], [None, 0.1]]


@pytest.mark.parametrize(
    "cells",
    [
        pandas.to_datetime(["2027-03-01 09:30", None]),
        pandas.to_datetime(["2027-03-01 09:30", None]).tz_localize("Europe/Berlin"),
        numpy.array(["2027-03-01T09:30", "NaT"], dtype="datetime64[ns]"),
        numpy.array([570, "NaT"], dtype="timedelta64[m]").astype("timedelta64[ns]"),
        [time(9, 30), pandas.NaT],
    ],
)
def test_times_are_read_as_they_stand_on_the_clock(cells):
    sheet = read_records("t", {"name": ["a", "b"], "kg": [1, 2], "latest": cells})
    assert read_column(sheet, 2, "clock").cells == [570, None]


@pytest.mark.parametrize("labels", [["a", "b"], [0, 1]])
def test_a_matrix_keeps_its_labels(labels):
    sheet = read_records("t", pandas.DataFrame([[0, 5], [6, 0]], index=labels, columns=labels))
    assert read_column(sheet, 0, "text").cells == sheet.headers[1:] == [str(each) for each in labels]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ([{"a": "x", "b": [1, 2]}], r't, row 1: "\[1, 2\]" is not one value'),
        ([{"a": "x", "b": numpy.zeros(2)}], "row 1: .* is not one value"),
        ({"a": [1, 2], "b": [1]}, '"b" has 1 cell'),
        ({"a": 1}, '"a" is not a list of cells'),
        ([{"a": 1}, 7], "mixes rows"),
        ([], "is empty"),
        (7, "not a table"),
        (pandas.DataFrame([[1, 2]], columns=["kg", "kg"]), "two columns are headed"),
    ],
)
def test_what_is_no_table_is_refused_with_its_place(table, message):
    with pytest.raises(InputError, match=message):
        read_records("t", table)
