"""Every query on routing problems whose answers are worked out by hand."""

import random

import pytest

from ontology.applying import with_edits
from ontology.errors import InputError
from ontology.instance import Objective, Rule, StartingPlan
from ontology.queries import (
    ByHand,
    Curve,
    Decision,
    Diagnose,
    Limits,
    Priorities,
    Scenario,
    Soften,
    Sweep,
    Today,
    WhatIf,
    Why,
)
from ontology.tables import split_message
from solvers.explain.case import Case


def plan_of(instance, **routes):
    visits = [
        {"vehicle": f"van {name[-1]}", "stop": stop} for name, route in routes.items() for stop in route
    ]
    plan, broken = Case(instance).priced({"visits": visits})
    assert not broken
    return plan


def routes_of(plan):
    routes = {}
    for row in plan.tables["visits"]:
        routes[row["vehicle"]] = routes.get(row["vehicle"], "") + row["stop"]
    return routes


def decision(kind, *names, value=None):
    return Decision(kind=kind, names=names, value=value)


def names(finding):
    return [each.name.removeprefix("vehicles.") for each in finding.conflict.requirements]


def labels(finding):
    return [each.label for each in finding.repairs]


def test_a_gain_that_the_base_could_have_had_is_not_credited_to_the_change(ask, round_, line):
    base = round_(line, count=2, weight=80)
    poor = plan_of(base, van1="AC", van2="BD")
    finding = ask(WhatIf(instance=round_(line, count=3, weight=80)), base, poor)
    assert finding.figures["change"] == 0 and routes_of(finding.plan) == routes_of(poor)


def test_a_real_effect_is_measured_from_the_best_base(ask, round_):
    stops = [{"x": x, "load.weight": 40} for x in (10, 20, 30)]
    base = round_(stops, count=3, weight=80)  # at best B and C together, 80 km
    finding = ask(
        WhatIf(instance=round_(stops, count=3, weight=120)), base, plan_of(base, van1="AB", van2="C")
    )
    assert finding.figures["change"] == -20 and "That gain is not counted here." in finding.text


def test_a_looser_scenario_never_comes_out_worse_in_a_sweep(ask, round_):
    rng = random.Random(1)
    stops = [{"x": rng.uniform(-30, 30), "y": rng.uniform(-30, 30), "load.weight": 10} for _ in range(40)]
    instances = {size: round_(stops, count=8, weight=size, effort=0.002) for size in (50, 55, 60, 65, 70)}
    scenarios = [Scenario(name=str(size), x=size, instance=each) for size, each in instances.items()]
    found = ask(Sweep(label="capacity", scenarios=scenarios), instances[50]).series.y
    assert found == sorted(found, reverse=True) and found[0] == found[1] > found[-1]


def test_a_stop_on_a_like_vehicle_is_not_a_change_of_names(ask, round_, line):
    base = round_(line, count=2, weight=120)
    finding = ask(Why(decision=decision("on", "A", "van 2")), base, plan_of(base, van1="AB", van2="CD"))
    assert finding.figures["change"] == 20 and routes_of(finding.plan)["van 1"] == "B"


def test_a_full_vehicle_is_named_and_then_allowed_to_make_room(ask, round_, line):
    base = round_(line, count=2, weight=80)
    finding = ask(Why(decision=decision("on", "A", "van 2")), base, plan_of(base, van1="AB", van2="CD"))
    assert "is 120 kg, and 1 van can carry 80 kg" in finding.text and finding.figures["change"] == 40


@pytest.mark.parametrize(
    ("asked", "change"),
    [
        (decision("together", "A", "C"), 20),
        (decision("together", "A", "B"), 20),  # it holds, so they are parted
        (decision("before", "B", "A"), 0),
        (decision("used", "van 3"), 20),
        (decision("vehicle_count", value=3), 20),
        (decision("served", "B"), -20),
    ],
)
def test_why_prices_the_other_choice(ask, round_, line, asked, change):
    base = round_(line, count=3, weight=120)
    finding = ask(Why(decision=asked), base, plan_of(base, van1="AB", van2="CD"))
    assert finding.figures["change"] == pytest.approx(change)


def test_why_not_fewer_vehicles_gives_the_proof(ask, round_, line):
    finding = ask(Why(decision=decision("fewer_vehicles")), round_(line, count=2, weight=120))
    assert names(finding) == ["stops.served", "capacity.weight", "the plan uses at most 1 van"]
    assert labels(finding)[0] == "40 kg more in each van"


def test_why_a_stop_was_dropped_says_what_it_would_push_out(ask, round_):
    stops = [{"x": 10, "load.weight": weight} for weight in (90, 50, 50)]
    finding = ask(Why(decision=decision("served", "A")), round_(stops, count=1, weight=100))
    assert routes_of(finding.plan) == {"van 1": "A"} and "now leave out" in finding.text


