"""The fast conflict search beside its naive twin."""

import random

import pytest

from solvers.explain.shrinking import shrunk
from solvers.hooks import Verdict


def naive(names, judge):
    kept = list(names)
    for name in names:
        if judge([other for other in kept if other != name]).possible is False:
            kept.remove(name)
    return kept


def judge_of(conflicts, calls, cores=False):
    def judge(names):
        calls.append(names)
        inside = [each for each in conflicts if each <= set(names)]
        return Verdict(not inside, set().union(*inside) if inside and cores else None)

    return judge


@pytest.mark.parametrize("seed", range(30))
def test_it_finds_the_same_conflict_as_dropping_one_at_a_time(seed):
    rng = random.Random(seed)
    names = [f"r{n}" for n in range(rng.randint(8, 60))]
    conflicts = [set(rng.sample(names, rng.randint(1, 8))) for _ in range(rng.randint(1, 4))]
    judge = judge_of(conflicts, [], cores=seed % 2)
    core = shrunk(names, judge(names), judge)
    assert (core.names, core.minimal) == (naive(names, judge), True)


def test_a_small_conflict_among_many_takes_few_tests():
    names, calls = [f"r{n}" for n in range(1000)], []
    judge = judge_of([{"r7", "r500", "r901"}], calls)
    assert shrunk(names, Verdict(False), judge).names == ["r7", "r500", "r901"]
    assert len(calls) < 100


def test_a_judge_that_cannot_decide_leaves_a_true_conflict_that_is_not_called_minimal():
    names, calls = list("abcdefgh"), []
    sure = judge_of([{"g", "h"}], calls)
    core = shrunk(names, Verdict(False), lambda some: sure(some) if not calls else Verdict(None))
    assert (core.names, core.minimal) == (list("efgh"), False)
