"""Migrates the database as a server starts, after backing it up. Django must be set up."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.loader import MigrationLoader

from sheets.common.refusals import Refusal
from woa.backup.saving import back_up

BACKUPS_KEPT = 5
_UPGRADE_LOCK = 0x776F61


@contextmanager
def _one_machine_at_a_time() -> Iterator[None]:
    try:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET lock_timeout = 0")
                cursor.execute("SELECT pg_advisory_lock(%s)", [_UPGRADE_LOCK])
        yield
    finally:
        # The lock and the setting end with the connection.
        connections.close_all()


def _back_up() -> Path:
    file: Path = settings.DATA_DIR / "backups" / f"before-upgrade-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip"
    try:
        file.parent.mkdir(mode=0o700, exist_ok=True)
        back_up(settings.DATA_DIR, file)
    except (Refusal, OSError, DatabaseError) as error:
        raise Refusal(f"the database was not upgraded, as it could not be backed up first: {error}") from None
    return file


def _prune(newest: Path) -> None:
    older = sorted(set(newest.parent.glob("before-upgrade-????????-??????.zip")) - {newest}, reverse=True)
    for file in older[BACKUPS_KEPT - 1 :]:
        file.unlink()


def upgrade() -> None:
    with _one_machine_at_a_time():
        loader = MigrationLoader(connection)
        applied, backup = set(loader.applied_migrations), None
        if any(app == "sheets" for app, _ in applied) and not set(loader.graph.nodes) <= applied:
            backup = _back_up()
            print(f"Upgrading the database. It was first backed up to {backup}", flush=True)
        call_command("migrate", verbosity=0, interactive=False)
    # Only now, or an upgrade that keeps failing would push out the backup from before its first try.
    if backup:
        _prune(backup)
