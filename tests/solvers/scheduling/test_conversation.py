"""A day on the shop floor through the real command."""

import pytest

OPERATIONS = "Job,Step,Machine,Hours\nA,1,M1,2\nA,2,M3,3\nB,1,M1,1\nB,2,M3,4\n"


@pytest.fixture
def planned(ask, model, tmp_path):
    (path := tmp_path / "operations.csv").write_text(OPERATIONS)
    model.script |= {
        "8am": "start of the working day",
        "6pm": "end of the working day",
        "10:30": "the time now",
    }
    return ask("we work from 8am to 6pm", path, "--domain", "job-shop")


def test_a_breakdown_asks_the_time_and_leaves_what_is_done(ask, planned, tmp_path):
    """M3 has 7 hours of work from 09:00, and loses the 3.5 from 10:30. The last 1.5 fall on Tuesday."""
    assert (planned["status"], planned["objective"]) == ("solved", 8 * 60)
    assert ask("machine 3 is down until 14:00").asked == ["now.time"]
    again = ask("10:30", "--out", "plan")
    rows = again["plan"]["tasks"]
    assert again["verified"] and rows[0] == planned["plan"]["tasks"][0] | {"state": "done"}
    assert rows[-1]["end"] == "Tuesday 09:30"
    assert "Who does what when" in (tmp_path / "plan" / "report.html").read_text()
