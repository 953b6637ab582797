"""The routing schema, review and read-back."""

import pytest

from ontology.classes.routing.days import placed
from ontology.classes.routing.read_back import read_back
from ontology.classes.routing.review import review
from ontology.classes.routing.schema import schema
from ontology.edits import Settle, SetValue
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.instance import Instance, Objective, Parameter, Rule, Source, Table

LAT, LON = [34.0, 34.1, 34.2, 34.1], [-117.0, -117.1, -117.0, -116.9]
STOPS = {"name": ["Depot", "A", "B", "C"], "lat": LAT, "lon": LON}
NOWHERE = {"lat": None, "lon": None}
WEIGHTS = {"load.weight": [None, 100, 200, 300]}
CAPACITY = {"vehicles.capacity.weight": (1, "t")}
DEFAULTS = {
    "travel.speed": (35, "km/h"),
    "travel.detour": (1.3, ""),
    "vehicles.start": (480, "clock"),
    "stops.service": (0, "min"),
}


def draft(columns=None, said=None, units=None, **tables):
    """Three stops and a depot for two vans. A column given as None is left out."""
    cells = {name: column for name, column in (STOPS | (columns or {})).items() if column}
    tables["stops"] = Table(columns=cells, units=units or {}, origin="s.csv", row_numbers=[2, 3, 4, 5])
    parameters = {
        name: Parameter(value=value, unit=unit, source=Source(kind=kind))
        for kind, values in (("default", DEFAULTS), ("words", {"vehicles.count": (2, "van")} | (said or {})))
        for name, (value, unit) in values.items()
    }
    return Instance(problem_class="routing", parameters=parameters, tables=tables)


def matrix(pairs, unit="km"):
    columns = dict(zip(("origin", "destination", "value"), map(list, zip(*pairs, strict=True)), strict=True))
    return Table(columns=columns, units={"value": unit}, origin="m.csv")


PAIRS = [(a, b, 5) for i, a in enumerate(STOPS["name"]) for b in STOPS["name"][i + 1 :]]


def reviewed(instance, settled=None):
    result = Review(instance.model_copy(deep=True), settled or {})
    review(result)
    return result


def answered(instance, label=None):
    """The review once its one question has the given answer, or else the suggested one."""
    [gap] = reviewed(instance).gaps
    [option] = [option for option in gap.options if option.label == (label or gap.suggested)]
    for edit in option.edits:
        if isinstance(edit, SetValue):
            instance.parameters.pop(edit.name, None)
            instance.parameters.update({edit.name: edit.to} if edit.to else {})
    result = reviewed(instance, {e.about: e.answer for e in option.edits if isinstance(e, Settle)})
    assert result.gaps == []
    return result


def test_a_clean_draft_reads_back_in_the_users_units():
    columns = WEIGHTS | {"latest": [None, 600, None, None], "load.parcels": [0, 1, 1, 1]}
    result = reviewed(draft(columns, CAPACITY | {"vehicles.end": (1080, "clock")}, {"load.weight": "kg"}))
    assert (result.gaps, result.assumptions) == ([], [])
    assert result.unused == ['column "parcels": no capacity was given for it']
    assert read_back(schema(result.instance)) == [
        "2 vans of 1 t each",
        "Out from 08:00, back by 18:00",
        "3 stops from s.csv, 0.6 t in all, 1 with a time window",
        "Routes start and end at Depot (34.00000, -117.00000)",
        "Distances are straight lines times 1.3, driven at 35 km/h",
        "Goal: the shortest total distance",
    ]


def test_an_empty_draft_can_be_reviewed():
    assert [gap.about for gap in reviewed(Instance(problem_class="routing")).gaps] == ["travel.speed"]


