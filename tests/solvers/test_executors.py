"""Each executor against a serial run. The cluster is a real scheduler and two workers on loopback."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from ontology.errors import InputError, OptalkError
from ontology.saved import read_saved
from solvers import executors, running
from solvers.executors import Cluster, Processes, Serial, Threads, choose_executor

SAVED = read_saved(Path(__file__).parents[1] / "fixtures" / "instance-1.json").instance
INSTANCES = [
    SAVED.model_copy(update={"config": SAVED.config.model_copy(update={"seed": seed, "effort": 0.02})})
    for seed in range(6)
]
CLUSTER = pytest.param("cluster", marks=pytest.mark.slow)
JOBS = """
import os, time
from ontology.errors import InputError
from solvers import children, running

class Odd(Exception):
    def __init__(self, first, second):
        super().__init__(f"{first} and {second}")

def slowly(job):
    seconds, text = job
    time.sleep(seconds)
    if text == "odd":
        raise Odd(1, 2)
    if text.startswith("bad"):
        raise InputError(text)
    return text

def solve_or_die(job):
    instance, mark = job
    if mark and not mark.exists():
        mark.touch()
        os.kill(os.getpid(), 9)
    return running.solve(instance)

def die(_):
    os._exit(9)

def hang(_):
    children.in_child(os.getpid)
    os.write(1, b"started\\n")
    children.in_child(time.sleep, 600)
"""


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    """A module that workers can import."""
    folder = tmp_path_factory.mktemp("jobs")
    (folder / "executor_jobs.py").write_text(JOBS)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", str(folder))
        yield __import__("executor_jobs")


@pytest.fixture(scope="module")
def serial():
    return Serial().map(running.solve, INSTANCES)


@pytest.fixture(scope="module")
def scheduler(jobs):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", silence_logs=50
    ) as local:
        yield local.scheduler_address


@pytest.fixture(scope="module")
def cluster(scheduler, tmp_path_factory):
    from distributed import Client

    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler, "--nthreads=1", "--no-nanny"]
    command += ["--host=127.0.0.1", "--no-dashboard", f"--local-directory={tmp_path_factory.mktemp('dask')}"]
    with ExitStack() as started, Client(scheduler, set_as_default=False) as client:
        for _ in range(2):
            started.callback(started.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL)).kill)
        client.wait_for_workers(2, timeout=120)
        yield Cluster(scheduler)


@pytest.mark.slow
def test_a_cluster_that_cannot_work_says_what_to_do(scheduler, monkeypatch):
    monkeypatch.setattr(executors, "CONNECT_SECONDS", 1)
    with pytest.raises(InputError, match="dask worker"):
        Cluster(scheduler).map(abs, [1])
    with pytest.raises(InputError, match="dask scheduler"):
        Cluster("nonsense://127.0.0.1").map(abs, [1])
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r'pip install "\.\[cluster\]"'):
        choose_executor(cluster=scheduler).map(abs, [1])


@pytest.fixture(params=["threads", "processes", CLUSTER])
def executor(request):
    local = {"threads": Threads(2), "processes": Processes(2)}
    return local.get(request.param) or request.getfixturevalue("cluster")


def test_the_error_is_the_one_that_a_serial_run_meets(executor, jobs):
    heard = []
    with pytest.raises(InputError) as caught:
        items = [(0, "fine"), (0.3, "bad first"), (0, "bad second")]
        executor.map(jobs.slowly, items, lambda *result: heard.append(result))
    assert (str(caught.value), heard) == ("bad first", [(0, "fine")])


def test_an_error_that_pickle_cannot_rebuild_keeps_its_words(jobs):
    with pytest.raises(RuntimeError, match="Odd: 1 and 2"):
        Processes(2).map(jobs.slowly, [(0, "odd")])


@pytest.mark.parametrize("executor", ["processes", CLUSTER], indirect=True)
def test_the_plans_are_those_of_a_serial_run_when_a_worker_is_killed_midway(executor, jobs, serial, tmp_path):
    mark, heard = tmp_path / "killed", []
    items = [(instance, mark if index == 3 else None) for index, instance in enumerate(INSTANCES)]
    assert executor.map(jobs.solve_or_die, items, lambda index, _: heard.append(index)) == serial
    assert mark.exists() and sorted(heard) == list(range(6))


def test_work_that_kills_every_worker_is_given_up(jobs):
    with pytest.raises(OptalkError, match="fewer --workers"):
        Processes(2).map(jobs.die, [1])


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_an_interrupted_batch(jobs, sent):
    program = "import executor_jobs as j, solvers.executors as e; e.Processes(2).map(j.hang, range(9))"
    with subprocess.Popen(
        [sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as batch:
        assert [batch.stdout.readline(), batch.stdout.readline()] == [b"started\n"] * 2
        family = psutil.Process(batch.pid).children(recursive=True)
        os.kill(batch.pid, sent)
        assert batch.wait(30) and len(family) >= 4
    for _ in range(300):
        if not (family := [each for each in family if _lives(each)]):
            break
        time.sleep(0.1)
    assert not family


def _lives(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
