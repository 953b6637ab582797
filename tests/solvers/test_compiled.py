import os
import subprocess
import sys

KERNEL = """
from loops.steps import STEP
from solvers.compiled import compiled

@compiled
def advance(x):
    return x + STEP
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
RUN = """
from loops.kernel import advance
from solvers import compiled, progress

with progress.heard(lambda news: print(news.stage)):
    compiled.ahead(lambda: advance(1))
print(advance(1))
"""


def test_machine_code_is_kept_until_a_source_that_it_draws_on_changes(tmp_path):
    (package := tmp_path / "loops").mkdir()
    (package / "kernel.py").write_text(KERNEL)
    (stale := tmp_path / "cache" / "optalk" / "compiled" / "loops.kernel-0").mkdir(parents=True)
    os.utime(stale, (0, 0))
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache"), "NUMBA_DISABLE_JIT": "0"}

    def run(step, first=""):
        (package / "steps.py").write_text(f"STEP = {step}")
        command = [sys.executable, "-B", "-c", first + RUN]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).splitlines()

    compiling = ["Compiling the search, which happens only once", "Solving"]
    assert run(1, FULL_DISK) == [*compiling, "2"]
    assert [run(1), run(1), run(5)] == [[*compiling, "2"], ["2"], [*compiling, "6"]]
    assert not stale.exists() and not (package / "__pycache__").exists()
