"""News of changes, for whatever streams them. Nothing is sent until its transaction commits."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from django.db import transaction
from django.http import HttpResponse

if TYPE_CHECKING:
    from sheets.models import Player

STREAM_HEADER = "X-Stream"


class Event(NamedTuple):
    channels: tuple[str, ...]
    data: str = ""
    """Empty to end the streams, whose readers must then prove their access again."""


listeners: list[Callable[[Event], None]] = []


def _send(event: Event) -> None:
    for listener in listeners:
        transaction.on_commit(partial(listener, event))


def gm_channel(campaign_id: str) -> str:
    return f"{campaign_id}/gm"


def publish(channels: Iterable[str | None], **data: object) -> None:
    """A channel is a character's, a campaign's or a player's id."""
    _send(Event(tuple(filter(None, channels)), json.dumps(data)))


def disconnect(*channels: str) -> None:
    _send(Event(channels))


def stream(player: "Player", *channels: str) -> HttpResponse:
    """Tells the ASGI wrapper to hold the connection open. Under plain WSGI, browsers poll instead."""
    headers = {STREAM_HEADER: " ".join((player.id, *channels)), "X-Accel-Buffering": "no"}
    return HttpResponse("retry: 3000\n\n", content_type="text/event-stream", headers=headers)