@pytest.mark.parametrize(
    ("instance", "about", "words", "suggested"),
    [
        (draft(NOWHERE), "stops.location", "Where are the stops?", None),
        (draft({"lat": [34, 34, None, 34]}), "stops.location", "B (s.csv, row 4)", None),
        (draft({"lat": [*LAT[:3], 0], "lon": [*LON[:3], 0]}), "stops.location.zero", "C (s.csv", None),
        (draft({"lat": [*LAT[:3], 341]}), "stops.location.range", "not on the map", None),
        (draft({"lat": [*LAT[:3], 39]}), "stops.location.far", "km from the rest", "keep as given"),
        (draft({"lat": LON, "lon": LAT}), "stops.location.swapped", "every row", "swap them"),
        (draft({"name": list("PABC")}), "depot.name", "start and end", "P"),
        (draft({"name": list("PABC"), "load.weight": [1] * 4}, CAPACITY), "depot.name", "start", None),
        (draft({"name": ["Hub 1", "Hub 2", "B", "C"]}), "depot.name", "start and end", None),
        (draft(said={"depot.name": ("Leeds", "")}), "depot.name", 'called "Leeds"', None),
        (draft(said={"depot.lat": (34, "")}), "depot.lon", "longitude", None),
        (draft(WEIGHTS), "vehicles.capacity", "How much can each vehicle carry?", None),
        (draft(said=CAPACITY), "vehicles.capacity.weight", "no weight column", None),
        (draft({"load.weight": [0, 1, -2, 3]}, CAPACITY), "stops.load.weight", "row 4): -2", None),
        (draft(said={"vehicles.count": (2.5, "van")}), "vehicles.count", "whole number", None),
        (draft(said={"vehicles.end": (360, "clock")}), "vehicles.end", "lasts 22 h", None),
        (draft(distances=matrix(PAIRS[:-1])), "distances", "B to C", None),
        (draft(distances=matrix([p for p in PAIRS if "C" not in p])), "distances", "C (s.csv, row 5)", None),
        (draft(vehicles=Table(columns={"name": list("XYZ")})), "vehicles.count", "lists 3 vehicles", None),
    ],
)
def test_a_doubt_is_asked_once(instance, about, words, suggested):
    [gap] = reviewed(instance).gaps
    assert (gap.about, gap.suggested) == (about, suggested)
    assert words in gap.text
    assert about not in [gap.about for gap in reviewed(instance, {about: "yes"}).gaps]


@pytest.mark.parametrize(
    ("columns", "depot"),
    [
        ({"name": ["A", "Leeds DC", "B", "C"]}, "Leeds DC"),
        ({"name": ["Hubbard's", "A", "WAREHOUSE", "C"]}, "WAREHOUSE"),
        ({"name": list("PABC"), "kind": ["shop", "shop", "shop", "Depot"]}, "C"),
        ({"name": ["Home Depot", "depot_1", "B", "C"], "load.weight": [5, 0, 1, 1]}, "depot_1"),
        ({"name": ["Scrap Yard", "A", "Mill Yard", "C"], "load.weight": [5, 1, 0, 1]}, "Mill Yard"),
        ({"name": ["Scrap Yard", "HQ", "B", "C"]}, "HQ"),
    ],
)
def test_a_row_that_says_depot_is_taken(columns, depot):
    found = reviewed(draft(columns)).instance.parameters["depot.name"]
    assert (found.value, found.source.kind) == (depot, "table")


def test_the_depot_may_be_a_point_or_stand_only_in_the_matrix():
    point = {"depot.lat": (-117, ""), "depot.lon": (34, "")}
    problem = schema(answered(draft({"name": list("PABC")}, point)).instance)
    assert (problem.depot.point, len(problem.stops)) == ((34, -117), 4)
    result = reviewed(draft(NOWHERE | {"name": list("ABC")}, distances=matrix(PAIRS)))
    assert (result.gaps, schema(result.instance).depot.name) == ([], "Depot")


@pytest.mark.parametrize(
    "columns",
    [{"lat": LON, "lon": LAT}, {"lat": [*LAT[:3], LON[3]], "lon": [*LON[:3], LAT[3]]}],
)
def test_swapped_coordinates_are_swapped_back(columns):
    assert answered(draft(columns)).instance.tables["stops"].columns == STOPS


def test_a_reversed_window_is_asked_about_but_a_night_window_is_not():
    window = {"earliest": [None, 840, 1320, None], "latest": [None, 540, 120, None]}
    day, night, _ = schema(answered(draft(window)).instance).stops
    assert (day.earliest, day.latest, night.earliest, night.latest) == (540, 840, 1320, 1560)


@pytest.mark.parametrize(
    ("columns", "said", "units", "loads"),
    [
        ({"load.units": [0, 1, 2, 3]}, CAPACITY, {}, {"weight": "t"}),
        (WEIGHTS, {"vehicles.capacity.units": (800, "")}, {"load.weight": "kg"}, {"weight": "kg"}),
    ],
)
def test_an_unnamed_measure_is_matched_once_confirmed(columns, said, units, loads):
    assert schema(answered(draft(columns, said, units)).instance).units.loads == loads


def test_loads_and_capacities_can_be_waived():
    assert answered(draft(WEIGHTS), "no limit").unused == ['column "weight": no capacity was given for it']
    assert schema(answered(draft(said=CAPACITY), "drop the capacity").instance).units.loads == {}


