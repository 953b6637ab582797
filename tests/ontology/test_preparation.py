"""Each step on small sheets whose results can be worked out by eye."""

import pytest

from ontology.draft import Change, replay
from ontology.edits import AddSheet, AddStep
from ontology.errors import InputError
from ontology.preparation.prepare import prepare
from ontology.preparation.steps import Condition, Derive, Filter, Join, Lag, Resample, Unpivot
from ontology.tables import read_column
from ontology.tables.delimited import read_text

ORDERS = """Order,Customer,Date,Status,Boxes,Weight,Due
Depot,,,,,,
A1,c1,2026-03-02,open,3,12 kg,9am
A2,C2,2026-03-03,Cancelled,5,0.025 t,15:00
A3,7,2026-03-03,open,1,40 kg,11:30
"""
CUSTOMERS = "Customer;Lat;Fee\nC1;52,2;1,200\nC2;52,3;2\n007;52,4;3\nC9;52,5;4\n"
READINGS = """Time,Site,Use (kWh)
2026-03-01 23:30,A,1
2026-03-02 08:00,A,2
2026-03-02 08:30,A,4
2026-03-02 08:00,B,8
2026-03-03 08:00,A,
2026-03-03 09:00,A,16
"""
JOIN = Join(origin="a.csv", other="b.csv", key="Customer", other_key="Customer", spared=["depot"])


def run(text, *steps, other=CUSTOMERS, settled=None):
    given = {"a.csv": read_text("a.csv", text), "b.csv": read_text("b.csv", other)}
    return prepare(given, steps, settled or {})


def answered(label, *given, **named):
    (gap,) = run(*given, **named).gaps
    return run(*given, **named, settled={gap.about: label})


def column(prepared, header):
    sheet = prepared.sheets["a.csv"]
    return [row[sheet.headers.index(header)] for row in sheet.rows]


def where(name, kind, test, *values, keep=True, **more):
    condition = Condition(column=name, kind=kind, test=test, values=list(values), **more)
    return Filter(origin="a.csv", keep=keep, conditions=[condition], spared=["depot"])


@pytest.mark.parametrize(
    ("step", "left"),
    [
        (where("Date", "weekday", "is", "Tuesday"), "A2 A3"),
        (where("Date", "month", "is", "March"), "A1 A2 A3"),
        (where("Date", "date", "under", "3 March"), "A1"),
        (where("Date", "date", "is", "2/3/2026"), "A1"),
        (where("status", "text", "is", "cancelled", keep=False), "A1 A3"),
        (where("Status", "text", "contains", "canc", negated=True), "A1 A3"),
        (where("Weight", "number", "over", 25, unit="kg"), "A3"),
        (where("Weight", "number", "at least", 25_000, unit="g"), "A2 A3"),
        (where("Boxes", "number", "between", 1, 3), "A1 A3"),
        (where("Due", "clock", "at most", 690), "A1 A3"),
    ],
)
def test_a_filter_keeps_the_right_rows_and_the_depot(step, left):
    prepared = run(ORDERS, step)
    assert (column(prepared, "Order"), prepared.gaps) == (["Depot", *left.split()], [])


def test_a_filter_says_how_many_rows_it_left_out_and_keeps_their_numbers():
    prepared = run(ORDERS, where("Date", "weekday", "is", "Tuesday"))
    assert "kept the 2 rows where Date is Tuesday, and left out 1" in prepared.done[0]
    assert prepared.sheets["a.csv"].row_numbers == [2, 4, 5]


def test_a_spreadsheets_date_serials_and_keys_are_understood():
    text = "Order,Date,Customer\nA,46083,7.0\nB,46084,7.0\n"
    prepared = run(text, where("Date", "weekday", "is", "Monday"), JOIN)
    assert (column(prepared, "Order"), column(prepared, "Lat")) == (["A"], ["52,4"])


def test_a_cell_may_name_several_weekdays():
    prepared = run(
        "Shop,Days,Kg\nA,Mon-Wed,1\nB,Thu/Fri,2\nC,Sat to Tues,3\n", where("Days", "weekday", "is", "Tuesday")
    )
    assert column(prepared, "Shop") == ["A", "C"]


