"""Restores a backup. It is checked and migrated in a scratch folder, and only then moved into place."""

import os
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from django.core.management import call_command
from django.db import DatabaseError

from sheets.common.refusals import Refusal
from woa import databases, folder_lock
from woa.backup import archive, copying, database, postgresql
from woa.data_dir import DATABASE, SECRET_KEY, UPLOADS, set_up_django

_SITE = (SECRET_KEY, UPLOADS, f"{DATABASE}-journal", f"{DATABASE}-shm", f"{DATABASE}-wal", DATABASE)


class Restored(NamedTuple):
    taken: datetime
    into: str
    set_aside: list[str]


def _migrate(scratch: Path) -> None:
    set_up_django(scratch)
    with copying.connected(databases.sqlite(scratch / DATABASE)) as unpacked:
        if copying.is_from_newer_version(unpacked):
            raise Refusal(archive.NEWER)
        call_command("migrate", verbosity=0, interactive=False)


def _prepare(file: Path, scratch: Path) -> archive.Manifest:
    try:
        manifest = archive.unpack(file, scratch)
        database.check(scratch / DATABASE)
        _migrate(scratch)
    except (Refusal, DatabaseError, OSError) as error:
        raise Refusal(f"{file} was not restored, and nothing was changed: {error}") from None
    return manifest


def _move(old: list[str], new: list[str], scratch: Path, folder: Path, undo: ExitStack) -> list[str]:
    """Sets the old files aside, and says where. `undo` takes every move back."""
    moves, aside = [], None
    if old := [name for name in old if os.path.lexists(folder / name)]:
        aside = Path(mkdtemp(prefix=f"replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}-", dir=folder))
        undo.callback(aside.rmdir)
        moves += [(folder / name, aside / name) for name in old]
    moves += [(scratch / name, folder / name) for name in new if (scratch / name).exists()]
    for source, target in moves:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
        undo.callback(target.rename, source)
    return [str(aside)] if aside else []


def _check_vacant(folder: Path) -> None:
    if (folder / DATABASE).exists() or any((folder / UPLOADS).glob("*")):
        raise Refusal(
            f"{folder} already holds a site. Give another --data-dir, "
            "or add --replace to set that site aside."
        )


def _into_folder(scratch: Path, folder: Path, replace: bool, undo: ExitStack) -> list[str]:
    if not replace:
        _check_vacant(folder)
    return _move(list(_SITE), list(_SITE), scratch, folder, undo)


def _into_postgresql(
    target: databases.Config, names: list[str], scratch: Path, folder: Path, replace: bool, undo: ExitStack
) -> list[str]:
    """The files move before the commit, so that a failure of either takes both back."""
    file = folder / SECRET_KEY
    key = os.environ.get("WOA_SECRET_KEY") or (file.read_text().strip() if file.is_file() else "")
    # A site that is moving from SQLite stays in its own folder, and leaves its old database there.
    is_own = key == (scratch / SECRET_KEY).read_text().strip()
    if not (replace or is_own):
        _check_vacant(folder)
    new = [name for name in names if name != DATABASE and not (is_own and (folder / name).exists())]
    with postgresql.loading(scratch / DATABASE, target, replace) as schema:
        moved = _move([] if is_own else list(_SITE), new, scratch, folder, undo)
    if schema:
        return [f"the database's schema {schema}", *moved]
    return moved


def _restore(file: Path, folder: Path, target: databases.Config, replace: bool) -> Restored:
    with TemporaryDirectory(prefix=".woa-restore-", dir=folder) as name:
        scratch = Path(name)
        manifest = _prepare(file, scratch)
        with folder_lock.alone(folder), ExitStack() as undo:
            if target["ENGINE"] == databases.SQLITE:
                into, aside = str(folder), _into_folder(scratch, folder, replace, undo)
            else:
                into = f"PostgreSQL and {folder}"
                aside = _into_postgresql(target, list(manifest.files), scratch, folder, replace, undo)
            undo.pop_all()
    return Restored(manifest.created, into, aside)


def restore(file: Path, folder: Path, replace: bool = False) -> Restored:
    target = databases.chosen(folder)
    if target["ENGINE"] == databases.SQLITE and target["NAME"] != folder / DATABASE:
        raise Refusal("a restore puts an SQLite database in the data folder, so unset DATABASE_URL first.")
    if not file.is_file():
        raise Refusal(f"there is no file {file}.")
    is_new = not folder.exists()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        return _restore(file, folder, target, replace)
    except BaseException:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise
