import ast
import re
import runpy
import subprocess
import sys
from pathlib import Path

import optalk

ROOT = Path(__file__).parents[1]
HEAVY = {"langgraph", "lark", "mcp", "numpy", "openai", "ortools", "pandas", "pint", "pyvrp", "rich", "yaml"}


def test_the_package_defines_nothing():
    statements = ast.parse(Path(optalk.__file__).read_text()).body[1:-1]
    assert all(isinstance(each, ast.ImportFrom) for each in statements)
    assert {name.name for each in statements for name in each.names} == set(optalk.__all__)


def test_importing_it_loads_nothing_heavy():
    program = "import sys, optalk; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert not HEAVY & set(loaded.stdout.split())


def test_the_manual_names_each_and_its_examples_run(model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in optalk.__all__ if not re.search(rf"[`.]{name}\b", page)] == []
    (script := tmp_path / "examples.py").write_text(
        "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    )
    assert runpy.run_path(str(script))["solution"].verified
    assert (tmp_path / "plan/report.html").exists()
