import pytest

from rules.grants import grants
from tests.support.builds import STATS, BuiltCharacter, item

LEATHER = item("Leather", "1 armour", "worn", weight=1)
PLATE = item("Plate", "3 armour", "worn", "clumsy", weight=4)
SHIELD = item("Shield", "+1 armour", weight=2)
TOWER_SHIELD = item("Tower Shield", "deflecting", "clumsy", weight=3)


@pytest.mark.parametrize(("damage", "hp"), [(0, 24), (10, 14), (30, 0)])
def test_hp_is_the_maximum_less_damage_and_never_below_zero(damage, hp):
    assert BuiltCharacter("fighter").sheet(damage_taken=damage).hp == hp


def test_neither_con_nor_level_changes_hp():
    assert BuiltCharacter("fighter", 2).pick("stat@2", "raise-con").sheet().max_hp.value == 24


def test_a_stat_shows_the_level_of_each_rise():
    stat = (
        BuiltCharacter("thief", 4)
        .pick("stat@2", "raise-dex")
        .pick("stat@4", "raise-dex")
        .sheet()
        .stats["DEX"]
    )
    assert stat.value == 3
    assert stat.sources == (("Assigned", 1), ("Raised at level 2", 1), ("Raised at level 4", 1))


def test_load_is_eight_plus_str():
    assert BuiltCharacter("wizard", stats=STATS | {"STR": -1, "CHA": 2}).sheet().load.value == 7
    assert BuiltCharacter("wizard", 2).pick("stat@2", "raise-str").sheet().load.sources == (
        ("Base", 8),
        ("STR", 3),
    )


@pytest.mark.parametrize(("weight", "penalty"), [(10, 0), (11, -1), (40, -1)])
def test_carrying_more_than_load_is_one_penalty_however_much_more(weight, penalty):
    sheet = BuiltCharacter("thief").sheet(items=(item("Brick", weight=1, quantity=weight, equipped=False),))
    assert (sheet.carried.value, sheet.encumbrance) == (weight, penalty)
    assert any(problem.code == "overloaded" for problem in sheet.problems) == bool(penalty)


@pytest.mark.parametrize(
    ("gear", "armour"),
    [
        ((), 0),
        ((SHIELD,), 1),
        ((LEATHER, PLATE), 3),
        ((LEATHER, PLATE, SHIELD), 4),
        ((LEATHER, PLATE._replace(equipped=False), SHIELD._replace(equipped=False)), 1),
    ],
)
def test_armour_is_the_highest_equipped_plus_every_bonus(gear, armour):
    number = BuiltCharacter("thief").sheet(items=gear).armour
    assert number.value == sum(source.value for source in number.sources) == armour


def test_armour_that_does_not_count_says_why():
    leather, plate = BuiltCharacter("thief").sheet(items=(LEATHER, PLATE)).armour.sources
    assert (leather.value, plate) == (0, ("Plate", 3))
    assert "only the highest counts" in leather.label


def test_a_shield_adds_to_armour_from_a_move():
    assert BuiltCharacter("druid").pick("move", "barkskin").sheet(SHIELD).armour.value == 3


@pytest.mark.parametrize(("gear", "armour"), [((), 2), ((LEATHER,), 1), ((SHIELD,), 1), ((TOWER_SHIELD,), 0)])
def test_my_faith_is_my_shield_needs_no_armour_and_no_shield(gear, armour):
    assert BuiltCharacter("cleric").pick("move", "my-faith-is-my-shield").sheet(*gear).armour.value == armour


def test_arcane_ward_counts_only_when_the_player_says_so():
    wizard = BuiltCharacter("wizard").pick("move", "arcane-ward")
    assert wizard.sheet(LEATHER).armour.value == 1
    assert wizard.sheet(LEATHER, switches={"wizard.arcane-ward": True}).armour.value == 3


def test_armoured_cancels_clumsy_on_armour_and_not_on_a_shield():
    assert BuiltCharacter("thief").item("Plate", PLATE).has("clumsy")
    assert not BuiltCharacter("fighter").item("Plate", PLATE).has("clumsy")
    assert BuiltCharacter("fighter").item("Tower Shield", TOWER_SHIELD).has("clumsy")


def test_a_weapons_bonus_stays_on_the_weapon():
    paladin = BuiltCharacter("paladin").pick("weapon", "gear-halberd")
    assert (str(paladin.sheet().damage), paladin.item("Halberd").numbers.damage) == ("1d6+2", 1)


def test_a_paladin_with_sword_and_shield_starts_with_three_armour_and_seven_weight():
    sheet = BuiltCharacter("paladin").pick("weapon", "gear-longsword").pick("supplies", "gear-coins").sheet()
    assert (sheet.armour.value, sheet.carried.value) == (3, 7)


def test_starting_coins_are_granted():
    given = grants(BuiltCharacter("fighter").pick("supplies", "gear-coins", "gear-shield").resolution)
    assert [each for each in given.values() if isinstance(each, int)] == [22]


def test_levelling_up_does_not_grant_the_starting_gear_again():
    assert grants(BuiltCharacter("ranger", 5).resolution) == grants(BuiltCharacter("ranger").resolution)


def test_gear_that_is_gone_stays_gone():
    sheet = BuiltCharacter("paladin").sheet(items=())
    assert (sheet.items, sheet.armour.value, sheet.carried.value) == ((), 0, 0)
