"""A backup always holds an SQLite file. These write one from PostgreSQL, and load one into it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.db import DatabaseError, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from sheets.common.refusals import Refusal
from woa import databases
from woa.backup.copying import SOURCE, connected, copy_site, is_from_newer_version

_PREFIXES = ("auth_", "django_", "sheets_")


def snapshot(config: databases.Config, copy: Path) -> None:
    """Copies it as it stood at one moment, without holding up writers."""
    scratch = {
        "ENGINE": databases.SQLITE,
        "NAME": copy,
        "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
    }
    with connected(config, SOURCE) as source, transaction.atomic(SOURCE), connected(scratch) as target:
        with source.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        if "sheets_character" not in source.introspection.table_names():
            raise Refusal("the database holds no site. Check DATABASE_URL.")
        if is_from_newer_version(source):
            raise Refusal("the database was made by a newer version of woa. Back it up with that version.")
        copy_site(source, target)


def _check_unused(target: BaseDatabaseWrapper) -> None:
    with target.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name = %s AND pid <> pg_backend_pid()",
            [databases.APPLICATION_NAME],
        )
        if cursor.fetchone():
            raise Refusal("a server is using the database. Stop it first.")


def _set_aside(target: BaseDatabaseWrapper, replace: bool) -> str:
    tables = [name for name in target.introspection.table_names() if name.startswith(_PREFIXES)]
    if not tables:
        return ""
    if "sheets_character" not in tables:
        raise Refusal("the database holds another program's tables. Give this site a database of its own.")
    if not replace:
        raise Refusal(
            "the database already holds a site. Give another DATABASE_URL, "
            "or add --replace to set that site aside."
        )
    schema = f"replaced_{datetime.now(UTC):%Y%m%d_%H%M%S}"
    with target.cursor() as cursor:
        cursor.execute(f"CREATE SCHEMA {schema}")
        for table in tables:
            cursor.execute(f"ALTER TABLE {target.ops.quote_name(table)} SET SCHEMA {schema}")
    return schema


@contextmanager
def loading(file: Path, config: databases.Config, replace: bool) -> Iterator[str]:
    """One transaction, which commits when the block ends. Yields the schema that an old site moved to."""
    try:
        with (
            connected(databases.sqlite(file), SOURCE) as source,
            connected(config) as target,
            transaction.atomic(),
        ):
            _check_unused(target)
            schema = _set_aside(target, replace)
            copy_site(source, target)
            yield schema
    except (Refusal, DatabaseError) as error:
        raise Refusal(f"nothing was changed: {error}") from None
