import json

import pytest

from evals import cli


@pytest.fixture
def optalk_eval(capfd, monkeypatch, tmp_path):
    """Returns the exit code, standard output (parsed, with --json) and standard error."""
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)

    def run(*arguments):
        code = cli.run([str(argument) for argument in arguments])
        out, err = capfd.readouterr()
        return code, json.loads(out) if "--json" in arguments else out, err

    return run
