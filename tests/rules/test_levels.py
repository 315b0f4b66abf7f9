from random import Random

import pytest

from rules.build import Answer, Build
from rules.random_answers import fill
from rules.resolve import resolve
from tests.support.builds import LIBRARY, BuiltCharacter, homebrew, ids


def numbers_on(sheet):
    yield from (
        *sheet.stats.values(),
        sheet.max_hp,
        sheet.armour,
        sheet.damage_bonus,
        sheet.load,
        sheet.carried,
    )
    yield from (item.weight for item in sheet.items)
    for each in sheet.followers:
        yield from (each.quality, each.max_hp, each.armour, each.damage_bonus, each.load)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("playbook", LIBRARY.playbooks)
def test_a_random_character_climbs_to_level_ten_with_no_dead_end(playbook, seed):
    hero, random = BuiltCharacter(playbook), Random(f"{playbook} {seed}")
    hero.build = Build(playbook)
    for level in range(1, 11):
        earlier = set(hero.build.answers)
        hero.build = fill(LIBRARY, hero.build.at_level(level), random)
        assert hero.resolution.problems == ()
        assert earlier <= set(hero.build.answers)
    sheet = hero.sheet()
    assert sum(held.pool.id == f"{playbook}.advanced-moves" for held in hero.resolution.held) == 10
    assert sum(stat.value for stat in sheet.stats.values()) == 3 + 5
    assert max(stat.value for stat in sheet.stats.values()) <= 3
    assert all(sum(source.value for source in each.sources) == each.value for each in numbers_on(sheet))


def test_the_same_seed_makes_the_same_character():
    builds = [BuiltCharacter("ranger", 3).finish(seed).build for seed in (1, 1, 2)]
    assert builds[0] == builds[1] != builds[2]


def test_finishing_at_random_keeps_what_was_chosen():
    fighter = (
        BuiltCharacter("fighter").answer("name", "Hawke").pick("enhancements", "huge", partial=True).finish()
    )
    assert fighter.offer("name").answer.text == "Hawke"
    assert "huge" in ids(fighter.offer("enhancements").taken)


def test_a_character_can_be_finished_without_bonds_or_looks():
    still_open = [offer for offer in BuiltCharacter("fighter").resolution.offers.values() if offer.open]
    assert [offer.key for offer in still_open if offer.step in ("look", "bonds")] == ["name"]


def test_every_level_brings_a_move_and_every_even_level_a_stat():
    resolution = BuiltCharacter("thief", 5).resolution
    asked = [[offer.choice.id for offer in resolution.offers_at(level)] for level in range(2, 6)]
    assert asked == [["move", "stat"], ["move"], ["move", "stat"], ["move"]]


@pytest.mark.parametrize(("level", "xp"), [(1, 8), (5, 12), (10, 17)])
def test_a_level_costs_seven_plus_the_current_level(level, xp):
    assert BuiltCharacter("thief", level).sheet().xp_to_level == xp


def test_after_level_ten_there_are_only_the_three_endings():
    wizard = BuiltCharacter("wizard", 11)
    assert [offer.key for offer in wizard.resolution.offers_at(11)] == ["ending@11"]
    assert wizard.available("ending@11") == {"retire", "apprentice", "change-playbook"}


def test_an_apprentice_or_a_new_playbook_is_a_new_character():
    followed = {key for key, ending in LIBRARY.game.endings.items() if ending.has_successor}
    assert followed == {"woa.apprentice", "woa.change-playbook"}


def test_a_replaced_move_cannot_be_taken_again():
    paladin = BuiltCharacter("paladin", 7).pick("move", "charge").pick("move@6", "ever-onward")
    assert "charge" not in ids(paladin.sheet().moves)
    assert "replaced" in paladin.reason("move@7", "charge")


def test_a_replaced_move_still_counts_as_a_prerequisite():
    library = homebrew(
        {"id": "jab", "name": "Jab"},
        {"id": "punch", "name": "Punch", "replaces": "jab"},
        {"id": "flurry", "name": "Flurry", "requires": ["jab"]},
    )
    picks = {"move": "monk.jab", "move@2": "monk.punch", "move@3": "monk.flurry"}
    monk = resolve(library, Build("monk", 3, tuple((key, Answer(options=(picks[key],))) for key in picks)))
    assert [(held.name, held.fault) for held in monk.with_role("move")] == [("Punch", ""), ("Flurry", "")]
