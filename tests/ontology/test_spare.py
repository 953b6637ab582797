"""Operations that stand beside their jobs."""

import pytest

from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddSheet, Start
from ontology.tables import read_file


def shop(tmp_path, text):
    (path := tmp_path / "work.csv").write_text(text)
    return Problem([Change(edits=[Start(domain="job-shop"), AddSheet(sheet=read_file(path)[0])])])


@pytest.mark.parametrize(
    "text",
    [
        "Job,Saw (min),Mill (min),Due\nA,30,60,2027-05-03\nB,,90,2027-05-04\n",
        "Order,Saw time (h),Mill time (h)\nA,0.5,1\nB,-,1.5\n",
        "Job,Op 1,Mins 1,Op 2,Mins 2\nA,Saw,30,Mill,60\nB,Mill,90,,\n",
    ],
)
def test_each_filled_cell_is_an_operation_in_the_order_of_the_columns(tmp_path, text):
    problem = shop(tmp_path, text)
    rows = [(row["job"], row["machine"], row["duration"]) for row in problem.tables["tasks"].rows()]
    assert rows == [("A", "Saw", 30), ("A", "Mill", 60), ("B", "Mill", 90)]
    assert problem.review.unused == []


def test_other_measures_of_a_job_are_no_machines(tmp_path):
    problem = shop(tmp_path, "Job,Length (mm),Width (mm),Due\nA,30,60,2027-05-03\nB,20,90,2027-05-04\n")
    assert "machine" not in (problem.tables["tasks"].columns if "tasks" in problem.tables else {})
