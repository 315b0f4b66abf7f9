"""What a revision's differences say is what accepting it does."""

import pytest

from sheets.models import Pick
from tests.support.checks import names, page
from tests.support.confirming import go_ahead
from tests.support.homebrew import HomebrewClient, carried_away
from tests.support.html import texts
from tests.support.playbooks import addon, lamplighter

POLE = {"type": "item", "id": "pole", "name": "Lamp pole", "weight": 1, "tags": ["close"]}


def with_gear(*effects):
    return lamplighter(gear={"id": "kit", "name": "Kit", "effects": list(effects)})


def with_numbers(armour, level, companion_hp, hold):
    document = lamplighter()
    kindle = document["starting_moves"][0]
    kindle["outcomes"][0]["results"][0]["amount"] = hold
    kindle["effects"] = [
        {"type": "modify", "target": "armour", "value": armour},
        {"type": "follower", "id": "moth", "name": "Moth"},
        {"type": "modify", "target": "hp", "value": companion_hp, "subject": "moth"},
    ]
    document["advanced_moves"][1]["min_level"] = level
    return document


@pytest.fixture
def differences(homebrew, homebrew_hero):
    def publish(document):
        homebrew.publish(document)
        return page(homebrew_hero, f"open/update/?id={homebrew.id}")

    return publish


def test_the_values_and_the_characters_numbers_are_shown(homebrew_hero, differences):
    go_ahead(homebrew_hero, differences(with_numbers(1, 6, 4, 2)))
    before = homebrew_hero.sheet
    dialog = differences(with_numbers(3, 4, 7, 3))
    assert set(texts(dialog, "details .shifts li")) == {
        "Armour +1 → +3",
        "Lowest level 6 → 4",
        "Moth: Maximum HP +4 → +7",
        "10+, Gain hold for this move 2 → 3",
    }
    assert texts(dialog, "#consequences li") == ["Armour 1 → 3", "Moth: Maximum HP 4 → 7"]
    assert homebrew_hero.sheet == before


def test_a_changed_item_changes_and_lost_coins_are_announced(homebrew_hero, differences):
    before = homebrew_hero.sheet
    dialog = differences(with_gear(POLE | {"name": "Long pole", "weight": 2, "tags": ["reach"]}))
    assert {"5 coins", "Coins 5 → 0", "Long pole close, 1 weight → reach, 2 weight"} <= set(
        texts(dialog, "#consequences li")
    )
    go_ahead(homebrew_hero, dialog)
    (pole,) = homebrew_hero.sheet["items"]
    assert (pole["id"], pole["name"], pole["weight"]) == (before["items"][0]["id"], "Long pole", 2)
    assert (pole["tags"], homebrew_hero.sheet["coins"]) == (["reach"], 0)


def test_what_the_player_changed_in_an_item_is_said_to_stay(homebrew_hero, differences):
    homebrew_hero.do("edit_item", item=homebrew_hero.sheet["items"][0]["id"], name="Gran's pole")
    dialog = differences(with_gear(POLE | {"name": "Long pole", "weight": 2}))
    assert "Gran's pole keeps its own name, which had been changed." in texts(dialog, "#consequences p")
    go_ahead(homebrew_hero, dialog)
    assert [(item["name"], item["weight"]) for item in homebrew_hero.sheet["items"]] == [("Gran's pole", 2)]


def test_more_coins_pay_only_the_difference_and_more_uses_refill_nothing(homebrew_hero, differences):
    oil = {"type": "item", "id": "oil", "name": "Oil", "uses": 2}
    go_ahead(homebrew_hero, differences(with_gear(oil, {"type": "coins", "amount": 5})))
    homebrew_hero.do("adjust_item", item=homebrew_hero.named("items", "Oil")["id"], by=-2)
    homebrew_hero.do("adjust", field="coins", by=-5)
    go_ahead(homebrew_hero, differences(with_gear(oil | {"uses": 4}, {"type": "coins", "amount": 8})))
    assert (homebrew_hero.sheet["items"], homebrew_hero.sheet["coins"]) == ([], 3)


def test_a_dormant_answer_keeps_the_homebrew_that_it_needs(homebrew, owner):
    homebrew.share_with(owner)
    hero = owner.hero("bard")
    hero.do("gain", feature=f"{homebrew.id}.kindle")
    hero.pick("flame", "Amber")
    hero.do("forget", choice=hero.choice("flame")["id"].partition(f"/{homebrew.id}")[0])
    homebrew.publish(lamplighter(hp=22))
    assert hero.sheet["homebrew"] == [] and "new revision" not in page(hero)
    homebrew.do("delete")
    for each in (carried_away(hero), hero):
        (pinned,) = each.row.pins
        each.do("gain", feature=f"{pinned}.kindle")
        assert each.choice("flame")["answer"] == [f"{pinned}.amber"]


def test_an_add_ons_item_that_was_used_up_can_be_found_again(fighter):
    tonic = {"type": "item", "id": "tonic", "name": "Tonic"}
    piece = f"{HomebrewClient(fighter.visitor, addon('gear', name='Tonic', effects=[tonic])).id}.piece"
    fighter.do("gain", feature=piece)
    fighter.do("use_item", item=fighter.named("items", "Tonic")["id"])
    fighter.do("forget", choice=Pick.objects.get(character=fighter.id, choice__startswith="gained/").choice)
    fighter.do("gain", feature=piece)
    assert names(fighter, "items").count("Tonic") == 1
