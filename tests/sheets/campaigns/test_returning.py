"""Asking to be let back in, and being told why not."""

import re
from html import unescape

import pytest
from django.test import Client
from django.utils import timezone

from sheets.accounts import throttle
from sheets.campaigns import returning
from sheets.models import Player, ReturnRequest, Tally
from tests.support.campaigns import sees
from tests.support.checks import SCRIPTED
from tests.support.clients import Visitor
from tests.support.play import history

GENERIC = "There is nothing here, or it belongs to someone else."


def ask(campaign, hero, browser=None):
    return (browser or Client()).post(f"{campaign.join_url}back/", {"character": hero.id})


def waiting(campaign):
    return campaign.gm.get(f"/campaigns/{campaign.id}/returns").json()


def told(visitor, thing):
    reply = visitor.browser.get(thing.url)
    assert reply.status_code == 404
    return unescape(re.search(r'class="notice warn">(.*?)</p>', reply.text)[1])


def test_the_gm_lets_a_player_back_in_to_their_characters_in_the_campaign(campaign, ada, bo, client):
    second, private = campaign.seat(ada.visitor.draft(), "Cy"), ada.visitor.draft()
    page = ask(campaign, ada, client).url
    (request,) = waiting(campaign)
    assert f"<b>{request['code']}</b>" in client.get(page).text
    assert f"code {request['code']}" in campaign.screen()
    assert "let back in" not in campaign.screen(bo.visitor)
    assert [client.get(each.url).status_code for each in (ada, campaign)] == [404, 404]
    assert client.get(page, headers=SCRIPTED).status_code == 204

    campaign.do("let_in", request=request["id"])
    assert client.get(page, headers=SCRIPTED)["HX-Refresh"] and client.get(page).url == ada.url
    assert [client.get(f"{each.url}open/menu/").status_code for each in (ada, second, bo, private)] == [
        200,
        200,
        403,
        404,
    ]
    assert "handed Ada to another browser" in told(ada.visitor, ada)
    assert "has been answered" in campaign.refused("let_in", request=request["id"])


def test_a_gm_who_holds_the_party_gives_up_one_character(campaign, gm, stranger):
    first, second = campaign.seat(gm.hero()), campaign.seat(gm.draft())
    asked = stranger.post(f"/invites/{campaign.invite}/returns", {"character": first.id}).json()
    campaign.do("let_in", request=asked["id"])
    assert [each["id"] for each in stranger.get("/characters").json()] == [first.id]
    assert second.row.owner == gm.player and not stranger.player.campaigns.exists()


def test_only_a_gm_answers_and_letting_one_in_ends_its_rivals(campaign, ada, bo, stranger):
    ask(campaign, ada, stranger.browser), ask(campaign, ada)
    request = waiting(campaign)[0]["id"]
    campaign.refused("let_in", 404, sender=stranger, request=request)
    campaign.refused("let_in", 403, sender=bo.visitor, request=request)
    campaign.do("let_in", request=request)
    assert waiting(campaign) == []


@pytest.mark.parametrize(
    "end",
    [
        lambda campaign, ada, request: campaign.do("turn_away", request=request),
        lambda campaign, ada, request: campaign.do("turn_away"),
        lambda campaign, ada, request: campaign.do("renew_invite"),
        lambda campaign, ada, request: ada.do("leave"),
        lambda campaign, ada, request: ReturnRequest.objects.update(expires_at=timezone.now()),
    ],
)
def test_a_request_that_has_ended_gives_nothing(campaign, ada, client, end):
    page = ask(campaign, ada, client).url
    request = waiting(campaign)[0]["id"]
    end(campaign, ada, request)
    campaign.refused("let_in", request=request)
    assert client.get(page, headers=SCRIPTED)["HX-Refresh"] and client.get(ada.url).status_code == 404


