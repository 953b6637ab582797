"""`optalk solve`, `--out` and wrong calls."""

import csv
import json
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

FIXTURES = Path(__file__).parents[2] / "fixtures"
MPS = """NAME small
ROWS
 N cost
 G need
COLUMNS
 a cost 2 need 1
 b cost 3 need 2
RHS
 rhs need 4
ENDATA
"""
VRP = """NAME : line
TYPE : CVRP
DIMENSION : 3
EDGE_WEIGHT_TYPE : EUC_2D
CAPACITY : 10
NODE_COORD_SECTION
1 0 0
2 3 0
3 3 4
DEMAND_SECTION
1 0
2 6
3 4
DEPOT_SECTION
1
-1
EOF
"""


def test_mps_is_solved_with_no_model(optalk, tmp_path):
    (tmp_path / "small.mps").write_text(MPS)
    result = optalk("solve", "small.mps", "--json")
    assert (result.code, result["objective"], result["optimal"], result["verified"]) == (0, 6, True, True)


def test_vrplib_is_solved_and_set_changes_it(optalk, tmp_path):
    (tmp_path / "line.txt").write_text(VRP)
    call = ("solve", "line.txt", "--format", "vrplib", "--json", "--seed", "3")
    assert optalk(*call)["objective"] == 3 + 4 + 5
    assert optalk(*call, "--set", "vehicles.capacity=6")["objective"] == 6 + 10


def test_an_instance_of_format_1_is_solved_again_to_its_stored_plan(optalk):
    stored = json.loads((FIXTURES / "instance-1.json").read_bytes())
    assert optalk("solve", FIXTURES / "instance-1.json", "--json")["objective"] == pytest.approx(
        stored["plan"]["objective"]
    )


def test_set_takes_units_and_names_a_near_key(optalk):
    call = ("solve", FIXTURES / "instance-1.json", "--json", "--set")
    assert optalk(*call, "vehicles.capacity=1.5 t")["figures"]["vehicles_used"] == 1
    assert 'Did you mean "distance"?' in optalk(*call, "goal=distanse")["message"]
    assert 'Did you mean "vehicles.count"?' in optalk(*call, "vehicle.count=3")["message"]
    assert '"many" is not a number' in optalk(*call, "vehicles.count=many")["message"]


@pytest.mark.usefixtures("model")
def test_out_writes_text_as_text_and_overwrites_nothing(optalk, stops, tmp_path):
    stops.write_text(stops.read_text().replace("Quay", "=1+1"))
    first = optalk("ask", "2 vans of 800 kg", stops, "--out", "day", "--json")
    with (tmp_path / "day/visits.csv").open(encoding="utf-8-sig") as file:
        assert "'=1+1" in [row["stop"] for row in csv.DictReader(file)]
    rows = (
        CalamineWorkbook.from_path(tmp_path / "day/plan.xlsx")
        .get_sheet_by_name("visits", load_merged_cells=False)
        .to_python()
    )
    assert {"=1+1", "007"} <= {row[1] for row in rows}
    assert optalk("solve", "day/instance.json", "--json")["plan"] == first["plan"]
    assert "already exists" in optalk("solve", "day/instance.json", "--out", "day").err


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.json", "{", "a.json is not JSON"),
        ("a.json", '{"format": 2}', "newer Optalk"),
        ("a.json", '{"format": 1, "instance": {"problem_class": 7}}', "instance.problem_class"),
        ("a.json", '{"format": 1, "instance": {"problem_class": "chess"}}', "not a problem class"),
        ("a.csv", "x,y\n1,2", "optalk ask"),
    ],
)
def test_a_bad_file_is_an_error_that_names_the_cause(optalk, tmp_path, name, content, complaint):
    (tmp_path / name).write_text(content)
    result = optalk("solve", name, "--json")
    assert (result.code, result["status"]) == (1, "error")
    assert complaint in result["message"]


@pytest.mark.parametrize("arguments", [["solve"], ["ask", "x", "--loud"], ["slove"], ["ask", " "]])
def test_a_wrong_call_exits_with_2_and_still_prints_json(optalk, arguments):
    result = optalk(*arguments, "--json")
    assert (result.code, result["status"]) == (2, "error")


def test_domains_are_listed_and_shown(optalk):
    assert "delivery" in optalk("domains").out
    assert "vehicles.count" in optalk("domains", "show", "delivery").out
