"""Takes a backup."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from sheets.errors import Refusal
from woa.backup import archive, database
from woa.data_dir import DATABASE, SECRET_KEY, UPLOADS, secret_key


def _check_target(file: Path) -> None:
    if not file.parent.is_dir():
        raise Refusal(f"there is no folder {file.parent} to write the backup in.")
    if file.exists() and not (file.is_file() and (not file.stat().st_size or archive.is_backup(file))):
        raise Refusal(f"{file} exists and is not a backup, so it was left alone. Give a new file's name.")


def _uploads(folder: Path) -> dict[str, Path]:
    found = {path.relative_to(folder).as_posix(): path for path in sorted((folder / UPLOADS).rglob("*"))}
    return {name: path for name, path in found.items() if path.is_file() and archive.belongs(name)}


def back_up(folder: Path, file: Path) -> None:
    """Safe while the site is being served. An earlier backup at `file` stays until the new one is whole."""
    source = database.locate(folder)
    if not source.is_file():
        raise Refusal(f"there is no site in {folder}: {source} does not exist. Check --data-dir.")
    _check_target(file)
    with TemporaryDirectory(prefix=".woa-backup-", dir=file.parent) as scratch:
        copy, key, packed = (Path(scratch, name) for name in (DATABASE, SECRET_KEY, "backup.zip"))
        database.snapshot(source, copy)
        database.check(copy)
        key.write_text(os.environ.get("WOA_SECRET_KEY") or secret_key(folder))
        packed.touch(mode=0o600)
        with packed.open("wb") as output:
            # Uploads are never deleted, so a list made after the snapshot has all that it refers to.
            archive.pack({DATABASE: copy, SECRET_KEY: key, **_uploads(folder)}, output)
            output.flush()
            os.fsync(output.fileno())
        packed.replace(file)
