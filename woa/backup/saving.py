"""Takes a backup."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from sheets.common.refusals import Refusal
from woa import databases
from woa.backup import archive, database, postgresql
from woa.data_dir import DATABASE, SECRET_KEY, UPLOADS, secret_key, set_up_django
from woa.storage import PARTIAL


def _check_target(file: Path) -> None:
    if not file.parent.is_dir():
        raise Refusal(f"there is no folder {file.parent} to write the backup in.")
    if file.exists() and not (file.is_file() and (not file.stat().st_size or archive.is_backup(file))):
        raise Refusal(f"{file} exists and is not a backup, so it was left alone. Give a new file's name.")


def _uploads(folder: Path) -> dict[str, Path]:
    whole = (path for path in sorted((folder / UPLOADS).rglob("*")) if not path.name.startswith(PARTIAL))
    found = {path.relative_to(folder).as_posix(): path for path in whole}
    return {name: path for name, path in found.items() if path.is_file() and archive.belongs(name)}


def _check_source(folder: Path, source: databases.Config) -> None:
    if source["ENGINE"] == databases.SQLITE:
        sign = source["NAME"]
    else:
        # A mistyped folder would give a backup with no portraits and the wrong key.
        sign = folder if os.environ.get("WOA_SECRET_KEY") else folder / SECRET_KEY
    if not sign.exists():
        raise Refusal(f"there is no site in {folder}: {sign} does not exist. Check --data-dir.")


def back_up(folder: Path, file: Path) -> None:
    """Safe while the site is being served. An earlier backup at `file` stays until the new one is whole."""
    source = databases.chosen(folder)
    _check_source(folder, source)
    _check_target(file)
    with TemporaryDirectory(prefix=".woa-backup-", dir=file.parent) as scratch:
        copy, key, packed = (Path(scratch, name) for name in (DATABASE, SECRET_KEY, "backup.zip"))
        if source["ENGINE"] == databases.SQLITE:
            database.snapshot(source["NAME"], copy)
        else:
            set_up_django(folder)
            postgresql.snapshot(source, copy)
        database.check(copy)
        key.write_text(os.environ.get("WOA_SECRET_KEY") or secret_key(folder))
        packed.touch(mode=0o600)
        with packed.open("wb") as output:
            # Uploads are never deleted, so a list made after the snapshot has all that it refers to.
            archive.pack({DATABASE: copy, SECRET_KEY: key, **_uploads(folder)}, output)
            output.flush()
            os.fsync(output.fileno())
        packed.replace(file)
