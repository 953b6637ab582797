"""A solver that crashes, hangs or exhausts the memory: the chat survives, and no process is left behind."""

import importlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from solvers import children, running, watch

ENGINES = """
import ctypes, os, signal, subprocess, time
from ontology.instance import Config
from solvers import progress, watch

def family():
    '''Starts a program of its own, as the SUMO engine does, and names both processes.'''
    progress.tell(progress.News(f"{os.getpid()} {subprocess.Popen(['sleep', '600']).pid}"))

def crashes(_):
    family()
    os.kill(os.getpid(), signal.SIGKILL)

def lacks_memory(_):
    family()
    return bytearray(2**60)

def blocks(_=None):
    family()
    ctypes.PyDLL(None).sleep(600)  # with the GIL held, so that no thread of this process runs

def spins(instance):
    family()
    watch.GRACE_SECONDS, watch.BACKSTOP_SECONDS = 0, 0.01
    watch.expect(instance.config)
    while True:
        pass

def toils():
    watch.GRACE_SECONDS = 0
    watch.expect(Config(time_limit=0.03))
    until = time.process_time() + 0.3
    while time.process_time() < until:
        sum(range(100_000))
        progress.tell(progress.News("Solving"))
    return "done"
"""
PARENT = """
import engines
from solvers import children, progress
with progress.heard(lambda news: print(news.stage, flush=True)):
    children.in_child(engines.blocks)
"""


@pytest.fixture
def engines(tmp_path_factory, monkeypatch):
    (folder := tmp_path_factory.getbasetemp() / "engines").mkdir(exist_ok=True)
    (folder / "engines.py").write_text(ENGINES)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    monkeypatch.setattr(watch, "LOOK_EVERY", 0.02)
    return importlib.import_module("engines")


def gone(line):
    def runs(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids, deadline = [int(word) for word in line.split()[:2]], time.monotonic() + 20
    while (left := list(filter(runs, pids))) and time.monotonic() < deadline:
        time.sleep(0.01)
    for pid in left:
        os.kill(pid, signal.SIGKILL)
    return len(pids) == 2 and not left


def test_the_chat_outlives_each_end_of_a_solver(planned, chat, engines, monkeypatch):
    short = SimpleNamespace(available=0, total=1)
    faults = [
        (engines.crashes, "stopped without a plan (exit code -9)", None),
        (engines.lacks_memory, "(MemoryError). If memory ran out", None),
        (engines.spins, "no sign of progress for 0.05 s", None),
        (engines.blocks, "did nothing for 0.1 s", (watch, "IDLE_SECONDS", 0.1)),
        (engines.blocks, "using up the machine's memory", (psutil, "virtual_memory", lambda: short)),
    ]
    waiting, solve, families = list(faults), running.solve, []

    def faulty(instance):
        if not waiting:
            return solve(instance)
        engine, _, condition = waiting.pop(0)
        with monkeypatch.context() as patch:

            def started(news):
                families.append(news.stage)
                if condition:
                    patch.setattr(*condition)

            patch.setattr(children, "_isolated", False)
            patch.setattr(children.progress, "tell", started)
            return children.in_child(engine, instance)

    monkeypatch.setattr(running, "solve", faulty)
    said = chat(["/set vehicles.count=3", *["/solve"] * len(faults)], "--continue").out
    errors = [line for line in said.splitlines() if line.startswith("Error:")]
    assert all(fault[1] in error for fault, error in zip(faults, errors, strict=True)), errors
    assert errors[0].endswith("Your message has been taken in, and /solve carries on.")
    assert "Checked independently" in said.rpartition("Error:")[2]
    assert len(families) == len(faults) and all(map(gone, families))


def test_a_solver_that_reports_progress_may_overrun(engines, monkeypatch):
    monkeypatch.setattr(children, "_isolated", False)
    assert children.in_child(engines.toils) == "done"


@pytest.mark.parametrize(
    ("flags", "seconds"), [((), 600), (("--set", "effort=10"), 3300), (("--time-limit", 20), 400)]
)
def test_every_solve_declares_its_allowance(optalk, monkeypatch, flags, seconds):
    monkeypatch.setattr(watch, "declare", lambda allowance: sys.exit(allowance.seconds))
    with pytest.raises(SystemExit, match=str(seconds)):
        optalk("solve", Path(__file__).parents[1] / "fixtures/instance-1.json", *flags)


@pytest.mark.parametrize("sent", [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP])
def test_no_process_outlives_a_killed_parent(engines, sent):
    start = f"import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)\n{PARENT}"
    with subprocess.Popen([sys.executable, "-c", start], stdout=subprocess.PIPE, text=True) as parent:
        family = parent.stdout.readline()
        parent.send_signal(sent)
    assert gone(family)
