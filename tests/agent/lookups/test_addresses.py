import json
import os
import shutil
from pathlib import Path

import pytest

from solvers.routing.lookups.nominatim import GEOCODER

SAID = "2 vans"
ORDERS = """Customer,Address,Town
Depot,1 Yard Lane,Elmby
Ada,12 Mill Rd,Elmby
Bo,7 Quay Street,Elmby
Bo's shop,7 quay street,ELMBY
"""
PLACES = {
    "1 Yard Lane, Elmby": [("1, Yard Lane, Elmby, Fenshire", "52.20", "0.12", 30)],
    "12 Mill Rd, Elmby": [
        ("12, Mill Road, Elmby, Fenshire", "52.21", "0.15", 30),
        ("Mill Road, Elmby, Fenshire", "52.215", "0.15", 26),
    ],
    "7 quay street, ELMBY": [("7, Quay Street, Elmby, Fenshire", "52.23", "0.10", 30)],
}
MILL = "12 Mill Rd, Elmby"


@pytest.fixture
def orders(tmp_path, maps):
    maps.places = dict(PLACES)
    (path := tmp_path / "orders.csv").write_text(ORDERS)
    return path


@pytest.fixture
def geocoded(ask, model, maps, orders):
    return lambda *more: ask(SAID, orders, "--service", f"geocoder={maps.url}", *more)


def test_with_no_geocoder_coordinates_are_asked_for_and_nothing_is_sent(ask, model, maps, orders):
    reply = ask(SAID, orders)
    assert reply.asked == ["stops.location"] and "/set geocoder=URL" in reply["questions"][0]["text"]
    assert maps.requests == []


def test_each_address_is_sent_once_at_a_polite_pace_and_then_comes_from_the_book(
    geocoded, optalk, maps, orders
):
    reply = geocoded("--out", "out")
    assert (reply["status"], reply["figures"]["stops_served"]) == ("solved", 3)
    assert [each["q"] for each in maps.requests] == list(PLACES) and GEOCODER.pause >= 1
    assert all(each["agent"].startswith("Optalk/") for each in maps.requests)
    assert maps.requests[-1]["at"] - maps.requests[0]["at"] > 0.04
    stops = json.loads(Path("out/instance.json").read_text())["instance"]["tables"]["stops"]["columns"]
    assert (stops["lat"][1], stops["located_by"][1]) == (52.21, f"the geocoder at {maps.url}")

    later = optalk("ask", SAID, orders, "--json")
    assert (later["objective"], len(maps.requests)) == (reply["objective"], 3)
    assert "For 4 rows, the location is that of the address in your address book" in later["assumptions"]
    assert "3 entries in the book of addresses" in optalk("memory").out
    assert "Forgotten" in optalk("memory", "forget", "all").out
    assert optalk("ask", SAID, orders, "--json").asked == ["stops.location"]
    assert not (Path(os.environ["OPTALK_HOME"]) / "lookups").exists()


def test_a_file_with_both_fills_the_book_and_its_format_1_is_read(optalk, model, orders, tmp_path):
    (books := Path(os.environ["OPTALK_HOME"]) / "books").mkdir()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "book-1.json", books / "addresses.json")
    (known := tmp_path / "known.csv").write_text(
        'Stop,Address,Lat,Lon\nDepot,"1 Yard Lane, Elmby",,\nAda,"12 Mill Rd., Elmby",52.21,0.15\n'
        'Bo,"7 Quay Street, Elmby",52.23,0.10\n'
    )
    assert "2 entries" in optalk("ask", SAID, known, "--json")["changes"][0]
    assert optalk("ask", SAID, orders, "--json")["status"] == "solved"


@pytest.mark.parametrize(
    ("matches", "says"),
    [
        (
            [("12, Mill Road, Elmby", "52.21", "0.15", 30), ("12, Mill Road, Old Elmby", "52.3", "0.2", 30)],
            "several",
        ),
        ([("120, Mill Road, Elmby", "52.21", "0.15", 30)], "no exact match"),
        ([("12, Mill Road, Ashby", "52.21", "0.15", 30)], "no exact match"),
        ([("Elmby, Fenshire", "52.21", "0.15", 18)], "no exact match"),
        ([("Mill Road, Elmby", "52.21", "0.15", 26)], "the street but not the building"),
    ],
)
def test_a_doubtful_match_is_asked_about(geocoded, ask, optalk, maps, matches, says):
    maps.places[MILL] = matches
    (question,) = geocoded()["questions"]
    assert says in question["text"] and "Ada (orders.csv, row 3)" in question["text"]
    assert ask("a")["status"] == "solved" and "3 entries" in optalk("memory").out


def test_a_match_that_nobody_looked_at_stays_out_of_the_book(geocoded, optalk, maps):
    maps.places[MILL] = [("120, Mill Road, Elmby", "52.21", "0.15", 30)]
    assert geocoded("--yes")["status"] == "solved" and "2 entries" in optalk("memory").out


@pytest.mark.parametrize("matches", [[], [("Elmby", "52.21", "0.15", 18)]])
def test_an_address_with_no_right_match_leads_to_the_question_for_coordinates(geocoded, ask, maps, matches):
    maps.places[MILL] = matches
    reply = geocoded()
    reply = ask("b") if matches else reply
    assert reply.asked == ["stops.location"] and f"No match for “{MILL}”" in reply["questions"][0]["text"]
    assert ask("leave it out")["figures"]["stops_served"] == 2


def test_coordinates_that_were_asked_for_are_remembered(geocoded, ask, model, optalk, maps):
    maps.places[MILL] = []
    assert geocoded().asked == ["stops.location"]
    assert ask("Ada is at 52.21, 0.15")["status"] == "solved" and "3 entries" in optalk("memory").out
