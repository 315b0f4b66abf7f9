import re
from copy import deepcopy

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


def test_another_sites_form_is_refused_though_it_comes_without_cookies(link, settings):
    response = Client(enforce_csrf_checks=True).post(link, headers={"Origin": "https://elsewhere.test"})
    assert response.status_code == 403 and {"sessionid", settings.SESSION_COOKIE_NAME}.isdisjoint(
        response.cookies
    )


def test_neither_a_link_nor_a_token_is_stored(owner, link):
    stored = str(everything_stored())
    assert link.split("/")[2] not in stored and owner.token not in stored


@pytest.mark.parametrize(("form", "statuses"), [({}, (200, 200)), ({"sign_out_others": "1"}, (404, 401))])
def test_a_new_link_can_sign_the_others_out(client, owner, fighter, link, form, statuses):
    client.post(link)
    before = deepcopy(owner.browser.cookies)
    owner.browser.post("/account/", form)
    assert (client.get(fighter.url).status_code, owner.get("/characters").status_code) == statuses
    owner.browser.cookies = before  # Even if the reply is lost, this browser stays in.
    assert owner.browser.get(fighter.url).status_code == 200


def test_a_script_can_sign_every_browser_out(owner, fighter):
    assert owner.post("/tokens?sign_out=true").status_code == 200
    assert owner.browser.get(fighter.url).status_code == 404


@pytest.mark.parametrize(
    "saved", ["http://192.0.2.7:8000{}", "192.0.2.7:8000{}", "My key: https://old.test{}?from=mail (secret!)"]
)
def test_a_link_with_an_old_address_can_be_pasted(client, fighter, link, saved):
    found = client.post(f"/recover/?next={fighter.url}", {"link": saved.format(link)}).url
    assert found.startswith(link) and client.post(found).url == fighter.url


@pytest.mark.parametrize("junk", ["", "my dog", "http://[", "//elsewhere.test/", "https://old.test/no/such/"])
def test_what_is_no_link_is_handed_back(client, db, junk):
    reply = client.post("/recover/", {"link": junk})
    assert reply.status_code == 422 and "not a link" in reply.text and f'value="{junk}"' in reply.text


@pytest.mark.parametrize("elsewhere", ["//elsewhere.test/", "https://elsewhere.test/", "/\\elsewhere.test"])
def test_next_never_leads_to_another_site(client, link, elsewhere):
    assert client.post(link, query_params={"next": elsewhere}).url == "/"


def test_the_link_is_offered_once_a_draft_is_finished_and_until_it_is_kept(client, db):
    sheet = client.post("/characters/new/", {"playbook": "bard"}).url.removesuffix("build/")
    link = link_shown(client)
    assert link not in client.get(sheet).text
    client.post(sheet, {"command": "fill"})
    assert link in client.post(sheet, {"command": "confirm"}, follow=True).text
    assert client.post(f"/account/link-saved/?next={sheet}").url == sheet
    assert link not in client.get(sheet).text


def test_the_link_is_offered_however_the_first_thing_is_got(campaign, ada):
    ready = campaign.do("add_ready_made", playbook="thief")["campaign"]["characters"][-1]["id"]
    for path, form in (
        ("/characters/new/", {"playbook": "bard", "level": 1}),
        (campaign.join_url, {"take": ready}),
        (campaign.link(character=ada.id), {}),
        (campaign.link(), {}),
        ("/campaigns/new/", {"name": "Mine"}),
    ):
        browser = Client()
        assert "Keep your recovery link" in (page := browser.post(path, form, follow=True).text)
        assert link_shown(browser) in page


def test_it_is_not_offered_to_one_who_came_by_it_or_has_a_password(fighter, link, stranger, client):
    client.post(link)
    stranger.browser.post("/account/password/", {"username": "bo", "password": "correct horse battery"})
    for browser, hero in ((client, fighter), (stranger.browser, stranger.hero())):
        assert "Keep your recovery link" not in browser.get(hero.url).text
