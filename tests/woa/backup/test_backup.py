import hashlib
import json
import os
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import Request
from zipfile import ZipFile

import pytest
from django.core.exceptions import ImproperlyConfigured
from PIL import Image

from sheets.common.refusals import Refusal
from tests.support.backups import browser, contents, fails, sample_site, sql, succeeds
from tests.support.server import serving
from woa import folder_lock
from woa.backup import archive, restoring
from woa.backup.saving import back_up


@pytest.fixture(autouse=True)
def sqlite_site(monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)


@pytest.fixture
def data(tmp_path):
    return sample_site(tmp_path / "data")


@pytest.fixture
def backup(tmp_path, data):
    back_up(data, tmp_path / "site.zip")
    return tmp_path / "site.zip"


def test_a_site_backed_up_while_serving_works_in_a_new_folder(tmp_path):
    picture, signed_in, new = BytesIO(), browser(), tmp_path / "new"
    Image.new("RGB", (8, 8), "red").save(picture, "PNG")
    new.mkdir()
    with serving(tmp_path) as site:
        guest = site.api("/guests", {})
        bearer, recovery = {"Authorization": f"Bearer {guest['token']}"}, urlsplit(guest["recovery_url"]).path
        path = f"/characters/{site.api('/characters', {'playbook': 'bard'}, guest['token'])['id']}"
        site.api(f"{path}/commands", {"command": "make_ready"}, guest["token"])
        address = f"{site.url}/api/v1{path}/portrait"
        browser().open(Request(address, picture.getvalue(), bearer, method="PUT")).close()
        portrait = site.open(f"/api/v1{path}/portrait", headers=bearer).read()
        sheet = site.api(path, token=guest["token"])
        campaign = f"/campaigns/{site.api('/campaigns', {'name': 'The Deep'}, guest['token'])['id']}"
        site.api(f"{campaign}/commands", {"command": "add_prep", "kind": "npc"}, guest["token"])
        (npc,) = site.api(f"{campaign}/prep", token=guest["token"])["npcs"]
        signed_in.open(site.url + recovery, b"").close()
        succeeds(tmp_path, "backup", "site.zip", "--data-dir", "data")
        assert "Stop it first" in fails(tmp_path, "restore", "site.zip", "--data-dir", "data", "--replace")
    succeeds(tmp_path, "restore", "site.zip", "--data-dir", new / "data")
    with serving(new) as site:
        assert site.api(path, token=guest["token"]) == sheet
        assert site.open(f"/api/v1{path}/portrait", headers=bearer).read() == portrait
        assert site.api(f"{campaign}/prep", token=guest["token"])["npcs"] == [npc]
        recovered = browser()
        recovered.open(site.url + recovery, b"").close()
        assert all(each.open(f"{site.url}{path}/").status == 200 for each in (signed_in, recovered))
    assert not (new / "data" / "backups").exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_its_owner_can_read_a_backup(backup):
    assert backup.stat().st_mode & 0o777 == 0o600


def test_a_backup_has_what_was_committed_and_nothing_half_done(tmp_path, data):
    with closing(sqlite3.connect(data / "woa.sqlite3")) as writer:
        writer.executescript("PRAGMA journal_mode=WAL; UPDATE sheets_character SET xp = 7")
        writer.execute("UPDATE sheets_character SET xp = 9")
        back_up(data, tmp_path / "site.zip")
    (tmp_path / "out").mkdir()
    archive.unpack(tmp_path / "site.zip", tmp_path / "out")
    with closing(sqlite3.connect(tmp_path / "out" / "woa.sqlite3")) as copy:
        assert set(copy.execute("SELECT xp FROM sheets_character")) == {(7,)}


def test_a_folder_with_no_site_cannot_be_backed_up(tmp_path):
    assert "no site" in fails(tmp_path, "backup", "site.zip", "--data-dir", "mistyped")
    assert list(tmp_path.iterdir()) == []


def test_a_backup_overwrites_only_an_earlier_backup(data, backup):
    back_up(data, backup)
    with pytest.raises(Refusal, match="not a backup"):
        back_up(data, data / "woa.sqlite3")


def test_a_failed_backup_leaves_the_earlier_one(tmp_path, data, backup):
    (data / "woa.sqlite3").write_text("scribble" * 100)
    before = contents(tmp_path)
    with pytest.raises(Refusal, match="could not be copied"):
        back_up(data, backup)
    assert contents(tmp_path) == before


