"""A site that release 96d3b1f stored opens whole, and answers as that release did.

The fixture was made by serving the release and using its pages and API as five people would. Never renew it.

- site.sql and uploads/ are its data folder, and backup.zip is what `woa backup` made of the same.
- site.json holds its cookies, tokens and links, which guard nothing else, and requests that it has applied.
- replies.json holds what the release's API answered.
- undos.json holds undos of every kind, newest change first, each redone at once, and the fields that changed.

These tests use only HTTP and the `woa` command, so that they hold however the code is arranged.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import pytest

from tests.support.server import PATIENCE, serving, woa

FIXTURE = Path(__file__).resolve().parent.parent / "fixtures" / "release-96d3b1f"
DUMP = (FIXTURE / "site.sql").read_text("utf-8")
SITE, REPLIES, UNDOS = (
    json.loads((FIXTURE / f"{name}.json").read_text("utf-8")) for name in ("site", "replies", "undos")
)
PEOPLE, LINKS = SITE["people"], SITE["links"]
SHEETS = {name: f"/characters/{each['id']}/" for name, each in SITE["characters"].items()}
CAMPAIGN = f"/campaigns/{SITE['campaigns']['woa']}/"
(PORTRAIT,) = FIXTURE.glob("uploads/portraits/*.jpg")

# Undos that the release allowed and should not have, each with the reason that it is refused for.
WRONGLY_UNDONE = {
    "Signed up a new Thief, with 1 XP and 20 silver": "Nim has been played since",
    "Bolstered: Preparation now 2": "Preparation +1",
}

# The fixture ages, but what was still valid when it was made must be so whenever the tests run.
POSTPONE_EXPIRY = """
    UPDATE django_session SET expire_date = datetime('now', '+1 day');
    UPDATE sheets_handover SET expires_at = datetime('now', '+1 day');
"""


class Visitor:
    """One of the fixture's people, with their cookies and token; or with no name, a new browser."""

    def __init__(self, site, name=None):
        self.url, self.jar = site.url, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))
        self.person = PEOPLE.get(name)

    def send(self, path, body, headers):
        try:
            reply = self.opener.open(Request(self.url + path, body, headers), timeout=PATIENCE)
        except HTTPError as refusal:
            reply = refusal
        with reply:
            return reply.status, reply.read()

    def browse(self, path, form=None):
        cookies = self.person["cookies"] if self.person else {}
        headers = {"Cookie": "; ".join(map("=".join, cookies.items()))} if cookies else {}
        return self.send(path, None if form is None else form.encode(), headers)

    def page(self, path, form=None):
        status, body = self.browse(path, form)
        assert status == 200, path
        return body.decode()

    def submit(self, path, **fields):
        """Opens a page in a new browser, and sends its form."""
        self.page(path)
        token = next(cookie.value for cookie in self.jar if cookie.name == "csrftoken")
        return self.page(path, urlencode({"csrfmiddlewaretoken": token, **fields}))

    def api(self, path, body=None, key="", status=200):
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.person['token']}"}
        if key:
            headers["Idempotency-Key"] = key
        got, reply = self.send(f"/api/v1{path}", body and json.dumps(body).encode(), headers)
        assert got == status, (path, body, reply)
        return json.loads(reply)


def as_released(reply, released):
    """The reply, less the fields that later versions have added."""
    if isinstance(reply, dict) and isinstance(released, dict):
        return {key: as_released(value, released[key]) for key, value in reply.items() if key in released}
    if isinstance(reply, list) and isinstance(released, list) and len(reply) == len(released):
        return list(map(as_released, reply, released))
    return reply


def check_replies(site):
    for each in REPLIES:
        reply = Visitor(site, each["who"]).api(each["path"])
        assert as_released(reply, each["reply"]) == each["reply"], each["path"]


