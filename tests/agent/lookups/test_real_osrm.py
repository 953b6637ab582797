"""The makers' own osrm-routed, on a map of five streets. `make test-osrm` fetches it."""

import os
import socket
import subprocess
import time
from pathlib import Path

import pytest

import optalk

pytestmark = pytest.mark.osrm

# A block of 0.01 degrees (1.11 km) a side on the equator, whose north side is one-way to the east.
CORNERS = {"Depot": (0.0, 1.0), "North": (0.01, 1.0), "Far": (0.01, 1.01), "East": (0.0, 1.01)}
ISLAND = {"Pier": (0.05, 1.0), "Light": (0.05, 1.01)}
STREETS = [("Depot", "North", "no"), ("North", "Far", "yes"), ("Far", "East", "no"), ("East", "Depot", "no")]


def street_map():
    ids = {name: at for at, name in enumerate(CORNERS | ISLAND, 1)}
    nodes = [f'<node id="{ids[name]}" lat="{a}" lon="{b}"/>' for name, (a, b) in (CORNERS | ISLAND).items()]
    ways = [
        f'<way id="{at}"><nd ref="{ids[a]}"/><nd ref="{ids[b]}"/><tag k="name" v="{a} Street"/>'
        f'<tag k="highway" v="residential"/><tag k="oneway" v="{one_way}"/></way>'
        for at, (a, b, one_way) in enumerate([*STREETS, ("Pier", "Light", "no")], 1)
    ]
    return f'<osm version="0.6">{"".join(nodes + ways)}</osm>'


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    package, folder = Path(os.environ["OSRM_PACKAGE"]).absolute(), tmp_path_factory.mktemp("osrm")
    (folder / "block.osm").write_text(street_map())
    quiet = {"cwd": folder, "stdout": subprocess.DEVNULL}
    profile = package / "share/profiles/car.lua"
    subprocess.run([package / "bin/osrm-extract", "-p", profile, "block.osm"], check=True, **quiet)
    subprocess.run([package / "bin/osrm-contract", "block.osrm"], check=True, **quiet)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    options = ["--ip", "127.0.0.1", "--port", port, "--threads", "1", "--max-table-size", "3"]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(
            [package / "bin/osrm-routed", "block.osrm", *options], cwd=folder, stdout=log
        ) as server,
    ):
        try:
            while "waiting for requests" not in (folder / "log").read_text():
                assert server.poll() is None
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


@pytest.fixture
def draft(url, monkeypatch):
    monkeypatch.setenv("OPTALK_SERVICES__OSRM", url)

    def draft(places):
        rows = [{"name": name, "lat": lat, "lon": lon} for name, (lat, lon) in places.items()]
        return {"domain": "delivery", "values": {"vehicles.count": 1}, "tables": {"stops": rows}}

    return draft


def test_the_round_follows_the_one_way_street(draft):
    solution = optalk.solve(draft(CORNERS))
    assert [row["stop"] for row in solution.plan["visits"]] == ["North", "Far", "East"]
    assert solution.verified and solution.objective == pytest.approx(4 * 1.11, abs=0.02)


def test_a_stop_on_an_island_is_left_unserved(draft):
    solution = optalk.solve(draft(CORNERS | {"Pier": ISLAND["Pier"]}))
    assert (solution.status, [row["stop"] for row in solution.plan["unserved"]]) == ("partial", ["Pier"])


def test_a_stop_beyond_the_map_is_asked_about(draft):
    (gap,) = optalk.check(draft(CORNERS | {"Beyond": (0.0, 1.5)})).gaps
    assert gap.about == "roads.far" and "Beyond (54" in gap.text
