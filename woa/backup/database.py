"""Copies and checks a site's SQLite database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sheets.common.refusals import Refusal


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=15))


def snapshot(path: Path, copy: Path) -> None:
    """Copies it as it stood at one moment, without holding up writers."""
    try:
        with _open(path) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        raise Refusal(f"the database {path} could not be copied ({error}).") from None


def check(path: Path) -> None:
    """Refuses a database that is damaged, or is not a site's."""
    try:
        with _open(path) as database:
            (integrity,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    except (sqlite3.Error, UnicodeDecodeError) as error:
        integrity = str(error)
    if integrity != "ok":
        raise Refusal(f"the database fails its integrity check ({' '.join(integrity.split())}).")
    if not {"django_migrations", "sheets_character"} <= tables:
        raise Refusal("the database holds no site.")
