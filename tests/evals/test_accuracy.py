"""`optalk-eval accuracy` and `compare` on word problems, with a scripted model."""

import json
import os
import shutil
from pathlib import Path

import pytest

from agent.models.form import Blank, Form
from agent.models.interface import Reply, Request
from evals.accuracy.log import RunLog
from evals.accuracy.recording import Recorded, ReplyCache
from evals.figures import Share

# Two stools take 4 hours and leave 21, for 7 benches: 35 + 6.
REQUEST = (
    "A shed makes benches and stools. A bench takes 3 hours and earns $5. A stool takes 2 hours and earns $3."
    " There are 25 hours available. At least 2 stools must be made. How many of each maximize profit?"
)
ASKED = REQUEST.replace("How many", "The firm dates from 1998. How many")


@pytest.fixture
def script(model):
    model.script = {
        "This is": "a new request: word problem about how many of each",
        "decide": ["benches", "stools"],
        "25 hours": ["3*benches + 2*stools <= 25"],
        "2 stools": ["stools >= 2"],
        "30 stools": ["stools >= 30"],
        "maximize": ["maximize 5*benches + 3*stools"],
    }


@pytest.fixture
def suite(tmp_path, script):
    def write(**problems):
        lines = [
            {"id": name, "request": text, "objective": label} for name, (text, label) in problems.items()
        ]
        (path := tmp_path / "shed.jsonl").write_text("\n".join(map(json.dumps, lines)))
        return path

    return write


def test_both_outcomes_come_from_one_reading(optalk_eval, suite, tmp_path):
    suite(
        right=(REQUEST, 41.004),
        silent=(REQUEST, 39),
        asked=(ASKED, 41),
        warned=(ASKED, 41.005),
        none=(REQUEST.replace("2 stools", "30 stools"), None),
    )
    code, report, _ = optalk_eval("accuracy", "shed", "--data", tmp_path, "--json")
    assert code == 0
    assert [row["error"] for row in report["rows"]] == [
        None,
        "optimum too good",
        None,
        "optimum too poor",
        None,
    ]
    figures = report["figures"]
    assert (figures["accuracy"], figures["silent_wrong"], figures["needless_questions"]) == (60, 20, 66.67)
    assert figures["accuracy_low"] < 60 < figures["accuracy_high"]
    assert not list(Path().iterdir())


def test_a_rerun_is_answered_from_the_cache_at_the_first_cost(optalk_eval, suite, model):
    path = suite(one=(REQUEST, 41))
    first, sent = optalk_eval("accuracy", path, "--json")[1], len(model.requests)
    again = optalk_eval("accuracy", path, "--json")[1]
    assert (again["figures"], len(model.requests)) == (first["figures"], sent)
    assert first["figures"]["tokens"] == 10 * (sent - 1)  # one request tries the model, and is no sample's
    optalk_eval("accuracy", path, "--no-cache")
    optalk_eval("accuracy", path, "--model", "another")
    assert len(model.requests) == 3 * sent - 1


def test_a_cached_reply_needs_no_model_and_any_change_of_form_misses(tmp_path):
    class Model:
        guided, loads = True, 0

        def warm_up(self):
            self.loads += 1

        def fill(self, request):
            return Reply([["7"]], 3, [0.25])

    def loads(**blank):
        recorded = Recorded(model := Model(), ReplyCache(tmp_path, "mine"), 60)
        assert recorded.guided
        assert recorded.fill(Request("", [], "text", Form([Blank("n", **blank)]))) == Reply(
            [["7"]], 3, [0.25]
        )
        return model.loads

    assert [loads(), loads(), loads(pattern="[0-9]"), loads(count=(1, 2)), loads(count=(1, 2))] == [
        1,
        0,
        1,
        1,
        0,
    ]


def test_failures_and_time_outs_are_wrong_even_for_a_null_label(optalk_eval, suite, model):
    path = suite(one=(REQUEST, None))
    model.queue = [(500, {})] * 3
    code, out, _ = optalk_eval("accuracy", path)
    assert code == 0 and "0.0% (0 to 79)" in out and "answered 500" in out
    assert optalk_eval("accuracy", path, "--time-limit", 0, "--json")[1]["rows"][0]["error"] == "time-out"


