"""Each of a dispatcher's rules, from files to a checked plan. A km takes a minute, from 08:00."""

import pytest

from ontology.errors import InputError
from tests.solvers.routing.desk import reasons, routes

LINE = "Stop,x,y,Weight (kg)\nDepot,0,0,\nA,10,0,6\nB,20,0,6\nC,30,0,6"
ONE, TWO, ROOMY = "vehicles.count=1 van", "vehicles.count=2 vans", "vehicles.capacity.weight=20 kg"


def with_column(header, *cells):
    return "\n".join(
        f"{row},{cell}" for row, cell in zip(LINE.split("\n"), [header, "", *cells], strict=True)
    )


def test_a_mixed_fleet_is_chosen_by_its_costs(desk):
    """The lorry costs 100 + 60 x 1. Two vans cost 2 x 10 + (60 + 20) x 0.5 + 80 min at 30 an hour."""
    fleet = """Vehicle,Count,Payload (kg),Fixed cost (£),Cost per km (£),Cost per hour (£)
        lorry,1,20,100,1,0
        van,2,12,10,0.5,30"""
    desk = desk.add(stops=LINE, fleet=fleet)
    plan = desk.plan()
    assert (plan.objective, plan.figures["cost"], sorted(routes(plan))) == (100, 100, ["van 1", "van 2"])
    assert "at a cost of £100" in desk.told(plan) and "£0.5 a km and £30 an hour" in desk.reading
    assert list(routes(desk.set("goal=distance").plan())) == ["lorry"]


def test_a_cost_per_mile_is_converted(desk):
    desk = desk.add(stops=LINE, fleet="Van,Payload (kg),Cost per mile ($)\nV,20,1.609344")
    assert desk.plan().objective == pytest.approx(60)


def test_every_capacity_holds_at_once(desk):
    stops = "Stop,x,y,Weight (kg),Litres,Pallets\nDepot,0,0,,,\nA,1,0,5,90,1\nB,2,0,5,20,1\nC,3,0,5,20,2"
    limits = (ROOMY, "vehicles.capacity.volume=100 l", "vehicles.capacity.pallets=2")
    assert len(routes(desk.add(stops=stops).set("vehicles.count=3", *limits).plan())) == 3


def test_vehicles_work_from_their_own_depots(desk):
    stops, fleet = "Stop,Lat,Lon\nA,52.01,0.1\nB,52.49,0.1", "Van,Depot\nNV,North\nSV,South"
    desk = desk.add(stops=stops, depots="Depot,Lat,Lon\nSouth,52.0,0.1\nNorth,52.5,0.1", fleet=fleet)
    plan = desk.plan()
    assert routes(plan) == {"NV": "B", "SV": "A"}
    assert [(row["origin"], row["destination"]) for row in plan.tables["routes"]] == [
        ("North",) * 2,
        ("South",) * 2,
    ]
    tied = desk.add(stops="Stop,Lat,Lon,Depot\nA,52.01,0.1,North\nB,52.49,0.1,")
    assert set(routes(tied.plan())) == {"NV"} and "A is served from North" in tied.priced(NV="B", SV="A")


def test_two_depots_with_only_a_number_of_vans_are_asked_about(desk):
    desk = desk.add(stops="Stop,x,y\nWest Depot,0,0\nEast Depot,100,0\nA,1,0\nB,99,0").set(TWO)
    assert desk.asked == ["depot.name"]
    assert desk.answer(desk.review.gaps[0].options[-1].label).plan().objective == 4
    assert desk.rule('"van 1" based at "East Depot"', '"van 2" based at "West Depot"').plan().objective == 4


def test_an_open_route_ends_at_its_last_stop(desk):
    desk = desk.add(stops=LINE).set(ONE, ROOMY, "vehicles.finish=last stop", "vehicles.end=08:30")
    plan = desk.plan()
    assert (routes(plan), plan.objective) == ({"van 1": "A B C"}, 30)


