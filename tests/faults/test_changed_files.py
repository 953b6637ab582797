"""A table that changes or vanishes between turns: the user is told, and old plans still replay."""

import os


def told(reply):
    return [line for line in reply["assumptions"] if "handed over" in line]


def test_a_changed_file_is_announced_and_used_only_once_it_is_handed_over_again(planned, ask, stops):
    os.utime(stops, (0, 0))
    assert not told(planned) and not told(ask(""))
    stops.write_text(stops.read_text().replace("300", "350"))
    same = ask("")
    assert same["plan"] == planned["plan"] and told(same)[0].startswith("stops.csv has changed")
    assert told(ask("/whatif vehicles.count=3"))
    new = ask("", stops)
    assert not told(new) and "stops.csv: 5 rows → another version, of 5 rows" in new["changes"]
    undone = ask("/undo")
    assert undone["plan"] == planned["plan"] and told(undone) == told(same)


def test_a_file_that_is_gone_is_announced_and_its_plans_replay(planned, ask, optalk, stops):
    stops.unlink()
    reply = ask("", "--out", "day")
    assert reply["plan"] == planned["plan"] and told(reply)[0].startswith("stops.csv is no longer where")
    assert optalk("solve", "day", "--json")["plan"] == planned["plan"]
    assert ask("/set vehicles.count=3")["verified"]


def test_the_chat_says_it_once(planned, chat, stops):
    stops.write_text("Stop\n")
    assert chat(["/set vehicles.count=3", "/solve"], "--continue").out.count("stops.csv has changed") == 1
