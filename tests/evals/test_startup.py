import json

import pytest

from evals import cli


@pytest.mark.slow
def test_each_wait_is_reported_in_wall_and_cpu_seconds(model, capfd):
    assert cli.run(["startup", "--runs", "1", "--json"]) == 0
    figures = json.loads(capfd.readouterr().out)["figures"]
    waits = ["help", "prompt", "prompt_with_file", "file_read_back"]
    assert list(figures) == [f"{wait}_{kind}" for wait in waits for kind in ("seconds", "cpu_seconds")]
    assert min(figures.values()) > 0