def test_a_browser_has_one_request_and_is_told_when_it_is_turned_away(campaign, ada, bo, client):
    pages = [ask(campaign, each, client).url for each in (ada, bo, bo)]
    assert [each["character"] for each in waiting(campaign)] == [bo.id]
    campaign.do("turn_away")
    assert "You were not let in as Bo" in client.get(pages[-1]).text


def test_the_gm_cannot_be_flooded(campaign, ada, bo, monkeypatch):
    monkeypatch.setattr(returning, "MAX_WAITING", 4)
    players = Player.objects.count()
    statuses = [ask(campaign, each).status_code for each in (ada, ada, ada, ada, bo, bo)]
    assert statuses == [302, 302, 302, 429, 302, 429]
    assert (len(waiting(campaign)), Player.objects.count()) == (4, players + 4)


def test_asking_has_a_rate(campaign, ada, client):
    ask(campaign, ada, client)
    Tally.objects.update(count=throttle.RETURNS.most)
    assert ask(campaign, ada, client).status_code == 429


def test_only_a_character_of_the_party_can_be_asked_for(campaign, stranger):
    assert ask(campaign, stranger.draft()).status_code == 422


def test_a_bookmark_offers_a_way_in_and_is_returned_to(ada, client):
    login = {"username": "ada", "password": "correct horse battery"}
    ada.visitor.browser.post("/account/password/", login)
    page = client.get(ada.url)
    assert page.status_code == 404
    form = client.get(re.search(r'href="([^"]+)">Sign in', page.text)[1]).text
    assert client.post(re.search(r'action="([^"]+)"', form)[1], login).url == ada.url


def test_a_stranger_cannot_tell_what_exists(campaign, ada, stranger):
    def pages(thing):
        return [
            stranger.browser.get(thing.url.replace(thing.id, each)).text.replace(each, "")
            for each in (thing.id, "0" * 34)
        ]

    assert all(real == unreal for real, unreal in map(pages, (ada, campaign)))
    ada.do("delete"), campaign.do("close")
    assert {told(stranger, each) for each in (ada, campaign)} == {GENERIC}


@pytest.mark.parametrize("command", ["remove_player", "remove_character"])
def test_a_removed_player_is_told(campaign, ada, bo, command):
    campaign.do(command, character=ada.id)
    assert all("The GM removed Ada" in told(ada.visitor, each) for each in (campaign, bo))


def test_the_reason_is_about_the_character_that_went_last(campaign, ada):
    campaign.seat(ada.visitor.draft()).do("leave")
    campaign.do("remove_player", character=ada.id)
    assert "The GM removed Ada" in told(ada.visitor, campaign)


def test_leaving_deleting_and_closing_each_have_their_reason(campaign, ada, bo, gm):
    ada.do("leave"), bo.do("delete")
    assert "Ada left this campaign" in told(ada.visitor, campaign)
    assert "on being deleted" in told(bo.visitor, campaign) and "restored" in told(bo.visitor, bo)
    third = campaign.seat(Visitor().draft())
    campaign.do("close")
    assert all("has been closed" in told(each, campaign) for each in (gm, third.visitor))


def test_a_removed_gm_is_told(campaign):
    other = campaign.co_gm()
    campaign.do("remove_gm", gm=other.player.id)
    assert "took away your seat" in told(other, campaign)


def test_a_player_is_told_of_a_handover_before_during_and_after(campaign, ada, stranger):
    browser = ada.visitor.browser
    assert "hands your character over" in browser.get(campaign.join_url).text
    assert "the notes go" in (sheet := browser.get(ada.url).text) and "made a handover link" not in sheet
    link = campaign.link(character=ada.id)
    assert "made a handover link" in browser.get(ada.url).text
    stranger.browser.post(link)
    assert "can read its notes" in told(ada.visitor, ada)
    browser.post(campaign.link(character=ada.id))
    assert sees(ada.visitor, ada) and "can read its notes" in browser.get("/").text
    assert "with its notes" in history(ada)[1]["summary"]
