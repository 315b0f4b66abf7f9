"""Runs imports and exports a few at a time, which bounds their memory and leaves threads for taps.

They wait here, on the event loop, where waiting holds no thread. Their replies wait on disk, so a slow
reader holds neither memory nor its queue.
"""

import asyncio
from collections import defaultdict
from tempfile import SpooledTemporaryFile

from sheets.common.limits import MB
from sheets.transfer.traffic import queue_for
from woa.server.streaming import App, Message, Receive, Send


class Queues:
    def __init__(self, app: App) -> None:
        self.app = app
        self.locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        size = int(dict(scope.get("headers", ())).get(b"content-length", 0))
        queue = queue_for(scope["path"], size) if scope["type"] == "http" else None
        if queue is None:
            return await self.app(scope, receive, send)
        starts: list[Message] = []
        with SpooledTemporaryFile(MB) as body:

            async def keep(message: Message) -> None:
                if message["type"] == "http.response.start":
                    starts.append(message)
                else:
                    body.write(message.get("body", b""))

            async with self.locks[queue]:
                await self.app(scope, receive, keep)
            await send(starts[0])
            body.seek(0)
            while chunk := body.read(MB):
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
            return await send({"type": "http.response.body"})
