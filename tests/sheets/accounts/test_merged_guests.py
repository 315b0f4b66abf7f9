"""A guest saves their recovery link, and then signs in to an account."""

import pytest
from django.test import Client

from sheets.accounts import identity
from tests.support.campaigns import CampaignClient, sees
from tests.support.clients import Visitor
from tests.support.freebooters import freebooter
from tests.support.homebrew import HomebrewClient
from tests.support.play import history
from tests.support.playbooks import EXAMPLE

ADA = {"username": "ada", "password": "correct horse battery"}


@pytest.fixture
def account(db):
    visitor = Visitor()
    visitor.browser.post("/account/password/", ADA)
    return visitor


def signs_in(guest):
    """On one of the guest's devices. Returns the link that they had saved."""
    link, laptop = f"/recover/{identity.renew_recovery(guest.player)}/", Client()
    laptop.force_login(guest.player)
    assert laptop.post("/sign-in/", ADA).status_code == 302
    return link


def test_the_link_leads_to_all_that_the_guest_brought(account, owner, campaign, ada, bo, client):
    own_campaign, homebrew = CampaignClient(owner), HomebrewClient(owner, EXAMPLE.encode())
    home = client.post(signs_in(owner), follow=True).text
    assert all(each in home for each in (ada.url, campaign.url, own_campaign.url, homebrew.id))
    pages = (ada.url, bo.url, campaign.url, f"{own_campaign.url}prep/", f"/homebrew/{homebrew.id}/edit/")
    assert {client.get(page).status_code for page in pages} == {200}
    client.post(ada.url, {"command": "set_text", "field": "notes", "value": "Still mine"})
    assert ada.played_by(account).sheet["notes"] == "Still mine"
    assert history(ada.played_by(account))[0]["by"] == "the player"


def test_the_guests_other_device_keeps_them_and_can_open_an_heir(account, owner):
    hero = freebooter(owner)
    signs_in(owner)
    hero.do("set_status", status="dead")
    heir = hero.do("sign_up", playbook="freebooters-thief")["created"]
    assert [each.get(f"/characters/{heir}").status_code for each in (owner, account)] == [200, 200]


def test_the_link_gives_nothing_else_of_the_account(account, owner, fighter, client):
    theirs, their_campaign = account.draft(), CampaignClient(account)
    client.post(signs_in(owner))
    assert [client.get(each.url).status_code for each in (theirs, their_campaign)] == [404, 404]
    assert theirs.url not in client.get("/").text
    assert client.post("/account/password/", ADA | {"password": "a thief's password"}).status_code == 422
    client.post("/account/", {"sign_out_others": "1"})
    assert Client().post("/sign-in/", ADA).status_code == 302 and sees(account, fighter)


def test_opening_it_while_signed_in_stays_in_the_account(account, owner, fighter):
    theirs = account.draft()
    account.browser.post(signs_in(owner))
    assert sees(account, theirs) and sees(account, fighter)


@pytest.mark.parametrize(
    ("path", "form"), [("/account/", {}), ("/account/password/", ADA | {"old_password": ADA["password"]})]
)
def test_a_new_link_or_password_ends_it(account, owner, fighter, client, path, form):
    link = signs_in(owner)
    account.browser.post(path, form)
    assert (client.post(link).status_code, sees(owner, fighter)) == (404, False)


def test_it_follows_them_to_a_third_identity(account, owner, fighter, stranger, client):
    link = signs_in(owner)
    account.browser.post(f"/recover/{identity.renew_recovery(stranger.player)}/", {"bring": "1"})
    client.post(link)
    assert client.get(fighter.url).status_code == 200 and sees(stranger, fighter)


def test_it_does_not_follow_a_character_that_is_handed_over(account, owner, campaign, ada, stranger):
    signs_in(owner)
    stranger.browser.post(campaign.link(character=ada.id))
    assert not sees(owner, ada) and not sees(owner, campaign)


def test_homebrew_that_was_shared_with_the_guest_comes_along(account, owner, stranger):
    homebrew = HomebrewClient(stranger, EXAMPLE.encode())
    homebrew.do("share")
    owner.browser.post(f"/shared-playbook/{homebrew.row.share}/")
    signs_in(owner)
    assert account.get(f"/playbooks/{homebrew.id}").status_code == 200