def test_why_a_stop_out_of_reach_was_dropped_gives_the_proof(ask, round_):
    finding = ask(
        Why(decision=decision("served", "B")), round_([{"x": 5}, {"x": 50, "latest": 500}], count=1)
    )
    assert names(finding) == ["start", "B is served", "stops.B.latest"]
    assert "the earliest arrival is 08:50" in finding.text


def test_a_move_by_hand_changes_nothing_else_and_is_kept(ask, round_, line):
    base = round_(line, count=3, weight=120)
    finding = ask(ByHand(decision=decision("on", "A", "van 3")), base, plan_of(base, van1="BA", van2="DC"))
    kept = with_edits(base, finding.edits)
    assert routes_of(Case(kept).own_plan()) == {"van 1": "B", "van 2": "DC", "van 3": "A"}
    again = ask(ByHand(decision=decision("on", "A", "van 1")), kept, finding.plan)
    assert [rule.text for rule in again.instance.rules] == ['"A" on "van 1"'] and again.figures[
        "change"
    ] == -20


def test_a_move_by_hand_names_what_it_breaks(ask, round_, line):
    base = round_(line, count=2, weight=80)
    finding = ask(ByHand(decision=decision("on", "A", "van 2")), base, plan_of(base, van1="AB", van2="CD"))
    assert finding.broken == ["The load of van 2 is 120 kg, over its capacity of 80 kg."]
    assert finding.plan is None and "A" in routes_of(finding.repairs[0].plan)["van 2"]


def test_too_little_room_is_proved_by_the_sum(ask, round_, line):
    finding = ask(Diagnose(), round_(line, count=1, weight=100))
    assert names(finding) == ["stops.served", "count", "capacity.weight"] and finding.conflict.minimal
    assert "(“weight is 100”)" in finding.text and finding.plan.status == "partial"
    assert labels(finding)[:2] == ["1 more van", "60 kg more in each van"]


def test_too_little_time_gives_one_more_van_or_more_minutes(ask, round_, line):
    assert labels(ask(Diagnose(), round_(line, count=1, end=530)))[:3] == [
        "1 more van",
        "finishing 30 min later",
        "leaving 30 min earlier",
    ]


def test_a_limit_is_repaired_in_the_users_unit(ask, round_):
    [edit, _] = ask(Diagnose(), round_([{"x": 45}], count=1, max_duration=1)).repairs[0].edits
    assert (edit.to.value, edit.to.unit) == (1.5, "h")


def test_a_fleet_from_a_table_is_repaired_in_the_table(ask, round_, line):
    fleet = [{"name": "Big", "capacity.weight": 80}, {"name": "Small", "capacity.weight": 50}]
    assert labels(ask(Diagnose(), round_(line, fleet=fleet)))[:2] == [
        "1 more vehicle like Big",
        "30 kg more in each vehicle",
    ]


def test_two_windows_that_clash_are_found_among_many_stops(ask, round_):
    stops = [{"x": 30, "latest": 520}, {"x": -30, "latest": 530}, *({"y": n} for n in range(28))]
    finding = ask(Diagnose(), round_(stops, count=1, effort=0.01))
    assert names(finding) == ["stops.served", "count", "start", "stops.A.latest", "stops.B.latest"]
    assert finding.conflict.minimal and "the window of B closing 40 min later" in labels(finding)


def test_stops_that_are_each_out_of_reach_are_repaired_together(ask, round_):
    stops = [{"x": 10, "earliest": 700}, {"x": 30, "latest": 500}, {"x": 5}]
    [both, without] = labels(ask(Diagnose(), round_(stops, count=2, end=600)))
    assert "A opening 1 h 50 min earlier" in both and "B closing 10 min later" in both
    assert without == "leaving out A and B"


def test_what_is_not_proved_is_not_called_impossible(ask, round_, monkeypatch):
    monkeypatch.setattr("solvers.routing.hooks_judge._SEARCH_WORK", 1e-3)
    rng = random.Random(0)
    stops = [{"x": rng.uniform(-30, 30), "y": rng.uniform(-30, 30)} for _ in range(30)]
    finding = ask(Diagnose(), round_(stops, count=2, end=480 + 140, effort=0.01))
    assert finding.conflict is None and "It is not proved" in finding.text and "1 more van" in labels(finding)


def test_limits_solve_for_the_worth_of_more_capacity(ask, round_):
    stops = [{"x": 10, "load.weight": 52}, {"x": 20, "load.weight": 52}]
    finding = ask(Limits(), round_(stops, count=2, weight=100))
    assert finding.figures == {"change.vehicles.count": 0, "change.vehicles.capacity.weight": -20}


@pytest.mark.parametrize(("penalty", "distance"), [(5, 45), (50, 60)])
def test_a_soft_rule_is_broken_only_if_that_pays(ask, round_, penalty, distance):
    base = round_([{"x": 10}, {"x": 20}], [Rule(name="apart", text='"A" not with "B"')], count=2)
    assert ask(Soften(requirement="apart", penalty=penalty), base).plan.objective == distance


