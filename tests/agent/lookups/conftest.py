"""Stand-ins for OSRM and Nominatim on loopback, which answer as their API documents say."""

import json
import threading
import time
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest

from solvers import children
from solvers.routing.lookups import nominatim


class Maps(ThreadingHTTPServer):
    """Roads run along a grid on which 0.01 degrees are 1 km and 2 minutes. Going north takes a minute more.

    No road reaches a point in `islands`. `queue` holds replies that go out first: (status, headers, body).
    """

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.table_size, self.islands, self.off_road, self.places = 100, set(), {}, {}
        self.queue, self.requests, self.pairs = [], [], 0

    def table(self, coordinates, query):
        points = [tuple(map(float, reversed(each.split(",")))) for each in coordinates.split(";")]
        sources, ends = ([points[int(at)] for at in query[k].split(";")] for k in ("sources", "destinations"))
        if len(sources) * len(ends) > self.table_size**2:
            return 400, {}, {"code": "TooBig", "message": "Too many table coordinates"}
        self.pairs += len(sources) * len(ends)

        def matrix(per_km, uphill):
            def leg(a, b):
                km = round(100 * (abs(a[0] - b[0]) + abs(a[1] - b[1])), 3)
                return None if a != b and self.islands & {a, b} else km * per_km + uphill * (b[0] > a[0])

            return [[leg(a, b) for b in ends] for a in sources]

        snapped = [{"distance": self.off_road.get(point, 3)} for point in sources]
        body = {"code": "Ok", "durations": matrix(120, 60), "distances": matrix(1000, 0), "sources": snapped}
        return 200, {}, body

    def search(self, query):
        keys = ("display_name", "lat", "lon", "place_rank")
        return 200, {}, [dict(zip(keys, each, strict=True)) for each in self.places.get(query["q"], [])]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts, server = urlsplit(self.path), self.server
        path, query = unquote(parts.path), dict(parse_qsl(parts.query))
        server.requests.append(
            {"path": path, "agent": self.headers["User-Agent"], "at": time.time(), **query}
        )
        if server.queue:
            status, headers, body = server.queue.pop(0)
        elif path.startswith("/table/v1/"):
            status, headers, body = server.table(path.rpartition("/")[2], query)
        else:
            status, headers, body = server.search(query) if path == "/search" else (404, {}, "")
        content = json.dumps(body).encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def maps(monkeypatch):
    monkeypatch.setattr(nominatim, "GEOCODER", replace(nominatim.GEOCODER, pause=0.05))
    with Maps() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def _solved_here(monkeypatch):
    """A child process for each test would take most of their time."""
    monkeypatch.setattr(children, "_isolated", True)


@pytest.fixture
def optalk(optalk):
    """Which domain a request is in is not in question here."""
    return lambda *given: optalk(*given, *["--domain", "delivery"] * ("vans" in str(given[1:2])))
