import random

from evals.solvers import Benchmark, run_family
from evals.solvers.rows import WRITERS


def test_each_domain_gets_about_as_many_rows_as_were_asked_for():
    for write in WRITERS.values():
        assert 960 <= max(map(len, write(1000, random.Random(0)).values())) <= 1001


def test_the_ratio_is_reported_for_the_domains_that_are_named():
    report = run_family("rows", Benchmark(limit=400, only=("markov-decisions",)))
    [row] = report.rows
    assert (row["domain"], row["rows"], row["ratio"]) == (
        "markov-decisions",
        400,
        report.figures["worst_ratio"],
    )
