from evals.solvers import sweep


def test_the_sweep_benchmark_times_both_ways_and_compares_their_tables(optalk_eval, monkeypatch):
    monkeypatch.setattr(sweep, "STOPS", 4)
    code, report, _ = optalk_eval("solvers", "sweep", "--limit", 2, "--json")
    assert (code, report["figures"]["solves"], report["figures"]["same_results"]) == (0, 2, 1)
    assert [row["workers"] for row in report["rows"]] == [1, 2] and report["figures"]["speedup"] > 0


def test_an_unknown_family_lists_the_known(optalk_eval):
    code, _, message = optalk_eval("solvers", "none")
    assert code == 1 and "sweep" in message
