import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ontology.errors import InputError
from ontology.tables import Ambiguous, Sheet, column_unit, parse_clock, read_column, split_header


def sheet(cells, header="Value", separator=",", **others):
    rows = [list(row) for row in zip(cells, *others.values(), strict=True)]
    numbers = list(range(2, len(rows) + 2))
    return Sheet(
        origin="stops.csv", headers=[header, *others], rows=rows, row_numbers=numbers, separator=separator
    )


def read(cells, kind="number", header="Value", **options):
    return read_column(sheet(cells, header), 0, kind, **options).cells


@pytest.mark.parametrize(
    ("header", "name", "unit"),
    [
        ("Volume (L)", "volume", "l"),
        ("Weight_KG", "weight", "kg"),
        ("weightKg", "weight", "kg"),
        ("Volume [m³]", "volume", "m3"),
        ("Weight in lbs", "weight", "lb"),
        ("Weight / kg", "weight", "kg"),
        ("ServiceTime (in mins)", "service time", "min"),
        ("service_min", "service", "min"),
        ("speed_km_h", "speed", "km/h"),
        ("Speed km/h", "speed", "km/h"),
        ("Time(s)", "time", "s"),
        ("Litres", "litres", "l"),
        ("Minutes on site", "minutes on site", "min"),
        ("StopID", "stop id", ""),
        ("Earliest (hh:mm)", "earliest", ""),
        ("Lat", "lat", ""),
        ("Min", "min", ""),
        ("M", "m", ""),
        ("Parcel(s)", "parcel", ""),
        ("Delivery day", "delivery day", ""),
        ("Opening hours", "opening hours", ""),
        ("weight_min", "weight min", ""),
        ("Cost per km", "cost per km", ""),
        ("Cost ($/km)", "cost $ km", ""),
        ("Check in", "check in", ""),
        ("", "", ""),
    ],
)
def test_a_header_splits_into_name_and_unit(header, name, unit):
    assert split_header(header) == (name, unit)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *(
            (text, 1200.5)
            for text in ["1,200.50", "1.200,5", "1 200,5", "1\u00a0200.5", "1'200.5", "$1,200.50"]
        ),
        ("1.200,50 €", 1200.5),
        ("1,200,000", 1_200_000),
        ("1.200.000", 1_200_000),
        ("12,34,567", 1_234_567),
        ("$1,200", 1200),
        ("0,250", 0.25),
        ("1.250", 1.25),
        (".5", 0.5),
        ("−3", -3),
        ("(3)", -3),
        ("1.200E+03", 1200),
        ("12%", 12),
        ("51.507° N", 51.507),
        ("0,127°W", -0.127),
        ("51°30'36\"S", -51.51),
        ("n/a", None),
        ("NA", None),
        ("-", None),
    ],
)
def test_a_number_is_read_however_it_is_written(text, value):
    assert read([text]) == [value]


@pytest.mark.parametrize(
    "text", ["nan", "inf", "1e999", "1,2,3", "12 34", "1.2.3", "12k", "2 dozen", "5-10", "?"]
)
def test_what_is_not_a_number_is_never_read_as_one(text):
    with pytest.raises(InputError, match=r'row 3, "Value": .* is not a number'):
        read(["1", text])


def test_an_error_names_the_place_the_value_and_the_remedy():
    with pytest.raises(InputError) as error:
        read(["12 kgs?"], header="Weight", unit="kg")
    assert (
        str(error.value) == 'stops.csv, row 2, "Weight": "12 kgs?" is not a weight. Write it as 12 or 12 kg.'
    )


def test_an_open_number_is_asked_about_and_the_answer_reads_the_whole_column():
    cells = ["800", "1,200", "2,500"]
    with pytest.raises(Ambiguous) as doubt:
        read(cells)
    assert doubt.value.question == 'stops.csv, row 3, "Value": "1,200" could be 1200 or 1.2. Which is it?'
    assert (doubt.value.options, doubt.value.suggested) == (["1200", "1.2"], "1200")
    assert read(cells, settled="1200") == [800, 1200, 2500]
    assert read(cells, settled="1.2") == [800, 1.2, 2.5]


