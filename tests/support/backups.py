"""What the tests of backups and upgrades share."""

import sqlite3
from contextlib import closing
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.support.server import CHECKOUT, PATIENCE, woa


def finished(folder, *arguments, **settings):
    with woa(folder, *arguments, **settings) as process:
        try:
            said = process.communicate(timeout=PATIENCE)[0]
        finally:
            process.kill()
    assert "Traceback" not in said, said
    return process.returncode, said


def succeeds(folder, *arguments, **settings):
    code, said = finished(folder, *arguments, **settings)
    assert code == 0, said
    return said


def fails(folder, *arguments, **settings):
    code, said = finished(folder, *arguments, **settings)
    assert code == 1, said
    return said


def browser():
    return build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))


def sql(data, script):
    with closing(sqlite3.connect(data / "woa.sqlite3")) as database:
        database.executescript(script)


def sample_site(data):
    """A data folder as version 0.1 left it."""
    data.mkdir(parents=True)
    sql(data, (CHECKOUT / "tests" / "fixtures" / "site-0.1.sql").read_text(encoding="utf-8"))
    return data


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "in-use.lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
