"""Imports and exports run one of a kind at a time."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.urls import reverse

from sheets.common.limits import MAX_EXPORT_BYTES, MB
from sheets.transfer.traffic import body_limit, queue_for
from woa.server.queues import Queues

ID = "0" * 34


@pytest.mark.parametrize(
    ("kind", "page"),
    [("character", "export"), ("campaign", "campaign_export"), ("playbook", "playbook_export")],
)
def test_every_export_has_a_queue(kind, page):
    assert queue_for(reverse(page, args=[ID]), 0) == queue_for(f"/api/v1/{kind}s/{ID}/export", 0)
    assert queue_for(f"/api/v1/{kind}s/{ID}/export", 0)


def test_only_imports_may_be_large_and_small_ones_wait_apart():
    form = "multipart/form-data; boundary=x"
    for path in (reverse("import"), "/api/v1/imports"):
        assert body_limit(path, form) > MAX_EXPORT_BYTES
        assert len({queue_for(path, 0), queue_for(path, 100), queue_for(path, 30 * MB)}) == 3
    assert body_limit(f"/characters/{ID}/portrait/", form) == settings.MAX_BODY_BYTES


def test_exports_take_turns_and_a_stalled_reader_holds_none_up():
    running, most = [], []

    async def view(scope, receive, send):
        running.append(scope)
        await send({"type": "http.response.start", "status": 200})
        await asyncio.sleep(0)
        await send({"type": "http.response.body", "body": b"file"})
        most.append(len(running))
        running.pop()

    async def run():
        app, sent = Queues(view), asyncio.Queue()
        scope = {"type": "http", "path": f"/campaigns/{ID}/export/", "headers": []}
        stalled = asyncio.create_task(app(scope, None, lambda _: asyncio.Event().wait()))
        await asyncio.gather(*(asyncio.create_task(app(scope, None, sent.put)) for _ in range(3)))
        stalled.cancel()
        return b"".join(sent.get_nowait().get("body", b"") for _ in range(sent.qsize()))

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, run()).result() == b"file" * 3
    assert most == [1] * 4
