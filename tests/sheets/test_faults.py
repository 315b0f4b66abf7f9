"""A database that is locked or full, on whichever engine the tests are using."""

import errno
import os
from contextlib import contextmanager
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from django.core.files.storage import default_storage
from django.db import connection
from django.test import Client
from PIL import Image

from sheets.accounts import identity
from tests.support.checks import everything_stored

pytestmark = pytest.mark.django_db(transaction=True)

# Long enough to need pages that the database does not have yet.
NOTES = "The duke <lies>. " * 2000
FULL = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  RAISE disk_full USING MESSAGE = 'could not extend file "base/1/2": No space left on device';
END $$;
CREATE TRIGGER no_room BEFORE INSERT ON sheets_change EXECUTE FUNCTION no_room()
"""


def execute(on, **by_vendor):
    with on.cursor() as cursor:
        cursor.execute(by_vendor[on.vendor])


@contextmanager
def busy():
    other = connection.copy()
    tables = "sheets_character, sheets_tally, django_session"
    execute(other, sqlite="BEGIN IMMEDIATE", postgresql=f"BEGIN; LOCK {tables} IN EXCLUSIVE MODE")
    execute(connection, sqlite="PRAGMA busy_timeout = 20", postgresql="SET lock_timeout = 20")
    try:
        yield
    finally:
        other.close()
        connection.close()


@contextmanager
def full():
    """SQLite is really out of pages. PostgreSQL has no such limit, so a trigger fails the last write."""
    execute(connection, sqlite="VACUUM", postgresql=FULL)
    execute(connection, sqlite="PRAGMA max_page_count = 1", postgresql="SELECT 1")
    try:
        yield
    finally:
        execute(connection, sqlite="SELECT 1", postgresql="DROP FUNCTION no_room CASCADE")
        connection.close()


@pytest.mark.parametrize("fault", [busy, full])
def test_the_cause_is_named_nothing_changes_and_a_plain_form_can_be_sent_again(owner, fighter, fault):
    before, form = everything_stored(), {"command": "set_text", "field": "notes", "value": NOTES}
    with fault():
        said = fighter.refused("set_text", status=503, field="notes", value=NOTES)
        reply = owner.browser.post(fighter.url, form)
        assert owner.browser.get(fighter.url).status_code == 200
    assert f"database is {fault.__name__}" in said and everything_stored() == before
    page = BeautifulSoup(reply.text, "html.parser").main
    assert reply.status_code == 503 and said in page.text
    assert [each.text for each in page("textarea")] == [NOTES]
    owner.browser.post(fighter.url, {each["name"]: each["value"] for each in page.form("input")})
    assert fighter.sheet["notes"].strip() == NOTES.strip()


def test_a_sheet_can_be_printed_while_the_database_is_locked(owner, fighter):
    with busy():
        assert owner.get(f"/characters/{fighter.id}/pdf").status_code == 200


def test_a_session_that_cannot_be_saved_is_no_server_error(owner):
    link = f"/recover/{identity.renew_recovery(owner.player)}/"
    with busy():
        replies = [Client().post(link), Client().post("/characters/new/", {"playbook": "bard"})]
    assert all(each.status_code == 503 and "database is busy" in each.text for each in replies)


def test_a_password_is_not_handed_back(client):
    with busy():
        reply = client.post("/sign-in/", {"username": "ada", "password": "opensesame"})
    assert reply.status_code == 503 and "opensesame" not in reply.text


def test_a_full_disk_leaves_no_half_of_a_portrait(owner, fighter, monkeypatch, settings, tmp_path):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    settings.MEDIA_ROOT, picture = tmp_path, BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    monkeypatch.setattr(os, "fsync", no_room)
    reply = owner.script.put(f"/api/v1/characters/{fighter.id}/portrait", picture.getvalue())
    assert reply.status_code == 503 and "disk is full" in reply.json()["message"]
    assert default_storage.listdir("portraits") == ([], [])
