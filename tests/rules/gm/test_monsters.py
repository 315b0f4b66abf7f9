from random import Random

import pytest

from rules.errors import RuleError
from rules.gm.monsters import monster_stats, roll_appearing, roll_attack
from rules.gm.toolkit import toolkit


def monster(answers):
    return monster_stats(toolkit("woa"), answers.split())


@pytest.mark.parametrize(
    ("answers", "hp", "armour", "damage"),
    [
        ("", 0, 0, "1d6"),
        ("horde small leather", 3, 1, "1d6"),
        ("horde tiny cloth weak-armaments devious", 3, 0, "1d6-3"),
        ("group medium mail shield skilled-defence skilled-attack", 6, 4, "b[2d6]+1"),
        ("group large steel unliving no-anatomy abhors-violence", 17, 4, "w[2d6]+2"),
        ("solitary huge magical endurance divine-favour strength vicious ancient", 26, 4, "1d6+11"),
        ("solitary skilled-attack abhors-violence", 12, 0, "1d6+2"),
    ],
)
def test_the_answers_give_the_books_numbers(answers, hp, armour, damage):
    stats = monster(answers)
    assert (stats.hp.value, stats.armour.value, stats.damage) == (hp, armour, damage)
    assert sum(source.value for source in stats.hp.sources) == hp


@pytest.mark.parametrize(
    ("answers", "ranges"),
    [
        ("medium close", ("close",)),
        ("small close", ("hand",)),
        ("tiny hand", ("hand",)),
        ("large hand far", ("close", "far")),
        ("huge close reach", ("reach",)),
    ],
)
def test_size_moves_a_melee_range_one_step(answers, ranges):
    assert monster(answers).ranges == ranges


def test_piercing_adds_up_and_a_tag_comes_once():
    stats = monster("slices-metal tears-metal deft ignores-armour")
    assert (stats.piercing.value, stats.tags) == (5, ("messy", "ignores armour"))


def test_some_answers_call_for_a_move_or_a_quality():
    prompts = monster("adaptation spells shield").prompts
    assert [(each.id, each.kind) for each in prompts] == [("spells", "move"), ("adaptation", "quality")]


@pytest.mark.parametrize(("answers", "cause"), [("fluffy", "fluffy"), ("tiny huge", "only one")])
def test_impossible_answers_are_refused(answers, cause):
    with pytest.raises(RuleError, match=cause):
        monster(answers)


def test_a_group_deals_its_best_damage_and_one_more_for_each_other():
    goblin, ogre = monster("horde small"), monster("group large strength deft")
    record, leader = roll_attack([goblin, ogre, goblin], Random(), [3])
    assert (record.total, record.flags, leader) == (3 + 4 + 2, ("1-piercing", "forceful"), ogre)


@pytest.mark.parametrize(
    ("answers", "dice", "damage"),
    [
        ("group skilled-attack", [2, 5], 6),
        ("group skilled-attack", [4, 4], 5),
        ("group abhors-violence", [5, 2], 3),
        ("horde tiny weak-armaments", [1], 0),
    ],
)
def test_damage_keeps_one_die_and_is_never_negative(answers, dice, damage):
    assert roll_attack([monster(answers)], Random(), dice)[0].total == damage


def test_an_attack_needs_an_attacker():
    with pytest.raises(RuleError, match="at least one"):
        roll_attack([], Random())


@pytest.mark.parametrize(("answer", "least", "most"), [("solitary", 1, 1), ("group", 2, 7), ("horde", 3, 18)])
def test_how_many_appear_depends_on_organisation(answer, least, most):
    stats, random = monster(answer), Random(1)
    assert {roll_appearing(stats, random) for _ in range(3000)} == set(range(least, most + 1))
