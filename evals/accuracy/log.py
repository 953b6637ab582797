"""A run's folder: what was run, a row for each finished sample, and every exchange with the model."""

import json
import re
import secrets
from datetime import datetime
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from evals.accuracy.recording import digest
from evals.accuracy.system import Played
from evals.figures import Report, Row
from ontology import private_files
from ontology.errors import InputError
from ontology.stored import read_stored

FORMAT = 1
LAST = "last"


class Header(BaseModel):
    format: int = FORMAT
    suite: str
    model: str
    ids: list[str]


class RunLog:
    def __init__(self, folder: Path, header: Header) -> None:
        self.folder, self.header = folder, header

    @classmethod
    def start(cls, home: Path, header: Header, folder: Path | None) -> Self:
        suite = re.sub(r"[^\w.-]+", "-", header.suite)
        folder = folder or home / "runs" / f"{datetime.now():%Y%m%d-%H%M%S}-{suite}-{secrets.token_hex(2)}"
        if folder.exists() and any(folder.iterdir()):
            raise InputError(f"{folder} is not empty. Name another folder, or carry on with --resume.")
        private_files.write(folder / "run.json", header, indent=None)
        return cls(folder, header)

    @classmethod
    def find(cls, home: Path, name: str) -> Self:
        """By its folder, by its name in the home folder, or as "last"."""
        started = sorted((home / "runs").glob("*/run.json"), key=lambda path: path.stat().st_mtime_ns)
        paths = started[-1:] if name == LAST else [Path(name, "run.json"), home / "runs" / name / "run.json"]
        path = next((path for path in paths if path.is_file()), None)
        if path is None:
            raise InputError(f'There is no run "{name}". Give its folder. They are kept in {home / "runs"}.')
        return cls(path.parent, read_stored(path, Header, FORMAT, "Start a new run."))

    def rows(self) -> list[Row]:
        """Those finished, in the suite's order."""
        found = {}
        path = self.folder / "rows.jsonl"
        for line in path.read_bytes().splitlines() if path.exists() else []:
            try:
                row = json.loads(line)
            except ValueError:  # cut short when a run was killed, so its sample is played again
                continue
            found[row["id"]] = row
        return [found[name] for name in self.header.ids if name in found]

    def add(self, played: Played) -> None:
        self._append("exchanges.jsonl", [self._brief(played.row["id"], each) for each in played.exchanges])
        self._append("rows.jsonl", [played.row])

    def finish(self, report: Report) -> None:
        private_files.write(self.folder / "report.json", report)

    def _brief(self, sample: str, exchange: Row) -> Row:
        """Instructions and worked examples are the same for many requests, so each set is written once."""
        rest = dict(exchange)
        opening = {key: rest.pop(key) for key in ("system", "examples")}
        path = self.folder / "prompts" / f"{digest(opening)[:12]}.json"
        if not path.exists():
            private_files.write_bytes(path, json.dumps(opening, indent=1).encode())
        return {"id": sample, "prompt": path.stem, **rest}

    def _append(self, name: str, rows: list[Row]) -> None:
        with open(self.folder / name, "a+b", opener=private_files.opener) as file:
            file.seek(max(file.tell() - 1, 0))
            cut_short = file.read() not in (b"", b"\n")
            file.write(b"\n" * cut_short + b"".join(json.dumps(row).encode() + b"\n" for row in rows))
