"""Changing an earlier choice, and the table's word over the book's."""

import pytest

from sheets.models import Change, Item
from tests.support.checks import names, page
from tests.support.play import begin_level_up


@pytest.fixture
def poisoner(owner):
    thief = owner.hero("thief", move="Poisoner")
    begin_level_up(thief)
    thief.pick("move@2", "Envenom")
    thief.do("fill", seed=1)
    thief.do("confirm")
    return thief


def flags(hero):
    return [each["message"] for each in hero.sheet["problems"] if each["code"] == "illegal_choice"]


def test_gear_and_coins_are_given_once(fighter):
    fighter.do("adjust", field="coins", by=-20)
    Item.objects.filter(name="Rations").update(removed=True)
    items = fighter.sheet["items"]
    sheet = fighter.pick("drive", "Victor", command="revise")["sheet"]
    assert (sheet["items"], sheet["coins"]) == (items, 2)


def test_revising_gear_takes_back_the_old_and_gives_the_new(fighter):
    fighter.do("adjust", field="coins", by=5)
    shield = fighter.named("items", "Shield")
    fighter.pick("supplies", "Shield", "Healing Potion", command="revise")
    fighter.pick("defences", "Scale Armour", command="revise")
    assert (fighter.sheet["coins"], fighter.sheet["armour"]["value"]) == (5, 3)
    assert fighter.named("items", "Shield") == shield and fighter.named("items", "Healing Potion")
    assert not {"Chainmail", "Adventuring Gear"} & set(names(fighter, "items"))


def test_taking_back_spent_coins_stops_at_zero(fighter):
    fighter.do("adjust", field="coins", by=-20)
    assert fighter.pick("supplies", "Shield", "Healing Potion", command="revise")["sheet"]["coins"] == 0


def test_a_companion_leaves_with_the_move_that_brought_it(owner):
    ranger = owner.hero("ranger", move="Animal Companion")
    assert len(ranger.sheet["followers"]) == 1
    assert ranger.do("revise", choice="move", value=["ranger.strider"])["sheet"]["followers"] == []


def test_a_renamed_weapon_is_the_same_item(fighter):
    before = [item["id"] for item in fighter.sheet["items"]]
    fighter.do("revise", choice="fighter.signature-weapon/name", value="Mercy")
    assert fighter.named("items", "Mercy")["id"] in before and len(fighter.sheet["items"]) == len(before)


def test_a_later_pick_that_loses_its_prerequisite_is_flagged_and_kept(poisoner):
    change = poisoner.do("revise", choice="move", value=["thief.heist"])["change"]
    assert flags(poisoner) == ["Envenom: Needs Poisoner."] and "Envenom" in names(poisoner, "moves")
    assert "Now flagged: Envenom" in Change.objects.get(id=change).summary
    assert "Needs Poisoner" in page(poisoner)


def test_a_flagged_pick_can_be_answered_afresh(poisoner):
    poisoner.do("revise", choice="move", value=["thief.heist"])
    assert [choice["id"] for choice in poisoner.sheet["choices"]] == ["move@2"]
    poisoner.pick("move@2", "Cautious")
    assert flags(poisoner) == []


def test_a_waived_requirement_is_marked_on_the_sheet_and_in_print(fighter):
    fighter.pick("move", "Merciless", command="revise", waive=True)
    assert "Merciless" in names(fighter, "moves") and flags(fighter) == []
    assert "requirement waived" in page(fighter) and "requirement waived" in page(fighter, "print/")


def test_a_settled_choice_takes_a_write_in_only_on_purpose(fighter):
    assert "already settled" in fighter.refused("write_in", choice="drive", name="Debt")
    fighter.do("write_in", choice="drive", name="Debt", text="Pay what you owe.", revise=True)
    assert "Pay what you owe." in page(fighter)


def test_an_override_is_marked_and_can_be_lifted_and_set_again(fighter):
    assert fighter.do("override", number="armour", value=0)["sheet"]["armour"]["value"] == 0
    assert "Set by the table" in page(fighter)
    assert fighter.do("override", number="armour")["sheet"]["armour"]["value"] == 2
    assert "Set by the table" not in page(fighter)
    assert fighter.do("override", number="armour", value=5)["sheet"]["overrides"] == {"armour": 5}


def test_load_follows_an_overridden_strength(fighter):
    sheet = fighter.do("override", number="STR", value=-2)["sheet"]
    assert (sheet["load"]["max"], [each["code"] for each in sheet["problems"]]) == (6, ["overloaded"])


def test_a_move_gained_in_play_asks_its_choices_and_shows_its_origin(fighter):
    fighter.do("gain", feature="ranger.animal-companion")
    assert fighter.choice("/size") in fighter.sheet["choices"]
    sheet = fighter.do("fill", seed=1)["sheet"]
    assert (len(sheet["followers"]), sheet["choices"]) == (1, [])
    assert "gained in play" in page(fighter) and ">Ranger<" in page(fighter)


def test_forgetting_a_gained_move_takes_back_what_it_brought(fighter):
    before = fighter.sheet
    fighter.do("gain", feature="ranger.animal-companion")
    fighter.do("fill", seed=1)
    gained = fighter.choice("/size")["id"].partition("/ranger.")[0]
    assert fighter.do("forget", choice=gained)["sheet"] == before
    assert "already gone" in fighter.refused("forget", choice=gained)


def test_a_spell_of_the_tables_own_can_be_gained(fighter):
    fighter.do("gain", kind="spell", name="Fog", text="It chokes.")
    assert names(fighter, "spells") == ["Fog"]


def test_a_move_already_held_cannot_be_gained(fighter):
    assert "already have Armoured" in fighter.refused("gain", feature="fighter.armoured")


def test_a_move_gained_during_a_level_up_outlives_its_cancelling(fighter):
    begin_level_up(fighter)
    fighter.do("gain", feature="thief.heist")
    fighter.do("cancel_level_up")
    assert "Heist" in names(fighter, "moves")


def test_a_switch_says_whether_barkskin_counts(owner):
    druid = owner.hero("druid", move="Barkskin")
    off, on = (druid.do("set_switch", feature="druid.barkskin", on=on)["sheet"] for on in (False, True))
    assert off["armour"]["value"] < on["armour"]["value"]
