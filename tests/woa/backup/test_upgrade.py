import re
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.backups import sample_site, sql, succeeds
from tests.support.server import serving

PLAYER, GM = "sample-player-token", "sample-gm-token"


def names(rows):
    return {each["name"] for each in rows}


@pytest.fixture(scope="module")
def old_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    sample_site(folder / "data")
    with serving(folder) as site:
        yield site


@pytest.fixture
def path(old_site):
    return f"/characters/{old_site.api('/characters', token=PLAYER)[0]['id']}"


def test_a_character_from_the_first_version_opens_whole(old_site, path):
    sheet = old_site.api(path, token=PLAYER)
    assert (sheet["name"], sheet["level"], sheet["xp"], sheet["hp"]["max"]) == ("Brannoch", 3, 2, 24)
    assert (sheet["notes"], sheet["debilities"], sheet["problems"]) == ("The ferryman lied.", ["weak"], [])
    assert len(sheet["moves"]) == 8 and {"Ironclad", "Ferry Sense"} <= names(sheet["moves"])
    assert len(sheet["items"]) == 7 and {"Brass key", "Scale Armour"} <= names(sheet["items"])
    assert names(sheet["followers"]) == {"Pell"} and sheet["modifiers"][0]["label"] == "Blessed"
    assert [(bond["with"], bond["text"]) for bond in sheet["bonds"]] == [("Éowen", "She owes me a lantern.")]


def test_a_campaign_from_the_first_version_opens_whole(old_site):
    (listed,) = old_site.api("/campaigns", token=GM)
    fighter, wizard = old_site.api(f"/campaigns/{listed['id']}", token=GM)["characters"]
    assert (listed["name"], fighter["name"], wizard["name"]) == ("The Sunken Road", "Brannoch", "Éowen")
    assert names(wizard["spells"]) == {"Sleep", "Immunity"} and wizard["problems"] == []


def test_a_change_from_the_first_version_can_be_undone(old_site, path):
    history = {each["summary"]: each["id"] for each in old_site.api(f"{path}/history", token=PLAYER)}
    assert len(history) == 15 and old_site.api(path, token=PLAYER)["hp"]["current"] == 19
    undo = {"command": "undo", "change": history["HP −5, now 19"]}
    assert old_site.api(f"{path}/commands", undo, PLAYER)["sheet"]["hp"]["current"] == 24


def has_sessions(data):
    with closing(sqlite3.connect(data / "woa.sqlite3")) as database:
        return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_session'").fetchall())


def test_a_start_that_migrates_takes_a_backup_which_a_restore_migrates(tmp_path):
    data = sample_site(tmp_path / "data")
    sql(data, "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'")
    with serving(tmp_path) as site:
        backup = Path(re.search("backed up to (.+)", "".join(site.log))[1])
    with ZipFile(backup) as archive:
        archive.extractall(tmp_path / "unpacked")
    succeeds(tmp_path, "restore", backup, "--data-dir", "new")
    assert [has_sessions(tmp_path / each) for each in ("data", "unpacked", "new")] == [True, False, True]
