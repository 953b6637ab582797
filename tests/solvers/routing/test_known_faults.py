"""Faults that other routing tools are known for."""

import pytest

from tests.solvers.routing.desk import reasons, routes

TOWN = "Stop,Lat,Lon\nDepot,52.20,0.12\nA,52.21,0.13\nB,52.22,0.11\nC,52.19,0.14\n"


@pytest.mark.parametrize(("count", "tonnes", "vans"), [(4, 0.25, 1), (3, 0.34, 2)])
def test_fractions_of_a_tonne_are_not_cut_off(desk, count, tonnes, vans):
    stops = "Stop,x,y,Weight (t)\nDepot,0,0,\n" + "\n".join(f"S{n},1,0,{tonnes}" for n in range(count))
    plan = desk.add(stops=stops).set("vehicles.count=3", "vehicles.capacity.weight=1 t").plan()
    assert (plan.status, plan.figures["vehicles_used"]) == ("solved", vans)


def test_fractions_of_a_km_are_not_cut_off(desk):
    desk = desk.add(
        stops="Stop,Service\nDepot,\nA,1\nB,1", km="From,To,km\nDepot,A,0.4\nA,B,0.4\nB,Depot,0.4"
    )
    assert desk.set("vehicles.count=1").plan().objective == pytest.approx(1.2)


@pytest.mark.parametrize(("row", "about"), [("0.12,52.2", "swapped"), ("0,0", "zero"), ("56.7,0.1", "far")])
def test_a_place_that_looks_wrong_is_asked_about(desk, row, about):
    assert desk.add(stops=f"{TOWN}D,{row}").set("vehicles.count=1").asked == [f"stops.location.{about}"]


def test_what_cannot_be_served_is_told_from_what_was_crowded_out(desk):
    stops = "Stop,x,y,Weight (kg),Latest\nDepot,0,0,,\nBig,1,0,11,\nFar,90,0,1,08:30\nA,1,0,6,\nB,9,0,6,"
    why = reasons(desk.add(stops=stops).set("vehicles.count=1 van", "vehicles.capacity.weight=10 kg").plan())
    assert "heavier than any van's capacity" in why["Big"] and "cannot be reached in its window" in why["Far"]
    assert why["B"].startswith("crowded out") and "A" not in why


@pytest.mark.parametrize("goal", ["distance", "vehicles", "cost", "longest"])
def test_no_stop_is_left_while_a_vehicle_is_idle(desk, goal):
    stops = "Stop,x,y,Weight (kg),Optional\nDepot,0,0,,\nA,1,0,9,\nB,150,0,9,\nC,0,150,9,yes"
    fleet = "Van,Payload (kg),Fixed cost\nX,10,1\nY,10,1000000\nZ,10,1000000"
    assert not reasons(desk.add(stops=stops, fleet=fleet).set(f"goal={goal}").plan())


def test_a_window_crosses_midnight(desk):
    stops = "Stop,x,y,Window,Service\nDepot,0,0,,\nA,10,0,21:00-21:30,200\nB,20,0,22:00-02:00,0"
    plan = desk.add(stops=stops).set("vehicles.count=1", "vehicles.start=21:00", "vehicles.end=05:00").plan()
    assert [row["arrival"] for row in plan.tables["visits"]] == ["21:10", "00:40 (+1 day)"]


def test_two_orders_at_one_address_stay_two(desk):
    stops = "Stop,x,y,Weight (kg)\nDepot,0,0,\nInn,5,0,7\nInn,5,0,7"
    plan = desk.add(stops=stops).set("vehicles.count=2", "vehicles.capacity.weight=10 kg").plan()
    assert sorted(routes(plan).values()) == ["Inn", "Inn (2)"]
