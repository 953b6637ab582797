"""The solving process: calls on standard input, and their results on standard output."""

import os
import pickle
import queue
import sys
import threading
import traceback

from ontology.errors import OptalkError
from solvers.children import isolated, portable


def main() -> None:
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    isolated()
    # Engines print from C++, which must not end up among the results.
    with os.fdopen(os.dup(1), "wb", closefd=False) as output:
        os.dup2(2, 1)
        while True:
            output.write(_outcome(calls.get()))
            output.flush()


def _outcome(call: bytes) -> bytes:
    function, arguments = pickle.loads(call)
    try:
        return pickle.dumps((None, function(*arguments)))
    except OptalkError as error:
        return pickle.dumps((portable(error), None))


def _listen(calls: queue.SimpleQueue[bytes]) -> None:
    """Ends the process, even in the middle of a call, when the parent is gone."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(1)


if __name__ == "__main__":
    try:
        main()
    except BaseException:
        traceback.print_exc()
    os._exit(1)  # an orderly exit would wait for the listener's hold on standard input
