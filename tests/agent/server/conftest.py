"""The real `optalk serve --http` on a loopback port, shared by these tests."""

import json
import os
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2
import psutil
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

SERVE = [sys.executable, "-c", "from agent.terminal.cli import main; main()", "serve"]
TOKEN = "a token for the tests only"


@dataclass
class Served:
    process: subprocess.Popen
    log: Path
    folder: Path
    url: str = ""
    token: str = TOKEN

    @asynccontextmanager
    async def client(self, mode="auto", **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=120, trust_env=False) as http,
            Client(streamable_http_client(self.url, http_client=http), mode=mode, **options) as client,
        ):
            yield client

    def lines(self, event):
        lines = [json.loads(line) for line in self.log.read_text().split("\n")[:-1]]
        return [line for line in lines if line["event"] == event]

    def workers(self):
        """They are the children of the process that forks them."""
        return [each for child in psutil.Process(self.process.pid).children() for each in child.children()]


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def serve_command():
    return SERVE


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    (folder := home / "allowed").mkdir()
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OPTALK_")}
    environment |= {"OPTALK_CONFIG": str(home / "config.toml"), "OPTALK_SERVER_TOKEN": TOKEN}
    command = [*SERVE, "--port", "0", "--allow-folder", str(folder), "--max-request", "1"]
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(command, stderr=log, env=environment, cwd=home) as process,
    ):
        try:
            server = Served(process, home / "log", folder)
            while not server.lines("listening"):
                assert process.poll() is None
                time.sleep(0.05)
            server.url = server.lines("listening")[0]["url"]
            yield server
        finally:
            process.terminate()


@pytest.fixture
def draft(stops):
    values = {"vehicles.count": 2, "vehicles.capacity": "800 kg"}
    return {"domain": "delivery", "values": values, "tables": {"stops": stops.read_text()}, "effort": 0.1}


@pytest.fixture
def endless(draft):
    """Too many stops for a proof, so the search runs to its time limit."""
    rows = [{"name": f"s{n}", "x": n * 37 % 101, "y": n * 53 % 97} for n in range(40)]
    values = {"vehicles.count": 2, "depot.name": "s0"}
    return draft | {
        "tables": {"stops": rows},
        "values": values,
        "time_limit": 200,
        "accept_suggestions": True,
    }
