import json

import pytest

from sheets.homebrew import publishing
from tests.support.checks import page
from tests.support.clients import Hero
from tests.support.homebrew import Brew, carried_away, portable
from tests.support.playbooks import addon, lamplighter
from tests.support.transfer import imported, send


@pytest.fixture
def file(wick):
    return wick.person.get(f"/characters/{wick.id}/export").json()


def test_hold_on_a_homebrew_move_can_be_spent_in_the_copy(wick):
    wick.do("roll", move="Kindle", dice=[6, 6])
    copy = carried_away(wick)
    assert portable(copy.sheet) == portable(wick.sheet)
    copy.do("take", option=copy.person.get(f"/characters/{copy.id}/moves/Kindle").json()["options"][0]["id"])


def test_gear_tags_are_read_as_people_type_them(owner):
    mail = {"type": "item", "id": "mail", "name": "Mail", "tags": ["Worn", "2 Armor", "3 uses"]}
    hero = owner.hero(Brew(owner, lamplighter(gear={"id": "kit", "name": "Kit", "effects": [mail]})).id)
    assert (hero.sheet["armour"]["value"], hero.sheet["items"][0]["uses"]) == (2, 3)
    assert portable(carried_away(hero).sheet) == portable(hero.sheet)


def test_the_largest_forward_can_still_be_exported(fighter):
    boost = {"text": "Boost", "results": [{"do": "forward", "amount": 99, "dice": "1d6"}]}
    charm = Brew(fighter.person, addon("move", name="Charm", actions=[boost]))
    fighter.do("gain", feature=f"{charm.id}.piece")
    button = fighter.person.get(f"/characters/{fighter.id}/moves/Charm").json()["options"][0]
    fighter.do("take", option=button["id"])
    assert carried_away(fighter).sheet["modifiers"][0]["value"] == 99


def test_an_export_holds_the_characters_revision_and_no_later_work(brew, wick):
    brew.publish(lamplighter(name="Secret"))
    assert "Secret" not in wick.person.get(f"/characters/{wick.id}/export").text


def test_a_campaign_carries_two_revisions_its_addons_and_its_offers(brew, wick, party, stranger):
    charm = Brew(party.gm, addon("move", name="Charm"))
    party.offer("bard", brew.id, charm.id)
    party.seat(wick).do("gain", feature=f"{charm.id}.piece")
    brew.publish(lamplighter(hp=25))
    newer = party.seat(party.gm.hero(brew.id))
    reply = imported(stranger, party.gm.get(f"/campaigns/{party.id}/export").content)
    assert [portable(each) for each in reply["characters"]] == [portable(wick.sheet), portable(newer.sheet)]
    assert [each["name"] for each in reply["playbooks"]] == ["Lamplighter", "Charm"]
    offers = ["new revision" in page(Hero(stranger, each["id"])) for each in reply["characters"]]
    assert offers == [True, False]
    again = stranger.get(f"/campaigns/{reply['campaign']}/export").json()["campaign"]
    assert (len(again["offers"]), len(again["withheld"])) == (2, 9)


def test_an_export_without_its_playbook_says_so(owner, file):
    assert "not in this file" in send(owner, file | {"playbooks": []}).json()["message"]


def test_a_broken_playbook_in_an_export_names_its_place(owner, file):
    file["playbooks"][0]["playbook"]["hp"] = 0
    assert send(owner, file).json()["message"].startswith("playbooks[0].playbook.hp")


def test_two_revisions_must_be_of_one_kind(owner, file):
    first = file["playbooks"][0]
    file["playbooks"].append(first | {"revision": 2, "playbook": first["playbook"] | {"piece": True}})
    assert "kind" in send(owner, file).json()["message"]


def test_an_id_that_grows_too_long_in_the_copy_is_refused(brew, owner, file):
    file["characters"][0]["choices"]["/".join([f"{brew.id}.a"] * 50)] = {"level": 1, "text": "x"}
    assert send(owner, json.dumps(file).replace(brew.id, "a").encode()).status_code == 422


def test_an_export_cannot_pass_the_limit_on_playbooks(owner, file, monkeypatch):
    monkeypatch.setattr(publishing, "MAX_HOMEBREW", 1)
    assert [send(owner, file).status_code for _ in range(2)] == [200, 422]
