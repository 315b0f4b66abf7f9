"""The backup file: a zip with a manifest of checksums."""

import hashlib
import os
import re
import shutil
import zlib
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, ValidationError

from sheets.common.refusals import Refusal
from woa.data_dir import DATABASE, SECRET_KEY, UPLOADS

VERSION = 1
MANIFEST = "manifest.json"
NEWER = "it was made by a newer version of woa. Upgrade, then try again."
_MAX_MANIFEST_BYTES = 64 * 1024 * 1024
_UPLOAD = re.compile(UPLOADS + r"(/(?![. ]+(/|$))[^/\\:\x00-\x1f]+)+")
# What zipfile raises for a broken, encrypted or oddly compressed archive.
_UNREADABLE = (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error)


class Header(BaseModel):
    """The part of the manifest that every version keeps."""

    format: Literal["woa-backup"]
    version: int


class Manifest(Header):
    created: datetime
    files: dict[str, str]
    """Each file's SHA-256, by its path in the data folder."""


def belongs(name: str) -> bool:
    """Whether a backup may hold this path. None that passes can lead out of the data folder."""
    return name in (DATABASE, SECRET_KEY) or bool(_UPLOAD.fullmatch(name))


def _copy(source: IO[bytes], target: IO[bytes]) -> str:
    checksum = hashlib.sha256()
    while chunk := source.read(1024 * 1024):
        checksum.update(chunk)
        target.write(chunk)
    return checksum.hexdigest()


def pack(files: Mapping[str, Path], output: IO[bytes]) -> None:
    checksums = {}
    with ZipFile(output, "w", ZIP_DEFLATED) as archive:
        for name, path in files.items():
            with path.open("rb") as source, archive.open(name, "w", force_zip64=True) as member:
                checksums[name] = _copy(source, member)
        manifest = Manifest(format="woa-backup", version=VERSION, created=datetime.now(UTC), files=checksums)
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))


def _manifest(archive: ZipFile) -> Manifest:
    try:
        with archive.open(MANIFEST) as member:
            text = member.read(_MAX_MANIFEST_BYTES)
        if Header.model_validate_json(text).version > VERSION:
            raise Refusal(NEWER)
        return Manifest.model_validate_json(text)
    except (KeyError, ValidationError):
        raise Refusal(f"it is not a backup of this site: its {MANIFEST} is missing or unreadable.") from None


def is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            _manifest(archive)
    except (Refusal, *_UNREADABLE):
        return False
    return True


def _check_listing(archive: ZipFile, manifest: Manifest, folder: Path) -> None:
    members = {member.filename for member in archive.infolist() if not member.is_dir()} - {MANIFEST}
    if unsafe := [name for name in members | set(manifest.files) if not belongs(name)]:
        raise Refusal(f"it holds an unsafe or unknown path, {min(unsafe)!r}.")
    if missing := {DATABASE, SECRET_KEY, *manifest.files} - members:
        raise Refusal(f"it is damaged: {min(missing)} is missing.")
    if unlisted := members - set(manifest.files):
        raise Refusal(f"it is damaged: {min(unlisted)} has no checksum.")
    size = sum(member.file_size for member in archive.infolist())
    if size > shutil.disk_usage(folder).free:
        raise Refusal(f"it unpacks to {size // 2**20:,} MB, which is more than the disk has free.")


def unpack(file: Path, folder: Path) -> Manifest:
    """Fills an empty folder, checking every file on the way."""
    try:
        with ZipFile(file) as archive:
            manifest = _manifest(archive)
            _check_listing(archive, manifest, folder)
            for name, checksum in manifest.files.items():
                path = folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(mode=0o600)
                with archive.open(name) as member, path.open("wb") as target:
                    if _copy(member, target) != checksum:
                        raise Refusal(f"it is damaged: {name} does not match its checksum.")
                    target.flush()
                    os.fsync(target.fileno())
    except _UNREADABLE as error:
        raise Refusal(f"it is not a backup, or it is damaged or cut short ({error}).") from None
    return manifest
