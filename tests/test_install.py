"""Installed outside the checkout, the demo works."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.install


def run(*command, cwd):
    done = subprocess.run([*map(str, command)], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_demo_works(origin, tmp_path, monkeypatch):
    monkeypatch.setenv("OPTALK_MODEL", "SmolLM2-1.7B-Instruct")
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    source = f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT, cwd=tmp_path)
        (source,) = tmp_path.glob("*.whl")
    run(
        "env/bin/pip",
        "install",
        "--no-compile",
        "--constraint",
        ROOT / "constraints.txt",
        source,
        cwd=tmp_path,
    )
    assert "3 vans serve all 22 stops" in run("env/bin/optalk", "demo", cwd=tmp_path)
