"""How long the `optalk` command keeps its user waiting, timed from outside on a pseudo-terminal."""

import os
import pty
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import psutil

from agent.models.choice import EMBEDDED, choose_model
from agent.settings import load_settings
from agent.terminal.screen import Screen
from evals.figures import Report
from ontology.errors import OptalkError
from solvers import registry

PROMPT = b"\x1b[?2004h"
"""Bracketed paste is switched on each time that the prompt is drawn anew."""
LONGEST_SILENCE = 120


def measure(runs: int) -> Report:
    """The medians of wall and CPU seconds. The model is the configured one, or else the embedded one."""
    model = load_settings().model or EMBEDDED
    choose_model(load_settings(model=model), Screen(stderr=True).note)  # a download is no part of a start
    _, files = registry.domain("delivery").worked_example()
    starts = [
        (["--help"], {"help": b"Commands:"}),
        ([], {"prompt": PROMPT}),
        ([str(file) for file in files], {"prompt_with_file": PROMPT, "file_read_back": PROMPT}),
    ]
    rows = [
        {"until": name, "run": run + 1, "seconds": round(wall, 3), "cpu_seconds": round(cpu, 3)}
        for run in range(runs)
        for arguments, awaited in starts
        for name, (wall, cpu) in zip(awaited, _times(arguments, list(awaited.values()), model), strict=True)
    ]
    figures = {
        f"{name}_{kind}": median(float(str(row[kind])) for row in rows if row["until"] == name)
        for _, awaited in starts
        for name in awaited
        for kind in ("seconds", "cpu_seconds")
    }
    return Report(figures=figures, rows=rows)


def _times(arguments: Sequence[str], marks: Sequence[bytes], model: str) -> list[tuple[float, float]]:
    """The wall and CPU seconds at which the program has printed each mark, one after another."""
    ours, theirs = pty.openpty()
    with tempfile.TemporaryDirectory() as home, os.fdopen(ours, "rb", buffering=0) as screen:
        own = {"OPTALK_HOME": home, "OPTALK_MODEL": model, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        command = [str(Path(sys.executable).with_name("optalk")), *arguments]
        started, times, printed = time.monotonic(), [], b""
        process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | own)
        try:
            for mark in marks:
                while mark not in printed:
                    if not select.select([screen], [], [], LONGEST_SILENCE)[0]:
                        raise OptalkError(f"optalk fell silent after {printed[-300:]!r}. Run optalk doctor.")
                    printed += screen.read(65_536)
                times.append((time.monotonic() - started, sum(psutil.Process(process.pid).cpu_times()[:2])))
                printed = printed.partition(mark)[2]
        finally:
            process.kill()
            process.wait()
            os.close(theirs)
    return times
