"""Receives a request's whole body before Django sees it.

A phone that loses its signal halfway through a request would otherwise hold one of the few threads, and then
have the half that arrived taken for the whole.
"""

import asyncio
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from sheets.transfer.traffic import body_limit
from woa.server.streaming import App, Message, Receive, Send, no_body

SILENCE_SECONDS = 60
_DRAIN_SECONDS = 10
_CHUNK = 1024 * 1024
_FRAMING = (b"content-length", b"transfer-encoding")


def _sized(scope: Message, size: int) -> Message:
    headers = [pair for pair in scope["headers"] if pair[0] not in _FRAMING]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % size)]}


async def _fill(body: IO[bytes], receive: Receive, limit: int) -> bool:
    """False if the sender left. Stops early once the body is too large."""
    while True:
        async with asyncio.timeout(SILENCE_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            return False
        body.write(message.get("body", b""))
        if not message.get("more_body") or body.tell() > limit:
            return True


class Intake:
    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self.app(scope, no_body if scope["type"] == "http" else receive, send)
        headers = dict(scope["headers"])
        size = int(headers.get(b"content-length", 0))
        limit = body_limit(scope["path"], headers.get(b"content-type", b"").decode("latin-1"))
        with SpooledTemporaryFile(_CHUNK) as body:
            if size <= limit:
                try:
                    if not await _fill(body, receive, limit):
                        return None
                except TimeoutError:
                    await send(
                        {"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]}
                    )
                    return await send({"type": "http.response.body"})
                size = body.tell()
            if size > limit:
                return await self._refuse(_sized(scope, size), receive, send)
            body.seek(0)

            async def replay() -> Message:
                return {"type": "http.request", "body": body.read(_CHUNK), "more_body": body.tell() < size}

            return await self.app(_sized(scope, size), replay, send)

    async def _refuse(self, scope: Message, receive: Receive, send: Send) -> None:
        """Django words the refusal from the length alone. Hanging up at once would lose it."""

        async def linger(message: Message) -> None:
            if message["type"] == "http.response.body" and not message.get("more_body"):
                await send({**message, "more_body": True})
                with suppress(TimeoutError):
                    async with asyncio.timeout(_DRAIN_SECONDS):
                        while (await receive()).get("more_body"):
                            pass
                message = {"type": "http.response.body"}
            await send(message)

        await self.app(scope, no_body, linger)
