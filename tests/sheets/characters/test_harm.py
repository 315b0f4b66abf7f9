"""Dealing damage, taking it, and dying."""

import pytest

from tests.support.play import (
    MISS,
    STRONG_HIT,
    WEAK_HIT,
    add,
    find,
    hire,
    hp,
    hurt,
    parts,
    roll,
    take,
    tick,
)


def damage(hero, dice, **fields):
    return hero.do("roll_damage", dice=dice, **fields)["roll"]


def test_damage_adds_the_playbook_and_the_weapon(fighter):
    made = damage(fighter, [4], weapon=find(fighter, "long-sword"))
    assert (made["total"], parts(made)) == (7, {"Fighter": 2, "Long Sword": 1})


def test_a_signature_weapon_brings_its_enhancements(fighter):
    weapon = next(each["id"] for each in fighter.sheet["items"] if "vicious" in each["tags"])
    made = damage(fighter, [4], weapon=weapon)
    assert made["total"] == 7 and {"2-piercing", "vicious"} <= set(made["flags"])


def test_brutal_keeps_the_better_of_each_pair(fighter):
    made = damage(fighter, [2, 5, 6, 1], weapon=add(fighter, "Maul", tags="close, brutal"), extra="1d6")
    assert (made["total"], made["dropped"]) == (13, [0, 3])


def test_a_move_can_make_a_blow_brutal(fighter):
    fighter.do("gain", feature="fighter.merciless")
    assert (
        damage(fighter, [1, 6], use=[tick(fighter, "hack-and-slash", "Merciless", "damage_ticks")])["total"]
        == 8
    )


@pytest.mark.parametrize(("die", "total"), [(3, 3), (4, 3), (5, 4)])
def test_half_damage_rounds_up(fighter, die, total):
    assert damage(fighter, [die], half=True)["total"] == total


def test_damage_is_never_negative(fighter):
    assert damage(fighter, [1], weapon=add(fighter, "Noodle", tags="-5 damage"))["total"] == 0


@pytest.mark.parametrize(("dice", "total"), [([4, 5], 7), ([1, 6], 7), ([6, 1], 9)])
def test_with_a_warriors_help_the_highest_counts_plus_one(fighter, dice, total):
    assert damage(fighter, dice, helpers=[hire(fighter, tags=["woa.tag-warrior"])])["total"] == total


def test_a_dropped_weapon_deals_no_damage(fighter):
    fighter.do("drop_item", item=(axe := find(fighter, "axe")))
    fighter.refused("roll_damage", weapon=axe)


@pytest.mark.parametrize(
    ("blow", "lost"),
    [
        ({"amount": 5}, 3),
        ({"amount": 1}, 0),
        ({"amount": 5, "piercing": 1}, 4),
        ({"amount": 5, "piercing": 9}, 5),
        ({"amount": 5, "ignores_armour": True}, 5),
        ({"amount": 5, "cover": 2}, 1),
        ({"amount": 7, "half": True}, 2),
        ({"amount": " 1,000 "}, 24),
    ],
)
def test_armour_stops_what_piercing_leaves_it(fighter, blow, lost):
    assert fighter.do("take_damage", **blow)["sheet"]["hp"]["current"] == 24 - lost


@pytest.mark.parametrize("amount", [-1, "2.5", "", None])
def test_damage_must_be_a_whole_amount(fighter, amount):
    fighter.refused("take_damage", amount=amount)


def test_healing_after_an_overwhelming_blow_counts_from_zero(fighter):
    fighter.do("take_damage", amount=99)
    fighter.do("adjust", field="hp", by=3)
    assert hp(fighter) == 3


def test_each_debility_hinders_its_own_stat_and_nothing_else(fighter):
    before = fighter.sheet
    names = {
        "STR": "Weak",
        "DEX": "Shaky",
        "CON": "Sick",
        "INT": "Dazed",
        "WIS": "Confused",
        "CHA": "Scarred",
    }
    for stat, name in names.items():
        after = fighter.do("set_debility", debility=name, marked=True)["sheet"]
        assert parts(roll(fighter, "Defy Danger", STRONG_HIT, stat=stat)) == {
            stat: before["stats"][stat],
            name: -1,
        }
    assert (after["stats"], after["load"]) == (before["stats"], before["load"])


def test_a_debility_marked_twice_is_cleared_once(fighter):
    for marked in (True, True, False):
        fighter.do("set_debility", debility="weak", marked=marked)
    assert fighter.sheet["debilities"] == []
    assert "scarred" in fighter.refused("set_debility", debility="sleepy", marked=True)


def test_nothing_modifies_last_breath(fighter):
    add(fighter, "Anvil", weight=20, tags="clumsy", equipped=True)
    for kind in ("forward", "ongoing"):
        fighter.do("add_modifier", kind=kind, value=2)
    assert roll(fighter, "Last Breath", WEAK_HIT, helpers=[hire(fighter)])["parts"] == []
    assert len(fighter.sheet["modifiers"]) == 2


def test_a_move_that_names_last_breath_does_modify_it(fighter):
    fighter.do("gain", feature="barbarian.a-good-day-to-die")
    hurt(fighter, 24)
    assert roll(fighter, "Last Breath", WEAK_HIT)["total"] == 8


@pytest.mark.parametrize(
    ("dice", "words"), [(MISS, "claimed"), (WEAK_HIT, "bargain"), (STRONG_HIT, "you live")]
)
def test_last_breath_never_kills_by_itself(fighter, dice, words):
    hurt(fighter, 24)
    assert words in roll(fighter, "Last Breath", dice)["outcome"][0]
    assert fighter.sheet["status"] == "active"


def test_refusing_deaths_bargain_is_the_end(fighter):
    assert take(fighter, roll(fighter, "Last Breath", WEAK_HIT), "Refuse")["status"] == "dead"
