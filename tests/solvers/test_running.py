import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ontology.errors import InputError
from ontology.saved import read_saved
from solvers import children, running

SAVED = read_saved(Path(__file__).parents[1] / "fixtures" / "instance-1.json")


def test_a_plan_that_breaks_its_instance_is_withheld():
    assert running.verify(SAVED.instance, SAVED.plan).verified
    broken = SAVED.plan.model_copy(deep=True)
    broken.tables["visits"].pop()
    with pytest.raises(running.SolverError, match="failed the independent check"):
        running.verify(SAVED.instance, broken)


def test_the_child_stops_when_its_parent_is_gone():
    given = pickle.dumps(pickle.dumps((time.sleep, (600,), ".")))
    done = subprocess.run(
        [sys.executable, "-m", "solvers.child"], input=given, capture_output=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (1, b"")


def test_a_child_is_used_again_until_it_dies_or_the_environment_changes(monkeypatch):
    first = children.in_child(os.getpid)
    with pytest.raises(InputError, match="not a problem class"):
        running.solve(SAVED.instance.model_copy(update={"problem_class": "none"}))
    assert children.in_child(children.in_child, os.getpid) == first != os.getpid()
    with pytest.raises(running.SolverError, match="exit code -9"):
        children.in_child(os.kill, first, signal.SIGKILL)
    with pytest.raises(running.SolverError, match="ValueError: invalid literal"):
        children.in_child(int, "x")
    assert children.in_child(os.getenv, "OPTALK_MARK") is None
    monkeypatch.setenv("OPTALK_MARK", "new")
    assert children.in_child(os.getenv, "OPTALK_MARK") == "new"


def test_a_used_child_gives_the_plan_of_a_fresh_one():
    assert running.solve(SAVED.instance) == running.solve(SAVED.instance)