def test_a_row_with_nothing_to_go_by_is_asked_about():
    given = (
        ORDERS.replace("2026-03-02", "") + "A4,C2,2026-03-04,open,1,1 kg,9am\n",
        where("Date", "weekday", "is", "Tuesday"),
    )
    assert "A1 (row 3)" in run(*given).gaps[0].text
    assert column(answered("keep them", *given), "Order") == ["Depot", "A1", "A2", "A3"]
    assert column(answered("leave them out", *given), "Order") == ["Depot", "A2", "A3"]


def test_dates_that_could_be_read_both_ways_are_asked_about():
    given = "Order,Date,Kg\nA,02/03/2026,1\nB,03/02/2026,2\n", where("Date", "weekday", "is", "Monday")
    assert column(answered("2 March", *given), "Order") == ["A"]
    assert column(answered("3 February", *given), "Order") == ["B"]


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        (where("Date", "weekday", "is", "Friday"), "No row of a.csv would be left"),
        (where("Region", "text", "is", "north"), 'a.csv has no column "Region"'),
        (where("Status", "number", "over", 1), 'a.csv, row 3, "Status": "open" is not a number'),
        (
            Derive(origin="a.csv", name="x", formula="Weight / (Boxes - 5)"),
            "a.csv, row 4: the formula divides by 0",
        ),
        (Derive(origin="a.csv", name="x", formula="Weight + `2 km`"), "cannot be turned into"),
        (Derive(origin="a.csv", name="x", formula="__import__('os').getcwd()"), "__import__"),
        (JOIN.model_copy(update={"key": "Order"}), 'No "Order" of a.csv'),
    ],
)
def test_a_step_that_cannot_be_taken_is_a_question_that_offers_to_drop_it(step, fault):
    (gap,) = run(ORDERS, step).gaps
    assert fault in gap.text and gap.suggested is None
    assert replay([Change(edits=[AddStep(step=step), *gap.options[0].edits])]).steps == []


@pytest.mark.parametrize(
    ("name", "formula", "header", "cells"),
    [
        ("load", "Boxes * `12 kg`", "load (kg)", [36, 60, 12]),
        ("gross (t)", "Weight + Boxes * `500 g`", "gross (t)", [0.0135, 0.0275, 0.0405]),
        ("share", "Weight / `1 t`", "share", [0.012, 0.025, 0.04]),
        ("boxes", "-Boxes * 50% + 4", "Boxes", [2.5, 1.5, 3.5]),
        ("opens", "Due - `2 h`", "opens", ["07:00", "13:00", "09:30"]),
    ],
)
def test_a_formula_carries_its_units(name, formula, header, cells):
    assert column(run(ORDERS, Derive(origin="a.csv", name=name, formula=formula)), header) == [None, *cells]


def test_a_price_per_kg_times_a_weight_is_no_weight():
    step = Derive(origin="a.csv", name="bill", formula="`Price ($/kg)` * `Load (t)`")
    assert column(run("Part,Price ($/kg),Load (t)\nbar,2,0.5\n", step), "bill ($)") == [1000]


def test_a_join_matches_loosely_and_each_cell_keeps_its_file_and_its_decimal_mark():
    prepared = run(ORDERS, JOIN)
    (sheet,) = prepared.sheets.values()
    assert read_column(sheet, sheet.headers.index("Fee"), "number").cells == [None, 1.2, 2, 3]
    assert prepared.unused == ["b.csv: 1 row that no row of a.csv refers to"]
    broken = run(ORDERS, JOIN, where("Boxes", "number", "under", 2), other=CUSTOMERS.replace("52,4", "?"))
    with pytest.raises(InputError, match=r'^b\.csv, row 4, "Lat": "\?"'):
        read_column(broken.sheets["a.csv"], sheet.headers.index("Lat"), "number")


def test_the_depot_comes_along_from_the_other_sheet():
    prepared = run(ORDERS.replace("Depot,,,,,,\n", ""), JOIN, other=CUSTOMERS + "Depot;52,0;0\n")
    assert column(prepared, "Lat") == ["52,2", "52,3", "52,4", "52,0"]


