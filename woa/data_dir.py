"""The folder that holds a site's database and secret."""

import os
import secrets
from pathlib import Path

import django
from django.apps import apps
from platformdirs import user_data_path

DATABASE = "woa.sqlite3"
SECRET_KEY = "secret-key"
UPLOADS = "uploads"


def chosen_dir(given: str | None = None) -> Path:
    """Where the data belongs. The folder may not exist yet."""
    chosen = given or os.environ.get("WOA_DATA_DIR") or user_data_path("woa", appauthor=False)
    return Path(chosen).expanduser().resolve()


def data_dir() -> Path:
    folder = chosen_dir()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def set_up_django(folder: Path) -> None:
    if not apps.ready:
        os.environ.update(WOA_DATA_DIR=str(folder), DJANGO_SETTINGS_MODULE="woa.settings")
        django.setup()


def secret_key(folder: Path) -> str:
    path = folder / SECRET_KEY
    if not path.exists() or not path.read_text().strip():
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
