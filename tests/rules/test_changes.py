"""Changing an earlier answer."""

from rules.build import Answer
from tests.support.builds import STATS, BuiltCharacter, companion, ids


def poisoner():
    return (
        BuiltCharacter("thief", 2)
        .pick("move", "poisoner")
        .pick("recipe", "bloodweed")
        .pick("move@2", "envenom")
    )


def test_a_later_move_that_loses_its_prerequisite_is_flagged_and_kept():
    thief = poisoner().pick("move", "heist")
    assert thief.faults == ["Envenom: Needs Poisoner."]
    assert "envenom" in ids(thief.sheet().moves)
    assert thief.offer("move@2").open


def test_a_dropped_move_takes_its_own_choices_with_it():
    assert poisoner().pick("move", "heist").sheet().recipes == []


def test_changing_back_clears_the_flag_and_restores_those_choices():
    thief = poisoner().pick("move", "heist").pick("move", "poisoner")
    assert (thief.faults, ids(thief.sheet().recipes)) == ([], ["bloodweed"])


def test_a_flagged_move_can_be_waived():
    assert poisoner().pick("move", "heist").pick("move@2", "envenom", waive=True).faults == []


def test_finishing_at_random_replaces_a_flagged_move():
    thief = poisoner().pick("move", "heist").finish()
    assert thief.resolution.problems == ()
    assert "envenom" not in ids(thief.sheet().moves)


def test_moving_the_stats_flags_a_rise_that_now_passes_three():
    fighter = BuiltCharacter("fighter", 4).pick("stat@2", "raise-dex").pick("stat@4", "raise-dex")
    [fault] = fighter.answer("stats", STATS | {"STR": 1, "DEX": 2}).faults
    assert "DEX is already +3" in fault


def test_dropping_a_spell_flags_its_greater_benefit():
    wizard = BuiltCharacter("wizard").pick("spells", "sleep", "charm").pick("move", "greater-spell")
    wizard.pick("greater-spell/spell", "sleep").pick("spells", "fireball", "charm")
    assert len(wizard.faults) == 1 and wizard.offer("greater-spell/spell").open
    assert not any(spell.greater for spell in wizard.sheet().spells)


def test_a_new_size_asks_for_its_benefits_afresh():
    ranger = companion("large").pick("benefits", "hardy", "meek", "cunning").pick("size", "size-tiny")
    assert ranger.offer("benefits").open and ranger.follower().max_hp.value == 6


def test_answers_above_the_current_level_do_nothing():
    thief = poisoner()
    thief.build = thief.build.at_level(1)
    assert "envenom" not in ids(thief.sheet().moves)


def test_a_stored_answer_that_makes_no_sense_is_flagged_and_the_sheet_still_opens():
    fighter = BuiltCharacter("fighter").store("move", Answer(1, ("fighter.lost",)))
    fighter.store("drive", Answer(1, ("fighter.victor", "fighter.protector")))
    flagged = [each.choice for each in fighter.sheet().problems if each.code == "illegal_choice"]
    assert flagged == ["drive", "move"]
