"""Requests whose bodies stall, stop short or are too large, and too many streams."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest

from tests.support.server import refusal_of, serving
from tests.support.server_clients import LiveGm, LivePlayer, begin_request
from woa.asgi import THREADS
from woa.server import intake, streaming


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as site:
        yield site
    assert site.log[-1].startswith("Serving at")


@pytest.fixture(scope="module")
def hawke(site):
    return LivePlayer(LiveGm(site), "Hawke")


def answer(link):
    with link, HTTPResponse(link) as reply:
        reply.begin()
        return reply.status, json.load(reply)


def test_stalled_requests_hold_no_threads_and_one_cut_short_is_not_applied(site, hawke):
    whole_so_far = b'{"command": "adjust", "field": "xp", "by": 1}'
    with ExitStack() as stack:
        links = [
            stack.enter_context(begin_request(hawke, "Content-Length: 99", whole_so_far))
            for _ in range(THREADS)
        ]
        assert site.text("/healthz") == "ok"
        for link in links:
            link.shutdown(socket.SHUT_WR)
            assert link.recv(1) == b""
    assert hawke.do("adjust", field="xp", by=2)["sheet"]["xp"] == 2


def test_a_body_sent_in_chunks_is_read(hawke):
    body = b'{"command": "set_text", "field": "notes", "value": "In parts"}'
    link = begin_request(hawke, "Transfer-Encoding: chunked", b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body))
    assert answer(link)[1]["sheet"]["notes"] == "In parts"


def test_a_body_that_is_too_large_is_refused_before_it_is_sent(hawke):
    status, said = answer(begin_request(hawke, f"Content-Length: {10**12}"))
    assert (status, said["code"]) == (413, "too_large")


@pytest.mark.parametrize("chunked", [False, True])
def test_whoever_sends_it_anyway_can_read_the_refusal(site, chunked):
    parts = [b"x" * 2**20] * 30
    status, page = refusal_of(site.open, "/import/", iter(parts) if chunked else b"".join(parts))
    assert status == 413 and "20 MB at most" in page


def run_apart(coroutine):
    """Playwright may have a loop running in this thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


async def call(app, method, path, address="192.0.2.1"):
    """Returns the status, from a client that then stays connected and silent."""
    scope = {"type": "http", "method": method, "path": path, "headers": [], "client": (address, 1)}
    sent = asyncio.Queue()
    task = asyncio.create_task(app(scope, asyncio.Queue().get, sent.put))
    return (await sent.get())["status"], task


def test_a_sender_that_falls_silent_is_let_go(monkeypatch):
    async def run():
        return (await call(intake.Intake(None), "POST", "/"))[0]

    monkeypatch.setattr(intake, "SILENCE_SECONDS", 0)
    assert run_apart(run()) == 408


def test_streams_are_limited_for_each_address_and_in_all(monkeypatch):
    async def view(scope, receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": [(b"x-stream", b"channel")]})

    async def run():
        app = streaming.Streaming(view)
        app.loop = asyncio.get_running_loop()
        app.listening.set()
        opened = [await call(app, "GET", "/events", f"192.0.2.{each}") for each in (1, 1, 1, 2, 3)]
        opened[0][1].cancel()
        await asyncio.wait([opened[0][1]])
        opened.append(await call(app, "GET", "/events", "192.0.2.2"))
        return [status for status, _ in opened]

    monkeypatch.setattr(streaming, "MAX_STREAMS_PER_ADDRESS", 2)
    monkeypatch.setattr(streaming, "MAX_STREAMS", 3)
    assert run_apart(run()) == [200, 200, 429, 200, 429, 200]
