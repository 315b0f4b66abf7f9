"""Each illegal answer is refused, in words that tell the player what to do."""

import pytest

from rules.errors import RuleError
from tests.support.builds import STATS, BuiltCharacter


@pytest.mark.parametrize(
    ("choice", "value", "code", "says"),
    [
        ("move", ["wizard.erudite"], "unknown_option", "not one of the options for Advanced move"),
        ("move", ["fighter.armoured"], "unknown_option", "not one of the options"),
        ("move", ["fighter.merciless"], "unavailable_option", "Merciless: Needs level 6."),
        ("move", ["fighter.strength-of-a-hundred"], "unavailable_option", "Needs Strength of Ten."),
        (
            "move",
            ["fighter.predator-instincts"],
            "unavailable_option",
            "Needs level 6 and Thicket of Blades.",
        ),
        ("move", ["fighter.ironclad", "fighter.blacksmith"], "wrong_count", "choose 1, not 2"),
        ("move", "fighter.ironclad", "bad_answer", "a list"),
        ("enhancements", ["fighter.huge"], "wrong_count", "Enhancements: choose 2, not 1"),
        ("enhancements", ["fighter.huge", "fighter.huge"], "duplicate_option", "only once"),
        ("name", "   ", "bad_answer", "Name cannot be empty"),
        ("name", ["Hawke"], "bad_answer", "with text"),
        ("name", "x" * 81, "too_long", "80 characters at most"),
        ("stats", STATS | {"CHA": 2}, "bad_stats", "Use +2, +1, +1, +0, +0 and −1"),
        ("stats", {"STR": 2}, "bad_stats", "one for each stat"),
        ("stats", {"LUCK": 2}, "bad_answer", "STR, DEX, CON, INT, WIS and CHA"),
    ],
)
def test_an_illegal_answer_is_refused_with_its_reason(choice, value, code, says):
    with pytest.raises(RuleError) as refusal:
        BuiltCharacter("fighter").answer(choice, value)
    assert refusal.value.code == code
    assert says in refusal.value.message


def test_a_level_six_move_is_judged_by_the_level_of_the_pick():
    fighter = BuiltCharacter("fighter", 10)
    assert fighter.reason("move@5", "merciless") == "Needs level 6."
    assert fighter.reason("move@6", "merciless") == ""


def test_a_prerequisite_taken_later_does_not_count():
    thief = BuiltCharacter("thief", 3).pick("move@3", "poisoner")
    assert thief.reason("move@2", "envenom") == "Needs Poisoner."


def test_a_move_cannot_be_taken_twice():
    with pytest.raises(RuleError, match="Ironclad: You already have this"):
        BuiltCharacter("fighter", 2).pick("move", "ironclad").pick("move@2", "ironclad")


def test_a_move_cannot_be_taken_early_if_it_is_taken_later():
    with pytest.raises(RuleError, match="later choice"):
        BuiltCharacter("fighter", 2).pick("move@2", "ironclad").pick("move", "ironclad")


def test_a_repeatable_move_stops_at_its_limit():
    bard = BuiltCharacter("bard", 3).pick("move", "wide-audience").pick("move@2", "wide-audience")
    with pytest.raises(RuleError, match="2 times, which is the limit"):
        bard.pick("move@3", "wide-audience")


def test_a_stat_cannot_pass_three():
    fighter = BuiltCharacter("fighter", 4).pick("stat@2", "raise-str")
    with pytest.raises(RuleError, match=r"STR is already \+3"):
        fighter.pick("stat@4", "raise-str")


def test_a_spell_cannot_be_learned_twice():
    with pytest.raises(RuleError, match="Sleep: You already have this"):
        BuiltCharacter("wizard", 3).pick("spells", "sleep", "charm").pick("spells@3", "sleep")


def test_a_greater_benefit_cannot_be_marked_twice_even_with_a_waiver():
    wizard = BuiltCharacter("wizard", 2).pick("spells", "sleep", "fireball")
    wizard.pick("move", "greater-spell").pick("greater-spell/spell", "sleep").pick("move@2", "greater-spell")
    with pytest.raises(RuleError, match="already marked"):
        wizard.pick("greater-spell/spell", "sleep", waive=True)


def test_a_move_with_nothing_left_to_choose_is_not_available():
    wizard = BuiltCharacter("wizard", 3).pick("spells", "sleep", "fireball")
    wizard.pick("move", "greater-spell").pick("greater-spell/spell", "sleep")
    wizard.pick("move@2", "greater-spell").pick("greater-spell/spell", "fireball")
    assert "nothing left" in wizard.reason("move@3", "greater-spell")
    assert "greater-spell" in wizard.pick("spells@3", "charm").available("move@3")


def test_a_partial_answer_is_kept_and_leaves_the_choice_open():
    offer = BuiltCharacter("fighter").pick("enhancements", "huge", partial=True).offer("enhancements")
    assert offer.open and offer.answer.options == ("fighter.huge",)


def test_a_partial_answer_still_cannot_have_too_many():
    with pytest.raises(RuleError, match="choose 2, not 3"):
        BuiltCharacter("fighter").pick("enhancements", "huge", "grisly", "versatile", partial=True)
