"""Backup and restore with PostgreSQL."""

import json
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from urllib.parse import urlsplit
from urllib.request import Request

import pytest
from PIL import Image

from tests.postgres import query
from tests.support.backups import browser, contents, fails, sample_site, sql, succeeds
from tests.support.server import serving
from tests.support.server_clients import LiveGm, LivePlayer
from woa.backup import archive
from woa.backup.saving import back_up

TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


@pytest.fixture
def old_backup(tmp_path, monkeypatch):
    """Of a version 0.1 site, with an upload."""
    monkeypatch.delenv("DATABASE_URL", raising=False)
    data = sample_site(tmp_path / "old")
    (data / "uploads").mkdir()
    (data / "uploads" / "face.jpg").write_bytes(b"a picture")
    back_up(data, tmp_path / "old.zip")
    return tmp_path / "old.zip"


def _plain(value):
    """PostgreSQL keeps a JSON object's keys in an order of its own."""
    return json.loads(value) if isinstance(value, str) and value[:1] in ("[", "{") else value


def rows_in(backup):
    folder = backup.with_suffix("")
    folder.mkdir()
    manifest = archive.unpack(backup, folder)
    with closing(sqlite3.connect(folder / "woa.sqlite3")) as database:
        database.row_factory = lambda cursor, row: {
            column[0]: _plain(value) for column, value in zip(cursor.description, row, strict=True)
        }
        names = {
            row["name"] for row in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        }
        tables = {
            name: database.execute(f"SELECT * FROM {name} ORDER BY 1").fetchall()
            for name in names - {"django_migrations", "sqlite_sequence"}
        }
    return tables, {name: checksum for name, checksum in manifest.files.items() if name != "woa.sqlite3"}


def lived_in(site):
    gm, picture, signed_in = LiveGm(site), BytesIO(), browser()
    hawke = LivePlayer(gm, "Hawke 🗡")
    Image.new("RGB", (8, 8), "red").save(picture, "PNG")
    bearer = {"Authorization": f"Bearer {hawke.token}"}
    portrait = f"{site.url}/api/v1{hawke.path}/portrait"
    signed_in.open(Request(portrait, picture.getvalue(), bearer, method="PUT")).close()
    signed_in.open(hawke.recovery_url, b"").close()
    hawke.api("/imports", hawke.api("/playbooks/bard/export"))
    gm.do("add_prep", kind="threat")
    return gm, hawke, signed_in, hawke.do("adjust", field="xp", by=3)["change"]


def test_a_site_moves_to_postgresql_whole_and_back(tmp_path, cluster):
    database = cluster.new_database()
    with serving(tmp_path) as site:
        gm, hawke, signed_in, change = lived_in(site)
        campaign = gm.api(gm.path)
        succeeds(tmp_path, "backup", "sqlite.zip", "--data-dir", "data")
    assert "PostgreSQL" in succeeds(tmp_path, "restore", "sqlite.zip", "--data-dir", "data", **database)
    (tmp_path / "data" / "woa.sqlite3").unlink()
    with serving(tmp_path, **database) as site:
        gm.site = hawke.site = site
        assert gm.api(gm.path) == campaign
        succeeds(tmp_path, "backup", "postgresql.zip", "--data-dir", "data", **database)
        for path in (f"{hawke.path}/", f"{hawke.path}/portrait/", urlsplit(hawke.recovery_url).path):
            assert signed_in.open(site.url + path).status == 200
        assert hawke.do("undo", change=change)["sheet"]["xp"] == 0
        # A token and a GM's seat take their ids from sequences.
        assert LiveGm(site).path != gm.path
        said = fails(tmp_path, "restore", "sqlite.zip", "--data-dir", "elsewhere", "--replace", **database)
        assert "Stop it first" in said
    tables, files = rows_in(tmp_path / "sqlite.zip")
    assert all(tables[f"sheets_{name}"] for name in ("revision", "threat", "change", "apitoken"))
    assert len(files) == 2 and rows_in(tmp_path / "postgresql.zip") == (tables, files)


def test_an_old_backup_is_migrated_and_replaces_a_site_only_when_asked(tmp_path, cluster, old_backup):
    database = cluster.new_database()
    url = database["DATABASE_URL"]
    query(url, "CREATE TABLE sheets_character AS SELECT 'Earlier' AS name")
    assert "--replace" in fails(tmp_path, "restore", old_backup, "--data-dir", "data", **database)
    said = succeeds(tmp_path, "restore", old_backup, "--data-dir", "data", "--replace", **database)
    assert query(url, f"SELECT name FROM {said.split()[-1]}.sheets_character") == [("Earlier",)]
    assert query(url, "SELECT name FROM sheets_character ORDER BY id") == [("Brannoch",), ("Éowen",)]
    assert ("sheets_tally",) in query(url, TABLES)
    assert set(contents(tmp_path / "data")) == {"secret-key", "uploads/face.jpg"}


def test_a_row_that_postgresql_refuses_leaves_everything_as_it_was(tmp_path, cluster, old_backup):
    database = cluster.new_database()
    query(database["DATABASE_URL"], "CREATE TABLE sheets_character AS SELECT 'Earlier' AS name")
    sql(tmp_path / "old", f"UPDATE sheets_item SET name = '{'x' * 5000}'")
    back_up(tmp_path / "old", old_backup)
    shutil.copytree(tmp_path / "old", tmp_path / "data")
    (tmp_path / "data" / "secret-key").write_text("another site's")
    before = contents(tmp_path / "data")
    said = fails(tmp_path, "restore", old_backup, "--data-dir", "data", "--replace", **database)
    assert "nothing was changed" in said and "sheets_item" in said
    assert query(database["DATABASE_URL"], TABLES) == [("sheets_character",)]
    assert contents(tmp_path / "data") == before


def test_an_upgrade_is_backed_up_first_and_old_backups_are_pruned(tmp_path, cluster, old_backup):
    database, backups = cluster.new_database(), tmp_path / "data" / "backups"
    succeeds(tmp_path, "restore", old_backup, "--data-dir", "data", **database)
    undo = "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'"
    query(database["DATABASE_URL"], undo)
    backups.mkdir()
    for name in ("mine.zip", *(f"before-upgrade-2020010{day}-120000.zip" for day in range(1, 8))):
        (backups / name).touch()
    with serving(tmp_path, **database):
        *older, newest, mine = sorted(backups.iterdir())
    assert [each.name[22] for each in older] == ["4", "5", "6", "7"] and mine.name == "mine.zip"
    tables = rows_in(newest)[0]
    assert len(tables["sheets_character"]) == 2 and "django_session" not in tables
