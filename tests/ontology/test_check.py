"""From sheets and edits to an instance, or to the questions that stand in the way."""

import pytest

from ontology.check import check
from ontology.draft import Change, replay
from ontology.edits import AddSheet, RemoveRow, SetCell, SetValue, Start
from ontology.instance import Parameter
from ontology.tables import read_file
from solvers import registry, running

PLACES = "Name,x,y,Weight (kg)\nDepot,0,0,\nA,3,0,100\nB,3,4,200\n"
LOADS = "Name,Weight (kg)\nDepot,\nA,100\nB,200\n"


def value(name, number, unit=""):
    return SetValue(name=name, to=Parameter(value=number, unit=unit))


@pytest.fixture
def checked(tmp_path):
    def run(files, *edits):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        sheets = [AddSheet(sheet=sheet) for name in files for sheet in read_file(tmp_path / name)]
        fleet = [value("vehicles.count", 1, "van"), value("vehicles.capacity.weight", 800, "kg")]
        draft = replay([Change(edits=[Start(domain="delivery"), *sheets, *fleet, *edits])])
        return check(draft, registry.domain("delivery"), registry.problem_class("routing").review)

    return run


@pytest.mark.parametrize(
    "text",
    [
        "CUSTOMER;LATITUDE;LONGITUDE;Demand [t];Time window\nDepot;52,2;0,1;;\nA;52,3;0,2;0,25;9-11am\n",
        'stop_id,coordinates,wt,opens,closes\nDepot,"52.2, 0.1",,,\nA,"52.3, 0.2",250 kg,9am,11.00\n',
        "Site,Lattitude,Delivery longitude,kg,From,To\nDepot,52.2,0.1,,,\nA,52.3,0.2,250,09:00,11:00\n",
    ],
)
def test_headers_as_people_write_them_give_the_same_stop(checked, text):
    review = checked({"s.csv": text})
    assert not review.gaps
    (stop,) = running.typed(review.instance).stops
    clean = checked(
        {"s.csv": "Name,Lat,Lon,Weight (kg),Earliest,Latest\nDepot,52.2,0.1,,,\nA,52.3,0.2,250,09:00,11:00\n"}
    )
    assert stop.model_dump() == running.typed(clean.instance).stops[0].model_dump()


@pytest.mark.parametrize(
    "matrix",
    [
        "km,Depot,A,B\nDepot,0,1,5\nA,9,0,2\nB,3,9,0\n",
        "From,To,Distance (m)\nDepot,A,1000\nA,B,2000\nB,Depot,3000\nA,Depot,9000\nB,A,9000\nDepot,B,5000\n",
    ],
)
def test_a_matrix_may_be_square_or_a_list_of_legs(checked, matrix):
    review = checked({"stops.csv": LOADS, "legs.csv": matrix})
    assert not review.gaps
    assert running.solve(review.instance).objective == pytest.approx(1 + 2 + 3)


def test_a_square_that_does_not_say_what_it_holds_is_asked_about(checked):
    (gap,) = checked({"stops.csv": LOADS, "m.csv": ",Depot,A,B\nDepot,0,1,5\nA,9,0,2\nB,3,9,0\n"}).gaps
    assert [option.label for option in gap.options] == ["distances", "durations"]


def test_a_sheet_of_vehicles_is_the_fleet(checked):
    files = {"stops.csv": PLACES, "fleet.csv": "Vehicle,Capacity (kg)\nRed,150\nBlue,250\n"}
    review = checked(files, SetValue(name="vehicles.count", to=None))
    assert [vehicle.name for vehicle in running.typed(review.instance).vehicles] == ["Red", "Blue"]


def test_two_tables_of_stops_are_chosen_between_or_stacked(checked):
    files = {"mon.csv": PLACES, "tue.csv": "Name,x,y,Weight (t)\nC,1,1,0.3\nD,2,2,0.1\n"}
    (gap,) = checked(files).gaps
    assert gap.suggested == "tue.csv"
    stops = checked(files, *gap.options[-1].edits).instance.tables["stops"]
    assert stops.columns["load.weight"] == [None, 100, 200, 300, 100]


def test_an_open_number_is_asked_about_and_then_read_as_answered(checked):
    files = {"s.tsv": "Name\tx\ty\tWeight (kg)\nDepot\t0\t0\t\nA\t3\t0\t1,200\n"}
    (gap,) = checked(files).gaps
    read = [
        checked(files, *each.edits).instance.tables["stops"].columns["load.weight"][1] for each in gap.options
    ]
    assert sorted(read) == [1.2, 1200]


def test_a_weight_with_no_unit_is_assumed_only_if_the_capacity_agrees(checked):
    files = {"s.csv": PLACES.replace(" (kg)", "")}
    assert any("are in kg" in line for line in checked(files).assumptions)
    (gap,) = checked(files, value("vehicles.capacity.weight", 1, "t")).gaps
    assert (gap.text, gap.suggested) == ('s.csv, "Weight" states no unit. Is it in t or kg?', "kg")


def test_two_headers_for_one_column_are_asked_about(checked):
    files = {"s.csv": "Name,x,y,Net (kg),Gross (kg)\nDepot,0,0,,\nA,3,0,90,100\n"}
    (gap,) = checked(files).gaps
    review = checked(files, *gap.edits_of("Gross (kg)"))
    assert not review.gaps and review.instance.tables["stops"].columns["load.weight"] == [None, 100]


def test_what_found_no_place_is_listed(checked):
    text = "Monday\n\nName,x,y,Weight (kg),Service level\nDepot,0,0,,\nA,3,0,100,gold\nTotal,,,100,\n"
    unused = " ".join(checked({"s.csv": text}, RemoveRow(table="stops", row="Gone")).unused)
    assert all(word in unused for word in ("Monday", "Total", "Service level", "Gone"))


def test_a_cell_set_in_words_is_converted(checked):
    edit = SetCell(table="stops", row="A", column="load.weight", to=Parameter(value=0.5, unit="t"))
    assert checked({"s.csv": PLACES}, edit).instance.tables["stops"].columns["load.weight"][1] == 500


@pytest.mark.parametrize("count", [0, 2.5, -1])
def test_an_impossible_value_has_no_suggested_answer(checked, count):
    (gap,) = checked({"s.csv": PLACES}, value("vehicles.count", count, "van")).gaps
    assert (gap.about, gap.suggested) == ("vehicles.count", None)


def test_a_sheet_that_changes_under_the_same_name_is_judged_anew(checked):
    for cell, column in (("100 kg", "load.weight"), ("100 l", "load.volume")):
        review = checked({"stops.csv": f"Name,x,y,Amount\nDepot,0,0,\nA,3,0,{cell}\n"})
        assert [name for name in review.instance.tables["stops"].columns if "load" in name] == [column]
