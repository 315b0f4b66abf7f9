from dataclasses import replace
from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from rules.errors import RuleError
from rules.gm.monsters import monster_stats
from rules.gm.toolkit import toolkit
from rules.gm.treasure import roll_treasure, split_coins
from rules.numbers import Part, total


def loot(bonus, *first, **modifiers):
    """For a monster of 1d6 + bonus. Every die after the first few shows 2."""
    kit, dice = toolkit("woa"), chain(first, repeat(2))
    stats = replace(monster_stats(kit, []), damage_bonus=total([Part("Bonus", bonus)]))
    return roll_treasure(kit, stats, SimpleNamespace(randint=lambda *_: next(dice)), **modifiers)


@pytest.mark.parametrize(
    ("rolls", "worth", "coins"),
    [
        ((-2, 1, 3), "4", 4),
        ((4, 6), "10", 10),
        ((7, 8), "60", 0),
        ((9, 10), "200", 200),
        ((11, 12), "400", 0),
        ((13, 14), "800", 800),
        ((15, 16), "1,000", 0),
    ],
)
def test_each_row_has_the_books_worth_and_an_alternative(rolls, worth, coins):
    for roll in rolls:
        found = loot(roll - 2)
        [line] = found.lines
        assert (found.coins, f" {worth} coins" in line, ", or " in line) == (coins, True, True)


def test_a_hoard_comes_with_gems_and_another_roll():
    found = loot(11, 6)
    assert found.coins == 2000 + 800
    assert "gems worth 400 coins" in found.lines[0]


def test_rolling_again_comes_to_an_end():
    found = loot(20)
    assert (found.coins, len(found.lines)) == (6000, 3)


def test_a_hoarder_takes_the_higher_roll_and_the_modifiers_add_to_it():
    assert loot(0, 1, 5, hoarder=True, lording=True, ancient=True).lines[0].startswith("Rolled 9 ")


def test_a_lair_multiplies_the_coins():
    assert [loot(0, lair=each.id).coins for each in toolkit("woa").lairs] == [4, 8, 20, 40]
    with pytest.raises(RuleError, match="lair"):
        loot(0, lair="shed")


def test_a_split_loses_no_coin():
    assert (split_coins(11, 3), split_coins(1, 2)) == ([4, 4, 3], [1, 0])
    with pytest.raises(RuleError, match="at least one"):
        split_coins(5, 0)
