from django.test import Client
from django.utils import timezone

from sheets.models import Handover, Player
from tests.support.campaigns import Party, sees
from tests.support.clients import Hero


def ready_made(party):
    return party.do("add_ready_made", playbook="thief", level=2)["campaign"]["characters"][-1]["id"]


def test_a_newcomer_builds_a_character_in_the_campaign_with_no_sign_up(party, client):
    assert client.post(party.join_url, {"playbook": "bard"}, follow=True).status_code == 200
    assert client.get(party.url).status_code == 200
    assert "Still building: " in party.screen()


def test_a_player_brings_a_character_and_twice_is_harmless(party, fighter):
    for _ in range(2):
        assert fighter.person.browser.post(party.join_url, {"bring": fighter.id}).url == fighter.url
    assert [each["id"] for each in party.state["characters"]] == [fighter.id]
    assert fighter.person.get("/campaigns").json() == [{"id": party.id, "name": "The Deep"}]


def test_a_character_is_in_one_campaign_at_a_time(ada, stranger):
    response = ada.person.post(f"/invites/{Party(stranger).state['invite']}", {"character": ada.id})
    assert response.json()["code"] == "in_a_campaign"


def test_a_player_is_not_shown_the_invite(party, ada):
    invite = party.state["invite"]
    assert invite not in ada.person.get(f"/campaigns/{party.id}").text + party.screen(ada.person)


def test_renewing_the_invite_ends_the_old_one(party, client):
    old = party.join_url
    party.do("renew_invite")
    assert (client.get(old).status_code, client.get(party.join_url).status_code) == (404, 200)


def test_a_ready_made_goes_to_the_first_who_takes_it(party, stranger, client):
    hero = Hero(stranger, ready_made(party))
    assert hero.id in client.get(party.join_url).text
    assert stranger.browser.post(party.join_url, {"take": hero.id}).url == hero.url
    players = Player.objects.count()
    assert client.post(party.join_url, {"take": hero.id}).status_code == 409
    assert (hero.sheet["level"], party.gm.get("/characters").json()) == (2, [])
    assert Player.objects.count() == players


def test_taking_a_ready_made_ends_an_earlier_handover_link_for_it(party, stranger, client):
    character = ready_made(party)
    link = party.link(character=character)
    stranger.browser.post(party.join_url, {"take": character})
    assert client.post(link).status_code == 404


def test_a_gm_offers_only_their_own_characters(party, ada, gm, stranger):
    party.refused("offer_character", character=ada.id)
    own = party.seat(gm.hero("bard"), "Cy")
    assert stranger.browser.post(party.join_url, {"take": own.id}).status_code == 409
    party.do("offer_character", character=own.id)
    assert stranger.browser.post(party.join_url, {"take": own.id}).status_code == 302


def test_a_handover_gives_one_character_once(party, ada, client):
    other, link = ada.person.draft(), party.link(character=ada.id)
    assert client.post(link).url == ada.url
    assert [client.get(each.url).status_code for each in (ada, other)] == [200, 404]
    assert (sees(ada.person, ada), sees(ada.person, other)) == (False, True)
    assert Client().post(link).status_code == 404


def test_a_gm_cannot_use_their_own_handover(party, ada, gm):
    assert gm.browser.post(party.link(character=ada.id)).status_code == 422


def test_a_handover_ends_when_replaced_expired_or_left_behind(party, ada, bo, client):
    links = [party.link(character=each.id) for each in (ada, ada, bo)] + [party.link()]
    bo.do("leave")
    Handover.objects.filter(character=None).update(expires_at=timezone.now())
    assert [client.get(link).status_code for link in links] == [404, 200, 404, 404]


def test_a_co_gm_runs_the_game_until_removed(party, ada):
    other, invite = party.co_gm(), party.join_url
    party.do("roll_dice", sender=other, formula="2d6")
    party.do("remove_gm", gm=other.player.id)
    assert not sees(other, party) and not sees(other, ada) and party.join_url != invite


def test_the_last_gm_cannot_step_down(party, gm):
    assert "at least one GM" in party.refused("remove_gm", gm=gm.player.id)
    party.co_gm()
    assert party.do("remove_gm", gm=gm.player.id)["campaign"] is None


def test_a_removed_player_keeps_their_characters_and_cannot_come_back(party, ada, bo, gm):
    second, invite = party.seat(ada.person.draft(), "Cy"), party.join_url
    change = party.do("remove_player", character=ada.id)["change"]
    assert (ada.sheet["campaign"], second.sheet["campaign"]) == (None, None)
    assert not any((sees(ada.person, party), sees(ada.person, bo), sees(gm, ada)))
    assert ada.person.browser.post(invite, {"bring": ada.id}).status_code == 404
    assert ada.send("undo", change=change).status_code == 422


def test_leaving_keeps_the_character(party, ada, gm):
    before = ada.sheet
    assert ada.do("leave")["sheet"] == before | {"campaign": None}
    assert not sees(gm, ada) and not sees(ada.person, party)


def test_only_its_owner_deletes_a_character_and_that_takes_it_out_for_good(party, ada, gm):
    ada.played_by(gm).refused("delete", 403)
    ada.do("delete")
    assert (ada.do("restore")["sheet"]["campaign"], party.state["characters"]) == (None, [])


def test_closing_a_campaign_leaves_everyone_their_characters(party, ada, gm, client):
    invite = party.join_url
    party.do("close")
    assert ada.sheet["campaign"] is None and not sees(gm, party)
    assert client.get(invite).status_code == 404
