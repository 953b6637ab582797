"""TSPLIB and Li & Lim files."""

import pytest

from agent.solving import read_instance
from ontology.errors import InputError
from solvers.routing import ROUTING

SQUARE = [[0, 1, 2, 3], [1, 0, 4, 5], [2, 4, 0, 6], [3, 5, 6, 0]]
LI_LIM = "3 10 1\n0 0 0 0 0 99 0 0 0\n1 0 3 -6 0 99 1 2 0\n2 4 3 6 0 99 1 0 1\n3 0 4 6 0 99 1 0 4\n"
LI_LIM += "4 3 4 -6 0 99 1 3 0\n"


@pytest.fixture
def read(tmp_path):
    def read(text, name="tiny.tsp"):
        (path := tmp_path / name).write_text(text)
        return ROUTING.schema(read_instance([path], None, []))

    return read


def explicit(form, numbers, kind="TSP", nodes=4):
    head = f"TYPE: {kind}\nDIMENSION: {nodes}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {form}\n"
    return f"{head}EDGE_WEIGHT_SECTION\n{numbers}\n"


def points(kind, *lines):
    nodes = "".join(f"{at} {line}\n" for at, line in enumerate(lines, 1))
    return (
        f"NAME: t\nTYPE: TSP\nDIMENSION: {len(lines)}\nEDGE_WEIGHT_TYPE: {kind}\nNODE_COORD_SECTION\n{nodes}"
    )


@pytest.mark.parametrize(
    ("form", "numbers"),
    [
        ("FULL_MATRIX", "0 1 2 3 1 0 4\n5 2 4 0 6 3 5 6 0"),
        ("UPPER_ROW", "1 2 3\n4 5\n6\nEOF"),
        ("LOWER_ROW", "1 2 4 3 5 6"),
        ("UPPER_DIAG_ROW", "0 1 2 3 0\n4 5 0 6 0"),
        ("LOWER_DIAG_ROW", "0 1 0 2 4 0 3 5 6 0\nDISPLAY_DATA_SECTION\n1 0 0\n2 1 1\n3 2 2\n4 3 3\nEOF"),
        ("UPPER_COL", "1 2 4 3 5 6"),
        ("LOWER_COL", "1 2 3 4 5 6"),
        ("UPPER_DIAG_COL", "0 1 0 2 4 0 3 5 6 0"),
        ("LOWER_DIAG_COL", "0 1 2 3 0 4 5 0 6 0"),
    ],
)
def test_each_explicit_form_gives_the_same_matrix(read, form, numbers):
    assert read(explicit(form, numbers, "TSP (a remark)")).travel.distances == SQUARE


def test_an_asymmetric_tour_goes_the_cheap_way_round_with_one_vehicle(read, solved):
    problem = read(explicit("FULL_MATRIX", "9999 7 1\n1 9999 7\n7 1 9999", "ATSP", 3), "tiny.atsp")
    plan = solved(problem)
    assert (len(problem.vehicles), plan.objective) == (1, 3)
    assert [row["stop"] for row in plan.tables["visits"]] == ["3", "2"]


@pytest.mark.parametrize(
    ("kind", "ends", "leg"),
    [
        ("EUC_2D", ("0 0", "1.0e+00 1"), 1),
        ("CEIL_2D", ("0 0", "1 1"), 2),
        ("ATT", ("0 0", "10 0"), 4),  # the root of 100 / 10 is 3.16, which goes up
        ("GEO", ("0.0 -0.45", "0.0 0.45"), 167),  # 90 minutes of the equator are 166.99 km
    ],
)
def test_each_kind_of_distance_has_its_own_rounding(read, solved, kind, ends, leg):
    assert solved(read(points(kind, *ends))).objective == 2 * leg


def test_a_li_and_lim_file_is_known_by_its_content_and_takes_the_fewest_vehicles(read, solved):
    # Both loads do not fit at once. 0, 3, 4, 2, 1, 0 is 4 + 3 + 1.41 + 4 + 3, and the other order is 17.
    plan = solved(read(LI_LIM, "tiny.txt"))
    assert [row["stop"] for row in plan.tables["visits"]] == ["3", "4", "2", "1"]
    assert (plan.objective, plan.figures["distance"]) == (1, pytest.approx(14 + 2**0.5, abs=0.01))


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (explicit("UPPER_ROW", "1 2 3 4 5"), "t.tsp", "has 5 numbers, and a UPPER_ROW for 4 nodes has 6"),
        (explicit("UPPER_ROW", "1 2 x 4 5 6"), "t.tsp", '"x" is not a number'),
        (explicit("SPIRAL", "1 2 3 4 5 6"), "t.tsp", "needs an EDGE_WEIGHT_FORMAT"),
        (explicit("UPPER_ROW", "1", "SOP"), "t.tsp", "TYPE SOP"),
        (points("EUC_2D", "0 0", "1 1") + "FIXED_EDGES_SECTION\n1 2\n-1\n", "t.tsp", "uses FIXED_EDGES"),
        (LI_LIM.replace("4 3 4 -6 0 99 1 3 0\n", ""), "t.txt", "line 5: node 3 must name either"),
        (LI_LIM.replace("4 -6", "4 -5"), "t.txt", "nodes 3 and 4 are no pair"),
        (LI_LIM.replace("4 3 6 0", "4 3 six 0"), "t.txt", 'line 4: "six" is not a number'),
        (LI_LIM.replace("3 10 1", "3 10 2"), "t.txt", "the speed is 2"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_place(read, text, name, message):
    with pytest.raises(InputError, match=message):
        read(text, name)
