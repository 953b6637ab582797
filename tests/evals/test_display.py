from evals.display import show_benchmark
from evals.figures import Report


def test_a_benchmark_shows_lists_and_calls_no_ratio_a_percentage(capsys):
    figures = {"ratio": 0.98, "ratio_low": 0.65, "ratio_high": 1.3}
    show_benchmark(Report(figures=figures, rows=[{"name": "lots", "orders": [10, 0]}]))
    shown = capsys.readouterr().out
    assert "10, 0" in shown
    assert "0.98 (0.65 to 1.3)" in shown
