"""Restores a backup. It is checked and migrated in a scratch folder, and only then moved into place."""

import os
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

import django
from django.core.management import call_command
from django.db import DatabaseError, connections

from sheets.errors import Refusal
from woa import folder_lock
from woa.backup import archive, database, upgrading
from woa.data_dir import DATABASE, SECRET_KEY, UPLOADS

_SITE = (SECRET_KEY, UPLOADS, f"{DATABASE}-journal", f"{DATABASE}-shm", f"{DATABASE}-wal", DATABASE)


class Restored(NamedTuple):
    taken: datetime
    set_aside: Path | None


def _migrate(scratch: Path) -> None:
    os.environ.update(WOA_DATA_DIR=str(scratch), DJANGO_SETTINGS_MODULE="woa.settings")
    django.setup()
    try:
        if upgrading.is_from_newer_version():
            raise Refusal(archive.NEWER)
        call_command("migrate", verbosity=0, interactive=False)
    finally:
        connections.close_all()


def _prepare(file: Path, scratch: Path) -> archive.Manifest:
    try:
        manifest = archive.unpack(file, scratch)
        database.check(scratch / DATABASE)
        _migrate(scratch)
    except (Refusal, DatabaseError, OSError) as error:
        raise Refusal(f"{file} was not restored, and nothing was changed: {error}") from None
    return manifest


def _swap(scratch: Path, folder: Path) -> Path | None:
    """Returns the folder that the old data was moved to. A move that fails takes the others back."""
    moves, aside = [], None
    with ExitStack() as undo:
        if old := [name for name in _SITE if os.path.lexists(folder / name)]:
            aside = Path(mkdtemp(prefix=f"replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}-", dir=folder))
            undo.callback(aside.rmdir)
            moves += [(folder / name, aside / name) for name in old]
        moves += [(scratch / name, folder / name) for name in _SITE if (scratch / name).exists()]
        for source, target in moves:
            source.rename(target)
            undo.callback(target.rename, source)
        undo.pop_all()
    return aside


def restore(file: Path, folder: Path, replace: bool = False) -> Restored:
    """Sets Django up for itself, so call it only in a process that has not."""
    database.locate(folder)
    if os.environ.get("DATABASE_URL"):
        raise Refusal("a restore puts the database in the data folder, so unset DATABASE_URL first.")
    if not file.is_file():
        raise Refusal(f"there is no file {file}.")
    is_new = not folder.exists()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(prefix=".woa-restore-", dir=folder) as scratch:
            manifest = _prepare(file, Path(scratch))
            with folder_lock.alone(folder):
                if not replace and ((folder / DATABASE).exists() or any((folder / UPLOADS).glob("*"))):
                    raise Refusal(
                        f"{folder} already holds a site. Give another --data-dir, "
                        "or add --replace to set that site aside."
                    )
                return Restored(manifest.created, _swap(Path(scratch), folder))
    except BaseException:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise
