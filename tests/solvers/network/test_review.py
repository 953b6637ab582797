import pytest

from ontology.classes.network.periods import periods_of
from ontology.draft import Change
from ontology.instance import Instance, Table
from solvers.explain.case import Case


def answered(problem, label):
    return problem.after(Change(edits=problem.gaps[0].edits_of(label)))


def test_an_unknown_name_is_named_with_its_row_and_can_be_mended(state, bakery):
    problem = state(bakery | {"lanes": bakery["lanes"].replace("West,Oak", "West,Oakk")})
    assert '"Oakk" (lanes.csv, row 9)' in problem.gaps[0].text
    assert Case(answered(problem, "I meant Oak").review.instance).solved().objective == 510


def test_a_repeated_row_is_named_and_can_be_added_up(state, bakery):
    problem = state(bakery | {"demand": bakery["demand"] + "\noak,Brown,5"})
    assert "Oak, brown (demand.csv, row 5 and demand.csv, row 6)" in problem.gaps[0].text
    assert answered(problem, "add them up").tables["demand"].columns["quantity"] == [40, 30, 20, 15]


def test_demand_with_no_lane_is_named_before_any_solve(state, bakery):
    problem = state(bakery | {"demand": bakery["demand"] + "\nElm,white,5\nOak,rye,5\n"})
    assert "Elm for white (demand.csv, row 6)" in problem.gaps[0].text
    assert not answered(problem, "plan without it").gaps


def test_a_circle_of_conversions_is_named(state, bakery):
    mills = "Mill,Output,Input\nEast,white,brown\nEast,brown,white"
    assert "white makes brown (mills.csv, row 3)" in state(bakery | {"mills": mills}).gaps[0].text


def test_plants_that_are_fed_may_make_their_products_from_what_arrives(state, bakery):
    problem = state(
        bakery | {"mills": bakery["mills"].replace("Mill,Product,Milling cost", "Plant,Product,Price")}
    )
    problem = answered(answered(problem, "all of them together"), "yes, one unit for one")
    assert Case(problem.review.instance).solved().objective == 510


def test_a_grid_of_demand_may_have_products_across_it(state, bakery):
    problem = state(bakery | {"demand": "Shop,white,brown\nQuay,40,30\nOak,20,10"})
    assert problem.gaps[0].suggested == "products"
    assert Case(answered(problem, "products").review.instance).solved().objective == 510


def test_what_is_missing_is_asked(state, bakery):
    assert [gap.about for gap in state({"demand": bakery["demand"]}).gaps] == ["supply", "lanes"]
    located = {"sites": "Site,Fixed cost,Lat,Lon\nA,5,52,0", "demand": "Customer,Demand,Lat,Lon\nB,3,53,0"}
    assert state(located).gaps[0].text == "What does it cost to move one unit by one km?"


def test_a_rule_along_no_lane_is_asked_about(state, bakery):
    assert "no lane from Hill to Quay" in state(bakery, '"Hill" only to "Quay"').gaps[0].text


@pytest.mark.parametrize("grid", ["From,Quay,Oak\nHill,1,x\nVale,3,2", "Cost,Hill,Vale\nQuay,1,3\nOak,,2"])
def test_a_grid_of_costs_may_run_either_way(solve, bakery, grid):
    demand = "Shop,Demand\nQuay,70\nOak,30"
    assert solve({"farms": bakery["farms"], "costs": grid, "demand": demand})[1].objective == 60 + 30 + 60


@pytest.mark.parametrize(
    ("cells", "names"),
    [
        (["3", "1"], ["1", "2", "3"]),
        (["Feb", "Dec"], ["Dec", "Jan", "Feb"]),
        (["wk 1", "wk 52"], ["wk 52", "wk 1"]),
        (
            ["25/01/2027", "04/01/2027", "11/01/2027"],
            ["2027-01-04", "2027-01-11", "2027-01-18", "2027-01-25"],
        ),
        (["2027-11", "2028-01"], ["2027-11", "2027-12", "2028-01"]),
    ],
)
def test_periods_are_put_in_order(cells, names):
    instance = Instance(problem_class="network", tables={"demand": Table(columns={"period": cells})})
    assert periods_of(instance).names == names
