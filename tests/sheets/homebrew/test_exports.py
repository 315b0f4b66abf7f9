import json

import pytest

from sheets.characters.running import create_character
from sheets.homebrew import publishing
from sheets.models import Homebrew
from tests.support.checks import page
from tests.support.clients import CharacterClient
from tests.support.factories import HomebrewFactory
from tests.support.homebrew import HomebrewClient, carried_away, portable
from tests.support.playbooks import addon, lamplighter
from tests.support.transfer import imported, send


@pytest.fixture
def homebrew_export(homebrew_hero):
    return homebrew_hero.visitor.get(f"/characters/{homebrew_hero.id}/export").json()


def test_hold_on_a_homebrew_move_can_be_spent_in_the_copy(homebrew_hero):
    homebrew_hero.do("roll", move="Kindle", dice=[6, 6])
    copy = carried_away(homebrew_hero)
    assert portable(copy.sheet) == portable(homebrew_hero.sheet)
    copy.do("take", option=copy.visitor.get(f"/characters/{copy.id}/moves/Kindle").json()["options"][0]["id"])


def test_gear_tags_are_read_as_people_type_them(owner):
    mail = {"type": "item", "id": "mail", "name": "Mail", "tags": ["Worn", "2 Armor", "3 uses"]}
    hero = owner.hero(
        HomebrewClient(owner, lamplighter(gear={"id": "kit", "name": "Kit", "effects": [mail]})).id
    )
    assert (hero.sheet["armour"]["value"], hero.sheet["items"][0]["uses"]) == (2, 3)
    assert portable(carried_away(hero).sheet) == portable(hero.sheet)


def test_the_largest_forward_can_still_be_exported(fighter):
    boost = {"text": "Boost", "results": [{"do": "forward", "amount": 99, "dice": "1d6"}]}
    charm = HomebrewClient(fighter.visitor, addon("move", name="Charm", actions=[boost]))
    fighter.do("gain", feature=f"{charm.id}.piece")
    button = fighter.visitor.get(f"/characters/{fighter.id}/moves/Charm").json()["options"][0]
    fighter.do("take", option=button["id"])
    assert carried_away(fighter).sheet["modifiers"][0]["value"] == 99


def test_an_export_holds_the_characters_revision_and_no_later_work(homebrew, homebrew_hero):
    homebrew.publish(lamplighter(name="Secret"))
    assert "Secret" not in homebrew_hero.visitor.get(f"/characters/{homebrew_hero.id}/export").text


def test_a_campaign_carries_two_revisions_its_addons_and_its_offers(
    homebrew, homebrew_hero, campaign, stranger
):
    charm = HomebrewClient(campaign.gm, addon("move", name="Charm"))
    campaign.offer("bard", homebrew.id, charm.id)
    campaign.seat(homebrew_hero).do("gain", feature=f"{charm.id}.piece")
    homebrew.publish(lamplighter(hp=25))
    newer = campaign.seat(campaign.gm.hero(homebrew.id))
    reply = imported(stranger, campaign.gm.get(f"/campaigns/{campaign.id}/export").content)
    assert [portable(each) for each in reply["characters"]] == [
        portable(homebrew_hero.sheet),
        portable(newer.sheet),
    ]
    assert [each["name"] for each in reply["playbooks"]] == ["Lamplighter", "Charm"]
    offers = ["new revision" in page(CharacterClient(stranger, each["id"])) for each in reply["characters"]]
    assert offers == [True, False]
    again = stranger.get(f"/campaigns/{reply['campaign']}/export").json()["campaign"]
    assert (len(again["offers"]), len(again["withheld"])) == (2, 9)


def test_an_export_without_its_playbook_says_so(owner, homebrew_export):
    assert "not in this file" in send(owner, homebrew_export | {"playbooks": []}).json()["message"]


def test_a_broken_playbook_in_an_export_names_its_place(owner, homebrew_export):
    homebrew_export["playbooks"][0]["playbook"]["hp"] = 0
    assert send(owner, homebrew_export).json()["message"].startswith("playbooks[0].playbook.hp")


def test_two_revisions_must_be_of_one_kind(owner, homebrew_export):
    first = homebrew_export["playbooks"][0]
    homebrew_export["playbooks"].append(
        first | {"revision": 2, "playbook": first["playbook"] | {"piece": True}}
    )
    assert "kind" in send(owner, homebrew_export).json()["message"]


def test_an_id_that_grows_too_long_in_the_copy_is_refused(homebrew, owner, homebrew_export):
    homebrew_export["characters"][0]["choices"]["/".join([f"{homebrew.id}.a"] * 50)] = {
        "level": 1,
        "text": "x",
    }
    assert send(owner, json.dumps(homebrew_export).replace(homebrew.id, "a").encode()).status_code == 422


def test_an_export_cannot_pass_the_limit_on_playbooks(owner, homebrew_export):
    HomebrewFactory.create_batch(publishing.MAX_HOMEBREW - 1, owner=owner.player)
    assert [send(owner, homebrew_export).status_code for _ in range(2)] == [200, 422]


def start_test_drive(homebrew, draft):
    Homebrew.objects.filter(id=homebrew.id).update(draft=draft)
    trial = publishing.trial(homebrew.row)
    loaded = create_character(homebrew.author.player, homebrew.id, revision_id=trial.id)
    return CharacterClient(homebrew.author, loaded.character.id)


def test_a_test_drive_in_a_campaign_does_not_become_the_offered_class(homebrew, campaign, stranger):
    homebrew.share_with(campaign.gm)
    campaign.offer(homebrew.id)
    campaign.seat(start_test_drive(homebrew, lamplighter(name="Unfinished", hp=30)))
    reply = imported(stranger, campaign.gm.get(f"/campaigns/{campaign.id}/export").content)
    copy = reply["playbooks"][0]["id"]
    assert stranger.get(f"/playbooks/{copy}").json()["name"] == "Lamplighter"
    assert reply["characters"][0]["hp"]["max"] == 30
    again = stranger.get(f"/campaigns/{reply['campaign']}/export").json()
    assert [each.get("test_drive") for each in again["playbooks"]] == [None, True]


def test_a_test_drive_alone_arrives_with_its_playbook_unpublished(homebrew, stranger):
    hero = start_test_drive(homebrew, lamplighter(name="Unfinished"))
    reply = imported(stranger, hero.visitor.get(f"/characters/{hero.id}/export").content)
    copy = Homebrew.objects.get(id=reply["playbooks"][0]["id"])
    assert (copy.latest, copy.name) == (None, "Unfinished")
    assert (
        stranger.browser.get(f"/characters/{reply['characters'][0]['id']}/", follow=True).status_code == 200
    )
