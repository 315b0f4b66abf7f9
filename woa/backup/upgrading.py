"""Compares the database with this version's migrations. Django must be set up."""

from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from sheets.errors import Refusal
from woa.backup.saving import back_up


def is_from_newer_version() -> bool:
    loader = MigrationLoader(connection)
    squashed = {key for migration in loader.disk_migrations.values() for key in migration.replaces}
    return bool(set(loader.applied_migrations) - set(loader.disk_migrations) - squashed)


def back_up_before_migrating() -> Path | None:
    """Returns the backup, if an existing SQLite database has migrations to come."""
    if connection.vendor != "sqlite":
        return None
    loader = MigrationLoader(connection)
    applied = set(loader.applied_migrations)
    if not any(app == "sheets" for app, _ in applied) or set(loader.graph.nodes) <= applied:
        return None
    file: Path = settings.DATA_DIR / "backups" / f"before-upgrade-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip"
    try:
        file.parent.mkdir(mode=0o700, exist_ok=True)
        back_up(settings.DATA_DIR, file)
    except (Refusal, OSError) as error:
        raise Refusal(f"the database was not upgraded, as it could not be backed up first: {error}") from None
    return file
