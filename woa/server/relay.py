"""Hears what other processes publish: through PostgreSQL's LISTEN, or with SQLite only that they have."""

import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.db import Error, connection

from sheets.common import events

RETRY_SECONDS = 0.2
_WATCH_SECONDS = 0.5
_log = logging.getLogger("woa")


class Relay(threading.Thread):
    """`on_listening` is called each time the connection is made: whatever was published before is lost."""

    def __init__(self, on_event: Callable[[events.Event], None], on_listening: Callable[[], None]) -> None:
        super().__init__(name="relay", daemon=True)
        self.on_event = on_event
        self.on_listening = on_listening
        self.is_lost = False

    def run(self) -> None:
        import psycopg

        while True:
            try:
                # Django gives each thread a connection of its own.
                with connection.cursor() as cursor:
                    cursor.execute(f"LISTEN {events.TOPIC}")
                    if self.is_lost:
                        _log.warning("Live updates are back.")
                    self.is_lost = False
                    self.on_listening()
                    for notice in cursor.connection.notifies():
                        self.on_event(events.Event.unpack(notice.payload))
            except (Error, psycopg.Error) as error:
                if not self.is_lost:
                    _log.warning("Live updates are waiting for the database: %s", error)
                self.is_lost = True
            connection.close()
            time.sleep(RETRY_SECONDS)


def _nudge_file() -> Path:
    return Path(settings.DATA_DIR, "last-command")


def nudge() -> None:
    """For a `woa` command that has taken access away, so that a server on SQLite checks its streams."""
    _nudge_file().touch()


class NudgeWatcher(threading.Thread):
    def __init__(self, on_nudge: Callable[[], None]) -> None:
        super().__init__(name="relay", daemon=True)
        self.on_nudge = on_nudge
        self.seen = self._last()

    def _last(self) -> int:
        try:
            return _nudge_file().stat().st_mtime_ns
        except OSError:
            return 0

    def run(self) -> None:
        while True:
            time.sleep(_WATCH_SECONDS)
            if (last := self._last()) != self.seen:
                self.seen = last
                self.on_nudge()
