import itertools
import math
import random

import pytest

from evals.solvers.network import generated
from ontology.errors import InputError
from ontology.instance import Config, Instance, Rule, Table
from solvers.explain.case import Case
from solvers.network import NETWORK, search
from solvers.network.formats import read_cflp


def short(plan):
    return {(row["customer"], row.get("product")): row["short"] for row in plan.tables.get("shortfall", [])}


def test_goods_are_converted_on_their_way(solve, bakery):
    """Quay is served through East (70 x 1 + 170 to mill + 60 x 1 + 10 x 3), and Oak through West (30 x 6)."""
    _, plan = solve(bakery)
    assert (plan.objective, plan.optimal) == (510, True)


@pytest.mark.parametrize(
    ("rule", "cost"),
    [
        ('close "East"', 740),  # all through West: 100 x 3 + 100 + 70 x 4 + 30 x 2
        ('nothing from "Hill" to "East"', 630),
        ('"West" only to "Quay"', 640),
        ('"Quay" only from "West"', 740),
        ('"West" sends only "white"', 560),
        ('one source for "East"', 520),
        ('at most 50 from "East"', 550),
        ("one product from every plant", 620),  # East mills white for 320, and West brown for 300
        ('at least 10 from "West" to "Quay"', 520),
    ],
)
def test_a_rule_is_kept_by_the_solver_and_known_to_the_checker(solve, bakery, rule, cost):
    case, plan = solve(bakery, rule)
    assert plan.objective == cost
    assert "breaks the rule" in case.priced(solve(bakery)[1].tables)[1][0]


def test_a_soft_rule_is_broken_where_that_pays(solve, bakery):
    """Each of Hill's 60 saves 2, so a penalty of 1 is paid and one of 3 is not."""
    rules = [Rule(name="r", text='nothing from "Hill" to "East"', penalty=each) for each in (1, 3)]
    assert [solve(bakery, rule)[1].objective for rule in rules] == [570, 630]


def test_a_recipe_takes_all_its_inputs_in_whole_units(solve):
    """Three kits take 3 cases and 4.5 cloths, so 5 are bought."""
    tables = {
        "supply": "Supplier,Product,Price\nS,case,10\nS,cloth,1",
        "recipes": "Plant,Output,Input,Ratio\nP,kit,case,1\nP,kit,cloth,1.5",
        "lanes": "From,To,Cost\nS,P,0\nP,C,0",
        "demand": "Customer,Product,Demand\nC,kit,3",
    }
    assert [solve(tables, **values)[1].objective for values in ({}, {"whole": 0})] == [35, 34.5]


def test_stock_is_built_ahead_of_a_peak_and_journeys_take_time(solve):
    """Week 3 needs 25, of which 15 are made early and held for a week, and 5 of those for two."""
    tables = {
        "plants": "Plant,Capacity\nP,10",
        "sites": "Warehouse,Holding cost\nW,1\nP,2",
        "lanes": "From,To,Cost,Lead time (days)\nP,W,0,7\nW,C,0,0",
        "demand": "Customer,Week 1,Week 2,Week 3,Week 4\nC,0,0,0,25",
    }
    _, plan = solve(tables)
    assert plan.objective == 20
    assert [(row["period"], row["quantity"]) for row in plan.tables["stock"]] == [
        ("Week 2", 5),
        ("Week 3", 15),
    ]


def test_units_are_converted_in_quantities_and_in_rates(solve):
    tables = {
        "plants": "Plant,Capacity (kg),Price (€/kg)\nA,1500,0.1\nB,9000,0.2",
        "lanes": "From,To,Cost per t\nA,C,10\nB,C,10",
        "demand": "Customer,Demand (t)\nC,2.5",
    }
    assert solve(tables)[1].objective == 150 + 200 + 25


def test_a_town_may_be_both_a_site_and_a_customer(solve):
    """With one site, York serves itself for nothing and Hull for 5 x 10 x 1.3."""
    tables = {
        "sites": "Site,Fixed cost,X,Y\nYork,100,0,0\nHull,100,3,4",
        "demand": "Customer,Demand,X,Y\nYork,30,0,0\nHull,10,3,4",
    }
    _, plan = solve(tables, lanes_rate=1)
    assert (plan.objective, plan.figures["sites_open"]) == (165, 1)


@pytest.mark.parametrize("seed", range(12))
def test_single_sourcing_matches_brute_force(seed):
    draw = random.Random(seed)
    sites, customers = ["a", "b", "c"], ["p", "q", "r", "s", "t"]
    needs, room = [draw.randint(1, 9) for _ in customers], [draw.randint(5, 16) for _ in sites]
    opening, costs = (
        [draw.randint(0, 30) for _ in sites],
        [[draw.randint(1, 9) for _ in customers] for _ in sites],
    )
    columns = {
        "sites": {"name": sites, "capacity": room, "opening": opening},
        "demand": {"name": customers, "quantity": needs},
        "lanes": {
            "origin": sorted(sites * 5),
            "destination": customers * 3,
            "cost": [c for row in costs for c in row],
        },
    }
    rules = [Rule(name="r", text="one source for every customer")]
    instance = Instance(
        problem_class="network", tables={k: Table(columns=v) for k, v in columns.items()}, rules=rules
    )
    totals = [
        sum(opening[s] for s in set(homes)) + sum(costs[s][c] * needs[c] for c, s in enumerate(homes))
        for homes in itertools.product(range(3), repeat=5)
        if all(
            sum(need for need, home in zip(needs, homes, strict=True) if home == s) <= room[s]
            for s in range(3)
        )
    ]
    plan = Case(instance).solved()
    assert (plan.status, plan.objective) == (("solved", min(totals)) if totals else ("infeasible", None))


