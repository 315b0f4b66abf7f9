"""Keeps a restore and a server out of one data folder.

The lock is an empty SQLite file, whose locks work on every system and end with the process that held them.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from sheets.common.refusals import Refusal


@contextmanager
def _held(folder: Path, begin: str, if_taken: str) -> Iterator[None]:
    path = folder / "in-use.lock"
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(path, timeout=1, isolation_level=None)))
            lock.execute(begin)
            lock.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.Error as error:
            is_taken = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise Refusal(if_taken if is_taken else f"cannot lock {path} ({error}).") from None
        yield


def shared(folder: Path) -> AbstractContextManager[None]:
    return _held(folder, "BEGIN", f"a backup is being restored into {folder}. Try again when it is done.")


def alone(folder: Path) -> AbstractContextManager[None]:
    return _held(folder, "BEGIN EXCLUSIVE", f"a server is using {folder}. Stop it first.")