@pytest.mark.parametrize(
    ("instance", "words"),
    [
        (draft(), "no time by which the vehicles must be back"),
        (draft({"load.weight": [None, 1, None, 1]}, CAPACITY), "counts as 0: B (s.csv, row 4)"),
        (draft(WEIGHTS, CAPACITY), "weight is in t, like the capacity"),
        (draft(NOWHERE | {"x": [0, 1, 2, 3], "y": [0, 0, 0, 0]}), "x and y are in km"),
        (draft(distances=matrix(PAIRS)), "6 pairs in one direction only"),
    ],
)
def test_an_assumption_is_announced(instance, words):
    result = reviewed(instance)
    assert result.gaps == []
    assert any(words in assumption for assumption in result.assumptions)


def test_two_orders_at_one_address_stay_two():
    result = reviewed(draft({"name": ["Depot", "A", "A", "C"]}, distances=matrix(PAIRS)))
    problem = schema(result.instance)
    assert [stop.name for stop in problem.stops] == ["A", "A (2)", "C"]
    assert problem.travel.distances[2] == [5, 0, 0, 5]
    assert "A (2) is s.csv, row 4" in result.assumptions[0]


def test_defaults_that_play_no_part_are_removed():
    result = reviewed(draft({"service": [None, 1, 2, 3]}, durations=matrix(PAIRS, "h")))
    assert result.instance.parameters.keys() & DEFAULTS.keys() == {"vehicles.start"}
    problem = schema(result.instance)
    assert (problem.goal, problem.travel.durations[0][1]) == ("duration", 300)


def test_empty_vehicle_cells_fall_back_to_the_parameters():
    columns = {
        "name": ["van", "Truck"],
        "count": [2, None],
        "capacity.weight": [None, 3500],
        "end": [None, 120],
    }
    fleet = Table(columns=columns, units={"capacity.weight": "kg"})
    said = CAPACITY | {"vehicles.count": (3, ""), "vehicles.end": (1080, "clock")}
    problem = schema(reviewed(draft(WEIGHTS, said, vehicles=fleet)).instance)
    assert [(v.name, v.capacity["weight"], v.end) for v in problem.vehicles] == [
        ("van 1", 1, 1080),
        ("van 2", 1, 1080),
        ("Truck", 3.5, 1560),
    ]


def test_the_depots_hours_bound_the_shift():
    hours = {"earliest": [360, None, None, None], "latest": [900, None, None, None]}
    van = schema(reviewed(draft(hours, {"vehicles.end": (1080, "clock")})).instance).vehicles[0]
    assert (van.start, van.end) == (360, 900)


@pytest.mark.parametrize(
    ("window", "shift", "expected"),
    [
        ((60, 120), (1320, 1800), (1500, 1560)),
        ((1320, 120), (0, 360), (0, 120)),
        ((None, 420), (1320, 1800), (None, 1860)),
        ((300, None), (1320, 1800), (1740, None)),
        ((1260, None), (1320, 1800), (1260, None)),
        ((360, 420), (480, 1080), (360, 420)),
        ((None, 420), (480, 1080), (None, 420)),
    ],
)
def test_a_window_falls_on_the_day_of_the_shift(window, shift, expected):
    assert placed(window, *shift) == expected


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        (draft(said={"vehicles.colour": ("red", "")}), "Its parameters are: vehicles.count"),
        (draft({"colour": list("rgby")}), "Its columns are: name"),
        (draft().model_copy(update={"rules": [Rule(name="r", text="x")]}), "cannot be read"),
        (draft().model_copy(update={"objective": Objective(text="profit")}), "distance, duration, vehicles"),
        (draft(said={"vehicles.count": ("many", "")}), '"many" is not a number'),
        (draft(said={"vehicles.count": (1e9, "")}), "between 1 and 10,000"),
        (draft(said={"vehicles.max_duration": (8, "")}), "has no unit"),
        (draft(said={"vehicles.max_duration": (8, "kg")}), "cannot be turned into min"),
        (draft(said={"travel.speed": (0, "km/h")}), "speed above 0"),
        (draft(said={"depot.name": ("Leeds", "")}), 'no stop is called "Leeds"'),
        (draft({"service": [0, -1, 0, 0]}), 's.csv, row 3, "service": -1 is negative'),
        (draft({"lat": [34, 91, 34, 34]}), "s.csv, row 3: 91, -117.1 is not on the map"),
        (draft(distances=matrix([*PAIRS, ("A", "B", 6)])), "given twice"),
    ],
)
def test_the_schema_names_what_it_cannot_take(instance, message):
    instance.parameters.setdefault("depot.name", Parameter(value="Depot"))
    with pytest.raises(InputError, match=message):
        schema(instance)
