import subprocess
import sys
from pathlib import Path

import pytest

from ontology.saved import read_saved
from solvers import running

SAVED = read_saved(Path(__file__).parents[1] / "fixtures" / "instance-1.json")


def test_a_plan_that_breaks_its_instance_is_withheld():
    assert running.verify(SAVED.instance, SAVED.plan).verified
    broken = SAVED.plan.model_copy(deep=True)
    broken.tables["visits"].pop()
    with pytest.raises(running.SolverError, match="failed the independent check"):
        running.verify(SAVED.instance, broken)


def test_a_crash_is_a_message(monkeypatch, tmp_path):
    (crasher := tmp_path / "python").write_text(
        "#!/bin/sh\nread line\necho 'out of memory' >&2\nkill -9 $$\n"
    )
    crasher.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(crasher))
    with pytest.raises(running.SolverError, match="out of memory"):
        running.solve(SAVED.instance)


def test_the_child_stops_when_its_parent_is_gone():
    instance = SAVED.instance.model_copy(deep=True)
    instance.config.time_limit = 600
    given = instance.model_dump_json() + "\n"
    done = subprocess.run(
        [sys.executable, "-m", "solvers.child"], input=given, text=True, capture_output=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (1, "")
