"""Drivers' sheets, GeoJSON and the pictures."""

import json

from python_calamine import CalamineWorkbook

from agent.export.files import export
from agent.report import Handover
from ontology.saved import Saved
from solvers.routing import ROUTING

STOPS = """Stop,Address,x,y,Weight (kg),Service (min),Window
    Depot,,0,0,,,
    A,1 Elm Row,10,0,6,10,08:00-08:10
    B,2 Ash Row,20,0,7,5,09:30-10:00"""


def test_a_drivers_sheet_has_arrival_wait_service_and_load_apart(desk):
    values = ("vehicles.count=1 van", "vehicles.capacity.weight=10 kg", "vehicles.max_trips=2")
    desk = desk.add(stops=STOPS).set(
        *values, "break.length=10 min", "break.earliest=08:45", "break.latest=09:15"
    )
    rows = ROUTING.sheets(desk.problem, desk.plan())["van 1"]
    shown = (
        "action",
        "arrival",
        "wait_min",
        "service_min",
        "departure",
        "unload_weight_kg",
        "aboard_weight_kg",
    )
    assert [tuple(row[column] for column in shown) for row in rows] == [
        ("start", None, None, None, "08:00", None, 6),
        ("deliver", "08:10", 0, 10, "08:20", 6, 0),
        ("reload", "08:30", 0, 15, "08:45", None, 7),
        ("break", "08:45", None, 10, "08:55", None, None),
        ("deliver", "09:15", 15, 5, "09:35", 7, 0),
        ("end", "09:55", None, None, None, None, None),
    ]
    assert rows[1]["address"] == "1 Elm Row"
    assert [picture.kind for picture in ROUTING.picture(desk.problem, desk.plan())] == [
        "map",
        "bars",
        "gantt",
    ]


def test_an_export_has_a_sheet_for_each_driver_and_geojson(desk, tmp_path):
    stops = "Stop,Lat,Lon,Weight (kg)\nDepot,52.2,0.1,\n=A,52.3,0.2,9\nB,52.1,0.3,9\nBig,52.1,0.1,99"
    desk = desk.add(stops=stops, fleet="Driver,Payload (kg)\nAda/1,10\nvisits,10")
    saved = Saved(instance=desk.instance, plan=desk.plan())
    export(Handover(saved, "", [], [], []), tmp_path / "out")
    book = CalamineWorkbook.from_path(tmp_path / "out" / "plan.xlsx")
    assert book.sheet_names[-2:] == ["Ada_1", "visits 2"]
    features = json.loads((tmp_path / "out" / "routes.geojson").read_text())["features"]
    assert [each["properties"]["kind"] for each in features] == [
        *["route"] * 2,
        "base",
        "stop",
        "stop",
        "unserved",
    ]
    line = features[0]["geometry"]["coordinates"]
    assert line[0] == line[2] == [0.1, 52.2] and line[1] in ([0.2, 52.3], [0.3, 52.1])


def test_points_on_a_plane_give_no_geojson(desk):
    desk = desk.add(stops="Stop,x,y\nDepot,0,0\nA,1,1").set("vehicles.count=1")
    assert ROUTING.plan_exports["routes.geojson"](desk.problem, desk.plan()) is None
