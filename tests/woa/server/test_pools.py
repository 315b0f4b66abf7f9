"""Slow requests keep to their own threads, and the child process ends with the server."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.support.server import eventually, serving
from tests.support.server_clients import LiveVisitor
from woa.asgi import THREADS
from woa.server.pools import is_slow

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These send POSIX signals.")

BLANK = "/api/v1/games/woa/follower/pdf"


def pdf(site):
    with site.open(BLANK) as response:
        return response.read()[:4]


def warm_child(site):
    assert pdf(site) == b"%PDF"
    (child,) = psutil.Process(site.process.pid).children()
    return child


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("GET", BLANK, True),
        ("HEAD", "/characters/1/pdf/", True),
        ("PUT", "/api/v1/characters/1/portrait", True),
        ("POST", "/characters/1/portrait/", True),
        ("POST", "/api/v1/imports", True),
        ("POST", "/import/", True),
        ("GET", "/characters/1/portrait/", False),
        ("POST", "/api/v1/characters/1/commands", False),
    ],
)
def test_which_requests_are_slow(method, path, expected):
    assert is_slow(method, path) is expected


def test_taps_are_answered_while_more_pdfs_wait_than_there_are_threads(tmp_path):
    with serving(tmp_path) as site, ThreadPoolExecutor(THREADS + 2) as threads:
        player = LiveVisitor(site)
        player.hero()
        child = warm_child(site)
        child.suspend()
        try:
            connected = len(psutil.Process(site.process.pid).net_connections())
            waiting = [threads.submit(pdf, site) for _ in range(THREADS + 2)]
            eventually(lambda: len(psutil.Process(site.process.pid).net_connections()) > connected + THREADS)
            player.do("adjust", field="xp", by=1)
            assert not any(each.done() for each in waiting)
        finally:
            child.resume()
        assert {each.result() for each in waiting} == {b"%PDF"}


@pytest.mark.parametrize("stop", [signal.SIGINT, 9], ids=["Ctrl-C", "kill -9"])
def test_the_child_ends_with_the_server(tmp_path, stop):
    with serving(tmp_path) as site:
        child = warm_child(site)
        site.process.send_signal(stop)
        eventually(lambda: has_ended(child))
    assert "Traceback" not in "".join(site.log)
