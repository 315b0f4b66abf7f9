import re

import pytest
from django.test import Client

from tests.support.checks import everything_stored


def link_shown(browser):
    return re.search(r"/recover/[\w-]+/", browser.get("/account/").text)[0]


@pytest.fixture
def link(owner):
    owner.browser.post("/account/")
    return link_shown(owner.browser)


def test_a_guest_who_lost_their_cookies_comes_back_by_the_link(client, db):
    sheet = client.post("/characters/new/", {"playbook": "bard", "level": 1}).url
    link = link_shown(client)
    client.cookies.clear()
    assert client.get(sheet).status_code == 404
    client.post(link)
    assert client.get(sheet).status_code == 200 and link_shown(client) == link


def test_a_bare_post_to_an_api_guests_link_signs_a_browser_in(db):
    browser = Client(enforce_csrf_checks=True)
    guest = browser.post("/api/v1/guests").json()
    headers = {"Authorization": f"Bearer {guest['token']}"}
    made = browser.post(
        "/api/v1/characters", {"playbook": "bard"}, "application/json", headers=headers
    ).json()
    for _ in range(2):
        assert browser.post(guest["recovery_url"]).status_code == 302
    assert browser.get(f"/characters/{made['id']}/").status_code == 200


def test_only_looking_at_the_link_signs_nobody_in(client, fighter, link):
    assert "Open my characters" in client.get(link).text
    assert client.get(fighter.url).status_code == 404


def test_a_new_link_replaces_the_old(client, owner, link):
    owner.browser.post("/account/")
    assert client.post(link).status_code == 404
    assert client.post(link_shown(owner.browser)).status_code == 302


def test_a_browser_with_other_characters_is_warned_and_leaves_them_behind(stranger, link):
    theirs = stranger.hero()
    assert "This browser has other characters" in stranger.browser.get(link).text
    stranger.browser.post(link)
    assert stranger.browser.get(theirs.url).status_code == 404 and theirs.sheet["status"] == "active"


def test_those_characters_can_be_brought_along(owner, stranger, link):
    theirs = stranger.hero()
    stranger.browser.post(link, {"bring": "1"})
    assert theirs.played_by(owner).do("adjust", field="xp", by=1)["sheet"]["xp"] == 1


def test_another_site_cannot_switch_a_signed_in_browser(stranger, link):
    theirs, browser = stranger.hero(), Client(enforce_csrf_checks=True)
    browser.force_login(stranger.player)
    assert browser.post(link, {"bring": "1"}).status_code == 403
    assert browser.get(theirs.url).status_code == 200


def test_another_sites_form_is_refused_though_it_comes_without_cookies(link):
    response = Client(enforce_csrf_checks=True).post(link, headers={"Origin": "https://elsewhere.test"})
    assert response.status_code == 403 and "sessionid" not in response.cookies


def test_neither_a_link_nor_a_token_is_stored(owner, link):
    stored = str(everything_stored())
    assert link.split("/")[2] not in stored and owner.token not in stored
