"""An endpoint that fails: a bounded wait, one message, and a conversation that carries on."""

import json
import socket
import threading
import time
from email.utils import formatdate
from socketserver import BaseRequestHandler, ThreadingTCPServer

import pytest

SOON = {"Retry-After-Ms": 1}
OVERFLOW = "This model's maximum context length is 4096 tokens. However, you requested 9000 tokens."


class Failing(ThreadingTCPServer):
    """Does `fault` with the socket of each request."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.times, self.fault = f"http://127.0.0.1:{self.server_address[1]}/v1", [], None

    def handle_error(self, *_):
        """The client hangs up."""


class _Handler(BaseRequestHandler):
    def handle(self):
        with self.request.makefile("rb") as stream:
            head = dict(line.lower().partition(b":")[::2] for line in iter(stream.readline, b"\r\n"))
            stream.read(int(head[b"content-length"]))
        self.server.times.append(time.time())
        self.server.fault(self.request)


@pytest.fixture
def failing():
    with Failing() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def head(status, length, headers):
    lines = {"Content-Type": "application/json", "Content-Length": length, "Connection": "close", **headers}
    return (f"HTTP/1.1 {status} X\r\n" + "".join(f"{k}: {v}\r\n" for k, v in lines.items()) + "\r\n").encode()


def answers(status, body, headers=SOON):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return lambda peer: peer.sendall(head(status, len(data), headers) + data)


def complains(status, message, headers=SOON):
    return answers(status, {"error": {"message": message}}, headers)


def completes(reason, **message):
    return answers(200, {"choices": [{"finish_reason": reason, "message": message}]})


def hangs(peer):
    peer.recv(1)


def trickles(start):
    def fault(peer):
        peer.sendall(start)
        while True:
            peer.sendall(b" ")
            time.sleep(0.02)

    return fault


def drops(peer):
    peer.sendall(head(200, 500, SOON) + b'{"choices": [')
    peer.shutdown(socket.SHUT_RDWR)


FAULTS = {
    "401": (complains(401, "no"), 1, "answered 401. Set OPTALK_API_KEY"),
    "429": (complains(429, "slow down"), 3, "answered 429: slow down. Wait"),
    "429 for a minute": (complains(429, "", {"Retry-After": 60}), 1, "asks for a wait of 60 s"),
    "429 for years": (complains(429, "", {"Retry-After": "9" * 400}), 1, "answered 429"),
    "429 until a date": (
        complains(429, "", {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}),
        1,
        "asks for a wait until Fri, 01 Jan 2100",
    ),
    "500": (complains(500, "oops"), 3, "answered 500: oops"),
    "500 in plain words": (answers(500, {"error": "out of memory"}), 3, "answered 500: out of memory"),
    "502 from a proxy": (answers(502, b"<html>Bad gateway</html>"), 3, "answered 502. Try again"),
    "refusal": (completes("stop", refusal="I cannot"), 1, "refused the request: I cannot"),
    "cut-off reply": (completes("length", content='{"a": "'), 1, "was cut off"),
    "cut-off form": (completes("stop", content='{"a": "'), 3, "no usable reply in 3 tries"),
    "cut-off body": (answers(200, b'{"choices": [{"mess'), 1, "did not reply with a chat completion"),
    "overflow": (complains(400, OVERFLOW), 1, "9000 tokens. Send the message in parts"),
    "drop": (drops, 3, "broke off"),
    "hang": (hangs, 1, "did not reply within 0.4 s"),
    "trickle": (trickles(head(200, 10**9, {})), 1, "did not reply within 0.4 s"),
    "trickle of headers": (trickles(b"HTTP/1.1 200 X\r\nA: b"), 1, "did not reply within 0.4 s"),
}


def test_each_fault_is_one_message_and_the_open_question_can_still_be_answered(
    ask, model, stops, failing, monkeypatch
):
    before = ask("Plan the day", stops, "--domain", "delivery")
    for name, (failing.fault, tries, said) in FAULTS.items():
        failing.times.clear()
        monkeypatch.setenv("OPTALK_TIMEOUT", "0.4" if "within" in said else "30")
        reply = ask("we have two vans today, of 800 kg", "--base-url", failing.url)
        assert reply.code == 1 and said in reply["message"], (name, reply["message"])
        assert reply["message"].endswith("Your message has changed nothing."), name
        assert len(failing.times) == tries or ("within" in said and not failing.times), name
    monkeypatch.delenv("OPTALK_TIMEOUT")
    assert ask("")["questions"] == before["questions"]
    assert "2 vans of 800 kg each" in ask("we have two vans today, of 800 kg")["reading"]


@pytest.mark.parametrize("wait", [lambda: "0.2", lambda: formatdate(time.time() + 1.5, usegmt=True)])
def test_a_short_wait_is_kept_and_the_request_is_sent_again(optalk, failing, wait):
    def fault(peer):
        failing.fault = completes("stop", refusal="Second try")
        complains(429, "", {"Retry-After": wait()})(peer)

    failing.fault = fault
    assert "Second try" in optalk("doctor", "--model", "m", "--base-url", failing.url).out
    assert failing.times[1] - failing.times[0] >= 0.2


def test_the_chat_keeps_the_file_of_a_turn_that_failed(chat, model, stops):
    model.queue = [(401, {})]
    said = chat([f"Plan the deliveries in {stops}. We have two vans today, of 800 kg", "Plan the day"])
    assert said.out.count("Error:") == 1 and "5 rows from stops.csv" in said.out