def serving_release(folder):
    data = folder / "data"
    shutil.copytree(FIXTURE / "uploads", data / "uploads")
    (data / "secret-key").write_text(SITE["secret_key"])
    with closing(sqlite3.connect(data / "woa.sqlite3")) as database:
        database.executescript(DUMP + POSTPONE_EXPIRY)
    return serving(folder)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Shared by the tests that leave its characters and campaigns as they are."""
    with serving_release(tmp_path_factory.mktemp("released")) as served:
        yield served


@pytest.fixture(scope="module")
def changed_site(tmp_path_factory):
    """Shared by the tests that change it, each of which keeps to different characters."""
    with serving_release(tmp_path_factory.mktemp("changed")) as served:
        yield served


def test_the_fixture_has_rows_in_every_table():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(DUMP)
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        empty = {name for name in tables if not database.execute(f"SELECT 1 FROM {name}").fetchone()}
    assert {"django_session", "sheets_change", "sheets_entry"} <= set(tables)
    assert empty == {"auth_group", "auth_group_permissions"}  # Django's own, which the site never uses.


def test_tokens_read_the_same_sheets_history_campaigns_and_prep(site):
    check_replies(site)


@pytest.mark.parametrize("name", PEOPLE)
def test_a_browser_is_still_signed_in_and_shows_its_recovery_link(site, name):
    assert PEOPLE[name]["recovery"] in Visitor(site, name).page("/account/")


def test_a_recovery_link_signs_a_new_browser_in(site):
    assert SHEETS["Éowen"] in Visitor(site).submit(PEOPLE["guest"]["recovery"])


def test_a_password_signs_a_new_browser_in(site):
    assert SHEETS["Brannoch"] in Visitor(site).submit("/sign-in/", **SITE["password"])


def test_shared_links_open_for_anyone(site):
    visitor = Visitor(site)
    assert "The Sunken Road" in visitor.page(LINKS["invite"])
    assert "Lamplighter" in visitor.page(LINKS["playbook"])
    sheet = visitor.page(LINKS["sheet"])
    assert "Brannoch" in sheet and "The ferryman lied." not in sheet
    assert visitor.browse(f"{LINKS['sheet']}portrait/") == (200, PORTRAIT.read_bytes())


@pytest.mark.parametrize("name", ["Brannoch", "Éowen", "Wick", "Tallow", "Osk", "Nim"])
def test_a_characters_pages_open_for_its_owner_and_not_for_a_stranger(site, name):
    owner = Visitor(site, SITE["characters"][name]["owner"])
    for page in ("", "print/", "build/", "open/history/"):
        assert name in owner.page(SHEETS[name] + page)
    assert Visitor(site, "stranger").browse(SHEETS[name])[0] == 404


def test_a_draft_opens_in_the_builder(site):
    assert "Ranger" in Visitor(site, "account").page(f"{SHEETS['draft']}build/")


def test_the_party_screens_open(site):
    for name in ("gm", "second_gm", "account", "guest"):
        assert "Brannoch" in Visitor(site, name).page(CAMPAIGN)
    assert "Osk" in Visitor(site, "gm").page(f"/campaigns/{SITE['campaigns']['freebooters']}/")


@pytest.mark.parametrize(
    ("kind", "name"),
    [("threat", "The Drowned Court"), ("monster", "Mud Eel"), ("npc", "Old Marl"), ("place", "Reedham")],
)
def test_the_prep_pages_open(site, kind, name):
    gm = Visitor(site, "gm")
    assert name in gm.page(f"{CAMPAIGN}prep/")
    assert name in gm.page(f"{CAMPAIGN}prep/{kind}/{SITE['prep'][kind]}/")


def test_homebrew_opens_in_the_editor_with_its_unpublished_changes(site):
    gm = Visitor(site, "gm")
    pages = {name: gm.page(f"/homebrew/{each}/edit/") for name, each in SITE["homebrew"].items()}
    assert "changed since revision 2" in pages["published"]


def test_a_request_that_the_release_applied_is_not_applied_again(site):
    for each in SITE["requests"]:
        Visitor(site, each["who"]).api(each["path"], each["body"], each["key"])
    form = SITE["form"]
    Visitor(site, form["who"]).page(form["path"], form["body"])
    check_replies(site)


def test_handover_links_are_accepted_and_a_deleted_character_is_restored(changed_site):
    assert "Wick" in Visitor(changed_site).submit(LINKS["character_handover"])
    new_gm = Visitor(changed_site)
    new_gm.submit(LINKS["gm_handover"])
    assert "Mud Eel" in new_gm.page(f"{CAMPAIGN}prep/")
    restored = Visitor(changed_site, "account").api(f"{SHEETS['Gone']}commands", {"command": "restore"})
    assert restored["sheet"]["name"] == "Gone"


def test_old_changes_and_prep_are_undone_and_redone_as_in_the_release(changed_site):
    readers = {each["path"]: Visitor(changed_site, each["who"]) for each in REPLIES}
    released = {each["path"]: each["reply"] for each in REPLIES}

    def check(changes, summary):
        for path, fields in changes.items():
            if fields == {"code": "not_found"}:  # The undo took away a character that the change had made.
                readers[path].api(path, status=404)
            else:
                released[path] = released[path] | fields
                assert as_released(readers[path].api(path), released[path]) == released[path], summary

    for undo in UNDOS:
        actor, body = Visitor(changed_site, undo["who"]), undo["body"]
        if reason := WRONGLY_UNDONE.get(undo["summary"]):
            assert reason in actor.api(undo["path"], body, status=409)["message"]
            continue
        reply = actor.api(undo["path"], body, status=undo["status"])
        if undo["status"] != 200:
            continue
        check(undo["undone"], undo["summary"])
        step = "entry" if "entry" in body else "change"
        actor.api(undo["path"], body | {step: reply[step]})
        check(undo["redone"], undo["summary"])


def test_the_releases_backup_restores(tmp_path):
    with woa(tmp_path, "restore", FIXTURE / "backup.zip", "--data-dir", "data") as restoring:
        said = restoring.communicate(timeout=PATIENCE)[0]
    assert restoring.returncode == 0, said
    with serving(tmp_path) as restored:
        check_replies(restored)
        assert Visitor(restored).browse(f"{LINKS['sheet']}portrait/") == (200, PORTRAIT.read_bytes())
