"""The standard files, through the command and the benchmarks."""

import pytest

from evals.solvers import Benchmark, run_family

JOBSHOP = "# two jobs\n2 2\n0 3 1 2\n1 4 0 1\n"
FJSP = "2 2 1.5\n2  2 1 3 2 5  1 2 2\n1  1 1 4\n"
PSPLIB = """\
************
jobs (incl. supersource/sink ):  4
************
PRECEDENCE RELATIONS:
jobnr. #modes #successors successors
 1 1 2 2 3
 2 1 1 4
 3 1 1 4
 4 1 0
************
REQUESTS/DURATIONS:
jobnr. mode duration R 1 R 2
------------
 1 1 0 0 0
 2 1 3 2 0
 3 1 4 2 1
 4 1 0 0 0
************
RESOURCEAVAILABILITIES:
 R 1 R 2
 3 1
************
"""
FILES = [("jobshop", "jobshop", JOBSHOP, 6), ("fjsp", "fjsp", FJSP, 7), ("psplib", "rcpsp", PSPLIB, 7)]


@pytest.mark.parametrize(("name", "family", "text", "best"), FILES, ids=["jobshop", "fjsp", "psplib"])
def test_a_file_is_solved_and_raced(optalk, tmp_path, name, family, text, best):
    (path := tmp_path / f"tiny.{'sm' if name == 'psplib' else 'txt'}").write_text(text)
    result = optalk("solve", path, "--format", name, "--json", "--out", tmp_path / "out")
    assert (result["objective"], result["optimal"], result["verified"]) == (best, True, True)
    first = result["plan"]["tasks"][0]
    assert (first["job"], first["task"]) == (0, 0) and {"resource", "start", "end"} <= set(first)
    assert 'class="gantt"' in (tmp_path / "out" / "report.html").read_text()
    (tmp_path / "best.csv").write_text(f"instance,best\ntiny,{best}\n")
    figures = run_family(family, Benchmark(tmp_path, time_limit=2)).figures
    assert (figures["gap"], figures["pyjobshop_gap"]) == (0, 0)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("jobshop", JOBSHOP[:-4], "line 4: the file ends"),
        ("jobshop", JOBSHOP.replace("1 4", "1 x"), 'line 4: "x" should be a duration'),
        ("jobshop", JOBSHOP + "0 1", "line 5"),
        ("fjsp", FJSP.replace("1 1 4", "1 7 4"), 'line 3: "7" should be a machine'),
        ("psplib", PSPLIB.replace(" 2 1 1 4", " 2 3 1 4"), "line 7: this activity has several modes"),
        ("psplib", PSPLIB.replace(" 4 1 0\n", " 4 1 1 2\n"), "circle"),
        ("psplib", JOBSHOP, "no section PRECEDENCE"),
    ],
)
def test_a_bad_file_is_refused_at_its_line(optalk, tmp_path, name, text, said):
    (path := tmp_path / "bad.txt").write_text(text)
    result = optalk("solve", path, "--format", name, "--json")
    assert result.code == 1 and said in result["message"]


def test_the_seeded_shops_get_checked_plans():
    assert run_family("scheduling-scale", Benchmark(limit=30, time_limit=0.2)).figures["verified"] == 100