def test_drivers_start_from_home_with_no_depot_at_all(desk):
    fleet = "Driver,Home lat,Home lon\nAda,52.0,0.1\nBo,52.5,0.1"
    desk = desk.add(stops="Job,Lat,Lon\nA,52.01,0.1\nB,52.49,0.1", fleet=fleet)
    assert routes(desk.plan()) == {"Ada": "A", "Bo": "B"}
    assert "For Bo: routes start and end at home of Bo" in desk.reading


def test_reloading_lets_one_van_do_it_all(desk):
    """A alone, and B with C: 20 + 60 km, and 15 min at the depot."""
    desk = desk.add(stops=LINE).set(ONE, "vehicles.capacity.weight=12 kg")
    assert desk.plan().status == "partial" and "2 trips, over the limit of 1" in desk.priced(van_1="A | B C")
    desk = desk.set("vehicles.max_trips=2")
    plan = desk.plan()
    assert (plan.objective, plan.figures["duration_min"], len(plan.tables["reloads"])) == (80, 95, 1)
    assert "Reloading takes 15 min" in desk.review.assumptions
    assert "18 kg, over its capacity" in desk.priced(van_1="A B C")


@pytest.mark.parametrize(
    "stops",
    [
        "Stop,x,y,Weight (kg),Pickup from\nDepot,0,0,,\nP,30,0,,\nD,10,0,8,P\nE,20,0,8,",
        "Stop,x,y,Weight (kg),Pair,Type\nDepot,0,0,,,\nP,30,0,8,7,pickup\nD,10,0,8,7,delivery\nE,20,0,8,,",
    ],
)
def test_goods_are_picked_up_before_they_are_delivered(desk, stops):
    """E's load has to be off before P's comes aboard."""
    desk = desk.add(stops=stops).set(TWO, "vehicles.capacity.weight=10 kg")
    plan = desk.plan()
    assert list(routes(plan).values()) == ["E P D"]
    assert [row["aboard_weight_kg"] for row in plan.tables["visits"]] == [0, 8, 0]
    assert "16 kg, over its capacity" in desk.priced(van_1="P E D")
    for broken in ({"van_1": "E D P"}, {"van_1": "E P", "van_2": "D"}, {"van_1": "E P"}):
        assert "The goods from P do not reach D" in desk.priced(**broken)


def test_a_shipment_in_one_row_gets_a_stop_for_its_pickup(desk):
    stops = """Order,Pickup lat,Pickup lon,Pickup window,Delivery lat,Delivery lon,Weight (kg)
        Depot,,,,52.0,0.1,
        K1,52.2,0.1,10:00-11:00,52.1,0.1,5"""
    plan = desk.add(stops=stops).set(ONE, ROOMY).plan()
    assert [(row["stop"], row["arrival"]) for row in plan.tables["visits"]] == [
        ("pickup for K1", "10:00"),
        ("K1", "10:11"),
    ]


def test_one_pickup_may_serve_several_deliveries(desk):
    stops = "Stop,x,y,Weight (kg),Pickup from\nDepot,0,0,,\nMill,5,0,,\nA,10,0,8,Mill\nB,20,0,8,Mill"
    plan = desk.add(stops=stops).set(ONE, "vehicles.capacity.weight=10 kg").plan()
    assert routes(plan) == {"van 1": "Mill A Mill (for B) B"}


def test_a_collection_needs_room_when_it_is_made(desk):
    stops = "Stop,x,y,Weight (kg),Returns (kg)\nDepot,0,0,,\nA,10,0,1,9\nB,10,10,9,"
    desk = desk.add(stops=stops).set(ONE, "vehicles.capacity.weight=10 kg")
    assert routes(desk.plan()) == {"van 1": "B A"} and "18 kg, over" in desk.priced(van_1="A B")


