"""Connection settings for the two engines."""

import os
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from woa.data_dir import DATABASE

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
APPLICATION_NAME = "woa"
Config = dict[str, Any]


def whole_number(variable: str, default: int) -> int:
    text = os.environ.get(variable) or str(default)
    if not (text.isdecimal() and len(text) < 10):
        raise ImproperlyConfigured(f"{variable} must be a whole number, not {text!r}.")
    return int(text)


def _lock_seconds() -> int:
    # To PostgreSQL, 0 would mean for ever.
    return max(1, whole_number("WOA_LOCK_TIMEOUT", 10))


def sqlite(path: Path) -> Config:
    return {
        "ENGINE": SQLITE,
        "NAME": path,
        "CONN_MAX_AGE": None,
        # Taking the write lock up front makes writers queue; Django's default makes them fail.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": _lock_seconds(),
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def _limit_lock_waits(seconds: int, connection: BaseDatabaseWrapper, **_: object) -> None:
    """Set after connecting, as PgBouncer refuses a connection that comes with `options`."""
    given = connection.settings_dict["OPTIONS"].get("options", "")
    if connection.vendor == "postgresql" and "lock_timeout" not in given:
        with connection.cursor() as cursor:
            cursor.execute("SELECT set_config('lock_timeout', %s, false)", [f"{seconds}s"])


def _postgresql(parsed: Config) -> Config:
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured("PostgreSQL needs its driver. Run: pip install 'psycopg[binary]'")
    connection_created.connect(partial(_limit_lock_waits, _lock_seconds()), weak=False, dispatch_uid=__name__)
    options = {
        "application_name": APPLICATION_NAME,
        # Without these, a database that vanishes with no goodbye is waited on for hours.
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 25_000,
        **parsed.get("OPTIONS", {}),
    }
    return parsed | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


def chosen(folder: Path) -> Config:
    """What DATABASE_URL names, or else SQLite in the data folder."""
    url = os.environ.get("DATABASE_URL")
    if not url:
        return sqlite(folder / DATABASE)
    try:
        parsed: Config = dict(dj_database_url.parse(url))
    except ValueError:
        parsed = {}
    if parsed.get("ENGINE") == SQLITE:
        return sqlite(Path(parsed["NAME"]).resolve())
    if parsed.get("ENGINE") == POSTGRESQL:
        return _postgresql(parsed)
    raise ImproperlyConfigured(
        "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME or sqlite:///PATH."
    )
