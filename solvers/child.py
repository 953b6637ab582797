"""The solving process: calls and stops on standard input, and news and results on standard output."""

import gc
import os
import pickle
import queue
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path

from ontology.errors import OptalkError
from solvers import progress, watch
from solvers.children import STOP, isolated, portable


def main() -> None:
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    isolated()
    gc.set_threshold(50_000)  # as in the parent: imports and large models create much and free little
    with suppress(OSError):  # when memory runs out, Linux then kills this process and not the chat
        Path("/proc/self/oom_score_adj").write_text("1000")
    sending = threading.Lock()
    # Engines print from C++, which must not end up among the results.
    with os.fdopen(os.dup(1), "wb", closefd=False) as output:
        os.dup2(2, 1)

        def send(message: bytes) -> None:
            with sending:
                output.write(message)
                output.flush()

        watch.declare = lambda allowance: send(pickle.dumps(allowance))
        while True:
            with progress.heard(lambda news: send(pickle.dumps(news))):
                outcome = _outcome(calls.get())
            send(outcome)


def _outcome(call: bytes) -> bytes:
    function, arguments, home = pickle.loads(call)
    os.environ["OPTALK_HOME"] = str(home)
    try:
        return pickle.dumps((None, function(*arguments)))
    except OptalkError as error:
        return pickle.dumps((portable(error), None))


def _listen(calls: queue.SimpleQueue[bytes]) -> None:
    """Ends the process, even in the middle of a call, when the parent is gone."""
    try:
        while True:
            message = pickle.load(sys.stdin.buffer)
            progress.stop() if message == STOP else calls.put(message)
    finally:
        os._exit(1)


if __name__ == "__main__":
    try:
        main()
    except BaseException:
        traceback.print_exc()
    os._exit(1)  # an orderly exit would wait for the listener's hold on standard input
