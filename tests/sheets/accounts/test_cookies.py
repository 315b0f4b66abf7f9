"""Cookies beside another site's, from the first release, and over the years."""

from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from sheets.models import Player
from tests.support.checks import SCRIPTED

OWN = {
    "sessionid": settings.SESSION_COOKIE_NAME,
    "csrftoken": settings.CSRF_COOKIE_NAME,
    "recovery": settings.RECOVERY_COOKIE_NAME,
}
ANOTHER_SITES = {"sessionid": "k" * 32, "csrftoken": "t" * 32, "recovery": "r" * 32, "messages": "theirs"}
PASSWORD = {"username": "ada", "password": "correct horse battery"}
XP = {"command": "adjust", "field": "xp", "by": 1}
DAYS_400 = 400 * 24 * 3600


def holding(cookies, **options):
    browser = Client(**options)
    browser.cookies.load(cookies)
    return browser


def values(browser, names):
    return {name: browser.cookies[name].value for name in names}


def begin(browser):
    return browser.post("/characters/new/", {"playbook": "bard", "level": 1}).url


@pytest.fixture
def sheet(client, db):
    return begin(client)


@pytest.mark.parametrize("theirs", [ANOTHER_SITES, {"recovery": "r" * 32}])
def test_another_sites_cookies_are_neither_erased_nor_replaced(db, theirs):
    browser = holding(theirs)
    browser.get("/")
    assert browser.get(begin(browser)).status_code == 200
    browser.post("/account/", follow=True)
    browser.post("/account/password/", PASSWORD, follow=True)
    browser.post("/sign-out/", follow=True)
    assert values(browser, theirs) == theirs


def test_a_key_that_a_copy_of_this_site_made_is_not_erased(db):
    browser = holding({OWN["sessionid"]: "k" * 32})
    assert OWN["sessionid"] not in browser.get("/").cookies


def test_released_cookies_are_adopted_and_then_outlive_another_sites(client, sheet):
    released = values(client, OWN)
    browser = holding(released, enforce_csrf_checks=True)
    assert browser.get(sheet).status_code == 200
    browser.cookies.load(ANOTHER_SITES)
    assert released["recovery"] in browser.get("/account/").text
    waiting_tap = XP | {"csrfmiddlewaretoken": released["csrftoken"]}
    assert browser.post(sheet, waiting_tap, headers=SCRIPTED).status_code == 200


def test_a_script_that_knows_only_the_released_names_signs_in_taps_and_signs_out(client, sheet):
    def post(path, fields):
        browser = holding(jar, enforce_csrf_checks=True)
        reply = browser.post(path, fields | {"csrfmiddlewaretoken": jar["csrftoken"]})
        jar.update({name: each.value for name, each in reply.cookies.items() if name in OWN})
        return reply.status_code

    client.post("/account/password/", PASSWORD)
    jar = {"csrftoken": Client().get("/sign-in/").cookies["csrftoken"].value}
    assert [post("/sign-in/", PASSWORD), post(sheet, XP), post("/sign-out/", {})] == [302] * 3
    assert (jar["sessionid"], post(sheet, XP)) == ("", 404)


@pytest.mark.parametrize("junk", ["", "\x00", "é" * 50, "a b"])
def test_junk_in_a_released_cookie_is_a_stranger(sheet, junk):
    assert holding(dict.fromkeys(OWN, junk)).get(sheet).status_code == 404


def test_each_page_renews_the_cookies_for_as_long_as_a_browser_allows(client, sheet):
    before = values(client, OWN.values())
    with CaptureQueriesContext(connection) as made:
        sent = client.get(sheet).cookies
    assert min(sent[OWN[name]]["max-age"] for name in ("sessionid", "recovery")) >= DAYS_400
    assert {name: sent[name].value for name in before} == before
    assert all(each["sql"].startswith("SELECT") for each in made)


@pytest.fixture
def aged(sheet):
    """Signed in nine years ago."""
    Player.objects.update(last_login=timezone.now() - timedelta(days=9 * 365))
    Session.objects.update(expire_date=timezone.now() + timedelta(days=365))


def test_a_page_extends_the_stored_session_once_and_a_tap_never(client, sheet, aged):
    def expiry_after(response):
        assert response.status_code == 200
        return Session.objects.get().expire_date

    after_a_tap = expiry_after(client.post(sheet, XP, headers=SCRIPTED))
    first, second = expiry_after(client.get(sheet)), expiry_after(client.get(sheet))
    assert after_a_tap < timezone.now() + timedelta(days=366)
    assert first == second > timezone.now() + timedelta(days=9 * 365)


def test_a_full_database_does_not_stop_a_page_that_would_extend_it(client, sheet, aged, monkeypatch):
    def full(self):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(SessionStore, "save", full)
    assert client.get(sheet).status_code == 200


def test_a_guest_whose_session_another_site_erased_is_offered_the_key_that_is_left(client, sheet):
    browser = holding(values(client, ["recovery"]))
    link = f"/recover/{client.cookies['recovery'].value}/"
    assert link in browser.get(sheet).text
    client.post("/account/password/", PASSWORD)
    assert link not in browser.get(sheet).text