@pytest.mark.parametrize(
    ("table", "value"),
    [
        (sheet(["1,200", "3,5"]), 1.2),
        (sheet(["1,200", "3.5"]), 1200),
        (sheet(["1.200", "3,5"], separator=";"), 1200),
        (sheet(["1.200"], separator=";", Price=["2,5"]), 1200),
        (sheet(["1,200"], separator=";", Lat=["51,507"]), 1.2),
        (sheet(["1,200"], Lat=["51.507"]), 1200),
        (sheet(["51.507"], "Lat", ";"), 51.507),
    ],
)
def test_the_column_or_its_neighbours_settle_the_decimal_mark(table, value):
    assert read_column(table, 0, "number").cells[0] == value


def test_a_time_written_with_a_dot_does_not_settle_the_decimal_mark():
    with pytest.raises(Ambiguous):
        read_column(sheet(["1.200"], separator=";", From=["8.30"]), 0, "number")


def test_a_cells_unit_comes_before_the_headers():
    column = read_column(sheet(["0.34", "12 kg", "500g", None], "Weight (t)"), 0, "number", unit="kg")
    assert (column.cells, column.bare) == ([340, 12, 0.5, None], False)


def test_numbers_with_no_unit_are_flagged_and_take_the_bare_unit():
    column = read_column(sheet(["2", "1.2t"]), 0, "number", unit="kg", bare_unit="t")
    assert (column.cells, column.bare) == ([2000, 1200], True)
    assert not read_column(sheet(["0", "1.2t"]), 0, "number", unit="kg").bare


def test_a_unit_of_the_wrong_measure_is_an_error():
    with pytest.raises(InputError, match='"3 l" cannot be read in kg: l measures volume'):
        read(["3 l"], unit="kg")
    with pytest.raises(InputError, match="cannot be read in kg"):
        read(["3"], header="Load (m3)", unit="kg")


def test_counts_stand_as_they_are_but_may_not_mix_units():
    assert read(["1 parcel", "3 Parcels", "2"], unit="parcel") == [1, 3, 2]
    assert read(["1 box", "3 boxes"], header="Boxes") == [1, 3]
    for cells in (["3 kg", "1 t"], ["$3", "€4"], ["2 pallets", "1 box"]):
        with pytest.raises(InputError, match=r"row 3.*Use one unit throughout"):
            read(cells)


def test_a_columns_unit_comes_from_its_header_or_else_its_cells():
    assert column_unit(sheet(["1 t"], "Weight (lbs)"), 0) == "lb"
    assert column_unit(sheet(["1", "2 t", "3 kilos", "4kg"]), 0) == "kg"
    assert column_unit(sheet(["1", "7 Elm Road"]), 0) == ""


def test_a_matrix_takes_its_unit_from_the_corner_and_not_from_a_name():
    matrix = sheet(["Site M", "Site T"], "Miles", **{"Site M": ["0", "10"], "Site T": ["10", "0"]})
    assert read_column(matrix, 1, "number", unit="km").cells == [0, 16.09344]


def test_durations_are_read_in_any_spelling():
    cells = [
        "0:15",
        "1h 30m",
        "90 s",
        "1h30",
        "15m",
        "1.5 hours",
        "1 hour and 5 mins",
        "00:02:30",
        "PT45M",
        "5",
    ]
    assert read(cells, unit="min") == [15, 90, 1.5, 90, 15, 90, 65, 2.5, 45, 5]
    assert read(["1:30"], unit="h") == [1.5]


def test_minutes_and_seconds_are_told_from_hours_and_minutes():
    assert read(["5:30"], header="Service (mm:ss)", unit="min") == [5.5]
    with pytest.raises(Ambiguous, match="5 h 30 min or 5 min 30 s"):
        read(["5:30"], header="Service (min)", unit="min")
    assert read(["5:30"], header="Service (min)", unit="min", settled="5 min 30 s") == [5.5]


@pytest.mark.parametrize(
    "text",
    [
        *("8:30", "08:30:00", "8.30am", "8.30", "0830", "830", "8h30", "8:30 A.M.", "8.30 Uhr"),
        *("2025-03-14T08:30:00Z", "3/14/2025 8:30 AM", "14 Mar 2025 08:30"),
    ],
)
def test_half_past_eight_is_read_in_any_spelling(text):
    assert parse_clock(text) == 510
    assert read([text], "clock") == [510]


