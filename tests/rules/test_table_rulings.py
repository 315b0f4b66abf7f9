"""The table outranks the book: waivers, write-ins, gains in play and overrides."""

import pytest

from rules.errors import RuleError
from tests.support.builds import BuiltCharacter, ids, item


def test_a_waived_move_is_held_marked_and_no_problem():
    fighter = BuiltCharacter("fighter").pick("move", "merciless", waive=True)
    assert fighter.held("merciless").waived and fighter.faults == []


def test_a_legal_move_is_not_marked_as_waived():
    assert not BuiltCharacter("fighter").pick("move", "ironclad", waive=True).held("ironclad").waived


def test_a_waiver_survives_saving_again_but_covers_no_other_move():
    fighter = BuiltCharacter("fighter").pick("move", "merciless", waive=True).pick("move", "merciless")
    with pytest.raises(RuleError, match="Needs level 6"):
        fighter.pick("move", "walk-it-off")


def test_a_waiver_cannot_invent_an_option():
    with pytest.raises(RuleError, match="not one of the options"):
        BuiltCharacter("fighter").answer("move", ["fighter.lost"], waive=True)


def test_a_write_in_takes_the_place_of_a_single_pick():
    fighter = BuiltCharacter("fighter").pick("drive", "victor").write_in("drive", "Debt", "Pay what you owe.")
    [drive] = fighter.resolution.with_role("drive")
    assert (drive.name, drive.feature.text, drive.written_in) == ("Debt", "Pay what you owe.", True)


def test_a_write_in_counts_towards_a_pick_of_two():
    fighter = (
        BuiltCharacter("fighter")
        .pick("enhancements", "huge", partial=True)
        .write_in("enhancements", "Singing")
    )
    assert not fighter.offer("enhancements").open
    with pytest.raises(RuleError, match="Untick one first"):
        fighter.write_in("enhancements", "Humming")


def test_a_write_in_stays_on_offer_when_something_else_is_picked():
    fighter = BuiltCharacter("fighter").write_in("drive", "Debt").pick("drive", "victor")
    assert "Debt" in [view.feature.name for view in fighter.options("drive")]


def test_a_write_in_sent_twice_is_added_once():
    fighter = (
        BuiltCharacter("fighter").write_in("enhancements", "Singing").write_in("enhancements", "Singing")
    )
    assert len(fighter.offer("enhancements").taken) == 1


def test_a_write_in_can_be_reworded():
    fighter = BuiltCharacter("fighter").write_in("drive", "Det")
    fighter.write_in("drive", "Debt", editing=fighter.held("Det").feature.id)
    assert [held.name for held in fighter.offer("drive").taken] == ["Debt"]


def test_a_choice_with_no_blank_box_refuses_a_write_in():
    with pytest.raises(RuleError, match="no place for a write-in"):
        BuiltCharacter("fighter").write_in("range", "Orbital")


def test_a_written_in_spell_can_have_a_greater_benefit():
    wizard = BuiltCharacter("wizard").write_in("spells", "Fog").pick("move", "greater-spell")
    wizard.pick("greater-spell/spell", wizard.held("Fog").feature.id).answer("/greater", "It chokes.")
    assert [(spell.name, spell.own_greater) for spell in wizard.sheet().spells] == [("Fog", "It chokes.")]


def test_a_move_gained_in_play_works_and_uses_no_pick():
    fighter = BuiltCharacter("fighter").gain("druid.barkskin")
    assert fighter.held("barkskin").gained and fighter.sheet().armour.value == 2
    assert fighter.offer("move").open


def test_a_move_gained_in_play_ignores_its_requirements():
    thief = BuiltCharacter("thief").gain("fighter.predator-instincts")
    assert "predator-instincts" in ids(thief.sheet().moves) and thief.faults == []


def test_a_move_gained_in_play_is_a_prerequisite_only_from_then_on():
    thief = BuiltCharacter("thief", 3).gain("thief.poisoner", level=2)
    assert "envenom" not in thief.available("move@2")
    assert "envenom" in thief.available("move@3")


def test_a_move_gained_in_play_asks_its_choices():
    assert ids(BuiltCharacter("bard").gain("thief.poisoner").pick("recipe", "bloodweed").sheet().recipes) == [
        "bloodweed"
    ]


def test_a_cleric_move_gained_in_play_brings_divine_agent():
    assert "divine-agent" in ids(BuiltCharacter("thief").gain("cleric.commune").sheet().moves)


@pytest.mark.parametrize("kind", ["move", "spell", "recipe"])
def test_anyone_can_write_down_something_gained_in_play(kind):
    sheet = BuiltCharacter("fighter").gain_own(kind, "Dragon's Gift").sheet()
    assert getattr(sheet, f"{kind}s")[-1].name == "Dragon's Gift"


def test_a_spell_gained_in_play_can_be_made_greater():
    wizard = BuiltCharacter("wizard", 2).gain("wizard.polymorph").pick("move@2", "greater-spell")
    assert wizard.pick("greater-spell/spell", "polymorph").held("polymorph").greater


@pytest.mark.parametrize(
    ("target", "field"),
    [("hp", "max_hp"), ("armour", "armour"), ("load", "load"), ("damage", "damage_bonus")],
)
def test_an_override_sets_a_number_and_shows_that_it_did(target, field):
    number = getattr(BuiltCharacter("paladin").sheet(overrides={target: 7}), field)
    assert (number.value, number.overridden, number.sources[-1].label) == (7, True, "Set by the table")
    assert sum(source.value for source in number.sources) == 7


def test_an_override_of_zero_counts():
    assert BuiltCharacter("paladin").sheet(overrides={"armour": 0}).armour.value == 0


def test_what_follows_from_an_overridden_number_follows_the_override():
    overrides = {"STR": 4, "hp": 30, "damage": 0}
    sheet = BuiltCharacter("fighter").sheet(
        items=(item("Rock", weight=12),), damage_taken=5, overrides=overrides
    )
    assert (sheet.load.value, sheet.encumbrance, sheet.hp, str(sheet.damage)) == (12, 0, 25, "1d6")
    assert not sheet.load.overridden
