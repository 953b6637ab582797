"""Installed outside the checkout, the demo and the tutorial work."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
TUTORIAL = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"(?:Save as `([^`]+)`:\s+)?```(\w+)\n(.*?)```", TUTORIAL, re.DOTALL)


def run(*command, cwd):
    done = subprocess.run([*map(str, command)], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(source, folder):
    """The folder of its commands."""
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run(
        "env/bin/pip", "install", "--no-compile", "--constraint", ROOT / "constraints.txt", source, cwd=folder
    )
    return folder / "env/bin"


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)
    return installed(*folder.glob("*.whl"), folder)


@pytest.fixture(autouse=True)
def _small_model(monkeypatch):
    monkeypatch.setenv("OPTALK_MODEL", "SmolLM2-1.7B-Instruct")


def follow(blocks, commands, folder, monkeypatch):
    """Saves each file and runs each command in one shell, and looks for the output that is promised."""
    monkeypatch.setenv("PATH", f"{commands}{os.pathsep}{os.environ['PATH']}")
    steps = [
        f"cat > {name} <<'END'\n{text}END\n" if name else text * (kind == "sh") for name, kind, text in blocks
    ]
    output = run("bash", "-ec", "".join(steps), cwd=folder)
    (promised,) = [text.strip() for _, kind, text in blocks if kind == "text"]
    assert promised in output
    return output


@pytest.mark.install
def test_the_demo_works_from_a_wheel(from_wheel, tmp_path):
    assert "3 vans serve all 22 stops" in run(from_wheel / "optalk", "demo", cwd=tmp_path)


@pytest.mark.install
def test_the_demo_works_from_git(tmp_path):
    commands = installed(f"git+{ROOT.as_uri()}", tmp_path)
    assert "3 vans serve all 22 stops" in run(commands / "optalk", "demo", cwd=tmp_path)


@pytest.mark.install
def test_the_tutorial_works_from_a_wheel(from_wheel, tmp_path, monkeypatch):
    assert "ok    case three-engineers: right" in follow(BLOCKS, from_wheel, tmp_path, monkeypatch)
    assert "Field technicians plan" in (tmp_path / "today/report.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_tutorial_is_short_and_works_as_far_as_it_needs_no_model(tmp_path, monkeypatch):
    (ontology,) = [text for name, _, text in BLOCKS if name == "ontology.yaml"]
    assert len(ontology.splitlines()) < 60
    unaided = [
        (name, kind, re.sub(r"optalk (ask .*|domains check \.)\n", "", text)) for name, kind, text in BLOCKS
    ]
    follow(unaided, Path(sys.executable).parent, tmp_path, monkeypatch)
