import pytest

from evals.solvers import Benchmark
from evals.solvers.race import Peer, Result, entries, race
from ontology.errors import InputError
from solvers.children import SolverError


@pytest.fixture
def data(tmp_path):
    (tmp_path / "best.csv").write_text("instance,best,note\na,100,\nb,200,\nc,50,\nopen,,\nlost,5,\n")
    for name in ("a", "b", "c", "open"):
        (tmp_path / f"{name}.txt").touch()
    return tmp_path


def giving(**values):
    def run(entry, seconds):
        if entry.name not in values:
            raise SolverError("crashed")
        return Result(values[entry.name])

    return run


def test_a_failure_counts_against_its_solver_and_never_flatters_the_ratio(data):
    benchmark = Benchmark(data)
    peers = [Peer("rival", giving(a=104, b=204), one_core=True), Peer("gone", giving(), "no_such_module")]
    figures = race(benchmark, entries(benchmark, "*.txt"), 1, giving(a=103, b=200, c=53), peers).figures
    assert (figures["gap"], figures["optimal_share"], figures["failed"]) == (3, 33.333, 0)
    assert (figures["rival_gap"], figures["rival_failed"], figures["gap_ratio"]) == (35.333, 1, 0.5)
    assert "gone_gap" not in figures


def test_instances_are_picked_by_name_or_by_a_seeded_sample(data):
    assert [each.name for each in entries(Benchmark(data, only=("c", "a")), "*.txt")] == ["a", "c"]
    assert len(sample := entries(Benchmark(data, 2), "*.txt")) == 2
    assert sample == entries(Benchmark(data, 2), "*.txt")
    with pytest.raises(InputError, match="no instance open"):
        entries(Benchmark(data, only=("open",)), "*.txt")
