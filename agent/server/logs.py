"""The server's log: one JSON object on each line of standard error, with none of a caller's data."""

import json
import logging
import sys
from datetime import UTC, datetime
from pathlib import Path
from traceback import extract_tb


def log(event: str, **fields: object) -> None:
    line = {"time": datetime.now(UTC).isoformat(timespec="milliseconds"), "event": event, **fields}
    sys.stderr.write(json.dumps(line) + "\n")
    sys.stderr.flush()


def traced(error: BaseException) -> str:
    """Its type and where it was raised. Its message may quote a cell."""
    frames = extract_tb(error.__traceback__)[-3:]
    return f"{type(error).__name__} at {' > '.join(_place(each.filename, each.lineno) for each in frames)}"


def take_over_logging() -> None:
    """Libraries put arguments, headers and error texts into their messages, so only the places are kept."""
    logging.basicConfig(level=logging.WARNING, handlers=[_Places()], force=True)
    logging.captureWarnings(True)


class _Places(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        fault = {"fault": traced(error.__cause__ or error)} if error else {}
        log(record.levelname.lower(), logger=record.name, at=_place(record.pathname, record.lineno), **fault)


def _place(path: str, line: int | None) -> str:
    return f"{'/'.join(Path(path).parts[-2:])}:{line}"