def test_a_key_with_no_match_is_named_and_never_suggested_away():
    other = CUSTOMERS.replace("C2", "C3")
    (gap,) = run(ORDERS, JOIN, other=other).gaps
    assert "C2 (row 4)" in gap.text and gap.suggested is None
    prepared = answered("leave them out", ORDERS, JOIN, other=other)
    assert column(prepared, "Order") == ["Depot", "A1", "A3"] and "left out 1: C2 (row 4)" in prepared.done[0]
    assert run(ORDERS.replace("c1", "C8"), JOIN, other=other, settled={gap.about: "leave them out"}).gaps


def test_a_repeated_key_is_asked_about_only_where_its_rows_differ():
    assert not run(ORDERS, JOIN, other=CUSTOMERS + "C2;52,3;2\n").gaps
    other = CUSTOMERS + "C2;53,0;2\n"
    assert "C2 (rows 3 and 6)" in run(ORDERS, JOIN, other=other).gaps[0].text
    assert column(answered("the last", ORDERS, JOIN, other=other), "Lat")[2] == "53,0"


def test_an_unpivoted_cell_still_knows_its_row_and_column():
    prepared = run(
        "Part,Jan,Feb\nbolt,1,\nnut,3,lots\nrod,5,6\n",
        Unpivot(origin="a.csv", kept=["Part"], name="month", value="need"),
    )
    sheet = prepared.sheets["a.csv"]
    assert sheet.rows[:3] == [["bolt", "Jan", "1"], ["nut", "Jan", "3"], ["nut", "Feb", "lots"]]
    assert "left out 1 blank cell" in prepared.done[0]
    with pytest.raises(InputError, match=r'^a\.csv, row 3, under "Feb"'):
        read_column(sheet, 2, "number")


@pytest.mark.parametrize(
    ("period", "how", "groups", "rows"),
    [
        ("day", "sum", [], [["2026-03-01", 1], ["2026-03-02", 14], ["2026-03-03", 16]]),
        ("week", "sum", ["Site"], [["2026-02-23", "A", 1], ["2026-03-02", "A", 22], ["2026-03-02", "B", 8]]),
        ("month", "mean", [], [["2026-03-01", 6.2]]),
    ],
)
def test_resampling(period, how, groups, rows):
    step = Resample(origin="a.csv", when="Time", period=period, how=how, columns=["Use (kWh)"], groups=groups)
    prepared = run(READINGS, step)
    assert prepared.sheets["a.csv"].rows == rows and "1 blank cell" in prepared.done[0]
    assert bool(prepared.unused) != bool(groups)


def test_a_lag_goes_by_time_and_stays_within_its_group():
    text = "Day,Site,Use\n2026-03-04,A,4\n2026-03-01,A,1\n2026-03-02,A,2\n2026-03-02,B,9\n"
    step = Lag(origin="a.csv", column="Use", when="Day", groups=["Site"])
    assert column(run(text, step), "use lag 1") == ["2", None, "1", None]
    assert column(run(text, step.model_copy(update={"period": "day"})), "use day lag 1") == [
        None,
        None,
        "1",
        None,
    ]
    assert "rows 4 and 5" in run(text, step.model_copy(update={"groups": []})).gaps[0].text


def test_a_correction_replaces_a_step_and_another_days_file_is_prepared_alike():
    steps = [where("Date", "weekday", "is", day) for day in ("Tuesday", "Monday")]
    sheets = [AddSheet(sheet=read_text(name, ORDERS)) for name in ("a.csv", "next.csv")]
    draft = replay([Change(edits=[sheets[0], *(AddStep(step=step) for step in steps), sheets[1]])])
    assert [[row[0] for row in sheet.rows] for sheet in draft.sheets.values()] == [["Depot", "A1"]] * 2
    assert len(draft.given["a.csv"].rows) == 4


def test_an_older_file_that_a_filter_empties_is_set_aside():
    prepared = run(ORDERS, where("Date", "weekday", "is", "Friday"), other=ORDERS.replace("03-02", "03-06"))
    assert (list(prepared.sheets), prepared.unused) == (["b.csv"], ["a.csv: no row of it is left"])