@pytest.mark.parametrize(
    ("column", "fleet"),
    [
        (("Needs", "Fridge", "", "none"), "Van,Payload (kg),Skills\nX,20,\nY,6,tail lift; fridge"),
        (("Chilled", "yes", "no", ""), "Van,Payload (kg),Refrigerated\nX,20,no\nY,6,yes"),
        (("Assigned van", "y", "any", ""), "Van,Payload (kg)\nX,20\nY,6"),
        (("Banned vehicles", "X", "", ""), "Van,Payload (kg)\nX,20\nY,6"),
    ],
)
def test_a_column_keeps_a_stop_to_some_vehicles(desk, column, fleet):
    desk = desk.add(stops=with_column(*column), fleet=fleet)
    assert routes(desk.plan())["Y"] == "A" and "is broken: A is number 1 for X" in desk.priced(X="A B C")


def test_a_skill_that_no_vehicle_has_is_asked_about(desk):
    desk = desk.add(stops=with_column("Needs", "crane", "", "")).set(TWO, ROOMY)
    assert desk.asked == ["stops.needs.crane"] and desk.review.gaps[0].suggested is None
    assert "A" in routes(desk.answer("van 2").plan())["van 2"]
    assert desk.answer("any of them can do it").plan().status == "solved"
    assert reasons(desk.answer("none has it").plan()) == {
        "A": "no van may take it, as A needs “crane”, which no van has"
    }


@pytest.mark.parametrize(
    ("rule", "distance", "broken"),
    [
        ('"fish" apart from "flowers"', 100, "A B C"),
        ('"A", "B" separate', 80, "A B C"),
        ('"C", "A" before "B"', 60, "A B C"),
        ('"B" first', 60, "A B C"),
        ('"A" last on "van 2"', 60, "C B A"),
        ('"van 1", "van 2" at most 2 stops', 80, "A B C"),
        ("longest route at most 2 stops", 80, "A B C"),
    ],
)
def test_a_rule_is_kept_and_its_breach_is_named(desk, rule, distance, broken):
    desk = desk.add(stops=with_column("Goods", "Fish", "fish", "Flowers")).set(TWO, ROOMY).rule(rule)
    assert desk.plan().objective == distance and desk.priced(van_1=broken)


@pytest.mark.parametrize(("cells", "kept"), [(("2", "2", "1"), "C"), (("low", "High", ""), "B")])
def test_one_stop_of_higher_priority_beats_any_of_lower(desk, cells, kept):
    stops = with_column("Priority", *cells).replace(f"{kept},{'ABC'.index(kept) + 1}0,0,6", f"{kept},40,0,12")
    plan = desk.add(stops=stops).set(ONE, "vehicles.capacity.weight=12 kg").plan()
    assert (plan.status, routes(plan)) == ("partial", {"van 1": kept})


def test_priorities_on_a_wide_scale_are_asked_about(desk):
    desk = desk.add(stops=with_column("Priority", "0", "100", "50")).set(ONE, "vehicles.capacity.weight=6 kg")
    assert routes(desk.answer("the highest number").plan()) == {"van 1": "B"}
    assert routes(desk.answer("the lowest number").plan()) == {"van 1": "A"}


def test_an_optional_stop_gives_way_and_leaves_the_plan_whole(desk):
    desk = desk.add(stops=with_column("Optional", "yes", "no", "")).set(ONE)
    plan = desk.set("vehicles.capacity.weight=12 kg").plan()
    assert plan.status == "solved" and reasons(plan)["A"].startswith("it is optional")
    assert not reasons(desk.set(ROOMY).plan())


@pytest.mark.parametrize(("penalty", "objective"), [(19, 59), (21, 60)])
def test_a_stop_with_a_penalty_is_served_only_if_that_is_cheaper(desk, penalty, objective):
    assert (
        desk.add(stops=with_column("Skip penalty", "", "", penalty)).set(ONE, ROOMY).plan().objective
        == objective
    )


