"""Forward, ongoing and Preparation."""

import pytest

from tests.support.play import MISS, STRONG_HIT, WEAK_HIT, add, counter, find, hp, parts, roll, tick


@pytest.fixture
def bolstered(fighter):
    fighter.do("bolster", amount=2)
    return fighter


def modify(hero, kind, value, **fields):
    return hero.do("add_modifier", kind=kind, value=value, **fields)["sheet"]["modifiers"][-1]["id"]


def total(hero, **fields):
    return roll(hero, "Spout Lore", [4, 4], **fields)["total"]


def test_forward_is_spent_once(fighter):
    modify(fighter, "forward", 1)
    assert [total(fighter), total(fighter)] == [9, 8]


def test_forward_can_be_held_back(fighter):
    forward = modify(fighter, "forward", 1)
    assert [total(fighter, hold_back=[forward]), total(fighter)] == [8, 9]


def test_ongoing_lasts_until_it_is_ended(fighter):
    ongoing = modify(fighter, "ongoing", "−1")
    assert [total(fighter), total(fighter, hold_back=[ongoing])] == [7, 7]
    fighter.do("remove_modifier", modifier=ongoing)
    assert total(fighter) == 8


def test_the_forward_from_discerning_waits_until_it_is_acted_on(fighter):
    roll(fighter, "Discern Realities", WEAK_HIT)
    assert [total(fighter), total(fighter, use=[tick(fighter, "spout-lore", "Discern Realities")])] == [8, 9]
    assert fighter.sheet["modifiers"] == []


def test_a_forward_to_one_move_waits_for_that_move(fighter):
    roll(fighter, "Make Camp", STRONG_HIT)
    assert (total(fighter), roll(fighter, "Stay Sharp", [4, 4])["total"]) == (8, 9)


def test_damage_forward_waits_for_a_damage_roll(fighter):
    modify(fighter, "forward", 2, applies_to="damage")
    assert total(fighter) == 8
    assert [fighter.do("roll_damage", dice=[3])["roll"]["total"] for _ in range(2)] == [7, 5]


def test_armour_forward_is_spent_by_the_next_blow_that_it_stops(fighter):
    modify(fighter, "forward", 2, applies_to="armour")
    fighter.do("take_damage", amount=1, ignores_armour=True)
    assert fighter.sheet["armour"]["value"] == 4
    fighter.do("take_damage", amount=5)
    assert (hp(fighter), fighter.sheet["armour"]["value"]) == (22, 2)


def test_each_clumsy_item_in_use_costs_one(fighter):
    for name, equipped in (("Stilts", True), ("Mittens", True), ("Flippers", False)):
        add(fighter, name, tags="Clumsy", equipped=equipped)
    assert total(fighter) == 6


def test_armoured_cancels_clumsy_on_worn_armour_only(fighter):
    fighter.do("override", number="load", value=30)
    fighter.send("gain", feature="fighter.armoured")
    for ware in ("plate-armour", "tower-shield"):
        fighter.do("equip", item=find(fighter, ware), equipped=True)
    assert parts(roll(fighter, "Spout Lore", WEAK_HIT)) == {"INT": 0, "Clumsy (Tower Shield)": -1}


def test_preparation_turns_a_miss_into_a_hit_and_takes_back_the_xp(bolstered):
    reply = bolstered.do("spend_preparation", roll=roll(bolstered, "Spout Lore", [3, 3])["id"])
    assert (reply["roll"]["tier"], parts(reply["roll"])["Preparation"]) == ("7-9", 1)
    assert (reply["sheet"]["xp"], counter(bolstered, "Preparation")) == (0, 1)


def test_a_miss_that_stays_a_miss_keeps_its_one_xp(bolstered):
    assert bolstered.do("spend_preparation", roll=roll(bolstered, "Parley", MISS)["id"])["sheet"]["xp"] == 1


@pytest.mark.parametrize(("dice", "hold"), [([2, 3], 1), ([4, 4], 3)])
def test_preparation_amends_the_hold(bolstered, dice, hold):
    bolstered.do("spend_preparation", roll=roll(bolstered, "Defend", dice)["id"])
    assert counter(bolstered, "Defend") == hold


def test_preparation_does_not_double_a_forward_or_a_forage(bolstered):
    for move in ("Discern Realities", "Forage"):
        made = roll(bolstered, move, [4, 5])
        before = [(each["uses"], each["quantity"]) for each in bolstered.sheet["items"]]
        sheet = bolstered.do("spend_preparation", roll=made["id"])["sheet"]
        assert [(each["uses"], each["quantity"]) for each in sheet["items"]] == before
        assert len(sheet["modifiers"]) == 1


def test_one_preparation_is_the_most_for_a_roll(bolstered):
    made = roll(bolstered, "Parley", MISS)
    bolstered.do("spend_preparation", roll=made["id"])
    assert "Only 1" in bolstered.refused("spend_preparation", roll=made["id"])


def test_preparation_must_be_held_to_be_spent(fighter):
    assert "you have 0" in fighter.refused("spend_preparation", roll=roll(fighter, "Parley", MISS)["id"])


def test_preparation_is_not_for_damage_or_anothers_roll(bolstered, wizard):
    bolstered.refused("spend_preparation", roll=bolstered.do("roll_damage")["roll"]["id"])
    bolstered.refused("spend_preparation", roll=roll(wizard, "Parley", MISS)["id"])