@pytest.mark.parametrize("single", [False, True])
def test_the_search_for_large_networks_comes_close_and_its_bound_holds(monkeypatch, single):
    case = Case(generated(8, 20, 3, 2.5, single))
    exact = case.solved()
    monkeypatch.setattr(search, "SMALL", 0)
    plan = case.solved()
    assert 0.9 * exact.objective < plan.bound <= exact.objective + 1e-6 <= plan.objective + 2e-6
    assert plan.objective < 1.05 * exact.objective


RELIEF = {
    "stock": "Depot,Item,On hand\nD,water,100",
    "routes": "From,To,Capacity\nD,A,\nD,B,\nD,C,10\nD,E,",
    "requests": "Camp,Item,Quantity,Priority\nA,water,30,urgent\nB,water,60,routine\nC,water,40,routine\n"
    "E,water,90,routine",
}


def test_the_first_priority_is_met_and_the_rest_is_shared_fairly(solve):
    """C's lane holds it to a quarter, and the 60 that are left are 40% of what B and E need."""
    _, plan = solve(RELIEF, domain="relief-supply", losses=0)
    assert plan.status == "partial"
    assert short(plan) == {("B", "water"): 36, ("C", "water"): 30, ("E", "water"): 54}


def test_lift_is_shared_by_weight_and_deadlines_hold(solve):
    """By day 2 the helicopter has moved 2 t: the 1.5 t of kits, and 25 of the water."""
    tables = {
        "stock": "Depot,Item,On hand\nD,water,500\nD,kits,500",
        "routes": "From,To,Mode,Travel time (days)\nD,A,air,0\nD,A,road,2",
        "lift": "Mode,Payload (t),Sorties\nair,0.5,2",
        "items": "Item,Weight (kg)\nwater,20\nkits,10",
        "requests": "Camp,Item,Quantity,Priority,Deadline\nA,kits,150,1,2\nA,water,100,2,2\nA,water,300,3,3",
    }
    _, plan = solve(tables, domain="relief-supply", losses=0)
    assert short(plan) == {("A", "water"): 75}


def test_each_loss_is_planned_again(solve):
    tables = {
        "stock": "Depot,On hand\nD,100\nE,30",
        "routes": "From,To,Cost\nD,A,1\nE,A,2\nD,B,1\nE,B,4",
        "requests": "Camp,Quantity,Priority\nA,20,1\nB,25,2",
    }
    _, plan = solve(tables, domain="relief-supply")
    found = [(row["lost"], row["short"], row["more_cost"]) for row in plan.tables["losses"]]
    assert found == [("D", 15, 35), ("D to B", 0, 75), ("D to A", 0, 20)]


@pytest.mark.parametrize(
    ("table", "row", "cells", "fault"),
    [
        ("flows", 0, {"quantity": 61}, "more than it has"),
        ("flows", 0, {"to": "Quay"}, "There is no lane from Hill to Quay"),
        ("flows", 0, {"quantity": 59.5}, "not whole"),
        ("supplied", 0, {"quantity": 70}, "Hill supplies 70 units, and the most is 60 units"),
        ("made", 0, {"site": "Hill"}, "Hill cannot make white"),
        ("deliveries", 0, {"quantity": 39}, "The demand of Quay for white is 40 units, and it gets 39"),
    ],
)
def test_the_checker_finds_a_broken_plan(solve, bakery, table, row, cells, fault):
    case, plan = solve(bakery)
    plan.tables[table][row] |= cells
    assert any(fault in text for text in NETWORK.check(case.problem, plan))


def test_the_checker_finds_a_wrong_cost_and_an_unpaid_site(solve, bakery):
    case, plan = solve(bakery | {"sites": "Site,Fixed cost\nEast,5\nWest,5"})
    assert "gives its cost" in NETWORK.check(case.problem, plan.model_copy(update={"objective": 500}))[0]
    plan.tables["sites"][0]["open"] = "no"
    assert "East sends goods, and is not open." in NETWORK.check(case.problem, plan)


def test_a_file_of_the_or_library_gives_costs_for_a_whole_demand(tmp_path):
    """The first site takes 8 of the 10 for 16, and the second 2 for 8. Both are opened for 3."""
    (path := tmp_path / "cap.txt").write_text(" 2 1\n 8 1.\n 8 2.\n 10\n 20 40\n")
    assert math.isclose(NETWORK.solve(NETWORK.schema(read_cflp(path)), Config()).objective, 27)
    path.write_text("2 1\ncapacity 1.\n")
    with pytest.raises(InputError, match='line 2: "capacity"'):
        read_cflp(path)