def test_a_limit_in_a_cell_can_be_given_a_price(ask, round_):
    base = round_([{"x": 10, "load.weight": 52}, {"x": 20, "load.weight": 52}], count=2, weight=100)
    assert "4 kg more" in ask(Soften(requirement="vehicles.capacity.weight", penalty=1), base).text
    assert ask(Soften(requirement="vehicles.capacity.weight", penalty=6), base).plan is None


def test_distance_is_traded_against_time(ask, round_):
    """One van drives 40 km but waits 100 minutes. Two drive 60 km and do not wait."""
    base = round_([{"x": 10, "latest": 490}, {"x": 20, "earliest": 600}], count=2)
    distance, duration, vehicles = (Objective(text=text) for text in ("distance", "duration", "vehicles"))
    assert ask(Priorities(objectives=[duration, distance]), base).figures == {"duration": 60, "distance": 60}
    series = ask(Curve(first=distance, second=duration, points=3), base).series
    assert (series.x, series.y) == ([40, 60], [140, 60])
    series = ask(Curve(first=vehicles, second=duration), base).series
    assert (series.x, series.y) == ([1, 2], [140, 60])


@pytest.mark.parametrize(
    "table",
    [
        "Vehicle,Stop\nvan 1,B\nvan 1,A\nvan 2,C\nvan 2,D",
        "Seq,Customer,Van no\n2,a,1\n1,c,2\n1,b,1\n2,d,2",
        "Driver,Drop,ETA\nAnn,A,09:00\nAnn,B,8:30\nBo,C,8:30\nBo,D,1:00 pm",
        "Route,Stop,Order\nVan1,Depot,0\n,B,1\n,A,2\nVan2,C,1\n,D,2\n,Depot,3",
        "Van,Stops\n1,Depot -> B -> A -> Depot\n2,C -> D",
        "Van,Stop 1,Stop 2\n1,B,A\n2,C,D",
        "Van,Stop,Order,No of kg,Stay time\n1.0,B,7002,2,0:09\n1.0,A,7001,1,0:05\n2.0,C,9,3,0:05\n"
        "2.0,D,8,1,0:02",
        "Van 1,Van 2\nB,C\nA,D",
    ],
)
def test_todays_routes_are_read_as_people_write_them(ask, round_, line, table):
    finding = ask(Today(sheet=split_message(table + "\n")[1][0]), round_(line, count=2, weight=80))
    assert routes_of(finding.plan) == {"van 1": "BA", "van 2": "CD"}


def test_todays_routes_are_checked_by_the_same_rules(ask, round_, line):
    sheet = split_message("Van,Stop\n1,A\n1,C\n2,B\n2,Zed\n")[1][0]
    finding = ask(Today(sheet=sheet), round_(line, count=1, weight=60))
    assert finding.broken == [
        'There is no vehicle "2": the fleet is 1 van.',
        "The load of van 1 is 80 kg, over its capacity of 60 kg.",
        "The plan leaves out 1 of the 4 stops: D.",
    ]
    assert finding.plan is None and finding.figures["distance_km"] == 80 and "left out: Zed" in finding.text


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("Van,Stop\n1,X\n2,Y", "no column that names the problem's stops"),
        ("Stop,Note\nA,x\nB,y", "no column that says who serves"),
        ("Van,Stop,Order\n1,A,1\n1,B,\n1,C,3", "leaves the order open"),
    ],
)
def test_a_table_that_is_no_plan_is_refused(ask, round_, line, table, message):
    with pytest.raises(InputError, match=message):
        ask(Today(sheet=split_message(table + "\n")[1][0]), round_(line, count=2))


def test_a_kept_plan_gives_way_to_new_stops(round_, line):
    start = StartingPlan(tables=plan_of(round_(line[:2], count=1), van1="BA").tables, keep=True)
    assert Case(round_(line, count=1).model_copy(update={"start": start})).own_plan().status == "solved"


def test_a_stop_that_is_left_out_leaves_the_rules_too(ask, round_, line):
    base = round_(line, ['"A", "B" on "van 1"', '"B" before "A"'], count=2)
    finding = ask(Why(decision=decision("served", "B")), base)
    assert [rule.text for rule in finding.instance.rules] == ['"A" on "van 1"']


def test_stops_with_numbers_for_names_are_told_from_other_numbers(ask, round_, line):
    stops = [stop | {"name": str(number)} for number, stop in enumerate(line, 1)]
    sheet = split_message("Van,Seq,Customer no,Boxes\n1,2,1,3\n1,1,2,3\n2,1,3,1\n2,2,4,2\n")[1][0]
    assert routes_of(ask(Today(sheet=sheet), round_(stops, count=2)).plan) == {"van 1": "21", "van 2": "34"}