def test_another_database_engine_is_refused(monkeypatch, data, backup):
    monkeypatch.setenv("DATABASE_URL", "mysql:///woa")
    for attempt in (lambda: back_up(data, backup), lambda: restoring.restore(backup, data)):
        with pytest.raises(ImproperlyConfigured, match="postgres://"):
            attempt()


def test_a_site_is_replaced_only_when_asked_and_is_then_set_aside(tmp_path, data, backup):
    sql(data, "UPDATE sheets_character SET xp = 7")
    before = contents(data)
    assert "--replace" in fails(tmp_path, "restore", backup, "--data-dir", data)
    assert contents(data) == before
    said = succeeds(tmp_path, "restore", backup, "--data-dir", data, "--replace")
    (aside,) = data.glob("replaced-*")
    assert aside.name in said and contents(aside) == before
    assert (data / "woa.sqlite3").read_bytes() != before["woa.sqlite3"]


def test_a_restore_that_fails_at_its_last_move_puts_everything_back(monkeypatch, data, backup):
    def rename(path, target):
        if path.name == "woa.sqlite3" and path.parent.name.startswith(".woa-restore"):
            raise OSError("The disk is full")
        os.replace(path, target)  # noqa: PTH105

    (data / "secret-key").write_text("another key")
    before = contents(data)
    monkeypatch.setattr(restoring, "_migrate", lambda scratch: None)
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(OSError, match="full"):
        restoring.restore(backup, data, replace=True)
    assert contents(data) == before and not list(data.glob("replaced-*"))


def test_a_server_does_not_start_during_a_restore(data):
    with folder_lock.alone(data), pytest.raises(Refusal, match="being restored"), folder_lock.shared(data):
        pass


def refusal(backup):
    with pytest.raises(Refusal) as refused:
        restoring.restore(backup, backup.parent / "new")
    assert not (backup.parent / "new").exists()
    return refused.value.message


def repack(backup, changes, signed=True, **header):
    """None removes a file."""
    with ZipFile(backup) as old:
        files = {name: old.read(name) for name in old.namelist()} | changes
    files = {name: content for name, content in files.items() if content is not None}
    manifest = json.loads(files.pop("manifest.json")) | header
    if signed:
        manifest["files"] = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    with ZipFile(backup, "w") as new:
        for name, content in (files | {"manifest.json": json.dumps(manifest)}).items():
            new.writestr(name, content)
    return backup


@pytest.mark.parametrize("kept", [0, 10, 5000, -1])
def test_a_backup_that_was_cut_short_is_refused(backup, kept):
    backup.write_bytes(backup.read_bytes()[:kept])
    assert "cut short" in refusal(backup)


def test_a_zip_of_something_else_is_refused(tmp_path):
    ZipFile(tmp_path / "other.zip", "w").close()
    assert "not a backup" in refusal(tmp_path / "other.zip")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"secret-key": b"changed"}, "secret-key does not match its checksum"),
        ({"woa.sqlite3": None}, "woa.sqlite3 is missing"),
        ({"uploads/extra.jpg": b""}, "has no checksum"),
    ],
)
def test_a_backup_that_differs_from_its_manifest_is_refused(backup, changes, cause):
    assert cause in refusal(repack(backup, changes, signed=False))


@pytest.mark.parametrize("name", ["../out", "uploads/../../out", "uploads/..\\out", "uploads//out", "run.py"])
def test_a_path_that_is_not_a_sites_is_refused(backup, name):
    assert "unsafe" in refusal(repack(backup, {name: b""}))


def test_a_damaged_database_is_refused_though_its_checksum_is_right(data, backup):
    whole = (data / "woa.sqlite3").read_bytes()
    assert "integrity" in refusal(repack(backup, {"woa.sqlite3": whole[:-8192] + b"\xff" * 8192}))


def test_a_backup_in_a_newer_format_says_so(backup):
    assert "newer version" in refusal(repack(backup, {}, version=archive.VERSION + 1, created=None))


def test_a_backup_of_a_newer_database_says_so(tmp_path, data, backup):
    sql(data, "INSERT INTO django_migrations (app, name, applied) VALUES ('sheets', '9999_x', '2099-01-01')")
    back_up(data, backup)
    assert "newer version" in fails(tmp_path, "restore", backup, "--data-dir", "new")
    assert not (tmp_path / "new").exists()
