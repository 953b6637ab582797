"""The searches here are this module's own, and run in a real child."""

import importlib
import os
import signal
from pathlib import Path

import pytest

from ontology.saved import read_saved
from solvers import children, progress, running
from solvers.explain.case import Case

SEARCHES = """
import threading, time
from solvers import progress

def polling():
    with progress.solving():
        for cost in (9, 7, 8):
            progress.improved(cost, "km")
        while not progress.stopping():
            time.sleep(0.01)
    return "best"

def blocked():
    with progress.solving(), progress.on_stop((done := threading.Event()).set):
        progress.improved(7, "km")
        return done.wait(30) and "best"

def deaf(reports):
    with progress.solving():
        progress.improved(7, "km") if reports else progress.tell(progress.News("Building"))
        time.sleep(30)
"""


@pytest.fixture
def searches(tmp_path_factory, monkeypatch):
    (folder := tmp_path_factory.getbasetemp() / "searches").mkdir(exist_ok=True)
    (folder / "searches.py").write_text(SEARCHES)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    yield importlib.import_module("searches")
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


def pressing(stages, times):
    """Hears the news, and presses Ctrl-C at the first few."""

    def hear(news):
        stages.append(news.stage)
        if len(stages) <= times:
            signal.raise_signal(signal.SIGINT)

    return progress.heard(hear)


def test_ctrl_c_brings_back_the_best_so_far_and_spares_the_next_solve(searches):
    for search in (searches.polling, searches.blocked):
        with pressing(stages := [], 1):
            assert children.in_child(search) == "best"
        assert stages == ["Solving: best so far 7 km", "Stopping, with the best plan so far"]


@pytest.mark.parametrize(("reports", "presses"), [(False, 1), (True, 2)])
def test_ctrl_c_stops_a_solve_with_no_plan_and_a_second_one_stops_any(searches, reports, presses):
    with pressing(stages := [], presses), pytest.raises(KeyboardInterrupt):
        children.in_child(searches.deaf, reports)
    assert len(stages) == presses


def test_a_stopped_plan_is_checked_and_says_that_it_was_cut_short(monkeypatch, optalk):
    path = Path(__file__).parents[1] / "fixtures" / "instance-1.json"
    monkeypatch.setattr(running, "in_child", lambda function, *arguments: function(*arguments))
    monkeypatch.setattr(Case, "own_plan", lambda _: progress.stop() or read_saved(path).plan)
    reply = optalk("solve", path, "--json")
    assert (reply.code, reply["verified"], reply["cut_short"]) == (0, True, True)
    assert running.CUT_SHORT in reply["explanation"]
