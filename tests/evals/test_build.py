from evals.solvers import Benchmark, run_family


def test_both_shapes_of_table_give_a_verified_plan():
    report = run_family("build", Benchmark(limit=250))
    assert [(row["variables"], row["verified"]) for row in report.rows] == [(250, True)] * 2
