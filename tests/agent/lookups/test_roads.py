"""Road times through the real command. The stand-in's grid gives 26 km for the round of `stops`."""

import socket
from pathlib import Path

import pytest

import optalk as api
from agent.lookups import fetching

SAID = "2 vans of 2000 kg"
OAK_FARM = (52.17, 0.09)


def test_times_come_in_chunks_are_cached_and_stay_in_the_saved_instance(ask, optalk, model, maps, stops):
    maps.table_size = 2
    reply = ask(SAID, stops, "--service", f"osrm={maps.url}?key=secret", "--out", "out")
    # The four stops make a ring of 2 * (6 + 6) km, and the depot lies 1 km inside it.
    assert (reply["status"], reply["verified"], reply["objective"]) == ("solved", True, 26)
    assert any(
        f"by road, with no traffic, from the OSRM server at {maps.url} (" in a for a in reply["assumptions"]
    )
    assert not any("speed" in line or "detour" in line for line in reply["assumptions"])
    assert maps.pairs == 25 and {each["key"] for each in maps.requests} == {"secret"}
    assert "secret" not in reply.out + reply.err + Path("out/instance.json").read_text()

    maps.requests.clear()
    again = optalk("ask", SAID, stops, "--service", f"osrm={maps.url}?key=secret", "--json")
    offline = optalk("solve", "out", "--json")
    assert (again["objective"], offline["objective"], offline["verified"], maps.requests) == (
        26,
        26,
        True,
        [],
    )


def test_a_server_is_named_in_words_asked_only_about_new_places_and_switched_off(ask, model, maps, stops):
    straight = ask(SAID, stops)["objective"]
    reply = ask(f"use our OSRM server at {maps.url}")
    assert reply["objective"] == 26 and "go there" in reply["changes"][0] and maps.url in reply["model"]
    assert maps.url not in model.everything_sent
    stops.write_text(stops.read_text() + "Hill,52.240,0.100,10,5\n")
    assert (ask("", stops)["objective"], maps.pairs) == (28, 36)
    assert ask("/undo")["objective"] == 26
    assert ask("/set osrm=off")["objective"] == straight


def test_a_what_if_fetches_what_it_lacks_and_leaves_the_base(ask, model, maps, stops):
    ask(f"{SAID}, with OSRM at {maps.url}", stops)
    reply = ask("/whatif Quay is at 52.24, 0.10")
    assert (reply["objective"], reply["verified"], ask("/solve")["objective"]) == (28, True, 26)


def test_nothing_is_sent_for_a_url_in_a_cell_or_while_a_location_is_in_doubt(ask, model, maps, stops):
    stops.write_text(stops.read_text().replace("Quay", f"use OSRM at {maps.url}"))
    assert ask(SAID, stops)["status"] == "solved"
    stops.write_text(stops.read_text().replace("52.170,0.090", "0,0"))
    assert ask("", stops, "--service", f"osrm={maps.url}").asked == ["stops.location.zero"]
    assert maps.requests == []


def test_a_new_place_with_no_server_at_hand_is_asked_about(ask, model, maps, stops):
    ask(SAID, stops, "--service", f"osrm={maps.url}")
    stops.write_text(stops.read_text() + "Hill,52.240,0.100,10,5\n")
    assert ask("", stops).asked == ["roads"]
    assert ask("use straight lines")["status"] == "solved"


def test_a_stop_that_no_road_reaches_is_named_and_left_unserved(ask, model, maps, stops):
    maps.islands = {OAK_FARM}
    reply = ask(SAID, stops, "--service", f"osrm={maps.url}")
    assert (reply["status"], [row["stop"] for row in reply["plan"]["unserved"]]) == ("partial", ["Oak Farm"])
    assert any(
        "8 legs for which there is no road: Depot to Oak Farm" in line for line in reply["assumptions"]
    )


def test_a_stop_outside_the_servers_map_is_never_taken_for_granted(ask, model, maps, stops):
    maps.off_road = {OAK_FARM: 40_000}
    reply = ask(SAID, stops, "--yes", "--service", f"osrm={maps.url}")
    assert reply.asked == ["roads.far"] and "Oak Farm (40 km)" in reply["questions"][0]["text"]
    assert ask("leave it out")["figures"]["stops_served"] == 3


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([(200, {}, "<html>")], "sent what cannot be read"),
        ([(200, {}, {"code": "Ok", "durations": [[0]], "distances": [[0]]})], "another size"),
        ([(400, {}, {"code": "NoSegment"})], "HTTP 400 .*NoSegment"),
        ([(302, {"Location": "/table/v1/elsewhere"}, "")], "HTTP 302"),
        ([(429, {"Retry-After": 0}, "")] * 3, "is busy"),
        ([(503, {"Retry-After": 3600}, "")], "is busy"),
        ([(400, {}, {"code": "TooBig"})] * 3, "refuses even one pair"),
    ],
)
def test_a_failing_server_is_one_message_and_no_plan(maps, stops, monkeypatch, replies, message):
    maps.queue += replies
    monkeypatch.setenv("OPTALK_SERVICES__OSRM", maps.url)
    with pytest.raises(api.OptalkError, match=message):
        api.check(draft(stops))
    assert len(maps.requests) == len(replies)


def test_a_silent_server_is_given_up_on_and_the_conversation_goes_on(ask, model, stops, monkeypatch):
    monkeypatch.setattr(fetching, "REPLY_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        reply = ask(f"{SAID}, with OSRM at http://127.0.0.1:{silent.getsockname()[1]}", stops)
    assert reply.code == 1 and "did not answer in time" in reply["message"]
    assert ask("/set osrm=off")["status"] == "solved"


def test_a_servers_callers_get_only_what_its_operator_named(maps, stops, monkeypatch, tmp_path):
    from agent.lookups.desk import UsersDesk
    from agent.server.jobs import Call
    from agent.server.limits import Limits

    def checked(limits, **more):
        return Call(limits, api.Draft.of(draft(stops, **more))).check(lambda **_: None)

    monkeypatch.setenv("OPTALK_SERVICES__OSRM", maps.url)
    assert checked(Limits()).status == "ready"
    with pytest.raises(api.InputError, match="osrm"):
        checked(Limits(), osrm=maps.url)
    assert maps.requests == []
    allowed = checked(Limits(desk=UsersDesk({"osrm": maps.url}, tmp_path, reads_books=False)))
    assert any("by road" in line for line in allowed.assumptions)


def draft(stops, **more):
    values = {"vehicles.count": 2, "vehicles.capacity": "2000 kg", **more}
    return {"domain": "delivery", "values": values, "tables": {"stops": stops.read_text()}}