def test_a_killed_run_resumes_and_its_log_holds_every_exchange(optalk_eval, suite, model, tmp_path):
    path, run = suite(one=(REQUEST, 41), two=(ASKED, 41)), tmp_path / "run"
    optalk_eval("accuracy", path, "--out", run, "--no-cache", "--parallel", 2)
    exchanges = [json.loads(line) for line in (run / "exchanges.jsonl").read_text().splitlines()]
    assert len(exchanges) == len(model.requests)
    assert all((run / "prompts" / f"{each['prompt']}.json").exists() for each in exchanges)
    os.truncate(run / "rows.jsonl", (run / "rows.jsonl").stat().st_size - 20)
    assert "not empty" in optalk_eval("accuracy", path, "--out", run)[2]
    assert "same suite and model" in optalk_eval("accuracy", path, "--resume", run, "--model", "other")[2]
    _, report, progress = optalk_eval("accuracy", path, "--resume", run, "--json")
    assert [(row["id"], row["right"]) for row in report["rows"]] == [("one", True), ("two", True)]
    assert "2/2" in progress and "1/2 (" not in progress


def test_samples_are_seeded_nested_and_can_be_named(optalk_eval, suite, model):
    model.script = {"This is": "small talk"}
    path = suite(**{f"p{number}": ("Good morning", 1) for number in range(12)})

    def ids(*flags):
        return [row["id"] for row in optalk_eval("accuracy", path, *flags, "--json")[1]["rows"]]

    assert set(ids("--limit", 2)) < set(ids("--limit", 3))
    assert ids("--limit", 2) != ids("--limit", 2, "--seed", 1)
    assert (ids("--first", 2), ids("--id", "p7,p3")) == (["p0", "p1"], ["p3", "p7"])
    assert "has no p12" in optalk_eval("accuracy", path, "--id", "p12")[2]


def test_two_runs_are_compared(optalk_eval, suite, model, tmp_path):
    path = suite(one=(REQUEST, 41))
    (tmp_path / "before.json").write_text(json.dumps(optalk_eval("accuracy", path, "--json")[1]))
    model.script["25 hours"] = ["no line"]
    optalk_eval("accuracy", path, "--no-cache")
    report = optalk_eval("compare", tmp_path / "before.json", "last", "--json")[1]
    assert (report["figures"]["a_accuracy"], report["figures"]["lost"]) == (100, 1)
    assert report["rows"][0]["b"].startswith("failure")
    assert "gains 0 and loses 1" in optalk_eval("compare", tmp_path / "before.json", "last")[1]


def test_a_wrong_call_names_the_remedy(optalk_eval):
    code, report, _ = optalk_eval("accuracy", "nl4opt", "--json")
    assert code == 1 and "--data" in report["message"]
    assert optalk_eval("accuracy")[0] == 2


def test_the_interval_is_wilsons():
    """The textbook's figures for 8 of 10, and for none."""
    assert Share(8, 10).interval() == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert Share(0, 10).interval() == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.slow
def test_local_workers_give_the_rows_of_a_serial_run(optalk_eval, suite):
    path = suite(one=(REQUEST, 41), two=(ASKED, 40))
    rows = [optalk_eval("accuracy", path, *flags, "--json")[1]["rows"] for flags in (["--workers", 2], [])]
    pooled, serial = ([{**row, "cached": 0, "seconds": 0} for row in each] for each in rows)
    assert pooled == serial and [row["error"] for row in pooled] == [None, "optimum too good"]


def test_a_run_of_format_1_is_read_and_a_newer_one_refused(optalk_eval, tmp_path):
    run = shutil.copytree(Path(__file__).parents[1] / "fixtures" / "run-1", tmp_path / "run")
    assert RunLog.find(tmp_path, str(run)).rows()[0]["label"] == 12
    assert optalk_eval("compare", run, run, "--json")[1]["figures"]["b_accuracy_high"] == 79.35
    (run / "run.json").write_text('{"format": 2}')
    assert "newer Optalk" in optalk_eval("compare", run, run)[2]
