"""Server-sent events. A view authorises and returns; the stream then holds no thread or connection."""

import asyncio
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.db import connection

from sheets.accounts.throttle import source_of
from sheets.common import events
from sheets.common.refusals import TooFast
from woa.server.relay import NudgeWatcher, Relay

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

HEARTBEAT_SECONDS = 20
MAX_BACKLOG = 200
# On Windows the event loop can watch only 512 sockets, and requests need some of them.
MAX_STREAMS = 250 if sys.platform == "win32" else 8000
MAX_STREAMS_PER_ADDRESS = 4000
_RELAY_SECONDS = 5
_HEADER = events.STREAM_HEADER.lower().encode()
_END = b""
_MISSED = b'data: {"missed": true}\n\n'


async def no_body() -> Message:
    return {"type": "http.request"}


@dataclass(eq=False)
class _Stream:
    queue: asyncio.Queue[bytes] = field(default_factory=asyncio.Queue)
    ended_meanwhile: set[str] = field(default_factory=set)

    def put(self, chunk: bytes) -> None:
        # A reader that has fallen this far behind is cut off, and catches up when it reconnects.
        backlog = self.queue.qsize()
        if backlog <= MAX_BACKLOG:
            self.queue.put_nowait(chunk if backlog < MAX_BACKLOG else _END)


def _channels(start: Message) -> list[str]:
    header: bytes = dict(start["headers"]).get(_HEADER, b"")
    return header.decode().split()


def _without(start: Message, *names: bytes) -> list[tuple[bytes, bytes]]:
    return [pair for pair in start["headers"] if pair[0] not in (_HEADER, b"content-length", *names)]


class Streaming:
    def __init__(self, app: App) -> None:
        self.app = app
        self.loop: asyncio.AbstractEventLoop | None = None
        self.channels: dict[str, set[_Stream]] = defaultdict(set)
        self.authorising: set[_Stream] = set()
        self.open_from: Counter[str] = Counter()
        self.listening = asyncio.Event()
        self.closing = False

    def close_all(self) -> None:
        """Safe to call from a signal handler. Open streams would otherwise keep the server from stopping."""
        self.closing = True
        self._hear(events.Event(tuple(self.channels)))

    def _soon(self, act: Callable[..., None], *arguments: object) -> None:
        # The loop may have closed, as the server stops.
        with suppress(RuntimeError):
            if self.loop:
                self.loop.call_soon_threadsafe(act, *arguments)

    def _hear(self, event: events.Event) -> None:
        self._soon(self._deliver, event)

    def _deliver(self, event: events.Event) -> None:
        chunk = f"data: {event.data}\n\n".encode() if event.data else _END
        for stream in () if event.data else self.authorising:
            stream.ended_meanwhile.update(event.channels)
        for stream in {each for channel in event.channels for each in self.channels.get(channel, ())}:
            stream.put(chunk)

    def _catch_up(self) -> None:
        self.listening.set()
        for stream in self.authorising.union(*self.channels.values()):
            stream.put(_MISSED)

    async def _listen(self) -> None:
        if self.loop is None:
            self.loop = asyncio.get_running_loop()
            if connection.vendor == "postgresql":
                Relay(self._hear, lambda: self._soon(self._catch_up)).start()
            else:
                events.listeners.append(self._hear)
                NudgeWatcher(lambda: self._soon(self._catch_up)).start()
                self.listening.set()
        if not self.listening.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self.listening.wait(), _RELAY_SECONDS)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if (
            scope["type"] != "http"
            or scope["method"] != "GET"
            or not scope["path"].rstrip("/").endswith("/events")
        ):
            return await self.app(scope, receive, send)
        await self._listen()
        stream, start = _Stream(), None

        async def intercept(message: Message) -> None:
            nonlocal start
            if message["type"] == "http.response.start" and _channels(message):
                start = message
            elif start is None:
                await send(message)

        self.authorising.add(stream)
        try:
            await self.app(scope, receive, intercept)
        finally:
            self.authorising.discard(stream)
        if start is None:
            return None
        address = source_of((scope.get("client") or ("",))[0])
        if self._is_crowded(address):
            return await _turn_away(start, send)
        self.open_from[address] += 1
        try:
            return await self._serve(stream, scope, start, receive, send)
        finally:
            self.open_from[address] -= 1
            if not self.open_from[address]:
                del self.open_from[address]

    def _is_crowded(self, address: str) -> bool:
        return self.open_from.total() >= MAX_STREAMS or (
            settings.RATE_LIMITS and self.open_from[address] >= MAX_STREAMS_PER_ADDRESS
        )

    async def _may_still_hear(self, scope: Message, channels: list[str]) -> bool:
        """Asks the view again, as what was missed may have been the end of this reader's access."""
        replies: list[Message] = []

        async def keep(message: Message) -> None:
            replies.append(message)

        await self.app(scope, no_body, keep)
        return _channels(replies[0]) == channels

    async def _serve(
        self, stream: _Stream, scope: Message, start: Message, receive: Receive, send: Send
    ) -> None:
        channels = _channels(start)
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
            await send({**start, "headers": _without(start)})
            chunk = b"retry: 2000\n\n"
            while chunk and (chunk != _MISSED or await self._may_still_hear(scope, channels)):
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


async def _turn_away(start: Message, send: Send) -> None:
    refusal = TooFast("Too many live streams are open. Close some, or try again shortly.")
    headers = [*_without(start, b"content-type"), (b"content-type", b"application/json")]
    await send({**start, "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps(refusal.as_json()).encode()})