def test_a_soft_window_is_missed_at_a_price_and_within_its_limit(desk):
    desk = desk.add(stops=with_column("Latest", "", "", "08:20")).set(ONE, ROOMY, "stops.late_penalty=2")
    plan = desk.plan()
    assert (plan.objective, plan.figures["late_min"]) == (80, 10) and "C by 10 min" in desk.told(plan)
    assert "closes at 08:29" in reasons(desk.set("stops.max_late=9 min").plan())["C"]


@pytest.mark.parametrize(
    "column",
    [
        ("Window", "8-8:05 or 2-3pm", "08:00-08:20", ""),
        ("Window,Window 2", "08:00-08:05,14:00-15:00", "08:00-08:20,", ","),
        ("Window,Closed", "08:00-15:00,08:05-14:00", "08:00-08:20,", ","),
    ],
)
def test_a_stop_that_misses_one_window_waits_for_the_next(desk, column):
    desk = desk.add(stops=with_column(*column)).set(ONE, ROOMY)
    last = desk.plan().tables["visits"][-1]
    assert "A from 08:00 until 08:05 and from 14:00 until 15:00" in desk.reading
    assert (last["stop"], last["arrival"], last["wait_min"]) in (("A", "08:50", 310), ("C", "14:20", 0))


def test_a_break_is_taken_inside_its_times_and_only_if_needed(desk):
    desk = desk.add(stops=LINE).set(ONE, ROOMY, "break.length=30 min")
    assert "breaks" not in desk.plan().tables
    desk = desk.set("stops.service=100 min", "break.earliest=12:00", "break.latest=13:00")
    plan = desk.plan()
    [rest] = plan.tables["breaks"]
    assert plan.figures["duration_min"] >= 390 and "12:00" <= rest["begins"] < rest["ends"] <= "13:00"
    assert desk.set("vehicles.end=14:10").plan().status == "partial"


@pytest.mark.parametrize(("goal", "objective"), [("longest", 80), ("farthest", 60), ("busiest", 2)])
def test_balancing_shortens_the_longest_route(desk, goal, objective):
    desk = desk.add(stops=LINE + "\nD,-5,0,1").set(TWO, ROOMY, "stops.service=10 min", f"goal={goal}")
    assert desk.plan().objective == objective


def test_no_plan_uses_a_leg_without_a_road(desk):
    desk = desk.add(stops="Stop,Service (min)\nDepot,\nA,1\nB,1\nIsle,1").set(ONE)
    names = ["Depot", "A", "B", "Isle"]
    desk = desk.add(km="From,To,km\n" + "\n".join(f"{a},{b},5" for a in names for b in names if a != b))
    table = desk.instance.tables["distances"]
    for row, cells in enumerate(table.rows()):
        if cells["destination"] == "Isle" or (cells["origin"], cells["destination"]) == ("A", "B"):
            table.columns["value"][row] = "no road"
    plan = desk.plan()
    assert (routes(plan), reasons(plan)) == ({"van 1": "B A"}, {"Isle": "no road leads to it"})
    assert "from A to B, where there is no road" in desk.priced(van_1="A B")


@pytest.mark.parametrize(
    ("column", "message"),
    [
        (("Priority", "soonish", "", ""), 'row 3, "priority": "soonish" is not known'),
        (("Optional", "maybe", "", ""), "neither yes nor no"),
        (("Closed", "lunchtime", "", ""), 'row 3, "closed": "lunchtime" cannot be read'),
        (("Pickup from", "A", "", ""), "takes goods from A"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named(desk, column, message):
    with pytest.raises(InputError, match=message):
        desk.add(stops=with_column(*column)).set(ONE, ROOMY).plan()


@pytest.mark.parametrize("column", [("Pickup from", "Nowhere", "", ""), ("Assigned van", "van 9", "", "")])
def test_a_name_that_nothing_has_is_asked_about(desk, column):
    [gap] = desk.add(stops=with_column(*column)).set(ONE, ROOMY).review.gaps
    assert column[1] in gap.text and gap.suggested is None
