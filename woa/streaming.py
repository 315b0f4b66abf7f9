"""Server-sent events. A view authorises and returns; the stream then holds no thread or connection."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass, field
from typing import Any

from sheets import events

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

HEARTBEAT_SECONDS = 20
MAX_BACKLOG = 200
_HEADER = events.STREAM_HEADER.lower().encode()
_END = b""


@dataclass(eq=False)
class _Stream:
    queue: asyncio.Queue[bytes] = field(default_factory=asyncio.Queue)
    ended_meanwhile: set[str] = field(default_factory=set)


class Streaming:
    def __init__(self, app: App) -> None:
        self.app = app
        self.loop: asyncio.AbstractEventLoop | None = None
        self.channels: dict[str, set[_Stream]] = defaultdict(set)
        self.authorising: set[_Stream] = set()
        self.closing = False
        events.listeners.append(self._hear)

    def close_all(self) -> None:
        """Safe to call from a signal handler. Open streams would otherwise keep the server from stopping."""
        self.closing = True
        self._hear(events.Event(tuple(self.channels)))

    def _hear(self, event: events.Event) -> None:
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self._deliver, event)

    def _deliver(self, event: events.Event) -> None:
        chunk = f"data: {event.data}\n\n".encode() if event.data else _END
        for stream in () if event.data else self.authorising:
            stream.ended_meanwhile.update(event.channels)
        for stream in {each for channel in event.channels for each in self.channels.get(channel, ())}:
            # A reader that has fallen this far behind is cut off, and catches up when it reconnects.
            backlog = stream.queue.qsize()
            if backlog <= MAX_BACKLOG:
                stream.queue.put_nowait(chunk if backlog < MAX_BACKLOG else _END)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if (
            scope["type"] != "http"
            or scope["method"] != "GET"
            or not scope["path"].rstrip("/").endswith("/events")
        ):
            return await self.app(scope, receive, send)
        self.loop = asyncio.get_running_loop()
        stream, start = _Stream(), None

        async def intercept(message: Message) -> None:
            nonlocal start
            if message["type"] == "http.response.start" and _HEADER in dict(message["headers"]):
                start = message
            elif start is None:
                await send(message)

        self.authorising.add(stream)
        try:
            await self.app(scope, receive, intercept)
        finally:
            self.authorising.discard(stream)
        if start is not None:
            await self._serve(stream, start, receive, send)
        return None

    async def _serve(self, stream: _Stream, start: Message, receive: Receive, send: Send) -> None:
        channels = dict(start["headers"])[_HEADER].decode().split()
        start["headers"] = [pair for pair in start["headers"] if pair[0] not in (_HEADER, b"content-length")]
        if self.closing or not stream.ended_meanwhile.isdisjoint(channels):
            stream.queue.put_nowait(_END)
        for channel in channels:
            self.channels[channel].add(stream)

        async def end_on_hang_up() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            stream.queue.put_nowait(_END)

        watcher = asyncio.create_task(end_on_hang_up())
        try:
            await send(start)
            chunk = b"retry: 2000\n\n"
            while chunk:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                try:
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        chunk = await stream.queue.get()
                except TimeoutError:
                    chunk = b": still here\n\n"
            await send({"type": "http.response.body"})
        finally:
            watcher.cancel()
            for channel in channels:
                self.channels[channel].discard(stream)
                if not self.channels[channel]:
                    del self.channels[channel]
