"""A real server under many writers, killed in the middle."""

import json
import os
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from itertools import count
from urllib.error import HTTPError

import pytest

from tests.support.server import PATIENCE, eventually, serving
from tests.support.server_clients import LiveGm, LivePlayer, begin_request

WRITERS = 20
PURSE = 10_000


def give(giver, taker, key):
    """One coin: two characters and two lines of history, in one transaction."""
    body = json.dumps({"command": "give", "to": taker.id, "coins": 1}).encode()
    headers = {"Authorization": f"Bearer {giver.token}", "Idempotency-Key": key}
    with giver.site.open(f"/api/v1{giver.path}/commands", body, headers) as reply:
        return json.load(reply)["change"]


def coins(player):
    return player.api(player.path)["coins"]


def whole_history(player, before=""):
    ids = [each["id"] for each in player.api(f"{player.path}/history?before={before}")]
    return {*ids, *whole_history(player, ids[-1])} if ids else set()


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the workers in /proc.")
def test_kill_9_under_twenty_writers_loses_nothing_acknowledged_and_halves_nothing(tmp_path, engine):
    sent, acknowledged = [], {}

    def write(writer):
        for number in count():
            sent.append(key := f"{writer}-{number}")
            try:
                acknowledged[key] = give(ada, bo, key)
            except HTTPError:
                raise
            except (OSError, HTTPException):
                return

    with serving(tmp_path, "--workers", 2 if engine else 1, **engine) as site:
        gm = LiveGm(site)
        ada, bo = LivePlayer(gm, "Ada"), LivePlayer(gm, "Bo")
        for player, wanted in ((ada, PURSE), (bo, 0)):
            player.do("adjust", field="coins", by=wanted - coins(player))
        earlier = whole_history(ada) | whole_history(bo)
        with ThreadPoolExecutor(WRITERS) as pool:
            writers = pool.map(write, range(WRITERS))
            try:
                eventually(lambda: len(acknowledged) >= 30)
            finally:
                for pid in (site.process.pid, *site.workers()):
                    os.kill(pid, signal.SIGKILL)
            list(writers)
    with serving(tmp_path, **engine) as site:
        ada.site = bo.site = site
        given = whole_history(ada) - earlier
        assert set(acknowledged.values()) <= given
        assert len(given) == len(whole_history(bo) - earlier) == coins(bo) == PURSE - coins(ada)
        # Whether or not it was saved, a request that got no answer is safe to send again.
        for key in set(sent) - set(acknowledged):
            give(ada, bo, key)
        assert (coins(ada), coins(bo)) == (PURSE - len(sent), len(sent))


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal.")
def test_ctrl_c_does_not_wait_for_a_locked_database_or_call_the_write_a_failure(tmp_path):
    body = b'{"command": "adjust", "field": "xp", "by": 1}'
    with serving(tmp_path, WOA_LOCK_TIMEOUT="3600") as site:
        ada = LivePlayer(LiveGm(site), "Ada")
        with closing(sqlite3.connect(tmp_path / "data" / "woa.sqlite3")) as database:
            database.execute("BEGIN IMMEDIATE")
            with begin_request(ada, f"Content-Length: {len(body)}", body) as link:
                assert site.text("/healthz") == "ok"
                site.process.send_signal(signal.SIGINT)
                assert site.process.wait(PATIENCE) == 0 and link.recv(1) == b""
    assert site.log[-1].startswith("Serving at")
