"""News of changes, for whatever streams them. Nothing is sent until its transaction commits.

It goes to this process's `listeners`, which is enough with SQLite. PostgreSQL carries it to every worker.
"""

import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from django.db import connection, transaction
from django.http import HttpResponse

if TYPE_CHECKING:
    from sheets.models import Player

STREAM_HEADER = "X-Stream"
TOPIC = "woa_events"
# A NOTIFY carries under 8,000 bytes: this much data, and this many channels of up to 40 bytes.
MAX_DATA_BYTES = 6000
_CHANNELS_AT_ONCE = 45
_SHORT_SUMMARY = 400


class Event(NamedTuple):
    channels: tuple[str, ...]
    data: str = ""
    """Empty to end the streams, whose readers must then prove their access again."""

    def pack(self) -> str:
        return f"{' '.join(self.channels)}\n{self.data}"

    @classmethod
    def unpack(cls, payload: str) -> "Event":
        channels, _, data = payload.partition("\n")
        return cls(tuple(channels.split()), data)


listeners: list[Callable[[Event], None]] = []


def _send(event: Event) -> None:
    for listener in listeners:
        transaction.on_commit(partial(listener, event))
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        for first in range(0, len(event.channels), _CHANNELS_AT_ONCE):
            part = Event(event.channels[first : first + _CHANNELS_AT_ONCE], event.data)
            cursor.execute("SELECT pg_notify(%s, %s)", [TOPIC, part.pack()])


def gm_channel(campaign_id: str) -> str:
    return f"{campaign_id}/gm"


def publish(channels: Iterable[str | None], **data: object) -> None:
    """A channel is a character's, a campaign's or a player's id."""
    text = json.dumps(data)
    if len(text) > MAX_DATA_BYTES:
        text = json.dumps(data | {"summary": f"{str(data['summary'])[:_SHORT_SUMMARY]}…"})
    _send(Event(tuple(filter(None, channels)), text))


def disconnect(*channels: str) -> None:
    _send(Event(channels))


def stream(player: "Player", *channels: str) -> HttpResponse:
    """Tells the ASGI wrapper to hold the connection open. Under plain WSGI, browsers poll instead."""
    people = filter(None, (player.id, player.merged_into_id))
    headers = {STREAM_HEADER: " ".join((*people, *channels)), "X-Accel-Buffering": "no"}
    return HttpResponse("retry: 3000\n\n", content_type="text/event-stream", headers=headers)