def test_noon_midnight_and_what_is_no_time():
    times = [
        parse_clock(text) for text in ("noon", "12am", "12pm", "6 pm", "24:00", "25:00", "8:75", "soon", "")
    ]
    assert times == [720, 0, 720, 1080, 1440, None, None, None, None]


@pytest.mark.parametrize(
    ("cells", "minutes"),
    [
        ([0.354166666666667, 0.5], [510, 720]),
        (["0,3542", "0,75"], [510, 1080]),
        ([45730.375], [540]),
        ([8.3, 9.0], [510, 540]),
        (["8.5", "9.75"], [510, 585]),
        (["8", "17"], [480, 1020]),
        ([830.0, 1700.0], [510, 1020]),
        (["480", "1020"], [480, 1020]),
    ],
)
def test_plain_numbers_mean_the_times_that_fit_the_whole_column(cells, minutes):
    assert read(cells, "clock") == minutes


def test_a_time_that_is_open_is_asked_about():
    with pytest.raises(Ambiguous) as doubt:
        read(["8.5"], "clock")
    assert doubt.value.options == ["08:30", "08:50"]
    assert read(["8.5"], "clock", settled="08:50") == [530]
    with pytest.raises(Ambiguous, match="06:00 or 10:00"):
        read(["600", "900"], "clock")
    assert read(["600"], "clock", header="Ready (min)") == [600]


def test_times_on_different_days_are_not_merged_in_silence():
    cells = ["2025-03-14 08:00", "2025-03-15 09:00"]
    with pytest.raises(Ambiguous, match=r"row 3.*another day"):
        read(cells, "clock")
    assert read(cells, "clock", settled="ignore the dates") == [480, 540]


@pytest.mark.parametrize("text", ["25:00", "875", "soon", "9-11am"])
def test_a_bad_time_is_an_error(text):
    with pytest.raises(InputError, match=f'row 3, "Value": "{text}" is .* Write it as 08:30'):
        read(["8:30", text], "clock")


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("9-11am", 540, 660),
        ("08:00–12:00", 480, 720),
        ("2-4pm", 840, 960),
        ("11-1pm", 660, 780),
        ("12-2pm", 720, 840),
        ("9 to 5", 540, 1020),
        ("between 9am and noon", 540, 720),
        ("0800-1200", 480, 720),
        ("22:00-02:00", 1320, 1560),
        ("before noon", None, 720),
        ("after 2pm", 840, None),
        ("any time", None, None),
    ],
)
def test_a_window_in_one_cell_gives_both_ends(text, start, end):
    assert read([text], "window_start") + read([text], "window_end") == [start, end]


@pytest.mark.parametrize(
    "text",
    [
        "2025-03-14",
        "14/03/2025",
        "3/14/25",
        "14.03.2025",
        "14-Mar-25",
        "Fri, March 14th, 2025",
        "20250314",
        45730.0,
    ],
)
def test_a_date_is_read_in_any_spelling(text):
    assert read([text], "date") == ["2025-03-14"]


def test_the_order_of_day_and_month_is_settled_or_asked_about():
    assert read(["03/04/2025", "25/04/2025"], "date") == ["2025-04-03", "2025-04-25"]
    assert read_column(sheet(["03/04/2025"], Due=["04/25/2025"]), 0, "date").cells == ["2025-03-04"]
    with pytest.raises(Ambiguous) as doubt:
        read(["03/04"], "date")
    assert (doubt.value.options, doubt.value.suggested) == (["3 April", "4 March"], None)
    assert read(["03/04"], "date", settled="4 March") == ["--03-04"]


def test_impossible_and_contradictory_dates_are_errors():
    with pytest.raises(InputError, match='"31/02/2025" is not a date'):
        read(["31/02/2025"], "date")
    with pytest.raises(InputError, match=r"row 3.*other way round from row 2"):
        read(["25/04/2025", "04/25/2025"], "date")


def test_text_is_kept_as_typed():
    assert read(["007", "NA", "-", 7.0, None], "text") == ["007", "NA", "-", "7", None]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.text("0123456789.,:-/ hmeap$°'", max_size=9), min_size=1, max_size=3))
def test_any_cell_gives_a_value_or_a_message(cells):
    for kind, unit in [("number", ""), ("number", "min"), ("clock", ""), ("window_end", ""), ("date", "")]:
        with contextlib.suppress(InputError):
            assert len(read(cells, kind, unit=unit)) == len(cells)
