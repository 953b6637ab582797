"""VRPLIB files."""

import pytest

from ontology.errors import InputError
from solvers.routing import ROUTING

HEAD = "NAME : tiny\nTYPE : CVRP\nDIMENSION : 3\nCAPACITY : 10\n"
DEMAND = "DEMAND_SECTION\n1 0\n2 6\n3 6\nDEPOT_SECTION\n1\n-1\nEOF\n"
CVRP = HEAD + "EDGE_WEIGHT_TYPE : EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 1 1\n3 2 3\n" + DEMAND
WINDOWS = "TIME_WINDOW_SECTION\n1 0 5000\n2 3000 3010\n3 0 9\nDEMAND_SECTION"


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "tiny.vrp"
        path.write_text(text)
        return ROUTING.schema(ROUTING.formats["vrplib"].read(path))

    return read


def test_arcs_round_to_the_nearest_and_the_fleet_is_unlimited(read, solved):
    # 1.41 rounds to 1 and 3.61 to 4, each driven twice.
    plan = solved(read(CVRP))
    assert (plan.objective, plan.figures["distance"], plan.figures["vehicles_used"]) == (10, 10, 2)
    assert {row["stop"] for row in plan.tables["visits"]} == {"2", "3"}


def test_with_windows_arcs_are_cut_to_one_decimal_and_time_has_no_days(read, solved):
    problem = read("SERVICE_TIME : 7\n" + CVRP.replace("DEMAND_SECTION", WINDOWS))
    plan = solved(problem)
    assert plan.objective == 2 * 1.4 + 2 * 3.6
    assert sorted(row["returns"] for row in plan.tables["routes"]) == [14.2, 3008.4]
    assert "Out from time 0, back by time 5,000" in ROUTING.read_back(problem)


def test_a_vehicles_line_limits_the_fleet(read, solved):
    assert solved(read("VEHICLES : 1\n" + CVRP)).status == "partial"


def test_the_depot_may_be_any_node(read):
    assert [stop.name for stop in read(CVRP.replace("\n1\n-1", "\n2\n-1")).stops] == ["1", "3"]


@pytest.mark.parametrize(
    ("form", "lines", "objective"),
    [("FULL_MATRIX", "0 1 2\n3 0 9\n4.5 9 0\n", 10.5), ("LOWER_ROW", "1\n2 9\n", 6)],
)
def test_an_explicit_matrix_stands_as_written(read, solved, form, lines, objective):
    matrix = f"EDGE_WEIGHT_TYPE : EXPLICIT\nEDGE_WEIGHT_FORMAT : {form}\nEDGE_WEIGHT_SECTION\n{lines}"
    assert solved(read(HEAD + matrix + DEMAND)).objective == objective


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no DIMENSION"),
        ("hello\n", "cannot be read as VRPLIB"),
        (CVRP.replace("CVRP", "OVRP"), "TYPE OVRP"),
        (CVRP.replace("EUC_2D", "XRAY1"), "EDGE_WEIGHT_TYPE XRAY1"),
        (CVRP.replace("DEPOT_", "PRIZE_SECTION\n1 0\n2 1\n3 1\nDEPOT_"), "uses PRIZE"),
        (CVRP.replace("\n1\n-1", "\n1\n2\n-1"), "several depots"),
        (CVRP.replace("\n1\n-1", "\n7\n-1"), "DEPOT_SECTION must hold"),
        (CVRP.replace("3 6\n", ""), "has 2 lines, but DIMENSION is 3"),
        (CVRP.replace("3 6\n", "3 six\n"), 'node 3: "six" is not a number'),
        (CVRP.replace("3 2 3", "3 2"), "node 3 has 1 value"),
        (CVRP.replace("2 1 1\n3 2 3", "3 2 3\n2 1 1"), "where node 2 should"),
        (CVRP.replace(": 10", ": lots"), "CAPACITY"),
        (CVRP.replace("CAPACITY : 10\n", ""), "has no CAPACITY"),
        (CVRP.replace(": 3", ": 50000"), "from 2 to 10,001"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_by_name(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
